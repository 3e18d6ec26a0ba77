"""Keeps the text console's cursor, messages and blanking off the picture, and stray keys off the console."""

import fcntl
import os
import struct
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# From linux/kd.h.
SET_MODE, TEXT, GRAPHICS = 0x4B3A, 0, 1
GET_KEYBOARD, SET_KEYBOARD, KEYBOARD_OFF = 0x4B44, 0x4B45, 4


@contextmanager
def set_aside(terminal: Path) -> Iterator[None]:
    """Does nothing unless the terminal is a virtual console, as the service's is."""
    with suppress(OSError), ExitStack() as undo:
        with suppress(OSError):
            console = os.open(terminal, os.O_RDWR | os.O_NOCTTY)
            undo.callback(os.close, console)
            (keyboard,) = struct.unpack("i", fcntl.ioctl(console, GET_KEYBOARD, bytes(4)))
            fcntl.ioctl(console, SET_MODE, GRAPHICS)
            undo.callback(fcntl.ioctl, console, SET_MODE, TEXT)
            fcntl.ioctl(console, SET_KEYBOARD, KEYBOARD_OFF)
            undo.callback(fcntl.ioctl, console, SET_KEYBOARD, keyboard)
        yield
