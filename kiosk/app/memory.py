"""Gives freed memory back to the system. glibc would keep the most that each thread has ever needed."""

import ctypes
import gc
from contextlib import suppress

from kiosk.app.attachment import Attachment
from kiosk.app.loop import App
from kiosk.core.durations import MINUTE

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call it before any thread starts. Only the first heap can be given back in full."""
    with suppress(AttributeError):  # other C libraries have neither call
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def settle() -> None:
    """Spares later collections, which keys must wait for, a walk through all the code loaded by now."""
    gc.freeze()


class Trimmer(Attachment):
    def __init__(self, app: App) -> None:
        self._app = app
        self._trim = getattr(ctypes.CDLL(None), "malloc_trim", None)
        self._trimmed_at = app.clocks.boot_ms()

    def changed(self) -> None:
        if self._trim and (now := self._app.clocks.boot_ms()) - self._trimmed_at >= MINUTE:
            self._trimmed_at = now
            gc.collect()  # also empties Python's own lists of spare objects
            self._trim(0)
