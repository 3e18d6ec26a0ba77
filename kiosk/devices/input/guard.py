"""Stands between real switches and the game, so that a bouncing, stuck or chattering one does no harm.

Pure: every call is told the time, in milliseconds.
"""

from dataclasses import dataclass, replace

from kiosk.control.parts.hardware.buttons import key_title
from kiosk.core.keys import Stroke
from kiosk.core.words import BLANK, Plural, Text, Words

BOUNCE_MS = 40  # no finger comes down again so soon after lifting
STUCK_MS = 15_000
QUIET_MS = 10_000  # presses closer than this are one run
FAULTY_QUIET_MS = 300_000
FAULTY_AFTER = 15  # presses past the limit, when a person would have read the notice and stopped

# How long a run of presses on the clock can be believed. In a menu there is no limit.
_LONGEST_RUN = {"bust": 5, "register": 100, "up": 60, "down": 60}
_USUAL_RUN = 25


@dataclass
class _Switch:
    key: str
    down: bool = False
    since: int = -FAULTY_QUIET_MS  # its last edge
    passed: Stroke | None = None  # the press that the game has seen, and not yet its release
    run: int = 0
    excess: int = 0  # presses refused in this run

    @property
    def title(self) -> Words:
        return key_title(self.key) if self.key else BLANK

    def rested(self, now: int) -> bool:
        return now - self.since >= (FAULTY_QUIET_MS if self.excess >= FAULTY_AFTER else QUIET_MS)


class Guard:
    """Every stroke that it lets down, it also lets up. A switch is named by its device and its own name."""

    def __init__(self) -> None:
        self._switches: dict[tuple[str, str], _Switch] = {}

    def press(self, device: str, name: str, stroke: Stroke, now: int, on_clock: bool) -> list[Stroke]:
        switch = self._switch(device, name, stroke.key)
        if switch.down:
            return []
        # A pad's 000 key is three presses in a few milliseconds.
        bounced = now - switch.since < BOUNCE_MS and (on_clock or not stroke.char.isdigit())
        if switch.rested(now):
            switch.run = switch.excess = 0
        switch.down, switch.since = True, now
        if bounced:
            return []
        switch.run = switch.run + 1 if on_clock and stroke.key else 0
        if switch.run > _LONGEST_RUN.get(stroke.key, _USUAL_RUN) or switch.excess >= FAULTY_AFTER:
            switch.excess += 1
            return []
        switch.passed, switch.excess = stroke, 0
        return [stroke]

    def release(self, device: str, name: str, now: int) -> list[Stroke]:
        switch = self._switches.get((device, name))
        if switch is None or not switch.down:
            return []
        switch.down, switch.since = False, now
        return _let_go(switch)

    def found_down(self, device: str, name: str, key: str, now: int) -> None:
        """A switch that was closed before anyone could have pressed it."""
        switch = self._switch(device, name, key)
        switch.down, switch.since = True, now - STUCK_MS

    def unplug(self, device: str) -> list[Stroke]:
        gone = [self._switches.pop(place) for place in list(self._switches) if place[0] == device]
        return [stroke for switch in gone for stroke in _let_go(switch)]

    def release_stuck(self, now: int) -> list[Stroke]:
        stuck = (switch for switch in self._switches.values() if now - switch.since >= STUCK_MS)
        return [stroke for switch in stuck for stroke in _let_go(switch)]

    def complaint(self, now: int) -> Words:
        """A sentence about a switch that is being ignored, if any is."""
        for switch in self._switches.values():
            if switch.down and switch.key and now - switch.since >= STUCK_MS:
                return Text("The {button} button is stuck down, and is ignored", button=switch.title)
            if switch.excess >= FAULTY_AFTER and not switch.rested(now):
                return Text(
                    "The {button} button seems faulty, and is ignored: check its wires", button=switch.title
                )
            if switch.excess and not switch.rested(now):
                return Plural(
                    "{button} was pressed many times: leave it for {count} second",
                    "{button} was pressed many times: leave it for {count} seconds",
                    QUIET_MS // 1000,
                    button=switch.title,
                )
        return BLANK

    def _switch(self, device: str, name: str, key: str) -> _Switch:
        switch = self._switches.setdefault((device, name), _Switch(""))
        switch.key = key
        return switch


def _let_go(switch: _Switch) -> list[Stroke]:
    passed, switch.passed = switch.passed, None
    return [replace(passed, down=False)] if passed else []
