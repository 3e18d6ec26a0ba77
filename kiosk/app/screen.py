"""Keeps the window open, and hands its keys and touches to the loop."""

import asyncio
from typing import TYPE_CHECKING

from kiosk.app.attachment import Attachment
from kiosk.app.loop import App
from kiosk.core.durations import MINUTE, SECOND
from kiosk.core.words import Text, joined

if TYPE_CHECKING:
    from kiosk.tv.display.window import Window

_RETRY = 3 * SECOND
_POLL = 0.02
_NAMED = 3


class Screen(Attachment):
    def __init__(self, app: App, window: "Window") -> None:
        self._app = app
        self._window = window
        self._loop = asyncio.get_running_loop()
        self._watched: int | None = None
        self._poll: asyncio.TimerHandle | None = None
        self._tried_at = app.clocks.boot_ms()

    def changed(self) -> None:
        window, now = self._window, self._app.clocks.boot_ms()
        if not window.is_open and now - self._tried_at >= _RETRY:
            self._tried_at = now
            if window.open():
                self._app.wake()
        self._app.notice("display", window.fault)
        self._warn_of_names()
        # Drawing can take events off the connection, and then the descriptor no longer tells of them.
        self._take_events()

    async def stop(self) -> None:
        self._watch(None)
        if self._poll:
            self._poll.cancel()

    def _warn_of_names(self) -> None:
        from kiosk.tv.drawing.fonts import SYSTEM  # with the window, pygame is loaded already

        if words := SYSTEM.take_unreadable():
            names = joined(", ", (*words[:_NAMED], "…" * (len(words) > _NAMED)))
            text = Text("The TV has no font for {names}. Spell it in other letters.", names=names)
            self._app.notice("letters", text, MINUTE)

    def _take_events(self) -> None:
        window = self._window
        if self._poll:
            self._poll.cancel()
        if window.is_open:
            for stroke in window.events():
                self._app.stroke(stroke)
        if window.quit_asked:
            self._app.stop()
        self._watch(window.fileno() if window.is_open else None)
        if window.is_open and self._watched is None:
            self._poll = self._loop.call_later(_POLL, self._take_events)

    def _watch(self, descriptor: int | None) -> None:
        # Renewed every time, since a window that was reopened can have a new descriptor with the old number.
        if self._watched is not None:
            self._loop.remove_reader(self._watched)
        if descriptor is not None:
            self._loop.add_reader(descriptor, self._take_events)
        self._watched = descriptor
