"""How the clock moves by itself: which row follows which, what the room hears, and fitting an edited plan."""

from dataclasses import replace
from functools import partial

from kiosk.core import timeline
from kiosk.core.cues import TAKE_SEATS, Call, Cue, Tone
from kiosk.core.durations import MINUTE, SECOND
from kiosk.games.poker.clock import position
from kiosk.games.poker.clock.position import COUNTDOWN, aside, find_row, index, last_level, phase
from kiosk.games.poker.state import PokerClock, PokerState, Setup
from kiosk.games.poker.structure.levels import Row

# A call for the clock is 25 seconds, a final countdown of 5, and then a moment to show that time is up.
TIME_UP_SHOWN = 4 * SECOND
FINAL_COUNTDOWN = 5 * SECOND
CALL_LENGTH = 25 * SECOND + FINAL_COUNTDOWN + TIME_UP_SHOWN

_WARNINGS = {
    "play": Call("minute-left-in-level"),
    "break": Call("minute-left-in-break"),
    "countdown": TAKE_SEATS,
}


def opening(setup: Setup) -> PokerClock:
    clock = entering(PokerClock("", None), setup.rows[0])
    return clock.entering(COUNTDOWN, setup.countdown) if setup.countdown else clock


def at_opening(state: PokerState) -> bool:
    clock = state.clock
    return not (clock.started or clock.placed) and clock.segment == opening(state.setup).segment


def entering(clock: PokerClock, row: Row, laps: int = 0) -> PokerClock:
    """At the start of a row. Each lap is a segment of its own, so that a held key stops there too."""
    entered = clock.entering(f"row {row.id} lap {laps}", row.length)
    return replace(entered, row=row.id, laps=laps, kept_played=0, kept_added=0, hold=None)


def onward(rows: tuple[Row, ...], clock: PokerClock) -> PokerClock:
    """At whatever comes after this segment."""
    at = index(rows, clock)
    if aside(clock):
        back = replace(
            entering(clock, rows[at], clock.laps), played=clock.kept_played, added=clock.kept_added
        )
        return back.resized(rows[at].length)
    if clock.laps or at == len(rows) - 1:
        return entering(clock, rows[last_level(rows)], clock.laps + 1)
    return entering(clock, rows[at + 1])


def held(rows: tuple[Row, ...], clock: PokerClock) -> PokerClock:
    """Stopped, if this is a level played hand for hand."""
    return clock.paused() if clock.hand_for_hand and phase(rows, clock) == "play" else clock


def holds(setup: Setup, clock: PokerClock) -> bool:
    """Whether this is a break that waits at its end."""
    wanted = setup.hold_breaks if clock.hold is None else clock.hold
    return wanted and phase(setup.rows, clock) == "break"


def waiting(state: PokerState) -> bool:
    return state.clock.remaining == 0 and not state.clock.running and holds(state.setup, state.clock)


def change_cue(setup: Setup, clock: PokerClock, refilled: bool = False) -> Cue:
    """What the room hears on arriving here."""
    if phase(setup.rows, clock) != "play":
        return Cue(Tone.LEVEL_END, (Call("break"),))
    if refilled:
        return Cue(Tone.LEVEL_END, (Call("same-blinds"),))
    number, row = position.level(setup.rows, clock)
    calls = [Call("level", (number,)), Call("blinds", (row.small_blind, row.big_blind))]
    if row.ante:
        whole_blind = row.ante == row.big_blind and position.big_blind_antes(setup, row)
        calls.append(Call("big-blind-ante") if whole_blind else Call("ante", (row.ante,)))
    return Cue(Tone.LEVEL_END, tuple(calls))


def advance(state: PokerState, elapsed: int) -> tuple[PokerState, tuple[Cue, ...]]:
    clock = state.clock
    if not clock.running and not clock.call:
        return state, ()
    cues: list[Cue] = []
    until_up = clock.call - TIME_UP_SHOWN
    if 0 < until_up <= elapsed:
        clock, cues = run(state.setup, clock, until_up)
        cues.append(Cue(Tone.TIME_CALLED, (Call("time-is-up"),)))
    clock, later = run(state.setup, clock, elapsed - until_up if cues else elapsed)
    clock = replace(clock, call=max(clock.call - elapsed, 0))
    return replace(state, clock=clock), () if state.over else (*cues, *later)


def run(setup: Setup, clock: PokerClock, elapsed: int) -> tuple[PokerClock, list[Cue]]:
    after, stretches = timeline.run(clock, elapsed, partial(_following, setup))
    cues = []
    for stretch in stretches:
        if stretch.passes(MINUTE):
            cues.append(Cue(Tone.WARNING, (_WARNINGS[phase(setup.rows, stretch.start)],)))
        if stretch.following and stretch.following.segment == stretch.end.segment:
            cues.append(Cue(Tone.TAKE_SEATS, (TAKE_SEATS,)))
        elif stretch.following:
            cues.append(change_cue(setup, stretch.following, stretch.following.laps > stretch.end.laps))
    ran = sum(stretch.end.played - stretch.start.played for stretch in stretches)
    return replace(after, ran=clock.ran + ran), cues


def _following(setup: Setup, clock: PokerClock) -> PokerClock:
    return clock.paused() if holds(setup, clock) else held(setup.rows, onward(setup.rows, clock))


def replan(before: PokerState, after: PokerState) -> PokerState:
    if before.setup is after.setup:
        return after
    clock = _fitted(before, after)
    return after if clock == after.clock else replace(after, clock=clock)


def _fitted(before: PokerState, after: PokerState) -> PokerClock:
    rows, clock = after.setup.rows, after.clock
    untouched = clock.segment == before.clock.segment and not (clock.started or clock.placed)
    if untouched and at_opening(before) and not at_opening(after):
        return opening(after.setup)
    if clock.segment == COUNTDOWN:
        return replace(clock.resized(after.setup.countdown), row=rows[0].id)
    at = find_row(rows, clock.row)
    if at is None:
        return _after_deletion(before, rows, clock)
    if clock.laps and (at != last_level(rows) or _tail(rows, clock) != _tail(before.setup.rows, clock)):
        clock = replace(clock, laps=0)
    return clock if aside(clock) else clock.resized(rows[at].length)


def _tail(rows: tuple[Row, ...], clock: PokerClock) -> int:
    return len(rows) - index(rows, clock)


def _after_deletion(before: PokerState, rows: tuple[Row, ...], clock: PokerClock) -> PokerClock:
    kept = {row.id: row for row in rows}
    later = [kept[row.id] for row in before.setup.rows[index(before.setup.rows, clock) :] if row.id in kept]
    row, laps = (later[0], 0) if later else (rows[last_level(rows)], int(clock.started))
    if aside(clock):
        return replace(clock, row=row.id, laps=laps, kept_played=0, kept_added=0)
    return held(rows, entering(clock, row, laps))
