"""Finds the chip behind a Pi's header by its label. Its number has changed from kernel to kernel."""

import fcntl
import os
import struct
from pathlib import Path

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")  # Pi 5; Pi 4; Pi 3 and Zero 2 W

_CHIP_INFO = struct.Struct("32s32sI")  # struct gpiochip_info in linux/gpio.h: name, label, lines
_GET_CHIP_INFO = 0x8044B401


def header_chip() -> int | None:
    """None on a machine with no header. Raises PermissionError if only a forbidden chip could be it."""
    refused = None
    for node in sorted(Path("/dev").glob("gpiochip[0-9]*")):
        try:
            name, label = _identify(node)
        except PermissionError as error:
            refused = error
        except OSError:
            continue
        else:
            if label in HEADER_LABELS:
                return int(name.removeprefix("gpiochip"))
    if refused and is_raspberry_pi():
        raise refused
    return None


def is_raspberry_pi() -> bool:
    try:
        return b"Raspberry Pi" in Path("/proc/device-tree/model").read_bytes()
    except OSError:
        return False


def _identify(node: Path) -> tuple[str, str]:
    descriptor = os.open(node, os.O_RDONLY)
    try:
        name, label, _ = _CHIP_INFO.unpack(fcntl.ioctl(descriptor, _GET_CHIP_INFO, bytes(_CHIP_INFO.size)))
    finally:
        os.close(descriptor)
    return name.rstrip(b"\0").decode(), label.rstrip(b"\0").decode(errors="replace")
