"""A game left to run: the warning, moves, breaks, Game Over and practice."""

import pytest

from kiosk.core.face import Mood
from tests.games.bridge.room import banners, calls, rows, tones, where


def controls(club):
    return [button.label for button in club.view.controls]


def test_the_timer_waits_for_start(club):
    club.choose("Back")
    club.wait("5:00")
    face = club.view.face
    assert (face.heading, face.time, face.paused) == ("Round 1 of 9", "21:00", "Ready")


def test_a_tap_pauses_and_the_controls_show_only_then(club):
    club.do("start")
    assert (controls(club), club.view.face.paused, club.status["notices"]) == ([], "", [])
    club.press("tap")
    assert club.view.face.paused == "Paused"
    assert controls(club) == ["Start", "Settings", "Time −", "Time +", "Round −", "Round +", "Menu"]
    for label, expected in [("Round +", "2 21:00"), ("Time −", "2 20:45"), ("Time +", "2 21:00"),
                            ("Round −", "1 21:00")]:  # fmt: skip
        club.touch(label)
        assert where(club) == f"play {expected}"
    club.touch("Start")
    assert (controls(club), club.status["running"]) == ([], True)


def test_one_tone_at_two_minutes_and_another_at_the_end(club):
    club.do("start")
    club.wait("18:59")
    assert (tones(club), club.view.face.mood) == ([], Mood.PLAY)
    club.wait("0:01")
    assert calls(club) == [("no-new-boards", "No new boards, please.")]
    club.wait("1:59")
    assert (tones(club), club.view.face.mood, banners(club)) == ([], Mood.WARNING, ["NO NEW BOARDS"])
    club.wait("0:01")
    assert calls(club) == [("move", "Please move for round 2.")]
    assert (where(club), club.view.face.mood, banners(club)) == (
        "play 2 21:00",
        Mood.PLAY,
        ["Move for round 2"],
    )


def test_adding_time_above_the_warning_arms_it_again(club):
    club.do("start")
    club.wait("19:30")
    club.do("adjust +0:15")
    club.wait("0:15")
    assert tones(club) == ["no-new-boards"]
    club.do("adjust +1:00")
    assert club.view.face.mood is Mood.PLAY
    club.wait("0:30")
    assert tones(club) == ["no-new-boards"]


def test_mute(club):
    club.do("set mute on", "start")
    club.wait("21:00")
    assert (where(club), tones(club)) == ("play 2 21:00", [])


def test_counting_by_five(club):
    club.do("set count_by 5", "start")
    shown = []
    for _ in range(6):
        club.wait("0:01")
        shown.append(club.view.face.time)
    assert shown == ["21:00"] * 4 + ["20:55"] * 2
    club.do("pause")
    assert club.view.face.time == "20:54"


def test_the_move_screen_counts_down_and_ends_without_a_sound(club):
    club.do("set move_time 0:45", "start")
    club.wait("21:07")
    face = club.view.face
    assert (where(club), face.heading, face.time) == ("move 2 0:38", "Move for round 2", "0:38")
    assert tones(club) == ["no-new-boards", "move"]
    club.wait("0:38")
    assert (where(club), tones(club)) == ("play 2 21:00", [])


def test_with_no_move_screen_the_call_is_still_seen(club):
    club.do("start")
    club.wait("21:29")
    assert club.status["notices"] == ["Move for round 2"]
    club.wait("0:01")
    assert club.view.face.headline == "Board 1 of 3"


def test_a_break_replaces_the_move_and_waits_for_start(club):
    club.do("set move_time 1:00", "set break_after 1", "start")
    club.wait("2:00:00")
    assert (where(club), club.status["running"], club.view.face.heading) == ("break 2", False, "Break")
    assert calls(club)[-1] == ("break", "Time for a break.")
    club.press("start-pause")
    assert (where(club), club.status["running"]) == ("play 2 21:00", True)


def test_swiss_waits_after_each_match_but_the_last_and_counts_overtime(club):
    club.do("set rounds 4", "set boards 6", "set move_time 1:00")
    club.focus("Break after round")
    club.press("left")
    for match in (1, 2, 3):
        club.do("start")
        assert (club.view.face.heading, club.view.face.time) == (f"Match {match} of 4", "42:00")
        club.wait("45:10")
        assert (where(club), club.view.face.time) == (f"break {match + 1}", "+3:10")
        assert calls(club)[-1] == ("break", "The match is over.")
    club.do("start")
    assert calls(club) == [("take-seats", "Please take your seats. Match 4.")]
    club.wait("42:00")
    assert where(club) == "over 4"


def test_game_over_counts_up_for_a_minute_and_then_shows_the_settings(club):
    club.do("set rounds 2", "set move_time 1:00", "start")
    club.wait("43:59")
    assert (where(club), club.view.face.heading, club.view.face.time) == ("over 2", "Game Over", "+0:59")
    assert tones(club) == ["no-new-boards", "move", "no-new-boards", "game-over"]
    club.wait("1:00:00")
    assert (club.status["screen"], where(club), rows(club)["Rounds"]) == ("settings", "play 1 21:00", "2")
    assert (club.status["running"], tones(club)) == (False, [])


def test_opening_the_settings_at_game_over_makes_a_new_game(club):
    club.do("set rounds 1", "start", "call-move")
    club.choose("Settings")
    club.do("set boards 2")
    assert (club.status["screen"], where(club)) == ("settings", "play 1 14:00")


def test_each_phase_has_its_own_background(club):
    club.do("set rounds 3", "set move_time 1:00", "set break_after 2", "start")
    moods = [club.view.face.mood]
    for _ in range(5):
        club.do("call-move")
        moods.append(club.view.face.mood)
    assert moods == [Mood.PLAY, Mood.MOVE, Mood.PLAY, Mood.BREAK, Mood.PLAY, Mood.OVER]


def test_practice_runs_a_round_in_16_point_8_seconds_with_tones_only(club):
    club.do("set practice on", "start")
    club.wait("0:16")
    assert where(club) == "play 1 1:00"
    club.wait("1:08")
    assert (where(club), banners(club)) == ("play 6 21:00", ["Move for round 6", "PRACTICE"])
    assert calls(club) == [("no-new-boards", ""), ("move", "")] * 5


def test_practice_speeds_up_moves_but_not_game_over(club):
    club.do("set practice on", "set rounds 2", "set move_time 2:30", "start", "call-move")
    club.wait("0:01")
    assert (where(club), banners(club)) == ("move 2 1:15", ["PRACTICE"])
    club.wait("1:00")
    assert (where(club), club.view.face.time, banners(club)) == ("over 2", "+0:42", ["PRACTICE"])


def test_left_twice_goes_back_a_round_in_practice_too(club):
    club.do("set practice on", "start")
    club.wait("0:25")
    club.press("left")
    club.wait("0:01")
    club.press("left")
    assert club.status["number"] == 1


def test_practice_cannot_be_switched_on_in_a_live_game(club):
    club.do("start", "pause")
    assert "during a game" in club.refused("set practice on")


@pytest.mark.parametrize("ending", ["reset", "set practice off", "power cut"])
def test_practice_ends(club, ending):
    club.do("set practice on", "start")
    club.wait("0:30")
    club.power_cut() if ending == "power cut" else club.do(ending)
    assert (club.status["screen"], rows(club)["Practice"]) == ("settings", "Off")
    club.do("start")
    club.wait("0:10")
    assert (where(club), banners(club)) == ("play 1 20:50", [])


def test_help_explains_the_controls_and_every_recipe(club):
    club.press("help")
    words = ""
    for topic in rows(club):
        club.choose(topic)
        words += " ".join(club.view.panel.text)
        club.press("back")
    for phrase in (
        "Start/Pause", "Hold Bust", "Undo", "Two more minutes", "The next round early", "restart this round",
        "Back to 3:00", "drop the last round", "Faster rounds", "a new movement", "A second break",
    ):  # fmt: skip
        assert phrase in words
