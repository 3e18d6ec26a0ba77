"""A clock is a value. No command adds a second one yet, but the box can hold it."""

from dataclasses import replace

from kiosk.control import dispatch
from kiosk.control.clock import new_clock
from kiosk.games.catalogue import GAMES
from tests.club import Club


def with_two_clocks():
    club = Club("poker")
    club.session = replace(club.session, box=club.session.box.with_clock(new_clock(GAMES, "B")))
    return club


def on_b(club, *lines):
    for line in lines:
        club.session = dispatch.command(club.session, line, on="B").state
    return club.session.box.clocks["B"]


def test_each_has_its_own_state_undo_and_revision():
    club = with_two_clocks().do("set entries 9", "start", "bust")
    first = club.session.clock
    second = on_b(club, "game poker", "set entries 20", "start", "bust", "bust", "undo")
    assert (club.session.clock, second.state.ledger.players, second.revision) == (first, 19, 6)
    assert (club.do("undo").state.ledger.players, on_b(club)) == (9, second)


def test_time_passes_for_both_and_each_cue_names_its_clock():
    club = with_two_clocks().do("start")
    on_b(club, "game poker", "preset turbo", "start")
    assert [(cue.clock, cue.tone) for cue in club.wait("10:00").heard()] == [
        ("B", "warning"),
        ("B", "level-end"),
    ]
    assert (club.status["remaining"], club.restart().session.box.clocks["B"].state.clock.row) == (600, 2)


def test_undoing_one_clocks_night_leaves_the_others_night_and_its_players():
    night = ('register-list ["Ana", "Bo"]', "start", "bust Bo", "new-game")
    club = with_two_clocks().do(*night)
    on_b(club, "game poker", *night)
    archive = club.do("undo").session.archive
    assert [night_id for night_id, _ in archive.each_night()] == [2]
    assert [archive.members.get(one.member).name for one in archive.night(2).finishers] == ["Ana", "Bo"]
