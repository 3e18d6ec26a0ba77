"""The commands that run a bridge game and correct its clock."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.core.commands import nothing_after
from kiosk.core.durations import MINUTE, SECOND, parse_duration
from kiosk.core.errors import Malformed, Refusal
from kiosk.core.game import Done, Verb, World
from kiosk.core.words import Text, Words
from kiosk.games.bridge.clock.calls import run_out
from kiosk.games.bridge.phrases import (
    GAME_IS_OVER,
    duration,
)
from kiosk.games.bridge.state import BridgeState, Phase, has_break_after

TIME_STEP = 15 * SECOND
MOST_TIME_LEFT = 999 * MINUTE
ALREADY_THERE = 3 * SECOND

Outcome = Done[BridgeState]


def place(state: BridgeState) -> Words:
    """Where the game is, for a reader."""
    n, swiss = state.clock.number, state.setup.swiss
    match state.clock.phase:
        case Phase.COUNTDOWN:
            return Text("the countdown")
        case Phase.PLAY:
            return Text("match {number}", number=n) if swiss else Text("round {number}", number=n)
        case Phase.MOVE if swiss:
            return Text("the move for match {number}", number=n)
        case Phase.MOVE:
            return Text("the move for round {number}", number=n)
        case Phase.BREAK if swiss:
            return Text("the break before match {number}", number=n)
        case Phase.BREAK:
            return Text("the break before round {number}", number=n)
    return Text("Game Over")


def start(state: BridgeState) -> Outcome:
    running = replace(state, clock=state.clock.resumed())
    if state.clock.phase is Phase.OVER:
        return Done(running, Text("The game is over: open Settings for the next one"))
    if state.clock.waiting:
        begun, cues = run_out(running)
        return Done(begun, Text("Started: {place}", place=place(begun)), cues=cues)
    return Done(
        running,
        Text("Running", context="the clock")
        if state.clock.started
        else Text("Started: {place}", place=place(state)),
    )


def pause(state: BridgeState) -> Outcome:
    return Done(replace(state, clock=state.clock.paused()), Text("Paused"))


def next_round(state: BridgeState) -> Outcome:
    clock, swiss = state.clock, state.setup.swiss
    number = clock.number + (clock.phase in (Phase.PLAY, Phase.OVER))
    if number > state.rounds:
        last = Text("This is the last match.") if swiss else Text("This is the last round.")
        raise Refusal(GAME_IS_OVER if clock.phase is Phase.OVER else last)
    return _to_round(state, number, Text("next match") if swiss else Text("next round"))


def previous_round(state: BridgeState) -> Outcome:
    clock = state.clock
    if clock.phase is Phase.COUNTDOWN:
        raise Refusal(Text("The game has not begun."))
    # The three seconds are the director's own, however fast practice is running.
    at_start = not clock.added and clock.played <= ALREADY_THERE * (clock.speed if clock.running else 1)
    goes_back = at_start if clock.phase is Phase.PLAY else clock.phase is not Phase.OVER
    label = Text("previous match") if state.setup.swiss else Text("previous round")
    return _to_round(state, max(clock.number - goes_back, 1), label)


def restart(state: BridgeState) -> Outcome:
    clock = state.clock
    if clock.phase is Phase.OVER:
        raise Refusal(GAME_IS_OVER)
    restarted = state.entering(clock.phase, clock.number)
    return Done(
        restarted,
        Text("Restarted: {place}", place=place(state)),
        Text("restart", context="what undo takes back"),
    )


def adjust(state: BridgeState, text: str, world: World) -> Outcome:
    if text[:1] not in ("+", "-"):
        raise Malformed(Text("adjust takes a time with its sign, such as +1:00 or -0:15."))
    return _adjusted(state, parse_duration(text[1:]) * (1 if text[0] == "+" else -1))


def round_down(state: BridgeState) -> Outcome:
    """Time − while paused. `adjust` cannot do it: a pause falls between whole seconds."""
    return _adjusted(state, -((state.clock.remaining or 0) % TIME_STEP or TIME_STEP))


def call_move(state: BridgeState) -> Outcome:
    if state.clock.phase is Phase.OVER:
        raise Refusal(GAME_IS_OVER)
    moved, cues = run_out(state)
    return Done(moved, Text("Called: {place}", place=place(moved)), Text("call the move"), cues)


def call_break(state: BridgeState) -> Outcome:
    clock, swiss = state.clock, state.setup.swiss
    if clock.phase is Phase.BREAK:
        return Done(state, Text("This is the break"))
    if clock.phase is Phase.OVER or clock.number >= state.rounds:
        raise Refusal(
            Text("No break follows the last match.") if swiss else Text("No break follows the last round.")
        )
    if not has_break_after(state, clock.number):
        state = replace(state, clock=replace(clock, called_break=clock.number))
    if swiss:
        said = Text("Break after match {number}", number=clock.number)
    else:
        said = Text("Break after round {number}", number=clock.number)
    return Done(state, said, Text("call a break"))


def cancel_break(state: BridgeState) -> Outcome:
    if state.clock.called_break < state.clock.number:
        raise Refusal(Text("No break has been called."))
    return Done(
        replace(state, clock=replace(state.clock, called_break=0)),
        Text("Break cancelled"),
        Text("cancel the break"),
    )


def hide_break(state: BridgeState) -> Outcome:
    setup, clock = state.setup, state.clock
    if clock.phase is Phase.OVER:
        raise Refusal(GAME_IS_OVER)
    if clock.number in (*setup.hidden_break, clock.hidden_break):
        if setup.swiss:
            return Done(state, Text("Match {number} already has its extra time", number=clock.number))
        return Done(state, Text("Round {number} already has its extra time", number=clock.number))
    clock = replace(clock, hidden_break=clock.number)
    if clock.phase is Phase.PLAY:
        clock = clock.resized((clock.length or 0) + setup.hidden_break_time)
    time = duration(setup.hidden_break_time)
    if setup.swiss:
        said = Text("Match {number} has {time} more", number=clock.number, time=time)
    else:
        said = Text("Round {number} has {time} more", number=clock.number, time=time)
    return Done(replace(state, clock=clock), said, Text("hidden break"))


def new_game(state: BridgeState) -> Outcome:
    return Done(state.anew(), Text("New game, with the same settings"), Text("new game"))


def start_next(state: BridgeState) -> Outcome:
    if state.clock.phase is not Phase.OVER:
        raise Refusal(Text("The game is not over."))
    return replace(start(state.anew()), label=Text("new game"))


def reset(state: BridgeState) -> Outcome:
    return Done(
        BridgeState(),
        Text("Settings are back to their defaults"),
        Text("reset", context="what undo takes back"),
    )


def _to_round(state: BridgeState, number: int, label: Words) -> Outcome:
    there = state.entering(Phase.PLAY, number)
    time = duration(there.clock.remaining or 0)
    if state.setup.swiss:
        return Done(there, Text("Match {number}: {time}", number=number, time=time), label)
    return Done(there, Text("Round {number}: {time}", number=number, time=time), label)


def _adjusted(state: BridgeState, change: int) -> Outcome:
    if state.clock.phase is Phase.OVER:
        raise Refusal(GAME_IS_OVER)
    if state.clock.waiting:
        raise Refusal(Text("There is no time to change: the timer is waiting for Start."))
    clock = state.clock.adjusted(change)
    left = clock.remaining or 0
    if left > MOST_TIME_LEFT:
        raise Refusal(Text("The timer holds at most {time}.", time=duration(MOST_TIME_LEFT)))
    after = replace(state, clock=clock)
    if change > 0:
        return Done(after, Text("More time: {time} left", time=duration(left)), Text("more time"))
    return Done(after, Text("Less time: {time} left", time=duration(left)), Text("less time"))


def _bare(name: str, act: Callable[[BridgeState], Outcome]) -> Verb[BridgeState]:
    def verb(state: BridgeState, text: str, world: World) -> Outcome:
        nothing_after(name, text)
        return act(state)

    return verb


_BARE = {
    "start": start,
    "pause": pause,
    "next": next_round,
    "previous": previous_round,
    "restart": restart,
    "round-down": round_down,
    "call-move": call_move,
    "call-break": call_break,
    "cancel-break": cancel_break,
    "hide-break": hide_break,
    "new-game": new_game,
    "start-next": start_next,
    "reset": reset,
}
VERBS: dict[str, Verb[BridgeState]] = {"adjust": adjust} | {
    name: _bare(name, act) for name, act in _BARE.items()
}
