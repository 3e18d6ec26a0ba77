"""Names for entries that "How many are playing?" has already made."""

import pytest

from tests.games.poker.looks import labels, poker


@pytest.fixture
def counted(named):
    """The week after a night with five names, with the five on offer accepted."""
    return named.do("set players 1").choose("New game", "Yes", "Go to the clock")


def test_last_weeks_names_fill_the_entries_that_were_counted(counted):
    counted.choose("Players", "Register by name", "Ana", "Bo", "Cy", "Di", "Ed")
    assert (poker(counted, "entries", "prize_pool"), counted.state.ledger.unnamed) == ((5, 100), ())
    counted.type("Flo")
    counted.touch("OK")
    assert poker(counted, "entries") == 6


def test_a_list_fills_them_too_and_says_what_is_left(counted):
    assert counted.do('check-in-list ["Ana", "Bo", "Cy"]').answer.endswith("2 entries still have no name")
    counted.do('check-in-list ["Ana", "Di", "Ed", "Flo"]')
    assert [entry.name for entry in counted.state.ledger.entries] == ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]


def test_entries_for_those_who_did_not_come_can_be_taken_out(counted):
    counted.choose("Players", "Register by name", "Ana", "Bo", "Cy", "No more are coming", "Yes: Take out")
    assert poker(counted, "entries") == 3


@pytest.mark.parametrize(("answer", "entries"), [("Already counted", 5), ("A late entry", 6)])
def test_in_play_it_asks_which_is_meant(counted, answer, entries):
    counted.do("start").choose("Players", "Register by name", answer, "Ana")
    assert (poker(counted, "entries"), list(counted.state.ledger.by_name)) == (entries, ["ana"])


def test_a_cut_off_stops_new_entries_but_not_names(counted):
    counted.do("set entries 1", "set registration_closes 1", "start", "next")
    assert "closed" in counted.refused('check-in-list ["Ana", "Bo"]')
    assert "closed" in counted.do("check-in Ana").refused("check-in Bo")


def test_the_released_commands_still_add_entries(counted):
    assert poker(counted.do("register Ana", 'register-list ["Bo"]'), "entries") == 7


def test_names_sort_and_are_found_without_their_accents(club):
    names = ["Ed", "Élodie", "Li", "Łukasz", "Zoë"]
    club.do('add-regulars ["Zoë", "Li", "Élodie", "Łukasz", "Ed"]')
    assert labels(club, "regulars") == labels(club, "register")[1:] == names
    club.do(*(f"register {name}" for name in reversed(names)), "start")
    assert labels(club, "entries") == names
    club.press("bust").type("elo")
    assert club.press("menu").answer == "Élodie is 5th"


def test_the_button_that_forgets_a_regular_says_so(club):
    club.do('add-regulars ["Ana", "Bo"]').choose("Players", "Regulars", "Ana", "Yes: Forget")
    assert club.session.archive.regulars == ("Bo",)
