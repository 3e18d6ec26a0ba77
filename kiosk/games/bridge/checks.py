"""What play keeps true of a bridge game's clock, and so what one from outside must satisfy."""

from kiosk.core.durations import HOUR
from kiosk.core.errors import Refusal
from kiosk.core.words import Text
from kiosk.games.bridge.settings.declared import MOST_ROUNDS
from kiosk.games.bridge.state import BridgeState, Phase

_SEGMENTS = frozenset(f"{phase} {number}" for phase in Phase for number in range(1, MOST_ROUNDS + 1))
_LONGEST = 24 * HOUR


def check(state: BridgeState) -> None:
    if state.clock.segment not in _SEGMENTS or not _holds(state):
        raise Refusal(Text("That game's clock is damaged."))


def _holds(state: BridgeState) -> bool:
    clock = state.clock
    if clock.phase is Phase.COUNTDOWN and clock.number > 1:
        return False
    if clock.phase in (Phase.MOVE, Phase.BREAK) and clock.number == 1:
        return False
    may_wait = clock.phase in (Phase.COUNTDOWN, Phase.BREAK)
    return (
        (may_wait if clock.length is None else 0 <= clock.length <= _LONGEST)
        and all(0 <= number <= MOST_ROUNDS for number in (clock.called_break, clock.hidden_break))
        and 0 <= clock.shortened <= _LONGEST
    )
