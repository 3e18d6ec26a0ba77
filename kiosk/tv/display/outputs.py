"""Chooses SDL's video driver and the picture's size, and says why there is no picture when there is none."""

import ctypes
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from kiosk.core.words import Text, Words

Size = tuple[int, int]

_LIBRARIES = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
}


def capped(size: Size) -> Size:
    """No more than 1080p, lying or standing, in the same shape."""
    scale = min(1, 1920 / max(size), 1080 / min(size))
    return (round(size[0] * scale), round(size[1] * scale))


def best_mode(native: Size, modes: Sequence[Size]) -> Size | None:
    """The largest of a TV's modes within the cap that has the TV's own shape."""
    shape = native[0] / native[1]
    fitting = [mode for mode in modes if capped(mode) == mode and abs(mode[0] / mode[1] - shape) < 0.02]
    return max(fitting, default=None)


def has_desktop() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _connected(status: Path) -> bool:
    try:
        return status.read_text().strip() == "connected"
    except OSError:
        return False


def diagnose(error: str, root: Path = Path("/"), loads: Callable[[str], bool] = _loads) -> Words:
    """SDL says only "kmsdrm not available", whichever of these is the cause."""
    cards = sorted((root / "dev/dri").glob("card*"))
    if not cards:
        return Text("No graphics device was found.")
    if not any(os.access(card, os.R_OK | os.W_OK) for card in cards):
        return Text("The clock may not use the display: add its user to the video and render groups.")
    if not any(map(_connected, (root / "sys/class/drm").glob("card*-*/status"))):
        return Text("No TV is connected.")
    if missing := [package for library, package in _LIBRARIES.items() if not loads(library)]:
        return Text(
            "The display needs packages that are not installed: {packages}.", packages=", ".join(missing)
        )
    return Text(
        "The display could not be opened ({error}): a desktop or another program may be using it.",
        error=error,
    )
