"""Where the clock stands in the structure, and how long it is until what lies ahead."""

from collections.abc import Sequence

from kiosk.core.words import Text, Words
from kiosk.games.poker.state import PokerClock, PokerState, Setup
from kiosk.games.poker.structure.levels import Row

COUNTDOWN = "countdown"
EXTRA_BREAK = "extra break"

# The settings that close something.
CUT_OFFS = ("registration_closes", "rebuys_close", "add_ons_close")


def find_row(rows: Sequence[Row], row_id: int) -> int | None:
    return next((at for at, row in enumerate(rows) if row.id == row_id), None)


def last_level(rows: Sequence[Row]) -> int:
    return next(at for at in reversed(range(len(rows))) if rows[at].is_level)


def index(rows: Sequence[Row], clock: PokerClock) -> int:
    at = find_row(rows, clock.row)
    return last_level(rows) if at is None else at


def aside(clock: PokerClock) -> bool:
    """Whether the time on the clock belongs to no row."""
    return clock.segment in (COUNTDOWN, EXTRA_BREAK)


def phase(rows: Sequence[Row], clock: PokerClock) -> str:
    if clock.segment == COUNTDOWN:
        return "countdown"
    return "play" if not aside(clock) and rows[index(rows, clock)].is_level else "break"


def level(rows: Sequence[Row], clock: PokerClock) -> tuple[int, Row]:
    """The number and row of the level in play, or else of the one that comes next."""
    later = (at for at in range(index(rows, clock), len(rows)) if rows[at].is_level)
    at = next(later, last_level(rows))
    return level_number(rows, at), rows[at]


def next_level(rows: Sequence[Row], clock: PokerClock) -> Row | None:
    return next((row for row in rows[index(rows, clock) + 1 :] if row.is_level), None)


def level_number(rows: Sequence[Row], at: int) -> int:
    """Of this row, or for a break of the level before it."""
    return sum(row.is_level for row in rows[: at + 1])


def for_row(rows: Sequence[Row], at: int, a_level: Words, a_break: Words, opening_break: Words) -> Words:
    """The one of these that fits this row."""
    return a_level if rows[at].is_level else a_break if level_number(rows, at) else opening_break


def row_title(rows: Sequence[Row], at: int) -> Words:
    level = level_number(rows, at)
    return for_row(
        rows,
        at,
        Text("level {level}", level=level),
        Text("the break after level {level}", level=level),
        Text("the break before level 1"),
    )


def for_phase(state: PokerState, in_play: Words, on_a_break: Words, in_countdown: Words) -> Words:
    """The one of these that fits where the clock stands."""
    now = phase(state.setup.rows, state.clock)
    return in_play if now == "play" else on_a_break if now == "break" else in_countdown


def level_now(state: PokerState) -> int:
    return level(state.setup.rows, state.clock)[0]


def until_end_of(state: PokerState, at: int) -> int:
    """The time until this row ends. It is the one in play or a later one."""
    rows, clock = state.setup.rows, state.clock
    now = index(rows, clock)
    waiting = max(rows[now].length + clock.kept_added - clock.kept_played, 0) if aside(clock) else 0
    return (clock.remaining or 0) + waiting + sum(row.length for row in rows[now + 1 : at + 1])


def break_in(state: PokerState) -> int | None:
    rows, clock = state.setup.rows, state.clock
    if clock.laps or state.over:
        return None
    ahead = (at for at in range(index(rows, clock) + 1, len(rows)) if not rows[at].is_level)
    at = next(ahead, None)
    return None if at is None else until_end_of(state, at - 1)


def closed(state: PokerState, cut_off: str) -> bool:
    rows = state.setup.rows
    at = find_row(rows, getattr(state.setup, cut_off))
    return at is not None and (at < index(rows, state.clock) or state.clock.laps > 0)


def closes_in(state: PokerState, cut_off: str) -> int | None:
    at = find_row(state.setup.rows, getattr(state.setup, cut_off))
    return None if at is None or closed(state, cut_off) else until_end_of(state, at)


def big_blind_antes(setup: Setup, row: Row) -> bool:
    """Whether the big blind posts this level's ante for the whole table."""
    return row.ante >= row.big_blind if setup.ante_paid_by == "auto" else setup.ante_paid_by == "big-blind"
