"""What a director types on a keyboard goes where it was meant to."""

import pytest

from kiosk.core.keymap import DEFAULT_KEYS
from kiosk.core.keys import Stroke
from tests.club import Club


def typing(club, text):
    return club.press(*(Stroke(DEFAULT_KEYS.get(char, ""), char=char) for char in text))


@pytest.fixture
def club():
    return Club("poker").do('register-list ["Ana", "Bob", "Raj", "Zara", "Tom"]', "start")


@pytest.mark.parametrize("name", ["Bob", "Zara"])
def test_a_name_that_begins_with_a_key_answers_who_went_out(club, name):
    typing(typing(club, "b").wait("0:01"), name.lower()).press("menu")
    poker = club.status["poker"]
    assert (poker["finishers"], poker["add_ons"]) == ([{"name": name, "place": 5}], 0)


def test_the_key_again_at_once_is_another_bust(club):
    assert typing(club, "bb").status["poker"]["players"] == 3


def test_a_mistyped_name_chooses_nobody_and_can_be_typed_again(club):
    typing(typing(club, "b").wait("0:01"), "sara").press("menu")
    assert (club.status["poker"]["finishers"][0]["name"], club.view.answer.refused) == (None, True)
    assert typing(club, "zara").press("menu").status["poker"]["finishers"][0]["name"] == "Zara"


def test_next_weeks_number_of_players_is_taken_as_typed(club):
    club.choose("New game", "Yes")
    assert typing(club, "4").press("menu", "menu").status["poker"]["entries"] == 4


def test_ending_a_bridge_break_from_the_menu_can_be_undone():
    club = Club("bridge").do("set break_after 1", "start", "call-move").wait("30:00")
    assert club.choose("End the break").wait("0:02").press("undo").status["phase"] == "break"
