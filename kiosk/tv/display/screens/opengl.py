"""SDL's KMSDRM driver, which draws through OpenGL. It can scale, and costs Mesa's memory."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from kiosk.tv.display import sdl
from kiosk.tv.display.outputs import Size


class OpenGl:
    def __init__(self, wanted: Size | None) -> None:
        try:
            desktop = sdl.start("kmsdrm")
            self.surface = sdl.set_mode(wanted, desktop, windowed=False)
            self.glass = pygame.display.get_window_size()
        except pygame.error:
            self.close()
            raise

    def present(self, changed: Sequence[Rect]) -> None:
        pygame.display.update(changed)
        pygame.event.clear()  # the box reads its own touch screens and mice, so SDL need not be polled

    def renew(self) -> bool:
        return False  # the driver knows nothing of hot-plugging

    def close(self) -> None:
        pygame.display.quit()
