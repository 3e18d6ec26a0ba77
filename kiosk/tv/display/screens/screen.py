"""What the ways to the TV have in common."""

import mmap
from collections.abc import Sequence
from typing import Protocol

import pygame
from pygame import Rect

from kiosk.tv.display.outputs import Size


class Screen(Protocol):
    """Making one, and `present`, raise OSError or pygame.error if the display cannot be used."""

    surface: pygame.Surface  # to paint on
    glass: Size  # the whole display, which a picture of another shape does not fill

    def present(self, changed: Sequence[Rect]) -> None: ...

    def renew(self) -> bool:
        """Something was plugged or unplugged. False if the screen must be opened afresh."""

    def close(self) -> None: ...


class Taken(OSError):
    """Another program has the display, so nothing that the clock draws would be seen."""


def copy_rows(source: pygame.Surface, area: Rect, memory: mmap.mmap, start: int, stride: int) -> None:
    """Copies an area to the display's memory, from the byte `start` on. Reading that memory would be slow."""
    pitch, depth = source.get_pitch(), source.get_bytesize()
    length, first = area.w * depth, area.y * pitch + area.x * depth
    with memoryview(source.get_buffer()) as pixels:  # type: ignore[arg-type]
        for row in range(first, first + area.h * pitch, pitch):
            memory[start : start + length] = pixels[row : row + length]
            start += stride
