"""The picture behind the clock, cropped to the screen and dimmed."""

import threading
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Rect

from kiosk.tv.drawing import palette

Size = tuple[int, int]
_STRIP = 64  # rows dimmed at once: pygame keeps other threads waiting while it fills


class Background:
    """Given `on_ready`, it decodes on a thread and then calls that, so that no frame waits for a picture."""

    def __init__(self, path: Path | None = None, on_ready: Callable[[], None] | None = None) -> None:
        self._path, self._on_ready = path, on_ready
        self._wanted: tuple[str, Size] = "", (0, 0)
        self._photo: pygame.Surface | None = None
        self._one_at_a_time = threading.Lock()
        self.arrived = False  # a picture has become ready since it was last asked for

    def photo(self, name: str, size: Size) -> pygame.Surface | None:
        """`name` changes with the file, and is empty for none. A picture stays until the next is ready."""
        self.arrived = False
        if (name, size) != self._wanted:
            self._photo = self._photo if name and size == self._wanted[1] else None
            self._wanted = name, size
            if name and self._on_ready:
                threading.Thread(target=self._load, args=(name, size), name="background", daemon=True).start()
            elif name:
                self._load(name, size)
        photo = self._photo
        return photo if name and photo and photo.get_size() == size else None

    def _load(self, name: str, size: Size) -> None:
        with self._one_at_a_time:
            photo = _dimmed(self._path, size) if self._path and (name, size) == self._wanted else None
            if (name, size) == self._wanted:
                self._photo = photo
                if self._on_ready:
                    self.arrived = True
                    self._on_ready()


def _dimmed(path: Path, size: Size) -> pygame.Surface | None:
    """Cropped to fill the screen. A picture that cannot be read is left out."""
    try:
        source = pygame.image.load(str(path))
        crop = Rect((0, 0), size).fit(source.get_rect())
        photo = pygame.Surface(crop.size, 0, 32)
    except (pygame.error, OSError):
        return None
    for top in range(0, crop.h, _STRIP):
        photo.blit(source, (0, top), Rect(crop.x, crop.y + top, crop.w, _STRIP))
    if crop.size != size:
        photo = pygame.transform.smoothscale(photo, size)
    for top in range(0, size[1], _STRIP):
        photo.fill((palette.PICTURE_CEILING,) * 3, (0, top, size[0], _STRIP), pygame.BLEND_RGB_MULT)
    return photo
