"""The warnings, the skip and the arrow switch, and a whole afternoon of them from one press."""

from kiosk.core.face import Mood
from tests.games.bridge.room import banners, calls, tones, where

SKIP, SWITCH, NO_NEW_BOARDS = "East–West SKIP a table", "ARROW SWITCH this round", "NO NEW BOARDS"
SKIP_CHECK = "East–West SKIP, if not done yet"


def test_each_warning_has_its_time_words_colour_and_sound(club):
    club.do("set warning 6:00", "set last_board 8:00", "start")
    club.wait("12:59")
    assert (calls(club), banners(club)) == ([], [])
    club.wait("0:01")
    assert calls(club) == [("last-board", "Please start your last board.")]
    assert (club.view.face.mood, club.status["notices"]) == (Mood.HURRY, ["START YOUR LAST BOARD"])
    club.wait("2:00")
    assert calls(club) == [("no-new-boards", "No new boards, please.")]
    assert (club.view.face.mood, club.status["notices"]) == (Mood.WARNING, [NO_NEW_BOARDS])


def test_the_warnings_keep_their_order(club):
    club.do("set last_board 5:00")
    assert "earlier" in club.refused("set warning 5:00")
    assert "earlier" in club.refused("set last_board 1:00")


def test_a_warning_that_is_off_or_would_cover_the_whole_round_is_not_given(club):
    for settings in (("set warning off",), ("set warning 6:00", "set round_time 5:00")):
        club.do("reset", *settings, "start", "adjust -4:00")
        club.wait("0:59")
        assert (tones(club), banners(club), club.view.face.mood) == ([], [], Mood.PLAY)


def test_the_skip_stays_through_the_move_and_the_first_minute(club):
    club.do("set skip_after 1", "set move_time 1:30", "start")
    club.wait("20:59")
    assert SKIP not in banners(club)
    club.heard()
    club.wait("0:01")
    assert calls(club) == [("skip", "Please move for round 2. East-West, skip a table.")]
    for wait, shown in (("1:29", [SKIP]), ("1:00", [SKIP]), ("0:01", [])):
        club.wait(wait)
        assert club.status["notices"] == shown
    assert where(club) == "play 2 20:00"


def test_the_skip_shows_with_no_move_time_and_after_next(club):
    for command in ("call-move", "next"):
        club.do("reset", "set skip_after 1", "start", command)
        club.wait("0:59")
        assert banners(club) == [SKIP]
        club.wait("0:01")
        assert banners(club) == []


def test_the_skip_is_repeated_after_a_break_that_waits(club):
    club.do("set skip_after 1", "set break_after 1", "start", "call-move")
    assert (calls(club), banners(club)) == ([("break", "Time for a break. East-West, skip a table.")], [SKIP])
    club.wait("12:00")
    club.do("start")
    assert calls(club) == [("skip", "Please take your seats. Round 2. East-West, skip a table.")]
    assert banners(club) == [SKIP_CHECK]


def test_an_arrow_switch_shows_for_its_whole_round(club):
    club.do("set arrow_switch 2,4", "start", "call-move")
    assert calls(club) == [("arrow-switch", "Please move for round 2. Arrow switch this round.")]
    club.wait("20:59")
    assert banners(club) == [NO_NEW_BOARDS, SWITCH]
    club.wait("0:01")
    assert banners(club) == ["Move for round 3"]


def test_the_last_round_follows_a_change_in_rounds(club):
    club.do("set arrow_switch last", "start", "set rounds 2", "call-move")
    words = "Please move for round 2. This is the last round. Arrow switch this round."
    assert (calls(club), banners(club)) == ([("arrow-switch", words)], ["Move for round 2", SWITCH])
    club.wait("1:00")
    assert club.view.face.headline == "Last round · Board 1 of 3"
    club.do("set rounds 3")
    assert (club.view.face.headline, banners(club)) == ("Board 1 of 3", [SWITCH])


def test_a_howell_follows_its_table_cards(club):
    club.do("set skip_after 1", "set movement howell", "set move_time 0:30", "start", "call-move")
    assert calls(club) == [("move", "Please move for round 2. Follow your table card.")]
    assert (club.view.face.headline, banners(club)) == ("Follow your table card", [])
    assert club.refused("set skip_after 3") == "Only a Mitchell has a skip."


def watch(club, seconds):
    """Each change in what the room is shown, leaving out the figures that tick, and all that it hears."""
    log, last = [], None
    for second in range(0, seconds + 1, 30):
        face = club.view.face
        shown = (club.status["screen"], face.mood.value, face.heading, face.headline, *club.status["notices"])
        heard = calls(club)
        if heard or shown != last:
            log.append((second / 60, *heard, *shown))
        last = shown
        club.wait("0:30")
    return log


def test_ten_tables_from_one_press(club):
    club.do("accept-movement 10", "set move_time 1:00", "set break_after 5", "set break_time 10:00")
    club.do("set arrow_switch last")
    club.power_cut()
    club.press("start-pause")

    def play(minute, number, *banners, last=""):
        heading, warning = f"Round {number} of 9", ("no-new-boards", "No new boards, please.")
        return [
            (minute, "clock", "play", heading, f"{last}Board 1 of 3", *banners),
            (minute + 7, "clock", "play", heading, f"{last}Board 2 of 3", *banners),
            (minute + 14, "clock", "play", heading, f"{last}Board 3 of 3", *banners),
            (minute + 19, warning, "clock", "warning", heading, "", NO_NEW_BOARDS, *banners),
        ]

    def move(minute, number):
        call = ("move", f"Please move for round {number}.")
        return (minute, call, "clock", "move", f"Move for round {number}", "")

    tea = ("break", "Time for a break. East-West, skip a table.")
    back = ("skip", "Please take your seats. Round 6. East-West, skip a table.")
    switch = ("arrow-switch", "Please move for round 9. This is the last round. Arrow switch this round.")
    over = ("game-over", "The game is over. Thank you for playing.")
    assert watch(club, 240 * 60) == [
        *play(0, 1), move(21, 2),
        *play(22, 2), move(43, 3),
        *play(44, 3), move(65, 4),
        *play(66, 4), move(87, 5),
        *play(88, 5),
        (109, tea, "clock", "break", "Break", "Round 6 of 9 is next", SKIP),
        (119, back, "clock", "play", "Round 6 of 9", "Please take your seats", SKIP_CHECK),
        (119.5, "clock", "play", "Round 6 of 9", "Board 1 of 3", SKIP_CHECK),
        (120, "clock", "play", "Round 6 of 9", "Board 1 of 3"),
        *play(119, 6)[1:], move(140, 7),
        *play(141, 7), move(162, 8),
        *play(163, 8),
        (184, switch, "clock", "move", "Move for round 9", "Last round", SWITCH),
        *play(185, 9, SWITCH, last="Last round · "),
        (206, over, "clock", "over", "Game Over", "Thank you for playing"),
        (207, "settings", "play", "Round 1 of 9", "Board 1 of 3"),
    ]  # fmt: skip


def test_every_cue_has_its_own_sound_and_its_own_words_on_the_screen(club):
    club.do("set rounds 5", "set last_board 5:00", "set skip_after 2", "set arrow_switch 4")
    club.do("set break_after 4", "set break_time 5:00", "start")
    seen = {}
    for _ in range(110):
        club.wait("1:00")
        for tone in tones(club):
            face = club.view.face
            words = " ".join((face.heading, face.headline, *banners(club)))
            seen.setdefault(tone, "".join(char for char in words if not char.isdigit()))
    assert len(seen) == len(set(seen.values())) == 8
