"""Turns fingers and the mouse's button into strokes."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from kiosk.core.keys import Stroke

PALM_SECONDS = 0.5
CURSOR_SECONDS = 3
MOUSE = (-1, -1)  # in place of a finger's name
_SAME_PLACE = 40  # pixels: a fingertip on a small panel

Point = tuple[int, int]


class _Finger(NamedTuple):
    name: tuple[int, int]
    since: float
    stroke: Stroke


class Pointer:
    """One finger at a time. It comes up from what it went down on, whatever is under it by then."""

    def __init__(self, target_at: Callable[[Point], str | None]) -> None:
        """`target_at` gives None while there is no picture to touch."""
        self._target_at = target_at
        self._finger: _Finger | None = None
        self._last: Point | None = None

    def touch(self, finger: tuple[int, int], down: bool, pos: Point) -> list[Stroke]:
        """A finger is named by its device and its own number."""
        held, now = self._finger, time.monotonic()
        # A palm is several fingers at once, and must not pause the clock and start it again.
        if held and held.name != finger and (not down or now - held.since < PALM_SECONDS):
            return []
        strokes = self.lift()
        if down and (target := self._target_at(pos)) is not None:
            again = self._last is not None and math.dist(pos, self._last) < _SAME_PLACE
            self._finger = _Finger(finger, now, Stroke(target, again=again))
            self._last = pos
            strokes.append(self._finger.stroke)
        return strokes

    def lift(self) -> list[Stroke]:
        held, self._finger = self._finger, None
        return [replace(held.stroke, down=False)] if held else []


def pixel(across: float, down: float, size: Point) -> Point:
    """The pixel under a finger, whose place is given in parts of the screen's width and height."""
    width, height = size
    return min(max(int(across * width), 0), width - 1), min(max(int(down * height), 0), height - 1)
