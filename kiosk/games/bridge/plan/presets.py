"""The built-in presets."""

from dataclasses import replace

from kiosk.core.durations import MINUTE, SECOND
from kiosk.games.bridge.setup import Setup

# Tables are still playing when the time runs out.
_PAIRS = Setup(game_over_time=15 * MINUTE)
_PRESETS = {
    "pairs": ("9 rounds of 3 boards", _PAIRS),
    "pairs-2": (
        "12 rounds of 2 boards, 7:30 a board",
        replace(_PAIRS, rounds=12, boards=2, board_time=7 * MINUTE + 30 * SECOND),
    ),
    "novice": (
        "6 rounds of 3 boards, 9:00 a board",
        replace(_PAIRS, rounds=6, board_time=9 * MINUTE, move_time=MINUTE, warning=4 * MINUTE),
    ),
    "fast": (
        "9 rounds of 3 boards, 5:00 a board",
        replace(_PAIRS, board_time=5 * MINUTE, shortest_board=4 * MINUTE),
    ),
    "swiss": ("4 matches of 6 boards", replace(_PAIRS, rounds=4, boards=6, swiss=True)),
}

DESCRIPTIONS = {name: description for name, (description, _) in _PRESETS.items()}


def preset(current: Setup, name: str) -> Setup:
    """The named game, keeping what belongs to the club: its name, notices and way of counting."""
    kept = ("title", "notice", "notice_2", "notice_3", "count_by")
    return replace(_PRESETS[name][1], **{setting: getattr(current, setting) for setting in kept})
