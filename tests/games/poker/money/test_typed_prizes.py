"""Typed prizes go only when the director asks, and every screen says what rules."""

import pytest

from tests.games.poker.looks import banners, poker

TYPED = [100, 50, 30]


@pytest.fixture
def typed(playing):
    return playing.do("payouts 100 50 30")


def test_saving_a_size_of_field_keeps_them_and_the_pages_say_so(typed):
    typed.choose("Prizes", "Places by size of field", "From 8", "Save")
    assert poker(typed, "payouts") == TYPED
    assert typed.view.panel.text == ("The typed prizes rule, so this table is not in use.",)
    assert typed.page("payouts").items[-1].value == "Not while typed"


def test_using_the_table_asks_and_then_it_rules(typed):
    typed.choose("Prizes", "Places by size of field", "Use it", "No")
    assert poker(typed, "payouts") == TYPED
    typed.choose("Use it", "Yes: Use the table")
    assert (poker(typed, "payouts"), typed.page("payouts").items[-1].value) == ([95, 50, 35], "In use")


def test_going_back_to_automatic_asks(typed):
    assert poker(typed.choose("Prizes", "Each place", "Automatic"), "payouts") == TYPED
    assert poker(typed.choose("Yes"), "payouts") == [105, 45, 30]


def test_the_main_screen_says_when_they_no_longer_add_up(typed):
    assert banners(typed) == []
    assert banners(typed.do("rebuy")) == ["The typed prizes do not add up to the pool"]
    assert banners(typed.do("payout 1 120")) == []


def test_a_preset_keeps_them(typed):
    assert poker(typed.do("save-preset Friday", "new-game"), "payouts") != TYPED
    assert poker(typed.power_cut().do("preset Friday"), "payouts") == TYPED
    assert poker(typed.do("new-game"), "payouts") != TYPED


def test_a_preset_without_any_leaves_them(playing):
    playing.do("save-preset Friday", "payouts 100 50 30", "preset Friday", "preset turbo")
    assert poker(playing, "payouts") == TYPED


def test_the_status_has_the_prizes_of_a_deal(club):
    club.do('register-list ["Ana","Bo","Cy","Di"]', "set prize_pool 303", "set payout_step 1", "start")
    assert poker(club.do("bust Ana", "deal even 0 10000 10000 20000"), "payouts") == [101, 101, 101]
    assert poker(club.do("cancel-deal", "deal even 3 10000 10000 20000"), "payouts") == [103, 100, 100]
