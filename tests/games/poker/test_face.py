import json

import pytest

from kiosk.control.status import status
from kiosk.core.face import Line, Mood
from tests.english import english
from tests.games.poker.looks import shown


def test_the_screen_in_play(playing):
    face = playing.do("set name Friday", "set currency £", "go-to 7").wait("7:53").view.face
    assert (face.title, face.heading, face.time) == ("Friday", "Level 6", "12:07")
    assert (face.headline, face.detail, face.paused) == ("300 / 600", "Big blind ante 600", "")
    assert (face.left.headline, face.left.lines[0]) == ("£180", Line("1st", "£105"))
    assert face.right.lines[:2] == (Line("6", "300 / 600", current=True), Line("7", "400 / 800"))
    assert face.right.lines[3] == Line("", "Break · 10 min", rest=True)


def test_ready_paused_and_the_last_minute_can_be_told_apart(club):
    assert club.view.face.paused == "Ready"
    assert club.do("start", "pause").view.face.paused == "Paused"
    assert club.status["notices"] == []
    assert club.do("start").wait("19:00").view.face.mood is Mood.WARNING


def test_a_break_is_its_own_card_with_only_the_blinds_that_follow(playing):
    face = playing.do("row 5 name Supper", "go-to 5").view.face
    assert (face.mood, face.heading, face.headline) == (Mood.BREAK, "Break · Supper", "Next: 200 / 400")
    assert "150 / 300" not in repr(face)


def test_columns_and_borders_can_be_switched_off_and_the_pool_stays_in_view(playing):
    playing.do("set show_left_column off", "set show_right_column off", "set show_borders off")
    face = playing.view.face
    assert (face.left, face.right, face.borders) == (None, None, False)
    assert shown(playing)["Prize pool"] == "180"


def public(club):
    game = club.session.game
    return json.dumps(status(club.session, spectator=True)) + repr(
        (club.view, english(game.schedule(club.state)))
    )


@pytest.mark.parametrize("ending", [[], ["set players 1"], ["set players 2", "deal chips 0 1 0"]])
def test_hidden_payouts_reach_neither_the_tv_nor_a_spectator(playing, ending):
    playing.do("payouts 777 666", "payout 1 777", *ending)
    assert "777" in public(playing)
    playing.do("set show_payouts off", "payout 2 666")
    assert "777" not in public(playing) and "666" not in public(playing)
    assert status(playing.session, spectator=True)["poker"]["payouts"] is None
    assert playing.status["poker"]["payouts"] == [777, 666]


def test_payouts_can_stay_hidden_until_the_last_cut_off(playing):
    playing.do("payouts 777", "set registration_closes 1", "set rebuys_close 2", "set payouts_after_close on")
    assert "777" not in public(playing.wait("39:59"))
    assert "777" in public(playing.wait("0:01"))


def test_a_director_who_only_counts_sees_nothing_more(playing):
    for _ in range(7):
        face = playing.press("bust").wait("30:00").view.face
        assert not (face.banners or face.sheet or face.chips or face.callout or playing.view.panel)
        assert set(shown(playing)) - {"Next", "Break in"} == {stat.label for stat in face.stats}
