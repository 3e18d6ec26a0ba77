"""The recipes of the help and the guide, by keys alone."""

import pytest

from tests.games.bridge.room import tones, where


@pytest.fixture
def playing(club):
    """Round 3, with 16:00 left."""
    club.press("start-pause")
    club.wait("47:00")
    club.heard()
    return club


def test_two_more_minutes(playing):
    playing.press(*["up"] * 8)
    assert where(playing) == "play 3 18:00"


def test_the_next_round_early(playing):
    playing.press("right")
    assert (where(playing), tones(playing)) == ("play 4 21:00", [])


def test_restarting_the_round(playing):
    playing.press("left")
    assert where(playing) == "play 3 21:00"


def test_back_to_three_minutes_in_the_round_before(playing):
    playing.press("start-pause", "left", "left")
    playing.hold("down", "0:07")
    steps = int(playing.status["remaining"] - 180) // 15
    assert 0 <= steps < 8
    playing.press(*["down"] * steps, "start-pause")
    assert (playing.status["number"], playing.status["remaining"], playing.status["running"]) == (
        2,
        180,
        True,
    )


def test_dropping_the_last_round(playing):
    playing.choose("Settings")
    playing.focus("Rounds").press("left")
    playing.choose("Start")
    playing.wait("2:01:00")
    assert where(playing) == "over 8"


def test_faster_rounds_from_now_on(playing):
    playing.choose("Settings")
    playing.focus("Time per board").press("left", "left")
    playing.choose("Start")
    assert where(playing) == "play 3 16:00"
    playing.wait("16:00")
    assert where(playing) == "play 4 19:30"


def test_a_new_movement_after_a_late_arrival(playing):
    playing.choose("More settings", "New game or reset", "Reset", "Yes: Reset")
    playing.focus("Rounds").press("left", "left")
    playing.focus("Boards per round").press("right")
    playing.choose("Back")
    playing.press(*["down"] * 12, "start-pause")
    assert (where(playing), playing.view.face.heading) == ("play 1 25:00", "Round 1 of 7")
    playing.wait("25:00")
    assert where(playing) == "play 2 28:00"


def test_a_second_break(club):
    club.focus("Break after round").press("right", "right")
    club.choose("Start")
    club.wait("45:00")
    club.choose("Settings")
    club.focus("Break after round").press("right", "right", "right")
    assert where(club) == "break 3"
    club.choose("Start")
    club.wait("1:03:00")
    assert where(club) == "break 6"
    assert tones(club).count("break") == 2
