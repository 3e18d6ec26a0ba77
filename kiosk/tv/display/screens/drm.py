"""The few calls of the kernel's mode-setting interface that a picture needs. See drm/drm_mode.h."""

import errno
import fcntl
import mmap
import os
import select
import struct
from array import array
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.tv.display.outputs import Size

# Each call's number, and the structure that it takes.
RESOURCES = (0xA0, struct.Struct("=4Q8I"))
SET_CRTC = (0xA2, struct.Struct("=Q7I68s"))
ENCODER = (0xA6, struct.Struct("=5I"))
CONNECTOR = (0xA7, struct.Struct("=4Q12I"))
ADD_FRAME = (0xAE, struct.Struct("=7I"))
FLIP = (0xB0, struct.Struct("=4IQ"))
CREATE_DUMB = (0xB2, struct.Struct("=6IQ"))
MAP_DUMB = (0xB3, struct.Struct("=2IQ"))
AUTHENTICATE = (0x11, struct.Struct("=I"))
MODE = struct.Struct("=I10H3I32s")

PREFERRED, USERS_OWN, INTERLACED = 1 << 3, 1 << 5, 1 << 4
_CONNECTED, _TELL_WHEN_FLIPPED = 1, 1
_MOST_PARTS = 64
_LONGEST_FLIP = 0.1  # seconds: more than two frames of the slowest mode


class Mode(NamedTuple):
    size: Size
    hertz: int
    flags: int
    kind: int
    packed: bytes


class Socket(NamedTuple):
    """A connector with a TV on it."""

    connector: int
    crtc: int
    modes: list[Mode]


class Frame(NamedTuple):
    number: int
    memory: mmap.mmap
    stride: int


class Card:
    """Closing it frees all that was made on it, and gives the display back to the console."""

    def __init__(self, node: Path) -> None:
        self._device = os.open(node, os.O_RDWR | os.O_NONBLOCK)
        self._frames: list[Frame] = []
        self._flipping = False

    def close(self) -> None:
        for frame in self._frames:
            frame.memory.close()
        os.close(self._device)

    def is_ours(self) -> bool:
        """Only the program that has the display may make this call, which then fails in another way."""
        try:
            self._call(AUTHENTICATE, 0)
        except OSError as error:
            return error.errno != errno.EACCES
        return True

    def socket(self) -> Socket | None:
        """The first that has a TV. A card that only renders, such as a Pi's v3d, raises OSError."""
        crtcs, connectors = array("I", [0] * _MOST_PARTS), array("I", [0] * _MOST_PARTS)
        lists = (0, _address(crtcs), _address(connectors), 0)
        counts = self._call(RESOURCES, *lists, 0, _MOST_PARTS, _MOST_PARTS, *[0] * 5)[5:7]
        sockets = (self._socket(connector, crtcs[: counts[0]]) for connector in connectors[: counts[1]])
        return next(filter(None, sockets), None)

    def new_frame(self, size: Size) -> Frame:
        """32 bits a pixel, blue first, which every driver takes."""
        width, height = size
        handle, stride, length = self._call(CREATE_DUMB, height, width, 32, 0, 0, 0, 0)[4:]
        number = self._call(ADD_FRAME, 0, width, height, stride, 32, 24, handle)[0]
        offset = self._call(MAP_DUMB, handle, 0, 0)[2]
        self._frames.append(Frame(number, mmap.mmap(self._device, length, offset=offset), stride))
        return self._frames[-1]

    def set_mode(self, socket: Socket, mode: Mode, frame: Frame) -> None:
        """This also wakes a display that was blanked."""
        connectors = array("I", [socket.connector])
        self._call(SET_CRTC, _address(connectors), 1, socket.crtc, frame.number, 0, 0, 0, 1, mode.packed)

    def flip(self, socket: Socket, frame: Frame) -> None:
        """Has the frame shown from the TV's next refresh, and does not wait for that."""
        self._call(FLIP, socket.crtc, frame.number, _TELL_WHEN_FLIPPED, 0, 0)
        self._flipping = True

    def await_flip(self) -> None:
        if self._flipping:
            self._flipping = False
            waiting = select.poll()
            waiting.register(self._device, select.POLLIN)
            waiting.poll(1000 * _LONGEST_FLIP)
            with suppress(BlockingIOError):
                os.read(self._device, 1024)

    def _socket(self, connector: int, crtcs: "array[int]") -> Socket | None:
        # Asking with no room for modes makes the kernel look at the socket afresh.
        found = self._call(CONNECTOR, *[0] * 8, connector, *[0] * 7)
        mode_count, encoder_count, in_use, state = found[4], found[6], found[7], found[11]
        if state != _CONNECTED or not mode_count:
            return None
        encoders, packed = array("I", [0] * encoder_count), array("B", bytes(MODE.size * mode_count))
        lists = (_address(encoders), _address(packed), 0, 0)
        found = self._call(CONNECTOR, *lists, mode_count, 0, encoder_count, 0, connector, *[0] * 7)
        if found[4] != mode_count:
            raise OSError("the TV changed while it was being read")
        modes = [_mode(packed[at : at + MODE.size].tobytes()) for at in range(0, len(packed), MODE.size)]
        for encoder in filter(None, (in_use, *encoders)):
            crtc, possible = self._call(ENCODER, encoder, 0, 0, 0, 0)[2:4]
            usable = (each for index, each in enumerate(crtcs) if possible >> index & 1)
            if crtc := crtc or next(usable, 0):
                return Socket(connector, crtc, modes)
        return None

    def _call(self, call: tuple[int, struct.Struct], *values: int | bytes) -> tuple[Any, ...]:
        number, shape = call
        request = 0xC0006400 | shape.size << 16 | number
        while True:
            with suppress(InterruptedError):
                return shape.unpack(fcntl.ioctl(self._device, request, shape.pack(*values)))


def _address(items: "array[int]") -> int:
    return items.buffer_info()[0]


def _mode(packed: bytes) -> Mode:
    fields = MODE.unpack(packed)
    return Mode((fields[1], fields[6]), fields[11], fields[12], fields[13], packed)
