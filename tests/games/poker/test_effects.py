"""What the director is told before a structure, preset, table or list is loaded."""

import pytest

from kiosk.games.poker.game import Poker
from tests.english import english


def effects(club, line):
    before = club.state
    return list(english(Poker().effects(before, club.do(line).state)))


def test_a_structure_says_what_happens_to_the_level_and_the_blinds(playing):
    assert effects(playing.wait("32:00"), "preset turbo") == [
        "The clock goes from level 2 with 8:00 left to level 3 with 10:00 left.",
        "The blinds go from 75 / 150 to 150 / 300.",
    ]


def test_it_says_so_when_they_stay(playing):
    assert effects(playing, "preset colour-up") == [
        "The clock stays at level 1 with 20:00 left.",
        "The blinds stay at 50 / 100.",
    ]


def test_a_preset_says_what_happens_to_the_pool(playing):
    playing.do("set buy_in 10", "save-preset Cheap", "set buy_in 20")
    assert effects(playing, "preset Cheap") == [
        "The prize pool goes from 180 to 90.",
        "The prizes go from 105 / 45 / 30 to 55 / 20 / 15.",
    ]


def test_a_table_says_that_typed_prizes_go_but_names_no_hidden_one(playing):
    playing.do("payouts 100 80", "set show_payouts off")
    assert effects(playing, "prize-table built-in") == [
        "The prizes change.",
        "The prizes that you typed are replaced.",
    ]


def test_a_list_says_what_happens_to_the_entries(club):
    assert effects(club.do("set entries 2"), 'check-in-list ["Ana", "Bo", "Cy"]') == [
        "The entries go from 2 to 3.",
        "2 entries that were counted get names.",
    ]


def test_before_the_start_a_preset_has_nothing_to_say(club):
    assert effects(club.do("set entries 9"), "preset turbo") == []


@pytest.mark.parametrize(
    ("line", "said"),
    [("preset turbo", "is for the next game"), ('check-in-list ["Ana"]', "begins the next game")],
)
def test_at_game_over_it_is_for_the_next_game(playing, line, said):
    assert said in effects(playing.do("set players 1"), line)[0]


def test_the_builder_asks_in_the_same_words(playing):
    playing.choose("Structure", "Rebuild", "Build one", "First big blind").type("200")
    playing.touch("OK")
    assert "The blinds go from 50 / 100 to 100 / 200." in playing.choose("Use it").view.panel.text[0]
