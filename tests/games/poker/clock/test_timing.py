import pytest

from kiosk.language.speech import sentences
from tests.english import english
from tests.games.poker.looks import clock, poker, shown, tones


def test_levels_are_numbered_and_breaks_are_not(club):
    labels = [row[0] for row in english(club.session.game.schedule(club.state)).rows]
    assert labels[:7] == ["1", "2", "3", "4", "Break", "5", "6"]
    assert (len(labels), labels[-1]) == (18, "15")


def test_pause_stops_where_it_is_and_start_resumes(playing):
    playing.wait("5:00").do("pause").wait("30:00")
    assert clock(playing) == ("play", 1, 900, False)
    assert clock(playing.do("start").wait("1:00")) == ("play", 1, 840, True)


@pytest.mark.parametrize("running", [True, False])
@pytest.mark.parametrize(
    ("command", "number", "remaining"),
    [
        ("next", 3, 1200),
        ("previous", 1, 1200),
        ("restart", 2, 1200),
        ("adjust +2:00", 2, 1020),
        ("adjust -1:00", 2, 840),
    ],
)
def test_a_jump_leaves_the_clock_running_or_paused(playing, running, command, number, remaining):
    playing.wait("25:00").do("start" if running else "pause", command)
    assert clock(playing) == ("play", number, remaining, running)


@pytest.mark.parametrize(
    ("label", "remaining"),
    [("Add 1 minute", 1260), ("Remove 1 minute", 1140), ("Add 2 minutes", 1320), ("Remove 2 minutes", 1080)],
)
def test_the_menu_offers_one_and_two_minutes(playing, label, remaining):
    assert playing.choose("Clock and breaks", label).status["remaining"] == remaining


def test_there_is_nothing_before_the_first_row_or_after_the_last(playing):
    assert playing.refused("previous") == "Nothing comes before level 1."
    assert "end of the structure" in playing.do(*["next"] * 17).refused("next")


def test_removing_too_much_stops_at_zero_and_the_row_ends_once_the_clock_runs(playing):
    playing.do("pause", "adjust -45:00", "adjust -1:00")
    assert (clock(playing), tones(playing)) == (("play", 1, 0, False), [])
    playing.do("start")
    assert (clock(playing), tones(playing)) == (("play", 2, 1200, True), ["level-end"])


@pytest.mark.parametrize(("row", "number"), [(1, 2), (18, 15)])
def test_a_held_key_goes_no_further_than_the_end_of_the_row(playing, row, number):
    playing.do(f"go-to {row}").hold("down", "0:30")
    assert playing.status["number"] == number
    assert playing.status["remaining"] > 1170
    assert tones(playing) == ["level-end"]


def test_one_minute_left_and_the_change_each_sound_once(playing):
    assert tones(playing.wait(19 * 60_000 - 1)) == []
    assert [sentences(cue) for cue in playing.wait(1).heard()] == [("One minute left in this level.",)]
    assert [sentences(cue) for cue in playing.wait("1:00").heard()] == [("Level 2.", "Blinds are 75, 150.")]


def test_next_sounds_but_previous_and_restart_are_silent(playing):
    assert tones(playing.do("next")) == ["level-end"]
    assert tones(playing.do("restart", "previous")) == []


def test_a_break_and_the_antes_after_it_are_announced(playing):
    playing.wait("1:19:30").heard()
    assert [sentences(cue) for cue in playing.wait("10:30").heard()] == [
        ("Time for a break.",),
        ("One minute left in the break.",),
        ("Level 5.", "Blinds are 200, 400.", "Big blind ante."),
    ]
    assert sentences(playing.do("row 7 ante 75", "next").heard()[0])[-1] == "Ante 75."
    assert sentences(playing.do("set ante_paid_by everyone", "next").heard()[0])[-1] == "Ante 800."


def test_the_level_end_sound_can_be_chosen_and_muted(playing):
    assert playing.do("set end_sound horn").session.box.sound.end_sound == "horn"
    assert tones(playing.do("set mute on").wait("20:00")) == []


def test_the_last_level_refills_and_says_so(playing):
    playing.wait("5:29:30").heard()
    assert playing.status["notices"] == []
    assert [sentences(cue) for cue in playing.wait("0:30").heard()] == [("The blinds stay the same.",)]
    assert playing.status["notices"] == ["Last level: the blinds stay the same"]
    assert clock(playing.wait("10:05:00")) == ("play", 15, 900, True)
    assert poker(playing, "big_blind") == 15_000


def test_a_structure_that_ends_in_a_break_takes_it_once(playing):
    playing.do("add-break", "go-to 18").wait("20:00")
    assert clock(playing) == ("break", 15, 600, True)
    assert clock(playing.wait("35:00")) == ("play", 15, 900, True)
    assert poker(playing, "break_in") is None


def test_a_level_added_after_the_refill_is_played_next(playing):
    playing.wait("5:35:00").do("add-level")
    assert playing.status["notices"] == []
    assert clock(playing.wait("15:00")) == ("play", 16, 1200, True)


def test_break_in_counts_down_and_is_absent_after_the_last_break(playing):
    assert shown(playing)["Break in"] == "1:20:00"
    assert poker(playing.wait("27:53").do("adjust +1:00"), "break_in") == 53 * 60 + 7
    assert poker(playing.do("go-to 16"), "break_in") is None
    assert "Break in" not in shown(playing)


def test_with_one_player_left_the_night_is_over_and_silent(playing):
    playing.do("set players 2").wait("5:00").do("bust").wait("20:00")
    assert (clock(playing), tones(playing)) == (("over", 2, None, False), [])
    assert "game is over" in playing.refused("next")
    assert clock(playing.do("undo")) == ("play", 2, 900, True)


def test_undoing_next_lands_where_the_clock_would_have_been(playing):
    playing.wait("5:00").do("next").wait("1:00").do("undo")
    assert (clock(playing), playing.answer) == (("play", 1, 840, True), "Undone: next level")


@pytest.mark.parametrize("command", ["adjust", "adjust soon", "adjust +-1:00", "next 2", "call-clock maybe"])
def test_nonsense_changes_nothing(playing, command):
    before = playing.state
    assert playing.malformed(command).endswith(".")
    assert playing.state is before
