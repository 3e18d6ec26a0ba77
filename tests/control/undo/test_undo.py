from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.core.errors import Refusal
from tests.club import Club
from tests.commands import COMMANDS

WAITS = st.sampled_from([1, 2500, 60_000, 19 * 60_000, 50 * 60_000])
NIGHTS = st.lists(st.one_of(st.sampled_from([*COMMANDS, "start", "undo", "redo"]), WAITS), max_size=25)


def play(club, steps):
    for step in steps:
        with suppress(Refusal):
            club.wait(step) if isinstance(step, int) else club.do(step)
    return club


def kept(club):
    box, clock, archive = club.session.box, club.session.clock, club.session.archive
    return clock.game, clock.states, box.sound, box.presets, archive.regulars, list(archive.each_night())


@settings(max_examples=120)
@given(game=st.sampled_from(["poker", "bridge"]), night=NIGHTS)
def test_undo_reverses_any_recorded_command_and_redo_repeats_it(game, night):
    club = play(Club(game), night)
    session, before = club.session, kept(club)
    for command in set(COMMANDS) - {"start", "pause"}:
        club.session = session
        after = kept(play(club, [command]))
        if after != before:
            assert kept(club.do("undo")) == before, command
            assert kept(club.do("redo")) == after, command


@given(
    game=st.sampled_from(["poker", "bridge"]),
    jump=st.sampled_from(["next", "previous", "restart", "adjust +1:00", "adjust -30:00"]),
    later=st.lists(st.one_of(st.sampled_from(["start", "pause"]), st.integers(1, 600_000)), max_size=10),
)
def test_an_undone_jump_lands_where_the_clock_would_have_been(game, jump, later):
    untouched = play(Club(game).do("start").wait("25:00"), later)
    club = play(Club(game).do("start").wait("25:00").do(jump), later)
    club.heard()
    assert club.do("undo").state == untouched.state
    assert club.heard() == ()


def test_undoing_a_bust_leaves_the_clock_alone():
    club = Club("poker").do("set entries 9", "start").wait("1:00").do("bust").wait("2:00").do("pause", "undo")
    assert (club.status["poker"]["players"], club.status["remaining"], club.status["running"]) == (
        9,
        1020,
        False,
    )
    assert club.answer.startswith("Undone: bust")


def test_a_jump_is_undone_through_a_break_that_waited_for_start():
    club = (
        Club("bridge").do("set break_after 1", "start", "adjust +1:00").wait("30:00").do("start").wait("1:00")
    )
    club.do("undo")
    assert (club.status["number"], club.status["remaining"]) == (2, 1200)


def test_start_and_pause_and_commands_that_change_nothing_are_not_recorded():
    club = Club("poker").do("start", "pause", "game poker", "set buy_in 20")
    assert club.refused("undo") == "There is nothing to undo."


@pytest.mark.parametrize("game", ["poker", "bridge"])
def test_a_held_key_is_one_entry(game):
    club = Club(game).do("start", "pause")
    full = club.status["remaining"]
    assert club.hold("up", "0:03").status["remaining"] >= full + 120
    assert club.do("undo").status["remaining"] == full
    club.refused("undo")


def test_a_new_command_ends_redo():
    club = Club("poker").do("register", "undo", "next")
    assert club.refused("redo") == "There is nothing to redo."


def test_the_history_survives_a_power_cut():
    club = Club("poker").do("set entries 9", "start").wait("5:00").do("bust", "next").wait("1:00").power_cut()
    club.do("undo", "undo")
    assert (club.status["number"], club.status["remaining"], club.status["poker"]["players"]) == (1, 840, 9)
    assert not club.status["running"]


def test_undoing_a_switch_of_game_leaves_only_one_running():
    club = Club("poker").do("start", "game bridge", "start").wait("1:00").do("undo")
    assert (club.status["game"], club.status["running"], club.status["remaining"]) == ("poker", True, 1140)
    assert not club.session.clock.states["bridge"].clock.running


def test_the_history_is_bounded_and_what_it_keeps_still_works():
    club = Club("poker").do(*["register"] * 600)
    depth = len(club.session.clock.history.undo)
    assert 200 <= depth <= 250
    assert club.do(*["undo"] * depth).status["poker"]["entries"] == 600 - depth
    club.do("next", *["start", "pause"] * 600)
    assert len(club.session.clock.history.marks) <= 1000


def test_last_weeks_bridge_game_cannot_be_undone_into():
    club = Club("bridge").do("set rounds 1", "start").wait("30:00")
    assert club.status["screen"] == "settings"
    club.refused("undo")


def test_well_into_a_game_the_undo_key_asks_before_it_reaches_into_the_setup():
    club = Club("bridge").do("set rounds 8", "start").wait("10:00").press("undo")
    assert club.view.panel.text == ("Undo: change to Rounds? That was before this game began.",)
    assert (club.press("undo").status["screen"], club.status["bridge"]["rounds"]) == ("clock", 8)
    assert club.wait("0:01").press("undo").choose("Yes").status["bridge"]["rounds"] == 9


def test_undoing_a_structure_chosen_before_the_start_replays_the_old_one():
    club = Club("poker").do("delete-row 5", "start").wait("1:45:00").do("undo")
    assert club.state == Club("poker").do("start").wait("1:45:00").state


def test_a_bridge_game_ended_by_mistake_can_be_had_back_after_game_over_has_gone():
    club = Club("bridge").do("set rounds 1", "start").wait("4:00").do("call-move").wait("2:00").do("undo")
    assert (club.status["screen"], club.status["running"], club.status["remaining"]) == ("clock", True, 900)
