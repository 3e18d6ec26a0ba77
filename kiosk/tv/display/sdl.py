"""Starts SDL's video driver, and sets its mode."""

import os
import warnings

import pygame

from kiosk.tv.display import outputs
from kiosk.tv.display.outputs import Size
from kiosk.tv.drawing.icons import sprite
from kiosk.tv.drawing.palette import GOLD

WINDOW_SIZE = (1280, 720)
_INVISIBLE = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_TOUCH_EVENTS": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # the TV may be a laptop's second screen
    "SDL_NO_SIGNAL_HANDLERS": "1",
}
_DRIVERS_HINTS = {
    # Plain shared memory: OpenGL would cost tens of megabytes, and present whole frames.
    "x11": {"SDL_FRAMEBUFFER_ACCELERATION": "0"},
    # Without it SDL flips in the middle of a refresh, which garbles a Pi 5 and the official touch screen.
    "kmsdrm": {"SDL_RENDER_VSYNC": "1"},
}


def chosen_driver() -> str:
    return os.environ.get("SDL_VIDEODRIVER", "").lower()


def start(forced: str = "") -> Size:
    """Gives the size of the desktop. `forced` is for when the environment names no driver."""
    _hint(_HINTS)
    chosen = chosen_driver()
    if forced:
        os.environ["SDL_VIDEODRIVER"] = forced
    try:
        pygame.display.init()
    finally:
        if forced:
            del os.environ["SDL_VIDEODRIVER"]
    driver = pygame.display.get_driver().lower()
    # With no display at all, SDL starts happily on a driver that shows nothing.
    if not chosen and (driver in _INVISIBLE or (forced and driver != forced)):
        raise pygame.error("no display is available")
    _hint(_DRIVERS_HINTS.get(driver, {}))
    pygame.display.set_caption("Club Clock")
    pygame.display.set_icon(sprite("clock", 64, GOLD))
    pygame.display.set_allow_screensaver(False)
    return next(iter(pygame.display.get_desktop_sizes()), WINDOW_SIZE)


def set_mode(wanted: Size | None, desktop: Size, windowed: bool) -> pygame.Surface:
    driver = pygame.display.get_driver().lower()
    size = outputs.capped(wanted or (WINDOW_SIZE if windowed else desktop))
    if driver in _INVISIBLE:
        flags = 0
    elif windowed:
        flags = pygame.RESIZABLE
        if not wanted:
            size = pygame.Rect((0, 0), size).clip((0, 0), desktop).size
    elif size == desktop:
        flags = pygame.FULLSCREEN
    elif driver == "kmsdrm" and (mode := outputs.tv_mode(desktop, pygame.display.list_modes(), wanted)):
        size, flags = mode, pygame.FULLSCREEN
    else:
        flags = pygame.FULLSCREEN | pygame.SCALED
    with warnings.catch_warnings():
        # A window manager is free to choose another size, and the picture follows it.
        warnings.filterwarnings("ignore", "Requested window")
        surface = pygame.display.set_mode(size, flags)
    pygame.mouse.set_visible(False)
    return surface


def _hint(hints: dict[str, str]) -> None:
    for name, value in hints.items():
        os.environ.setdefault(name, value)
