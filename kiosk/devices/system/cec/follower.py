"""Answers a TV's questions, which the kernel would refuse. See linux/cec.h."""

import asyncio
import fcntl
import logging
import os
import struct
import sys
from contextlib import suppress
from pathlib import Path

GET_PLACE, GET_ADDRESSES, TRANSMIT, RECEIVE, SET_MODE = (
    0x80026101,
    0x805C6103,
    0xC0386105,
    0xC0386106,
    0x40046109,
)
MESSAGE = struct.Struct("=16xI12x16s2xB5x")  # its length, its bytes, and how it fared if it is one of ours
_SEND_AND_FOLLOW = 0x11
_EVERYONE = 15

ABORT, STANDBY, KEY_DOWN, KEY_UP = 0x00, 0x36, 0x44, 0x45
ROUTING_CHANGE, ROUTING_INFORMATION, ACTIVE_SOURCE = 0x80, 0x81, 0x82
REQUEST_ACTIVE_SOURCE, SET_STREAM_PATH = 0x85, 0x86
MENU_REQUEST, MENU_STATUS, GIVE_POWER_STATUS, POWER_STATUS = 0x8D, 0x8E, 0x8F, 0x90
# The kernel makes keys of the remote's buttons. Nothing switches the box off.
_NEED_NO_ANSWER = (ABORT, STANDBY, KEY_DOWN, KEY_UP, POWER_STATUS)

log = logging.getLogger(__name__)


class Follower:
    def __init__(self, adapter: Path) -> None:
        self.on_show = False  # whether the box is the TV's input, as far as it has heard
        self._adapter = adapter
        self._device: int | None = None

    def open(self) -> None:
        if self._device is not None:
            return
        try:
            self._device = os.open(self._adapter, os.O_RDWR | os.O_NONBLOCK)
            fcntl.ioctl(self._device, SET_MODE, struct.pack("I", _SEND_AND_FOLLOW))
            asyncio.get_running_loop().add_reader(self._device, self._read, self._device)
        except OSError as error:
            log.warning("Cannot answer the TV on %s: %s", self._adapter, error)
            self.close()

    def close(self) -> None:
        if self._device is not None:
            asyncio.get_running_loop().remove_reader(self._device)
            os.close(self._device)
        self._device = None

    def _read(self, device: int) -> None:
        try:
            length, message, sent = MESSAGE.unpack(fcntl.ioctl(device, RECEIVE, bytes(MESSAGE.size)))
        except (BlockingIOError, InterruptedError):
            return
        except OSError:  # the adapter has gone
            self.close()
            return
        if sent or length < 2:
            return
        with suppress(OSError):  # the TV has gone, or asks faster than the wire can answer
            place = int.from_bytes(fcntl.ioctl(device, GET_PLACE, bytes(2)), sys.byteorder).to_bytes(2)
            own = fcntl.ioctl(device, GET_ADDRESSES, bytes(92))[0] & 15
            if answer := self._answer(message[:length], place):
                packed = bytes([own << 4 | answer[0], *answer[1:]])
                fcntl.ioctl(device, TRANSMIT, MESSAGE.pack(len(packed), packed, 0))

    def _answer(self, message: bytes, place: bytes) -> tuple[int, ...]:
        """Whom to tell, and what. `place` is the box's socket on the TV."""
        (sender, receiver), opcode, operands = divmod(message[0], 16), message[1], message[2:]
        if opcode in (ROUTING_CHANGE, ROUTING_INFORMATION, ACTIVE_SOURCE, SET_STREAM_PATH):
            self.on_show = operands[-2:] == place
        if opcode in (REQUEST_ACTIVE_SOURCE, SET_STREAM_PATH):
            return (_EVERYONE, ACTIVE_SOURCE, *place) if self.on_show else ()
        if receiver == _EVERYONE or sender == _EVERYONE or opcode in _NEED_NO_ANSWER:
            return ()
        # Zero is "on", "the menu is open, so pass the remote's keys on", and "not understood".
        if opcode == GIVE_POWER_STATUS:
            return (sender, POWER_STATUS, 0)
        return (sender, MENU_STATUS, 0) if opcode == MENU_REQUEST else (sender, ABORT, opcode, 0)
