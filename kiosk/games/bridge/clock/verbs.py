"""The commands that run a bridge game and correct its clock."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.core.commands import nothing_after
from kiosk.core.durations import MINUTE, SECOND, minutes_seconds, parse_duration
from kiosk.core.errors import Malformed, Refusal
from kiosk.core.game import Done, Verb, World
from kiosk.games.bridge.clock.calls import run_out
from kiosk.games.bridge.state import BridgeState, Phase, has_break_after

TIME_STEP = 15 * SECOND
MOST_TIME_LEFT = 999 * MINUTE
ALREADY_THERE = 3 * SECOND

Outcome = Done[BridgeState]


def place(state: BridgeState) -> str:
    """Where the game is, for a reader."""
    this_round = f"{state.setup.round_word} {state.clock.number}"
    return {
        Phase.COUNTDOWN: "the countdown",
        Phase.PLAY: this_round,
        Phase.MOVE: f"the move for {this_round}",
        Phase.BREAK: f"the break before {this_round}",
        Phase.OVER: "Game Over",
    }[state.clock.phase]


def start(state: BridgeState) -> Outcome:
    running = replace(state, clock=state.clock.resumed())
    if state.clock.waiting:
        begun, cues = run_out(running)
        return Done(begun, f"Started: {place(begun)}", cues=cues)
    return Done(running, "Running" if state.clock.started else f"Started: {place(state)}")


def pause(state: BridgeState) -> Outcome:
    return Done(replace(state, clock=state.clock.paused()), "Paused")


def next_round(state: BridgeState) -> Outcome:
    clock, word = state.clock, state.setup.round_word
    number = clock.number + (clock.phase in (Phase.PLAY, Phase.OVER))
    if number > state.rounds:
        raise Refusal("The game is over." if clock.phase is Phase.OVER else f"This is the last {word}.")
    return _to_round(state, number, f"next {word}")


def previous_round(state: BridgeState) -> Outcome:
    clock = state.clock
    if clock.phase is Phase.COUNTDOWN:
        raise Refusal("The game has not begun.")
    # The three seconds are the director's own, however fast practice is running.
    at_start = not clock.added and clock.played <= ALREADY_THERE * (clock.speed if clock.running else 1)
    goes_back = at_start if clock.phase is Phase.PLAY else clock.phase is not Phase.OVER
    return _to_round(state, max(clock.number - goes_back, 1), f"previous {state.setup.round_word}")


def restart(state: BridgeState) -> Outcome:
    clock = state.clock
    if clock.phase is Phase.OVER:
        raise Refusal("The game is over.")
    restarted = state.entering(clock.phase, clock.number)
    return Done(restarted, f"Restarted: {place(state)}", "restart")


def adjust(state: BridgeState, text: str, world: World) -> Outcome:
    if text[:1] not in ("+", "-"):
        raise Malformed("adjust takes a time with its sign, such as +1:00 or -0:15.")
    return _adjusted(state, parse_duration(text[1:]) * (1 if text[0] == "+" else -1))


def round_down(state: BridgeState) -> Outcome:
    """Time − while paused. `adjust` cannot do it: a pause falls between whole seconds."""
    return _adjusted(state, -((state.clock.remaining or 0) % TIME_STEP or TIME_STEP))


def call_move(state: BridgeState) -> Outcome:
    if state.clock.phase is Phase.OVER:
        raise Refusal("The game is over.")
    moved, cues = run_out(state)
    return Done(moved, f"Called: {place(moved)}", "call the move", cues)


def call_break(state: BridgeState) -> Outcome:
    clock, word = state.clock, state.setup.round_word
    if clock.phase is Phase.BREAK:
        return Done(state, "This is the break")
    if clock.phase is Phase.OVER or clock.number >= state.rounds:
        raise Refusal(f"No break follows the last {word}.")
    if not has_break_after(state, clock.number):
        state = replace(state, clock=replace(clock, called_break=clock.number))
    return Done(state, f"Break after {word} {clock.number}", "call a break")


def cancel_break(state: BridgeState) -> Outcome:
    if state.clock.called_break < state.clock.number:
        raise Refusal("No break has been called.")
    return Done(
        replace(state, clock=replace(state.clock, called_break=0)), "Break cancelled", "cancel the break"
    )


def hide_break(state: BridgeState) -> Outcome:
    setup, clock = state.setup, state.clock
    if clock.phase is Phase.OVER:
        raise Refusal("The game is over.")
    this_round = f"{setup.round_word.title()} {clock.number}"
    if clock.number in (*setup.hidden_break, clock.hidden_break):
        return Done(state, f"{this_round} already has its extra time")
    clock = replace(clock, hidden_break=clock.number)
    if clock.phase is Phase.PLAY:
        clock = clock.resized((clock.length or 0) + setup.hidden_break_time)
    said = f"{this_round} has {minutes_seconds(setup.hidden_break_time)} more"
    return Done(replace(state, clock=clock), said, "hidden break")


def new_game(state: BridgeState) -> Outcome:
    return Done(state.anew(), "New game, with the same settings", "new game")


def reset(state: BridgeState) -> Outcome:
    return Done(BridgeState(), "Settings are back to their defaults", "reset")


def _to_round(state: BridgeState, number: int, label: str) -> Outcome:
    there = state.entering(Phase.PLAY, number)
    return Done(there, f"{place(there).capitalize()}: {minutes_seconds(there.clock.remaining or 0)}", label)


def _adjusted(state: BridgeState, change: int) -> Outcome:
    if state.clock.phase is Phase.OVER:
        raise Refusal("The game is over.")
    if state.clock.waiting:
        raise Refusal("There is no time to change: the timer is waiting for Start.")
    clock = state.clock.adjusted(change)
    left = clock.remaining or 0
    if left > MOST_TIME_LEFT:
        raise Refusal(f"The timer holds at most {minutes_seconds(MOST_TIME_LEFT)}.")
    label = "more time" if change > 0 else "less time"
    return Done(replace(state, clock=clock), f"{label.capitalize()}: {minutes_seconds(left)} left", label)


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
    "reset": reset,
}
VERBS: dict[str, Verb[BridgeState]] = {"adjust": adjust} | {
    name: _bare(name, act) for name, act in _BARE.items()
}
