"""A level's blinds change together, and only once they make sense."""

import pytest

from tests.games.poker.looks import poker


def blinds(club):
    return poker(club, "small_blind", "big_blind", "ante")


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ('{"big_blind": ""}', "Big blind cannot be empty."),
        ('{"small_blind": "1000"}', "The small blind cannot be above the big blind."),
        ('{"big_blind": "20", "length": "5:00"}', "The small blind cannot be above the big blind."),
        ('{"small_blind": "0", "big_blind": "0"}', "A level needs a big blind."),
    ],
)
def test_a_form_that_makes_no_sense_changes_nothing(playing, form, reason):
    before = playing.state
    assert (playing.refused(f"edit-row 1 {form}"), playing.state) == (reason, before)


@pytest.mark.parametrize("form", ["", "[]", "{}", '{"ante": null}', '{"colour": "red"}', '{"ante": "x"}'])
def test_what_is_not_a_form_is_malformed(playing, form):
    assert playing.malformed(f"edit-row 1 {form}")


def test_a_form_is_one_step_and_leaves_the_rest_alone(playing):
    playing.do('edit-row 1 {"small_blind": "300", "big_blind": 600, "ante": ""}')
    assert (blinds(playing), playing.answer) == ((300, 600, 0), "Level 1: 300 / 600 · 20 min")
    assert blinds(playing.do("undo", 'edit-row 1 {"small_blind": "100"}')) == (100, 100, 0)


def test_a_mistyped_small_blind_is_mended_before_the_room_sees_it(playing):
    playing.choose("Structure", "Level 1", "Small blind").type("1000")
    playing.touch("OK")
    assert "cannot be above" in playing.view.panel.hint
    assert blinds(playing.choose("Use these blinds")) == (50, 100, 0)
    playing.choose("Small blind").type("100")
    playing.touch("OK").type("200")
    playing.touch("OK")
    assert blinds(playing) == (50, 100, 0)
    assert blinds(playing.choose("Use these blinds")) == (100, 200, 0)


def test_the_row_command_still_makes_the_other_blind_give_way(playing):
    assert blinds(playing.do("row 1 small_blind 1000")) == (1000, 2000, 0)
