"""Lengths of time: whole milliseconds inside, M:SS or H:MM:SS outside."""

import re

from kiosk.core.errors import Malformed, quoted
from kiosk.core.words import Text, Verbatim, Words

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE

_DURATION = re.compile(r"(?:([0-9]{1,4}):(?=[0-5][0-9]:))?([0-9]{1,6}):([0-5][0-9])")


def parse_duration(text: str) -> int:
    match = _DURATION.fullmatch(text.strip())
    if not match:
        raise Malformed(
            Text("{text} is not a length of time: write M:SS or H:MM:SS, such as 7:30.", text=quoted(text))
        )
    hours, minutes, seconds = (int(part or 0) for part in match.groups())
    return hours * HOUR + minutes * MINUTE + seconds * SECOND


def round_up(ms: int, step: int = SECOND) -> int:
    """Countdowns round up, so that each second shows once and 0:00 means that time is over."""
    return -(-ms // step) * step


def minutes_seconds(ms: int) -> str:
    """7:05, or 105:00: the form of the big countdown."""
    minutes, seconds = divmod(round_up(ms) // SECOND, 60)
    return f"{minutes}:{seconds:02}"


def hours_minutes_seconds(ms: int) -> str:
    """1:20:00, or 52:07 under an hour."""
    hours, rest = divmod(round_up(ms), HOUR)
    return f"{hours}:{minutes_seconds(rest):0>5}" if hours else minutes_seconds(rest)


def hours_minutes(ms: int) -> str:
    """5:30 for five and a half hours."""
    hours, minutes = divmod(ms // MINUTE, 60)
    return f"{hours}:{minutes:02}"


def in_words(ms: int) -> Words:
    """20 min, or 7:30 where the minutes are not whole."""
    return Verbatim(minutes_seconds(ms)) if ms % MINUTE else Text("{minutes} min", minutes=str(ms // MINUTE))


def in_seconds(ms: int | None) -> int | float | None:
    """A time as the status gives it."""
    if ms is None:
        return None
    return ms // SECOND if ms % SECOND == 0 else ms / SECOND
