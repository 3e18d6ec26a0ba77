"""A pretend kernel behind plain files: a graphics card, a framebuffer, a console, and input devices."""

import ctypes
import errno
import os
import struct
from collections import namedtuple
from types import SimpleNamespace

import pygame

PREFERRED, USERS_OWN, INTERLACED = 8, 32, 16
RGB565, RGB888, BGR888 = (11, 5, 5, 6, 0, 5, 0, 0), (16, 8, 8, 8, 0, 8, 0, 0), (0, 8, 8, 8, 16, 8, 24, 8)


def mode(width, height, hertz=60, kind=0, flags=0):
    return struct.pack("=I10H3I32s", 1, width, 0, 0, 0, 0, height, 0, 0, 0, 0, hertz, flags, kind, b"")


def refuse(number):
    raise OSError(number, os.strerror(number))


def node(root, name, size=0):
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.truncate(size)
    return path


def pixels(path, start, size, stride, bits=32, masks=(0xFF0000, 0xFF00, 0xFF, 0)):
    surface, length = pygame.Surface(size, 0, bits, masks), size[0] * bits // 8
    with path.open("rb") as file:
        for row in range(size[1]):
            file.seek(start + row * stride)
            surface.get_buffer().write(file.read(length), row * surface.get_pitch())
    return surface


class Card:
    """Two sockets, of which the second has the TV and can use only the second CRTC."""

    def __init__(self, root, *modes, name="card1"):
        self.path = node(root, f"dev/dri/{name}", 2**26)
        self.status = node(root, f"sys/class/drm/{name}-HDMI-A-2/status")
        self.frames, self.shown, self.mode, self.calls = [], None, None, []
        self.refusing = {}
        self.plug(*modes)

    def plug(self, *modes):
        self.modes = modes
        self.status.write_text("connected\n" if modes else "disconnected\n")

    def picture(self, frame=None):
        size, stride, start = self.frames[(frame or self.shown) - 1]
        return pixels(self.path, start, size, stride)

    def ioctl(self, request, data):
        number = request & 0xFF
        assert request == 0xC0006400 | len(data) << 16 | number
        self.calls.append(number)
        if number in self.refusing:
            refuse(self.refusing[number])
        words = list(struct.unpack(f"={len(data) // 4}I", data))
        lists = struct.unpack_from(f"={len(data) // 8}Q", data)
        match number, len(data):
            case 0x11, 4:
                refuse(errno.EINVAL)
            case 0xA0, 64:
                ctypes.memmove(lists[1], struct.pack("2I", 70, 71), 8)
                ctypes.memmove(lists[2], struct.pack("2I", 30, 31), 8)
                words[9:11] = 2, 2
            case 0xA7, 80:
                modes = self.modes if words[12] == 31 else ()
                if words[8] >= len(modes) > 0:
                    ctypes.memmove(lists[1], b"".join(modes), 68 * len(modes))
                    ctypes.memmove(lists[0], struct.pack("I", 50), 4)
                words[8], words[10], words[15] = len(modes), 1, 1 if modes else 2
            case 0xA6, 20:
                words[3] = 0b10
            case 0xB2, 32:
                stride = words[1] * 4 + 64
                self.frames.append(((words[1], words[0]), stride, len(self.frames) % 4 * 2**24))
                words[4:7] = len(self.frames), stride, stride * words[0]
            case 0xAE, 28:
                words[0] = words[6]
            case 0xB3, 16:
                words[2] = self.frames[words[0] - 1][2]
            case 0xA2, 104:
                assert (ctypes.c_uint32.from_address(lists[0]).value, words[3]) == (31, 71)
                self.shown, self.mode = words[4], data[36:]
            case 0xB0, 24:
                assert (words[0], words[2]) == (71, 1), "a flip waits for the refresh"
                self.shown = words[1]
            case _:
                refuse(errno.EINVAL)
        return struct.pack(f"={len(words)}I", *words)


class Framebuffer:
    def __init__(self, root, size=(800, 480), bits=32, colours=RGB888, padding=0, address=0):
        self.size, self.bits, self.colours, self.address = size, bits, colours, address
        self.stride = size[0] * bits // 8 + padding
        self.path = node(root, "dev/fb0", address % 4096 + self.stride * size[1])
        self.gone = self.lit = False

    def picture(self):
        masks = [
            (2**length - 1) << at for at, length in zip(self.colours[::2], self.colours[1::2], strict=True)
        ]
        return pixels(self.path, self.address % 4096, self.size, self.stride, self.bits, masks)

    def ioctl(self, request, data):
        if self.gone:
            refuse(errno.ENODEV)
        if request == 0x4600:
            fields = [each for at in (0, 2, 4, 6) for each in (*self.colours[at : at + 2], 0)]
            return struct.pack("40I", *self.size, *self.size, 0, 0, self.bits, 0, *fields, *[0] * 20)
        if request == 0x4602:
            visual = 2 if self.bits > 8 else 3
            fixed = struct.pack("16sL4I3HI", b"", self.address, 0, 0, 0, visual, 0, 0, 0, self.stride)
            return fixed.ljust(len(data), b"\0")
        if request == 0x4601:
            self.lit = struct.unpack("40I", data)[21] == 128
            return data
        return refuse(errno.EINVAL)


class Console:
    def __init__(self, root):
        self.path = node(root, "dev/tty")
        self.graphics, self.keyboard = 0, 3

    def ioctl(self, request, data):
        if request == 0x4B44:
            return struct.pack("i", self.keyboard)
        setattr(self, {0x4B3A: "graphics", 0x4B45: "keyboard"}[request], data)
        return 0


class Input:
    """Reads as an evdev device does. Its axes run from 100 to 1100."""

    Event = namedtuple("Event", "type code value")

    def __init__(self, kind, *axes):
        self.kind, self.axes, self.events, self.gone = kind, axes, [], False
        self.fd = os.eventfd(0, os.EFD_NONBLOCK)

    def report(self, *events):
        self.events += [self.Event(*event) for event in (*events, (0, 0, 0))]
        os.eventfd_write(self.fd, 1)

    def capabilities(self):
        return {3: [(axis, SimpleNamespace(min=100, max=1100, value=0)) for axis in self.axes]}

    def read(self):
        os.eventfd_read(self.fd)
        if self.gone:
            refuse(errno.ENODEV)
        events, self.events = self.events, []
        return events

    def close(self):
        pass


class Plugs:
    def __init__(self):
        self.devices, self._bell = {}, os.eventfd(0, os.EFD_NONBLOCK)

    def plug(self, device):
        self.devices[f"event{device.fd}"] = device
        os.eventfd_write(self._bell, 1)
        return device

    def fileno(self):
        return self._bell

    def nodes(self):
        os.eventfd_write(self._bell, 1)
        os.eventfd_read(self._bell)
        return {name: device.kind for name, device in self.devices.items() if not device.gone}

    def open(self, name):
        return self.devices[name]
