"""The real display: shows views on it, and turns its keyboard, mouse and touch into strokes."""

import itertools
import os
import time
import warnings
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pygame

from kiosk.core.keys import Stroke
from kiosk.core.view import Editor, View
from kiosk.tv.display import outputs
from kiosk.tv.drawing.icons import sprite
from kiosk.tv.drawing.palette import GOLD
from kiosk.tv.input.keyboard import FULL_SCREEN, QUIT, Keyboard
from kiosk.tv.input.wakeup import Wakeup, x11_connection
from kiosk.tv.painter import Painter, Picture, Size

WINDOW_SIZE = (1280, 720)
CURSOR_SECONDS = 3
PALM_SECONDS = 0.5
_INVISIBLE = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_TOUCH_EVENTS": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # the TV may be a laptop's second screen
    "SDL_NO_SIGNAL_HANDLERS": "1",
}
_MOUSE = (-1, -1)  # in place of a finger's id


class _Finger(NamedTuple):
    name: tuple[int, int]
    since: float
    stroke: Stroke


class Window:
    def __init__(
        self, size: Size | None, windowed: bool, appliance: bool, keymap: Mapping[str, str] | None = None
    ) -> None:
        self.fault = ""
        self.quit_asked = False
        self._size = size
        self._windowed = windowed and not appliance
        self._appliance = appliance
        self._chosen_driver = os.environ.get("SDL_VIDEODRIVER", "")
        self._desktop = WINDOW_SIZE
        self._keyboard = Keyboard(keymap)
        self._finger: _Finger | None = None
        self._released: list[Stroke] = []
        self._queued: list[pygame.event.Event] = []
        self._painter: Painter | None = None
        self._picture: Picture | None = None
        self._view: View | None = None
        self._background: Path | None = None
        self._wakeup: Wakeup | None = None
        self._cursor_moved: float | None = None

    @property
    def is_open(self) -> bool:
        return self._painter is not None

    def fileno(self) -> int | None:
        """Readable when `events` has something. None where it must be polled. Ask again after `open`."""
        return self._wakeup.fileno() if self._wakeup else None

    def open(self) -> bool:
        if self.is_open:
            return True
        try:
            self._start_driver()
            self._set_mode()
            if self._view:
                self._present(self._view)
        except pygame.error as error:
            self._fail(error)
            return False
        if (connection := x11_connection()) is not None:
            self._wakeup = Wakeup(connection)
            self._wakeup.ring()
        self.fault = ""
        return True

    def close(self) -> None:
        self._released += self._release_all()
        if self._wakeup:
            self._wakeup.close()
        self._painter = self._picture = self._wakeup = None
        self._queued = []
        pygame.display.quit()

    def reopen(self) -> bool:
        self.close()
        return self.open()

    def _fail(self, error: pygame.error) -> None:
        self.close()
        if (self._chosen_driver.lower() or ("kmsdrm" if self._appliance else "")) == "kmsdrm":
            self.fault = outputs.diagnose(str(error))
        elif not self._chosen_driver and not outputs.has_desktop():
            self.fault = "No desktop or TV was found to show the clock on."
        else:
            self.fault = f"The window could not be opened: {error}."

    def _start_driver(self) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        forced = self._appliance and not self._chosen_driver
        if forced:
            os.environ["SDL_VIDEODRIVER"] = "kmsdrm"
        try:
            pygame.display.init()
        finally:
            if forced:
                del os.environ["SDL_VIDEODRIVER"]
        driver = pygame.display.get_driver().lower()
        # With no display at all, SDL starts happily on a driver that shows nothing.
        if not self._chosen_driver and (driver in _INVISIBLE or (forced and driver != "kmsdrm")):
            raise pygame.error("no display is available")
        if driver == "x11":
            # Plain shared memory: OpenGL would cost tens of megabytes, and present whole frames.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._desktop = next(iter(pygame.display.get_desktop_sizes()), WINDOW_SIZE)
        pygame.display.set_caption("Club Clock")
        pygame.display.set_icon(sprite("clock", 64, GOLD))
        pygame.display.set_allow_screensaver(False)

    def _set_mode(self) -> None:
        driver = pygame.display.get_driver().lower()
        size = outputs.capped(self._size or (WINDOW_SIZE if self._windowed else self._desktop))
        if driver in _INVISIBLE:
            flags = 0
        elif self._windowed:
            flags = pygame.RESIZABLE
            if not self._size:
                size = pygame.Rect((0, 0), size).clip((0, 0), self._desktop).size
        elif size == self._desktop:
            flags = pygame.FULLSCREEN
        elif driver == "kmsdrm" and (mode := outputs.best_mode(size, pygame.display.list_modes())):
            size, flags = size if size in pygame.display.list_modes() else mode, pygame.FULLSCREEN
        else:
            flags = pygame.FULLSCREEN | pygame.SCALED
        with warnings.catch_warnings():
            # A window manager is free to choose another size, and the picture follows it.
            warnings.filterwarnings("ignore", "Requested window")
            pygame.display.set_mode(size, flags)
        pygame.mouse.set_visible(False)
        self._adopt_surface()

    def _adopt_surface(self) -> None:
        surface = pygame.display.get_surface()
        if surface is None:
            raise pygame.error("the window has gone")
        self._painter = Painter(surface.get_size(), surface)
        self._painter.set_background(self._background)

    def set_background(self, path: Path | None) -> None:
        self._background = path
        if self._painter:
            self._painter.set_background(path)
            self._picture = None

    def show(self, view: View) -> None:
        if self._picture and view == self._view:
            return
        self._view = view
        if not self.is_open:
            return
        try:
            self._present(view)
            if self._wakeup and (events := pygame.event.get()):
                self._queued += events
                self._wakeup.ring()
        except pygame.error as error:
            self._fail(error)

    def _present(self, view: View) -> None:
        if self._painter:
            self._picture = self._painter.paint(view)
            if self._picture.changed:
                pygame.display.update(self._picture.changed)

    def events(self) -> list[Stroke]:
        strokes, self._released = self._released, []
        if not self.is_open:
            return strokes
        if self._wakeup:
            self._wakeup.hush()
        try:
            # Redrawing for one batch can bring in the next, with nothing left to wake the loop.
            while batch := self._queued + pygame.event.get():
                self._queued = []
                strokes += self._read(batch)
            if self._cursor_moved is not None and time.monotonic() - self._cursor_moved > CURSOR_SECONDS:
                self._cursor_moved = None
                pygame.mouse.set_visible(False)
        except pygame.error as error:
            self._fail(error)
        return strokes

    def _read(self, batch: list[pygame.event.Event]) -> list[Stroke]:
        strokes: list[Stroke] = []
        keys = [event for event in batch if event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)]
        texts = {
            id(key): text
            for key, text in itertools.pairwise(keys)
            if (key.type, text.type) == (pygame.KEYDOWN, pygame.TEXTINPUT)
        }
        claimed = set(map(id, texts.values()))
        for event in batch:
            if event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT):
                # On the appliance evdev delivers the keys, and each must arrive only once.
                if not self._appliance and id(event) not in claimed:
                    strokes += self._key(event, texts[id(event)].text if id(event) in texts else "")
            elif event.type == pygame.WINDOWFOCUSLOST:
                strokes += self._release_all()
            else:
                strokes += self._pointer(event)
                self._window_event(event)
        return strokes

    def _key(self, event: pygame.event.Event, text: str) -> list[Stroke]:
        if event.type == pygame.KEYDOWN:
            strokes = self._keyboard.press(event, text)
        else:
            strokes = (
                self._keyboard.release(event)
                if event.type == pygame.KEYUP
                else self._keyboard.compose(event.text)
            )
        typing = self._view is not None and isinstance(self._view.panel, Editor)
        for stroke in strokes:
            if stroke.down and stroke.key == QUIT:
                self.quit_asked = True
            elif stroke.down and stroke.key == FULL_SCREEN and not (typing and stroke.char):
                self._windowed = not self._windowed
                self._set_mode()
                self._redraw()
        return _for_the_game(strokes)

    def _pointer(self, event: pygame.event.Event) -> list[Stroke]:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERUP) and self._picture:
            width, height = self._picture.surface.get_size()
            pos = (min(int(event.x * width), width - 1), min(int(event.y * height), height - 1))
            return self._touch((event.touch_id, event.finger_id), event.type == pygame.FINGERDOWN, pos)
        if getattr(event, "touch", False):  # SDL's copy of a finger, as a mouse
            return []
        if (
            event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            and event.button == pygame.BUTTON_LEFT
        ):
            return self._touch(_MOUSE, event.type == pygame.MOUSEBUTTONDOWN, event.pos)
        if event.type == pygame.MOUSEMOTION and event.rel != (0, 0):
            self._cursor_moved = time.monotonic()
            pygame.mouse.set_visible(True)
        return []

    def _touch(self, finger: tuple[int, int], down: bool, pos: tuple[int, int]) -> list[Stroke]:
        """One finger at a time. It comes up from what it went down on, whatever is under it by then."""
        held, now = self._finger, time.monotonic()
        # A palm is several fingers at once, and must not pause the clock and start it again.
        if held and held.name != finger and (not down or now - held.since < PALM_SECONDS):
            return []
        strokes = self._lift()
        if down and self._picture:
            self._finger = _Finger(finger, now, Stroke(self._picture.target_at(pos)))
            strokes.append(self._finger.stroke)
        return strokes

    def _lift(self) -> list[Stroke]:
        held, self._finger = self._finger, None
        return [replace(held.stroke, down=False)] if held else []

    def _window_event(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit_asked = True
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._adopt_surface()
            self._redraw()
        elif event.type == pygame.WINDOWEXPOSED:
            pygame.display.flip()

    def _redraw(self) -> None:
        if self._view:
            self._present(self._view)

    def _release_all(self) -> list[Stroke]:
        return _for_the_game(self._keyboard.release_all()) + self._lift()


def _for_the_game(strokes: list[Stroke]) -> list[Stroke]:
    """The window's own keys mean nothing to the game, but F still types."""
    passed = (replace(stroke, key="") if stroke.key in (FULL_SCREEN, QUIT) else stroke for stroke in strokes)
    return [stroke for stroke in passed if stroke.key or stroke.char]
