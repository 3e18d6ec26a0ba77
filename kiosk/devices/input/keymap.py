"""Turns one device's key events into strokes: keyboards, number pads, clickers and TV remotes.

Nearly every USB device claims to be a full keyboard, and the same code means different things on each: Page
Down is a clicker's "next" but a pad's 3. So a device's kind is judged from the keys that it has really sent.
"""

import re
from collections.abc import Collection, Mapping
from string import digits

from kiosk.core.keymap import DEFAULT_KEYS
from kiosk.core.keys import ERASE, Stroke
from kiosk.devices.input.key_names import LETTERS, NEVER_BOUND, name_of

KINDS = ("keyboard", "pad", "clicker")

_PAD_WITHOUT_NUMLOCK = dict(
    zip(
        ("insert", "end", "down", "page-down", "left", "right", "home", "up", "page-up", "delete"),
        (f"pad-{sign}" for sign in (*"012346789", "dot")),
        strict=True,
    )
)
_PAD_ON_TOP_ROW = {name: f"pad-{name}" for name in (*digits, "minus", "dot", "slash", "enter")}
# A clicker's "present" button sends F5 and Esc by turns, and its "blank" button a full stop.
_CLICKER = {"escape": "presentation", "dot": "display-toggle"}

_SIGNS = {"minus": "-_", "equals": "=+", "semicolon": ";:", "apostrophe": "'\"", "comma": ",<", "dot": ".>"}
_CHARS = {  # unshifted, then shifted
    **{letter: letter + letter.upper() for letter in LETTERS},
    **{digit: digit + sign for digit, sign in zip(digits, ")!@#$%^&*(", strict=True)},
    **{f"{kind}-{digit}": digit * 2 for kind in ("pad", "remote") for digit in digits},
    **_SIGNS,
    "slash": "/?",
    "space": "  ",
    "pad-dot": "..",
    "pad-comma": "..",
    "backspace": ERASE * 2,
}
_SHIFTS = frozenset({"left-shift", "right-shift"})


def evident_kind(device: str, codes: Collection[int]) -> str:
    """The kind of a device that says what it is, or else nothing."""
    names = {name_of(code) for code in codes}
    if re.search(r"key ?pad|num ?pad|numeric|number|tenkey", device, re.IGNORECASE):
        return "pad"
    if re.search(r"present|clicker", device, re.IGNORECASE):
        return "clicker"
    return "pad" if "pad-enter" in names and not names & LETTERS else ""


class Keymap:
    """The state of one device: its kind, its Shift keys and Caps Lock."""

    def __init__(self, kind: str = "") -> None:
        self.kind = kind
        self._certain = bool(kind)
        self._shifts: set[str] = set()
        self._capitals = False

    def follow(self, name: str, down: bool) -> bool:
        """Takes note of a key event. False for a key that means nothing by itself."""
        if down and not self._certain:
            self._judge(name)
        if name in _SHIFTS:
            self._shifts = self._shifts | {name} if down else self._shifts - {name}
        elif name == "caps-lock" and down:
            self._capitals = not self._capitals
        return name not in {*NEVER_BOUND, *_SHIFTS, "caps-lock"}

    def stroke(self, name: str, chosen: Mapping[str, str]) -> Stroke:
        """The stroke of a key going down. `chosen` holds the club's own meanings, which come first."""
        meant = self._meant(name)
        shifted = bool(self._shifts) != (self._capitals and meant in LETTERS)
        char = _CHARS[meant][shifted] if meant in _CHARS else ""
        usual = "help" if char == "?" else DEFAULT_KEYS.get(meant, "")
        key = chosen.get(name, chosen.get(meant, usual))
        return Stroke(key, char=char, pad=meant.startswith("pad-"))

    def _judge(self, name: str) -> None:
        # B is no evidence, as clickers send it to blank the screen.
        if name in LETTERS - {"b"} or name == "space":
            self.kind, self._certain = "keyboard", True
        elif name.startswith("pad-") or name in (*NEVER_BOUND, *digits, "home", "end", "insert"):
            self.kind = "pad"
        elif name in ("f5", "page-up", "page-down") and not self.kind:
            self.kind = "clicker"

    def _meant(self, name: str) -> str:
        if self.kind == "clicker":
            return _CLICKER.get(name, name)
        if self.kind != "pad" or self._shifts:
            return name
        # Until it is certain, this may be a keyboard, whose arrows, Enter and signs must stay as they are.
        if self._certain or name in digits or name in ("page-up", "page-down", "home", "end", "insert"):
            return _PAD_WITHOUT_NUMLOCK.get(name) or _PAD_ON_TOP_ROW.get(name, name)
        return name
