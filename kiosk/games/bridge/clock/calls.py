"""What the room hears: the warnings in a round, and one call each time a segment runs out."""

from collections.abc import Iterator
from dataclasses import replace

from kiosk.core.cues import TAKE_SEATS, Call, Cue, Tone
from kiosk.core.timeline import Stretch, run
from kiosk.games.bridge.setup import Setup
from kiosk.games.bridge.state import BridgeClock, BridgeState, Phase, following, paced

SKIP = Call("skip")
WARNING_CALLS = {Tone.LAST_BOARD: Call("last-board"), Tone.NO_NEW_BOARDS: Call("no-new-boards")}


def advance(state: BridgeState, elapsed: int) -> tuple[BridgeState, tuple[Cue, ...]]:
    clock, stretches = run(paced(state.clock, state.practice), elapsed, lambda end: following(state, end))
    cues = tuple(cue for stretch in stretches for cue in _heard(state, stretch))
    return state if clock == state.clock else replace(state, clock=clock), cues


def run_out(state: BridgeState) -> tuple[BridgeState, tuple[Cue, ...]]:
    """Does now what reaching 0:00 does."""
    clock = following(state, state.clock)
    return replace(state, clock=clock), tuple(_heard(state, Stretch(state.clock, state.clock, clock)))


def warnings(setup: Setup, clock: BridgeClock) -> Iterator[tuple[int, Tone]]:
    """This segment's warnings, earliest first, each with its time left. None may cover a whole round."""
    if clock.phase is Phase.PLAY:
        for left, tone in ((setup.last_board, Tone.LAST_BOARD), (setup.warning, Tone.NO_NEW_BOARDS)):
            if 0 < left < (clock.length or 0) + max(clock.added, 0):
                yield left, tone


def _heard(state: BridgeState, stretch: Stretch[BridgeClock]) -> Iterator[Cue]:
    passed = (tone for left, tone in warnings(state.setup, stretch.start) if stretch.passes(left))
    cues = [Cue(tone, (WARNING_CALLS[tone],)) for tone in passed]
    if stretch.following and (call := _call(state.setup, stretch.end, stretch.following)):
        cues.append(call)
    # Practice leaves under two seconds between cues: no time to speak.
    return (Cue(cue.tone) if state.practice else cue for cue in cues)


def _call(setup: Setup, ended: BridgeClock, begun: BridgeClock) -> Cue | None:
    number = begun.number
    if ended.phase is Phase.COUNTDOWN:
        return Cue(Tone.TAKE_SEATS, (TAKE_SEATS,)) if begun.waiting else None
    if ended.phase is Phase.BREAK:
        coming = Call("match" if setup.swiss else "round", (number,))
        return _directions(setup, number, Tone.TAKE_SEATS, TAKE_SEATS, coming)
    if ended.phase is not Phase.PLAY:
        return None
    if begun.phase is Phase.OVER:
        return Cue(Tone.GAME_OVER, (Call("game-over"),))
    if begun.phase is Phase.BREAK:
        pause = Call("match-over" if setup.swiss else "break")
        # Many pairs move before they fetch their tea, so the skip is called now as well as afterwards.
        return Cue(Tone.BREAK, (pause, SKIP) if setup.skips_into(number) else (pause,))
    return _directions(setup, number, Tone.MOVE, Call("move", (number,)))


def _directions(setup: Setup, number: int, tone: Tone, *opening: Call) -> Cue:
    """The opening calls, then all that players must know to sit down for this round."""
    skips, switches = setup.skips_into(number), number in setup.switched_rounds
    directions = (
        (skips, SKIP),
        (setup.follows_cards, Call("table-card")),
        (number == setup.rounds and not setup.swiss, Call("last-round")),
        (switches, Call("arrow-switch")),
    )
    calls = (*opening, *(call for applies, call in directions if applies))
    return Cue(Tone.SKIP if skips else Tone.ARROW_SWITCH if switches else tone, calls)
