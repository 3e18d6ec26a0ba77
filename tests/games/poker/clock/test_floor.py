from datetime import datetime

from kiosk.core.face import Mood, Stat
from kiosk.language.speech import sentences
from tests.games.poker.looks import clock, poker, shown, tones


def test_a_break_can_be_ended_early(playing):
    assert playing.refused("end-break") == "There is no break now."
    playing.wait("1:23:00").heard()
    playing.choose("Clock and breaks", "End the break now")
    assert (clock(playing), tones(playing)) == (("play", 5, 1200, True), ["level-end"])


def test_a_held_break_waits_at_its_end_until_start(playing):
    playing.do("set hold_breaks on").wait("1:29:30").heard()
    assert (clock(playing.wait("15:00")), tones(playing)) == (("break", 5, 0, False), ["take-seats"])
    assert playing.status["notices"] == ["Please take your seats"]
    playing.press("start-pause")
    assert (clock(playing), tones(playing)) == (("play", 5, 1200, True), ["level-end"])


def test_one_break_can_be_held_without_the_others(playing):
    playing.wait("1:21:00").do("hold-break").wait("30:00")
    assert clock(playing) == ("break", 5, 0, False)
    assert clock(playing.do("start").wait("1:30:00")) == ("play", 9, 1200, True)


def test_a_break_now_gives_the_level_back_as_it_was(playing):
    playing.wait("7:00").do("adjust +1:00", "break-now 5:00")
    assert clock(playing) == ("break", 1, 300, True)
    assert poker(playing, "break_in") == (5 + 14 + 60) * 60
    assert clock(playing.wait("6:00")) == ("play", 1, 13 * 60, True)
    assert len(playing.state.setup.rows) == 18


def test_a_break_now_is_on_the_menu_and_can_be_undone(playing):
    playing.choose("Clock and breaks", "Take a break now").press("up", "right", "down", "menu")
    assert clock(playing) == ("break", 1, 660, True)
    assert clock(playing.wait("2:00").do("undo")) == ("play", 1, 1080, True)


def test_a_countdown_runs_before_level_one(club):
    club.do("set countdown 5:00")
    assert clock(club) == ("countdown", 1, 300, False)
    assert club.do("start").view.face.mood is Mood.COUNTDOWN
    assert (clock(club.wait("5:00")), tones(club)) == (("play", 1, 1200, True), ["warning", "level-end"])
    assert clock(club.do("new-game")) == ("countdown", 1, 300, False)
    assert clock(club.do("set countdown off")) == ("play", 1, 1200, False)


def test_the_finish_is_estimated_only_for_a_director_who_asks(playing):
    assert "Finish" not in shown(playing)
    assert shown(playing.do("set show_finish on"))["Finish"] == "in about 4 h 20"
    playing.set_time(datetime(2026, 3, 6, 19, 31))
    assert shown(playing)["Finish"] == "about 23:50"
    assert shown(playing.do("set entries 18"))["Finish"] == "about 00:40"


def test_the_clubs_notice_is_a_line_and_not_a_warning(playing):
    playing.do("set notice Pizza at nine")
    assert (playing.view.face.message, playing.status["notices"]) == ("Pizza at nine", [])


def test_calling_the_clock_shows_25_and_5_seconds_over_the_running_level(playing):
    assert playing.do("call-clock").view.face.callout == Stat("Time called", "25")
    assert playing.wait("0:25").view.face.callout == Stat("Final countdown", "5")
    assert [sentences(cue) for cue in playing.wait("0:05").heard()] == [("Time is up.",)]
    assert clock(playing) == ("play", 1, 1170, True)
    assert playing.wait("0:05").view.face.callout is None


def test_a_call_can_be_cancelled_and_runs_while_hand_for_hand(playing):
    assert tones(playing.do("call-clock", "call-clock off").wait("1:00")) == []
    assert tones(playing.do("hand-for-hand", "call-clock").wait("1:00")) == ["time-called"]


def test_hand_for_hand_holds_the_clock_and_takes_two_minutes_a_hand(playing):
    playing.wait("15:00").do("hand-for-hand").wait("10:00").press("down", "down")
    assert clock(playing) == ("play", 1, 60, False)
    playing.heard()
    assert (clock(playing.press("down")), tones(playing)) == (("play", 2, 1140, False), ["level-end"])
    assert clock(playing.press("start-pause").wait("1:00")) == ("play", 2, 1080, True)
    assert playing.status["notices"] == []


def test_a_break_runs_in_the_middle_of_hand_for_hand(playing):
    playing.wait("1:19:00").do("hand-for-hand", "hand")
    assert clock(playing) == ("break", 5, 600, True)
    assert clock(playing.wait("15:00")) == ("play", 5, 1200, False)


def test_the_tv_marks_the_bubble_and_the_money(named):
    assert named.status["notices"] == []
    assert named.do("bust Ana").status["notices"] == ["On the bubble"]
    assert named.do("bust Bo").status["notices"] == ["In the money"]
    assert (named.do("bust Cy").status["notices"], shown(named)["In the money"]) == ([], "2 of 5")


def test_a_director_who_only_counts_is_not_told_of_the_bubble_unless_they_ask(playing):
    assert playing.do("set players 4").status["notices"] == []
    assert "bubble" in playing.do("set show_bubble on").status["notices"][0]


def test_the_tv_shows_the_chips_and_a_break_says_which_to_colour_up(playing):
    assert playing.view.face.chips == ()
    playing.do("chips standard")
    assert [chip.value for chip in playing.view.face.chips] == ["25", "100", "500", "1,000", "5,000"]
    assert playing.do("go-to 5").status["notices"] == []  # 750 and 1,250 still need the 25s
    assert "25 green" in playing.do("go-to 15").status["notices"][0]
    assert playing.do("next").view.face.chips[0].value == "500"


def test_the_chip_calculator_works_from_tonights_figures(playing):
    assert playing.do("chips standard").page("chips").text[0].startswith("Each player gets")
    assert "enough chips" not in " ".join(playing.do("set entries 200").page("chips").text)
