"""When the box's own Wi-Fi stands in for a hall's that is out of reach, and when the hall's is tried again.

After a power cut a router is slower to start than the box, so the hotspot must not take over for good.
"""

from enum import Enum, auto

from kiosk.control.parts.network.state import Mode, Radio
from kiosk.core.durations import MINUTE

STAND_IN_AFTER = 2 * MINUTE
TRY_AGAIN_AFTER = 5 * MINUTE


class Move(Enum):
    STAND_IN = auto()
    TRY_THE_HALLS = auto()


class Fallback:
    def __init__(self) -> None:
        self._waiting: tuple[Move | None, int] = (None, 0)

    def due(self, radio: Radio, now: int, in_use: bool) -> Move | None:
        """Nothing changes while it is in use, and only a box that has had a hotspot starts one."""
        move = None
        if radio.hotspot and not in_use:
            if radio.mode is Mode.IDLE and (radio.known or radio.prefers_hotspot):
                move = Move.STAND_IN
            elif radio.standing_in and radio.known:
                move = Move.TRY_THE_HALLS
        if move is not self._waiting[0]:
            self._waiting = move, now
        if not move or now - self._waiting[1] < (
            STAND_IN_AFTER if move is Move.STAND_IN else TRY_AGAIN_AFTER
        ):
            return None
        self._waiting = move, now
        return move
