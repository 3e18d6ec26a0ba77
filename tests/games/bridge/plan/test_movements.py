"""Movement help. The Mitchells are played out table by table, not taken from a formula."""

from dataclasses import replace

import pytest

from kiosk.games.bridge.plan import movements
from kiosk.games.bridge.setup import Movement, Setup
from tests.english import english
from tests.games.bridge.room import rows, where


def plays_cleanly(tables, rounds, skip_after=0, relay=False):
    """Whether no pair meets the same boards or opponents twice.

    North-South stay, East-West go up a table, and boards go down one. In a share and relay the first and last
    tables play the same boards, and one set rests on a stand after the middle table.
    """
    east_west, sets = list(range(tables)), list(range(tables))
    met = []
    for number in range(1, rounds + 1):
        on_tables = [*sets[: tables // 2], *sets[tables // 2 + 1 :], sets[0]] if relay else sets
        for table, (pair, boards) in enumerate(zip(east_west, on_tables, strict=True)):
            met += [("opponents", table, pair), ("north-south", table, boards), ("east-west", pair, boards)]
        for _ in range(2 if number == skip_after else 1):
            east_west.insert(0, east_west.pop())
        sets.append(sets.pop(0))
    return len(met) == len(set(met))


@pytest.mark.parametrize("movement", ["mitchell", "relay"])
@pytest.mark.parametrize("tables", range(3, 21))
def test_no_pair_meets_the_same_boards_or_opponents_twice(club, tables, movement):
    club.do(f"set movement {movement}", f"set tables {tables}", "accept-movement")
    setup = club.state.setup
    assert plays_cleanly(
        tables, setup.rounds, setup.skip_after, relay=movement == "relay" and tables % 2 == 0
    )
    assert 24 <= setup.rounds * setup.boards <= (27 if movement == "mitchell" else 28)
    assert setup.skip_after == (tables // 2 if movement == "mitchell" and tables % 2 == 0 else 0)


@pytest.mark.parametrize("tables", range(4, 21, 2))
def test_the_box_warns_of_exactly_the_skips_that_go_wrong(tables):
    for rounds in range(1, tables + 2):
        for skip in range(rounds):
            setup = Setup(rounds=rounds, skip_after=skip, half_tables=2 * tables)
            assert (not movements.caution(setup)) == plays_cleanly(tables, rounds, skip), (rounds, skip)


def test_no_skip_is_suggested_where_the_rounds_are_no_more_than_half_the_tables():
    assert movements.suggest(26, Movement.MITCHELL).skip_after == 0
    assert movements.suggest(24, Movement.MITCHELL).skip_after == 12


def test_an_odd_mitchell_has_no_skip():
    assert english(movements.caution(Setup(half_tables=18))) == ""
    assert "no skip" in english(movements.caution(Setup(half_tables=18, skip_after=4)))


def test_the_tables_alone_change_nothing_and_a_half_is_rounded_up(club):
    club.do("set rounds 7", "set board_time 6:30", "set tables 9.5")
    assert club.state.setup == Setup(rounds=7, board_time=390_000, half_tables=19)
    club.do("accept-movement")
    assert club.state.setup == Setup(rounds=9, board_time=390_000, half_tables=19, skip_after=5)
    club.do("set rounds 8", "set skip_after 4")
    assert (club.state.setup.rounds, club.state.setup.skip_after) == (8, 4)


def test_a_suggestion_needs_the_tables(club):
    assert club.refused("accept-movement") == "Set the number of tables first."


def test_half_tables_can_be_typed_on_the_box(club):
    club.choose("More", "Movement, skip and arrow switch", "Tables")
    club.type("9.5")
    club.press("menu")
    assert rows(club)["Tables"] == "9½"
    assert "Suggested: 9 rounds of 3 boards, skip after 5." in " ".join(club.view.panel.text)
    club.choose("Use suggestion")
    assert rows(club)["Skip after round"] == "5"


@pytest.mark.parametrize("tables", range(2, 8))
def test_a_howell_is_played_in_full(tables):
    assert movements.suggest(tables, Movement.HOWELL).rounds == 2 * tables - 1


def test_share_and_relay_is_laid_out_and_is_cut_short_only_after_a_warning(club):
    club.do("set movement relay", "accept-movement 8")
    facts = "No skip. Tables 1 and 8 share boards. The stand is between tables 4 and 5."
    assert english((movements.facts(club.state.setup), movements.caution(club.state.setup))) == (facts, "")
    club.focus("Rounds")
    club.press("left")
    assert "needs all 8 rounds" in club.view.panel.text[0]
    assert club.state.setup.rounds == 8
    club.choose("Yes: Rounds")
    assert club.state.setup.rounds == 7
    assert "needs all 8 rounds" in club.view.panel.text[-1]


def test_a_relay_that_must_be_cut_short_is_still_laid_out(club):
    club.do("set movement relay", "accept-movement 10")
    (text,) = club.page("movement").text
    assert "between tables 5 and 6" in text
    assert "needs all 10 rounds" in text


def test_the_usual_arrow_switch_follows_the_boards(club):
    club.do("set arrow_switch last", "accept-movement 13")
    assert club.state.setup.switched_rounds == (12, 13)
    club.do("accept-movement 9")
    assert club.state.setup.switched_rounds == (9,)


def test_a_round_time_for_other_boards_gives_way_to_the_suggestion(club):
    club.do("set round_time 20:00", "accept-movement 10")
    assert where(club) == "play 1 20:00"
    club.do("accept-movement 13")
    assert where(club) == "play 1 14:00"


@pytest.mark.parametrize("last_week", [0, *range(3, 21)])
def test_a_new_ten_table_game_takes_at_most_eight_presses_from_power_on(club, last_week):
    if last_week:
        club.do(f"accept-movement {last_week}", "start")
        club.wait("4:00:00")
    club.power_cut()
    club.choose("More", "How many tables?")
    away = 10 - (last_week or 10)
    if abs(away) > 3:
        club.hold("down" if away > 0 else "up", "0:01" if abs(away) < 6 else "0:02")
    club.choose("10 tables", "Start")
    assert club.presses <= (8 if last_week else 5)
    assert (club.status["screen"], club.status["running"], where(club)) == ("clock", True, "play 1 21:00")
    assert replace(club.state.setup, half_tables=0) == Setup(rounds=9, boards=3, skip_after=5)


def test_the_movement_can_be_changed_mid_game_and_the_time_played_is_kept(club):
    club.do("start")
    club.wait("5:00")
    club.choose("More settings", "Change the movement")
    club.press("left", "left", "left", "down", "right", "down", *["right"] * 4)
    assert club.state.setup == Setup()
    club.choose("Change")
    club.choose("Yes: Change")
    assert club.state.setup == Setup(rounds=6, boards=4, skip_after=4)
    assert (club.status["screen"], club.status["running"], where(club)) == ("clock", True, "play 1 23:00")
    club.do("undo")
    assert (club.state.setup, where(club)) == (Setup(), "play 1 16:00")


def test_a_suggestion_can_be_taken_mid_game(club):
    club.do("start", "next")
    club.wait("5:00")
    club.choose("More settings", "Change the movement", "Suggest from the tables", "14 tables")
    club.choose("Yes: 14 tables")
    assert (where(club), club.view.face.heading) == ("play 2 9:00", "Round 2 of 13")


def test_a_new_movement_cannot_end_before_the_round_in_play(club):
    club.do("start", "next", "next", "next")
    assert "reached round 4" in club.refused("change-movement 3 8")
    assert "reached round 4" in club.refused("accept-movement 3")
    assert "before the last round" in club.refused("change-movement 6 4 6")
