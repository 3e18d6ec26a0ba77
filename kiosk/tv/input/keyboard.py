"""Turns SDL's key and text events into strokes."""

from collections.abc import Mapping
from dataclasses import replace

import pygame

from kiosk.core.keys import ERASE, Stroke

FULL_SCREEN = "full-screen"
QUIT = "quit"

# By pygame's name for the key.
KEYMAP = {
    "space": "start-pause",
    "b": "bust",
    "left": "left",
    "right": "right",
    "up": "up",
    "down": "down",
    "m": "menu",
    "return": "menu",
    "z": "undo",
    "backspace": "undo",
    "escape": "back",
    "r": "rebuy",
    "n": "register",
    "a": "add-on",
    "f1": "help",
    "f": FULL_SCREEN,
    "f11": FULL_SCREEN,
}
# By USB scancode, which NumLock does not change: pygame's name, the logical key, and what it types.
NUMBER_PAD = {
    84: ("[/]", "add-on", "/"),
    85: ("[*]", "rebuy", "*"),
    86: ("[-]", "bust", "-"),
    87: ("[+]", "register", "+"),
    88: ("enter", "start-pause", ""),
    89: ("[1]", "", "1"),
    90: ("[2]", "down", "2"),
    91: ("[3]", "", "3"),
    92: ("[4]", "left", "4"),
    93: ("[5]", "menu", "5"),
    94: ("[6]", "right", "6"),
    95: ("[7]", "", "7"),
    96: ("[8]", "up", "8"),
    97: ("[9]", "", "9"),
    98: ("[0]", "", "0"),
    99: ("[.]", "undo", "."),
}
_MEDIA_PLAY = 261


class Keyboard:
    def __init__(self, keymap: Mapping[str, str] | None = None) -> None:
        self._keymap = {**KEYMAP, **{name.lower(): key for name, key in (keymap or {}).items()}}
        self._held: dict[int, Stroke] = {}
        self._repeating = ""

    def press(self, event: pygame.event.Event, text: str) -> list[Stroke]:
        """`text` is what the text event straight after the key's own says that it typed."""
        if event.scancode in self._held:
            return []
        stroke = self._stroke(event, text[:1])
        self._repeating = text
        if not stroke.key and not stroke.char:
            return []
        self._held[event.scancode] = stroke
        return [stroke] if stroke.pad else [stroke, *_typed(text[1:])]

    def _stroke(self, event: pygame.event.Event, char: str) -> Stroke:
        if event.scancode in NUMBER_PAD:
            name, key, char = NUMBER_PAD[event.scancode]
            return Stroke(self._keymap.get(name, key), char=char, pad=True)
        name = pygame.key.name(event.key).lower()
        # On a Greek or Cyrillic keyboard, B is the key that also has a B on it.
        if not (name and name.isascii()) and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
            name = chr(ord("a") + event.scancode - pygame.KSCAN_A)
        # A shortcut such as Ctrl+R must not count a rebuy. AltGr can look like Ctrl, but then it types.
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI) and char.isascii():
            if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and name in ("q", "z") and not char:
                return Stroke(QUIT if name == "q" else "undo")
            return Stroke(char=char if event.mod & pygame.KMOD_RALT else "")
        if char == "?":
            return Stroke(self._keymap.get("?", "help"), char=char)
        key = self._keymap.get(name, "start-pause" if event.scancode == _MEDIA_PLAY else "")
        return Stroke(key, char=ERASE if name == "backspace" else char)

    def release(self, event: pygame.event.Event) -> list[Stroke]:
        stroke = self._held.pop(event.scancode, None)
        return [replace(stroke, down=False)] if stroke else []

    def compose(self, text: str) -> list[Stroke]:
        """Text with no key of its own: an accent joined to its letter, or the repeat of a held key."""
        repeat = any(stroke.pad or self._repeating == text for stroke in self._held.values())
        return [] if repeat else _typed(text)

    def release_all(self) -> list[Stroke]:
        held, self._held = self._held, {}
        return [replace(stroke, down=False) for stroke in held.values()]


def _typed(text: str) -> list[Stroke]:
    return [Stroke(char=char, down=down) for char in text for down in (True, False)]
