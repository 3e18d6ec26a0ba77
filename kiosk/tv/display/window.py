"""The real display: shows views on it, and hands on what its keyboard, mouse and touch do."""

import os
import warnings
from collections.abc import Mapping
from pathlib import Path

import pygame

from kiosk.core.keys import Stroke
from kiosk.core.view import Editor, View
from kiosk.core.words import BLANK, ENGLISH, Language, Text
from kiosk.tv.display import outputs
from kiosk.tv.drawing.icons import sprite
from kiosk.tv.drawing.palette import GOLD
from kiosk.tv.input.events import Events
from kiosk.tv.input.pointer import Point
from kiosk.tv.input.wakeup import Wakeup, x11_connection
from kiosk.tv.painter import Painter, Picture, Size

WINDOW_SIZE = (1280, 720)
_INVISIBLE = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_TOUCH_EVENTS": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # the TV may be a laptop's second screen
    "SDL_NO_SIGNAL_HANDLERS": "1",
}


class Window:
    def __init__(
        self, size: Size | None, windowed: bool, appliance: bool, keymap: Mapping[str, str] | None = None
    ) -> None:
        self.fault = BLANK
        self.quit_asked = False
        self._size = size
        self._windowed = windowed and not appliance
        self._appliance = appliance
        self._chosen_driver = os.environ.get("SDL_VIDEODRIVER", "")
        self._desktop = WINDOW_SIZE
        self._events = Events(self, keymap, with_keys=not appliance)
        self._released: list[Stroke] = []
        self._painter: Painter | None = None
        self._picture: Picture | None = None
        self._view: View | None = None
        self._language = ENGLISH
        self._background: Path | None = None
        self._wakeup: Wakeup | None = None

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
        self.fault = BLANK
        return True

    def close(self) -> None:
        self._released += self._events.close()
        if self._wakeup:
            self._wakeup.close()
        self._painter = self._picture = self._wakeup = None
        pygame.display.quit()

    def reopen(self) -> bool:
        self.close()
        return self.open()

    def _fail(self, error: pygame.error) -> None:
        self.close()
        if (self._chosen_driver.lower() or ("kmsdrm" if self._appliance else "")) == "kmsdrm":
            self.fault = outputs.diagnose(str(error))
        elif not self._chosen_driver and not outputs.has_desktop():
            self.fault = Text("No desktop or TV was found to show the clock on.")
        else:
            self.fault = Text("The window could not be opened: {error}.", error=str(error))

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

    def show(self, view: View, language: Language) -> None:
        if self._picture and view == self._view and language is self._language:
            return
        self._view, self._language = view, language
        if not self.is_open:
            return
        try:
            self._present(view)
            if self._wakeup and self._events.collect():
                self._wakeup.ring()
        except pygame.error as error:
            self._fail(error)

    def _present(self, view: View) -> None:
        if self._painter:
            self._picture = self._painter.paint(view, self._language)
            if self._picture.changed:
                pygame.display.update(self._picture.changed)

    def events(self) -> list[Stroke]:
        strokes, self._released = self._released, []
        if not self.is_open:
            return strokes
        if self._wakeup:
            self._wakeup.hush()
        try:
            self._events.read(strokes)
        except pygame.error as error:
            self._fail(error)
        return strokes

    @property
    def size(self) -> Size:
        return self._picture.surface.get_size() if self._picture else self._desktop

    @property
    def typing(self) -> bool:
        return self._view is not None and isinstance(self._view.panel, Editor)

    def target_at(self, pos: Point) -> str | None:
        return self._picture.target_at(pos) if self._picture else None

    def toggle_full_screen(self) -> None:
        self._windowed = not self._windowed
        self._set_mode()
        self._redraw()

    def resized(self) -> None:
        self._adopt_surface()
        self._redraw()

    def _redraw(self) -> None:
        if self._view:
            self._present(self._view)
