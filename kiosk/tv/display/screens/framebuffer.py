"""The kernel's plain framebuffer: the safety net where there is no graphics driver, or it will not work."""

import fcntl
import mmap
import os
import struct
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect

from kiosk.tv.display.screens.screen import copy_rows

# From linux/fb.h.
GET_VARIABLE, PUT_VARIABLE, GET_FIXED, BLANK = 0x4600, 0x4601, 0x4602, 0x4611
_VARIABLE = struct.Struct("40I")
_FIXED = struct.Struct("16sLIIIIHHHILIIHHH0L")
_ACTIVATE, _FORCE = 21, 128
_TRUE_COLOUR = (2, 4)


class _Layout(NamedTuple):
    size: tuple[int, int]
    bits: int
    masks: tuple[int, ...]  # red, green, blue, alpha
    start: int  # the byte of the first pixel that shows
    stride: int


class Framebuffer:
    """It keeps the mode that it finds. On a 4K one, each pixel of the picture is drawn as four."""

    def __init__(self, node: Path) -> None:
        with ExitStack() as opened:
            self._device = os.open(node, os.O_RDWR)
            opened.callback(os.close, self._device)
            self._switch_on()
            layout = self._layout = self._read_layout()
            width, height = self.glass = layout.size
            length = layout.start + (height - 1) * layout.stride + width * layout.bits // 8
            try:
                self._memory = opened.enter_context(mmap.mmap(self._device, length))
                self._like = pygame.Surface((1, 1), 0, layout.bits, layout.masks)
            except ValueError as error:
                raise OSError(f"the framebuffer cannot be drawn on: {error}") from error
            self._zoom = max(min(layout.size) // 1080, 1)
            self.surface = pygame.Surface((width // self._zoom, height // self._zoom), 0, 32)
            self.close = opened.pop_all().close

    def present(self, changed: Sequence[Rect]) -> None:
        # Mapped memory gives no sign that a real driver has taken over, or that the mode has changed.
        layout, zoom = self._layout, self._zoom
        if self._read_layout() != layout:
            raise OSError("the framebuffer has changed")
        for area in changed:
            patch = self.surface.subsurface(area)
            if zoom > 1:
                patch = pygame.transform.scale(patch, (area.w * zoom, area.h * zoom))
            converted = pygame.Surface(patch.get_size(), self._like.get_flags(), self._like)
            converted.blit(patch, (0, 0))
            start = layout.start + zoom * (area.y * layout.stride + area.x * layout.bits // 8)
            copy_rows(converted, converted.get_rect(), self._memory, start, layout.stride)

    def renew(self) -> bool:
        return False  # a better way may have come

    def _switch_on(self) -> None:
        """Where no console was ever shown on it, nothing has set its mode. Some drivers refuse both."""
        with suppress(OSError):
            variable = list(self._ask(GET_VARIABLE, _VARIABLE))
            variable[_ACTIVATE] = _FORCE
            fcntl.ioctl(self._device, PUT_VARIABLE, _VARIABLE.pack(*variable))
        with suppress(OSError):
            fcntl.ioctl(self._device, BLANK, 0)

    def _read_layout(self) -> _Layout:
        variable = self._ask(GET_VARIABLE, _VARIABLE)
        width, height, _, _, left, top, bits = variable[:7]
        _, address, _, _, _, visual, _, _, _, stride = self._ask(GET_FIXED, _FIXED)[:10]
        if bits not in (16, 24, 32) or visual not in _TRUE_COLOUR or not width * height:
            raise OSError(f"the framebuffer is {width}x{height} with {bits} bits a pixel")
        masks = tuple(((1 << variable[at + 1]) - 1) << variable[at] for at in (8, 11, 14, 17))
        stride = stride or variable[2] * bits // 8
        # The mapping begins at a page's edge, and the pixels need not.
        start = address % mmap.PAGESIZE + top * stride + left * bits // 8
        return _Layout((width, height), bits, masks, start, stride)

    def _ask(self, request: int, shape: struct.Struct) -> tuple[int, ...]:
        return shape.unpack(fcntl.ioctl(self._device, request, bytes(shape.size)))
