"""What a change of rounds or movement does to the breaks, skip and switches. Every such change comes here.

Invariants:
- Another movement loses nothing. What does not suit it is set aside, and comes back with one that it suits.
- A Howell takes over no arrow switch, since its table cards hold its own.
- Once play has begun, the number of rounds moves no switch, and the round in play keeps what it was told.
"""

from dataclasses import replace

from kiosk.core.errors import Refusal
from kiosk.core.words import Text
from kiosk.games.bridge import aside
from kiosk.games.bridge.setup import Movement, Setup
from kiosk.games.bridge.state import BridgeState


def arranged(before: Setup, after: Setup) -> Setup:
    """`after`, with all that suits its rounds and movement in force, and the rest set aside."""
    switch = after.arrow_switch
    if after.movement is not Movement.HOWELL:
        switch = aside.revived(switch)
    elif before.movement is not Movement.HOWELL:
        switch = aside.suspended(switch)
    last = after.rounds
    (skip,) = aside.fitted((after.skip_after,), last - 1 if after.movement is Movement.MITCHELL else 0)
    return replace(
        after,
        break_after=aside.fitted(after.break_after, 0 if after.swiss else last - 1),
        hidden_break=aside.fitted(after.hidden_break, last),
        skip_after=skip,
        arrow_switch=aside.fitted(switch, last),
    )


def with_rounds(state: BridgeState, rounds: int) -> BridgeState:
    """Drops any break, skip or switch that no longer fits. In play, a switch is kept for the next game."""
    setup = state.setup
    shorter = replace(
        setup,
        rounds=rounds,
        break_after=aside.cut(setup.break_after, rounds - 1),
        hidden_break=aside.cut(setup.hidden_break, rounds),
        skip_after=sum(aside.cut((setup.skip_after,), rounds - 1)),
        arrow_switch=setup.arrow_switch if _has_begun(state) else aside.cut(setup.arrow_switch, rounds),
    )
    return replanned(state, arranged(setup, shorter))


def replanned(state: BridgeState, setup: Setup) -> BridgeState:
    """The game under another set-up, which does not go back on what the room has been told."""
    if not _has_begun(state):
        return replace(state, setup=setup)
    clock = state.clock
    changes_skip = setup.skips_into(clock.number) != state.setup.skips_into(clock.number)
    if changes_skip and clock.in_a_round and clock.arriving:
        raise Refusal(
            Text(
                "Round {number} has just begun, and that would change its skip. Try again in a minute.",
                number=clock.number,
            )
        )
    switches = aside.fitted(_switches(state, setup), setup.rounds)
    if aside.in_force(switches) != setup.switched_rounds:
        setup = replace(setup, arrow_switch=(*switches, *aside.suspended(setup.arrow_switch)))
    return replace(state, setup=setup)


def _has_begun(state: BridgeState) -> bool:
    return state.clock.playing and (state.clock.begun or state.clock.number > 1)


def _switches(state: BridgeState, after: Setup) -> aside.Rounds:
    """The rounds that this game switches. The scoring program has them by number, not as "the last"."""
    before, clock = state.setup, state.clock
    if _basis(before) == _basis(after):
        return before.counted(aside.present(before.arrow_switch))
    settled = {clock.number} if clock.in_a_round else set()
    return tuple((set(after.switched_rounds) - settled) | (set(before.switched_rounds) & settled))


def _basis(setup: Setup) -> object:
    """All that the switches depend on, but for the number of rounds."""
    return setup.movement, setup.boards, aside.revived(setup.arrow_switch)
