"""Follows the kernel's events from one touch screen, mouse or touchpad. Pure."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

# From linux/input-event-codes.h.
SYN, KEY, REL, ABS = 0, 1, 2, 3
X, Y, SLOT, FINGER_X, FINGER_Y, TRACKING = 0, 1, 0x2F, 0x35, 0x36, 0x39
LEFT_BUTTON, TOUCH = 0x110, 0x14A
_DROPPED = 3
_PAD_PIXELS = 1000  # how far the arrow goes for a stroke across a touchpad

Ranges = Mapping[int, tuple[int, int]]  # of each absolute axis


class Touch(NamedTuple):
    """Its place is in parts of the screen's width and height."""

    finger: int
    down: bool
    across: float
    along: float


class Move(NamedTuple):
    """By pixels; or, if `absolute`, to a place in parts of the screen."""

    across: float
    along: float
    absolute: bool = False


class Click(NamedTuple):
    down: bool


@dataclass
class _Finger:
    across: float = 0
    along: float = 0
    down: bool = False
    told: bool = False  # whether it was down at the last report


def _share(value: int, limits: tuple[int, int]) -> float:
    return (value - limits[0]) / max(limits[1] - limits[0], 1)


class TouchScreen:
    def __init__(self, ranges: Ranges, values: Mapping[int, int]) -> None:
        """`values` are the axes as they stand: the kernel sends only changes."""
        self._ranges = ranges
        self._slots = SLOT in ranges
        self._axes = (FINGER_X, FINGER_Y) if self._slots or X not in ranges else (X, Y)
        self._slot = values.get(SLOT, 0)
        self._start = [_share(values.get(axis, 0), ranges.get(axis, (0, 1))) for axis in (X, Y)]
        self._fingers: dict[int, _Finger] = {}

    def follow(self, kind: int, code: int, value: int) -> Iterator[Touch]:
        finger = self._fingers.setdefault(self._slot, _Finger(self._start[0], self._start[1]))
        if kind == SYN:
            for number, each in self._fingers.items():
                each.down &= code != _DROPPED  # a lift may have been lost
                if code in (0, _DROPPED) and each.down != each.told:
                    each.told = each.down
                    yield Touch(number, each.down, each.across, each.along)
        elif (kind, code) == (ABS, SLOT):
            self._slot = value
        elif (kind, code) == (ABS, TRACKING) and self._slots:
            finger.down = value >= 0
        elif kind == KEY and code in (TOUCH, LEFT_BUTTON) and not self._slots:
            finger.down = bool(value)
        elif (kind, code) == (ABS, self._axes[0]):
            finger.across = _share(value, self._ranges[code])
        elif (kind, code) == (ABS, self._axes[1]):
            finger.along = _share(value, self._ranges[code])


class Mouse:
    """Also a touchpad, a pen, and a mouse that gives its place outright, as some touch panels pose as."""

    def __init__(self, ranges: Ranges, values: Mapping[int, int], pad: bool) -> None:
        self._ranges = ranges
        self._pad = pad
        self._place = {axis: _share(values[axis], ranges[axis]) for axis in (X, Y) if axis in ranges}
        self._before = dict(self._place)
        self._landed = False
        self._steps = [0, 0]
        self._down = self._told = False

    def follow(self, kind: int, code: int, value: int) -> Iterator[Move | Click]:
        if kind == REL and code in (X, Y):
            self._steps[code] += value
        elif kind == ABS and code in self._place:
            self._place[code] = _share(value, self._ranges[code])
        elif kind == KEY and (code == LEFT_BUTTON or (code == TOUCH and not self._pad)):
            self._down = bool(value)
        elif kind == KEY:
            self._landed = True  # a finger came or went, so a touchpad's place has jumped
        elif kind == SYN:
            self._down &= code != _DROPPED
            yield from self._report()

    def _report(self) -> Iterator[Move | Click]:
        place, before = self._place, self._before
        if any(self._steps):
            yield Move(self._steps[X], self._steps[Y])
        elif len(place) == 2 and not self._pad and (place != before or self._down != self._told):
            yield Move(place[X], place[Y], absolute=True)
        elif len(place) == 2 and place != before and not self._landed:
            yield Move((place[X] - before[X]) * _PAD_PIXELS, (place[Y] - before[Y]) * _PAD_PIXELS)
        if self._down != self._told:
            yield Click(self._down)
        self._steps, self._before, self._landed, self._told = [0, 0], dict(place), False, self._down
