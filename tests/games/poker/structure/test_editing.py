import json
from dataclasses import replace

import pytest

from kiosk.core.errors import Refusal
from kiosk.games.poker.structure import levels
from tests.games.poker.looks import clock, poker, tones


def big_blinds(club):
    return [row.big_blind if row.is_level else "break" for row in club.state.setup.rows]


def test_standard_is_the_default_and_as_published(club):
    assert big_blinds(club) == [
        *(100, 150, 200, 300, "break", 400, 600, 800, 1000, "break"),
        *(1500, 2500, 3000, 5000, "break", 6000, 10_000, 15_000),
    ]
    assert club.do("preset turbo", "preset standard").state == club.session.game.fresh()


@pytest.mark.parametrize(
    ("preset", "minutes", "big_blind", "break_in"),
    [("turbo", 10, 200, 60), ("standard", 20, 100, 80), ("deep", 30, 50, 90)],
)
def test_each_preset_starts_as_its_plan_says(club, preset, minutes, big_blind, break_in):
    club.do("set buy_in 50", f"preset {preset}")
    assert club.status["remaining"] == minutes * 60
    assert poker(club, "big_blind", "break_in") == (big_blind, break_in * 60)
    assert club.state.setup.buy_in == 5000


def test_the_editor_shows_starts_count_and_total(club):
    page = club.page("structure")
    assert page.title == "Structure: 18 rows, 5:30 in all"
    assert (page.items[5].label, page.items[5].value) == ("Level 5: 200 / 400 (400)", "20 min · at 1:30")


def test_rows_are_added_changed_moved_and_deleted_with_five_keys(club):
    club.choose("Structure", "Level 2", "Add a break after it", "Break", "Move up")
    assert big_blinds(club)[:4] == [100, "break", 150, 200]
    club.choose("Name").type("Tea")
    club.press("menu").choose("Kind")
    assert (club.state.setup.rows[1].name, big_blinds(club)[:3]) == ("Tea", [100, 150, 150])
    club.choose("Delete", "Yes", "Add level")
    assert big_blinds(club)[:3] + big_blinds(club)[-2:] == [100, 150, 200, 15_000, 20_000]


def test_the_blinds_can_be_typed_in_either_order(club):
    assert poker(club.do("row 1 small_blind 500"), "small_blind", "big_blind") == (500, 1000)
    assert poker(club.do("row 1 big_blind 40"), "small_blind", "big_blind") == (20, 40)


def test_the_row_in_play_keeps_its_time_played_through_edits(playing):
    playing.wait("25:00").do("row 2 length 30:00", "row 2 big_blind 175", "delete-row 1", "move-row 2 down")
    assert clock(playing) == ("play", 2, 25 * 60, True)
    assert poker(playing, "big_blind", "entries", "players") == (175, 9, 9)


def test_deleting_the_row_in_play_goes_to_the_start_of_the_next(playing):
    playing.wait("5:00").do("delete-row 1")
    assert (clock(playing), poker(playing, "big_blind")) == (("play", 1, 1200, True), 150)
    assert clock(playing.wait("1:00").do("undo")) == ("play", 1, 840, True)


def test_deleting_the_last_row_while_in_it_goes_on_with_the_last_blinds(playing):
    assert clock(playing.do("go-to 18", "delete-row 18")) == ("play", 14, 1200, True)


def test_cutting_the_row_below_the_time_played_ends_it(playing):
    playing.wait("12:00").do("row 1 length 10:00")
    assert (clock(playing), tones(playing)) == (("play", 2, 1200, True), ["level-end"])


def test_before_the_start_the_clock_stays_on_the_first_row(club):
    assert poker(club.do("move-row 1 down"), "big_blind") == 150


def test_a_clock_put_on_a_row_before_the_start_stays_with_it_through_undo(club):
    assert poker(club.do("next", "move-row 2 up", "undo"), "big_blind") == 150


def test_one_length_can_be_given_to_all_levels_to_come(playing):
    playing.wait("25:00").do("level-length 15:00")
    assert [row.length // 60_000 for row in playing.state.setup.rows[:6]] == [20, 15, 15, 15, 10, 15]
    assert playing.status["remaining"] == 600


def test_a_new_structure_keeps_the_level_its_time_played_and_the_cut_offs(playing):
    playing.do("set rebuys_close 7").wait("1:35:00").do("preset turbo")
    assert clock(playing) == ("play", 5, 300, True)
    assert playing.page("settings cut-offs").items[1].value == "After level 6"


def test_a_break_that_the_new_structure_lacks_gives_way_to_the_next_level(playing):
    assert clock(playing.wait("1:25:00").do("preset turbo")) == ("play", 5, 600, True)


def test_the_builder_page_replaces_the_structure(club):
    club.do("set entries 30").choose("Structure", "Rebuild", "Build one", "Use it")
    assert big_blinds(club)[13] == 15_000


def test_a_published_structure_loads_in_one_step(club):
    rows = club.do("preset deep", "row 4 name Tea", "row 1 length 7:30").state.setup.rows
    club.do("reset", f"load-structure {json.dumps(levels.as_json(rows))}")
    assert club.state.setup.rows == rows
    assert len(club.do("undo").state.setup.rows) == 18


LEVEL = {"kind": "level", "minutes": 20, "small_blind": 1, "big_blind": 2}


@pytest.mark.parametrize(
    "text",
    ["", "[" * 5000, "[]", '{"rows": [1]}']
    + [
        json.dumps({"rows": [LEVEL | bad]})
        for bad in ({"kind": []}, {"minutes": "2"}, {"ante": 1.5}, {"name": 1})
    ],
    ids=range(8),
)
def test_what_is_not_a_structure_is_named_as_such(club, text):
    assert club.malformed(f"load-structure {text}")


@pytest.mark.parametrize(
    "rows",
    [[], [LEVEL] * 501, [{"kind": "break", "minutes": 5}]]
    + [
        [LEVEL | bad] for bad in ({"minutes": 0}, {"minutes": float("nan")}, {"small_blind": 3}, {"ante": -1})
    ],
    ids=range(7),
)
def test_a_structure_that_cannot_run_is_refused(club, rows):
    assert club.refused(f"load-structure {json.dumps({'rows': rows})}")


def test_a_structure_keeps_one_level_and_at_most_500_rows(club):
    assert "at least one level" in club.do(f"load-structure {json.dumps({'rows': [LEVEL]})}").refused(
        "delete-row 1"
    )
    assert "500 rows" in club.do(f"load-structure {json.dumps({'rows': [LEVEL] * 500})}").refused("add-break")


@pytest.mark.parametrize(
    "fault",
    [
        {"buy_in": -1},
        {"stack": 0},
        {"payout_step": 0},
        {"paid_places": 0},
        {"paid_places": 10**9},
        {"payout_shape": "odd"},
        {"show_bubble": "ON"},
        {"table_size": 1},
        {"countdown": 1},
        {"name": "two\nlines"},
        {"rebuys_close": 99},
        {"rows": ()},
        {"rows": (levels.Row("level", 1000, id=1),) * 2},
    ],
    ids=str,
)
def test_a_set_up_from_outside_must_keep_every_rule(club, fault):
    with pytest.raises(Refusal, match="cannot be used"):
        club.session.game.adopt(club.state, replace(club.state.setup, **fault))


def test_a_saved_preset_brings_back_the_whole_set_up(club):
    club.do(
        "set bounty 5", "chips standard", "prize-table 1: 100; 6: 70 30", "set rebuys_close 4", "add-level"
    )
    setup = club.state.setup
    assert club.do("save-preset Friday", "reset", "preset Friday").state.setup == setup
