"""A descriptor that turns readable when an X11 window has input, so that the loop can sleep until then."""

import contextlib
import ctypes
import os
import select

import pygame


def x11_connection() -> int | None:
    if pygame.display.get_driver() != "x11" or not hasattr(select, "epoll"):
        return None
    try:
        pointer_in = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
        display = pointer_in(("PyCapsule_GetPointer", ctypes.pythonapi))(
            pygame.display.get_wm_info()["display"], b"display"
        )
        return int(ctypes.CDLL("libX11.so.6").XConnectionNumber(ctypes.c_void_p(display)))
    except (KeyError, ValueError, OSError, pygame.error):
        return None


class Wakeup:
    """Showing a frame makes Xlib read its socket, and any input in it. `ring` stands in for that input."""

    def __init__(self, connection: int) -> None:
        self._bell = os.eventfd(0, os.EFD_NONBLOCK | os.EFD_CLOEXEC)
        self._both = select.epoll()
        self._both.register(connection, select.EPOLLIN)
        self._both.register(self._bell, select.EPOLLIN)

    def fileno(self) -> int:
        return self._both.fileno()

    def ring(self) -> None:
        os.eventfd_write(self._bell, 1)

    def hush(self) -> None:
        with contextlib.suppress(BlockingIOError):
            os.eventfd_read(self._bell)

    def close(self) -> None:
        self._both.close()
        os.close(self._bell)
