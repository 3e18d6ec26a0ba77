"""A window of SDL's, with SDL's own keyboard, mouse and touch."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect

from kiosk.core.keys import Stroke
from kiosk.core.words import Text, Words
from kiosk.tv.display import outputs, sdl
from kiosk.tv.display.outputs import Size
from kiosk.tv.input.events import Events, Surroundings
from kiosk.tv.input.wakeup import Wakeup, x11_connection


class Desktop:
    is_fallback = False

    def __init__(
        self,
        window: Surroundings,
        size: Size | None,
        windowed: bool,
        keymap: Mapping[str, str] | None,
        with_keys: bool,
    ) -> None:
        self._window = window
        self._size = size
        self._windowed = windowed
        self._desktop = sdl.WINDOW_SIZE
        self._events = Events(window, self._toggle_full_screen, keymap, with_keys)
        self._wakeup: Wakeup | None = None

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        if surface is None:
            raise pygame.error("the window has gone")
        return surface

    def open(self) -> None:
        self._desktop = sdl.start()
        sdl.set_mode(self._size, self._desktop, self._windowed)
        if (connection := x11_connection()) is not None:
            self._wakeup = Wakeup(connection)
            self._wakeup.ring()

    def renew(self) -> bool:
        return False

    def close(self) -> list[Stroke]:
        if self._wakeup:
            self._wakeup.close()
        self._wakeup = None
        pygame.display.quit()
        return self._events.close()

    def explain(self, error: Exception) -> Words:
        if sdl.chosen_driver() == "kmsdrm":
            return outputs.diagnose(str(error))
        if not sdl.chosen_driver() and not outputs.has_desktop():
            return Text("No desktop or TV was found to show the clock on.")
        return Text("The window could not be opened: {error}.", error=str(error))

    def present(self, changed: Sequence[Rect]) -> None:
        pygame.display.update(changed)
        if self._wakeup and self._events.collect():
            self._wakeup.ring()

    def fileno(self) -> int | None:
        return self._wakeup.fileno() if self._wakeup else None

    def read(self, strokes: list[Stroke]) -> None:
        if self._wakeup:
            self._wakeup.hush()
        self._events.read(strokes)

    def _toggle_full_screen(self) -> None:
        self._windowed = not self._windowed
        sdl.set_mode(self._size, self._desktop, self._windowed)
        self._window.resized()
