"""Reads SDL's events: keys, mouse and touch become strokes, and the rest goes to the window."""

import itertools
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Protocol

import pygame

from kiosk.core.keys import Stroke
from kiosk.tv.input.keyboard import FULL_SCREEN, QUIT, Keyboard
from kiosk.tv.input.pointer import CURSOR_SECONDS, MOUSE, Point, Pointer, pixel

_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)


class Surroundings(Protocol):
    """What the events need of the window that they come from."""

    quit_asked: bool

    @property
    def typing(self) -> bool:
        """Whether a field is open, so that F is a letter."""

    def target_at(self, pos: Point) -> str | None: ...

    def resized(self) -> None: ...


class Events:
    def __init__(
        self,
        window: Surroundings,
        toggle_full_screen: Callable[[], None],
        keymap: Mapping[str, str] | None,
        with_keys: bool,
    ) -> None:
        """On the appliance evdev delivers the keys, and each must arrive only once: `with_keys` is off."""
        self._window = window
        self._toggle_full_screen = toggle_full_screen
        self._with_keys = with_keys
        self._keyboard = Keyboard(keymap)
        self._pointer = Pointer(window.target_at)
        self._queued: list[pygame.event.Event] = []
        self._cursor_moved: float | None = None

    def collect(self) -> bool:
        """Puts aside what has arrived, for the next `read`. Whether there was any."""
        events = pygame.event.get()
        self._queued += events
        return bool(events)

    def read(self, strokes: list[Stroke]) -> None:
        # Redrawing for one batch can bring in the next, with nothing left to wake the loop.
        while batch := self._queued + pygame.event.get():
            self._queued = []
            strokes += self._read(batch)
        if self._cursor_moved is not None and time.monotonic() - self._cursor_moved > CURSOR_SECONDS:
            self._cursor_moved = None
            pygame.mouse.set_visible(False)

    def close(self) -> list[Stroke]:
        self._queued = []
        return self._release_all()

    def _release_all(self) -> list[Stroke]:
        return _for_the_game(self._keyboard.release_all()) + self._pointer.lift()

    def _read(self, batch: list[pygame.event.Event]) -> list[Stroke]:
        strokes: list[Stroke] = []
        texts = {
            id(key): text
            for key, text in itertools.pairwise(event for event in batch if event.type in _KEY_EVENTS)
            if (key.type, text.type) == (pygame.KEYDOWN, pygame.TEXTINPUT)
        }
        claimed = set(map(id, texts.values()))
        for event in batch:
            if event.type in _KEY_EVENTS:
                if self._with_keys and id(event) not in claimed:
                    strokes += self._key(event, texts[id(event)].text if id(event) in texts else "")
            elif event.type == pygame.WINDOWFOCUSLOST:
                strokes += self._release_all()
            elif event.type == pygame.QUIT:
                self._window.quit_asked = True
            elif event.type == pygame.WINDOWSIZECHANGED:
                self._window.resized()
            elif event.type == pygame.WINDOWEXPOSED:
                pygame.display.flip()
            else:
                strokes += self._point(event)
        return strokes

    def _key(self, event: pygame.event.Event, text: str) -> list[Stroke]:
        if event.type == pygame.KEYDOWN:
            strokes = self._keyboard.press(event, text)
        elif event.type == pygame.KEYUP:
            strokes = self._keyboard.release(event)
        else:
            strokes = self._keyboard.compose(event.text)
        for stroke in strokes:
            if stroke.down and stroke.key == QUIT:
                self._window.quit_asked = True
            elif stroke.down and stroke.key == FULL_SCREEN and not (self._window.typing and stroke.char):
                self._toggle_full_screen()
        return _for_the_game(strokes)

    def _point(self, event: pygame.event.Event) -> list[Stroke]:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERUP) and (surface := pygame.display.get_surface()):
            pos = pixel(event.x, event.y, surface.get_size())
            finger = (event.touch_id, event.finger_id)
            return self._pointer.touch(finger, event.type == pygame.FINGERDOWN, pos)
        if getattr(event, "touch", False):  # SDL's copy of a finger, as a mouse
            return []
        if (
            event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            and event.button == pygame.BUTTON_LEFT
        ):
            return self._pointer.touch(MOUSE, event.type == pygame.MOUSEBUTTONDOWN, event.pos)
        if event.type == pygame.MOUSEMOTION and event.rel != (0, 0):
            self._cursor_moved = time.monotonic()
            pygame.mouse.set_visible(True)
        return []


def _for_the_game(strokes: list[Stroke]) -> list[Stroke]:
    """The window's own keys mean nothing to the game, but F still types."""
    passed = (replace(stroke, key="") if stroke.key in (FULL_SCREEN, QUIT) else stroke for stroke in strokes)
    return [stroke for stroke in passed if stroke.key or stroke.char]
