"""Reads a box's touch screens and mice as they come and go, with no help from SDL and no polling."""

import logging
import select
import time
from contextlib import suppress
from typing import Any

from pygame import Rect

from kiosk.core.keys import Stroke
from kiosk.tv.input import contacts
from kiosk.tv.input.contacts import Click, Mouse, Move, Touch, TouchScreen
from kiosk.tv.input.pointer import CURSOR_SECONDS, MOUSE, Point, Pointer, pixel

_KINDS = ("TOUCHSCREEN", "TOUCHPAD", "TABLET", "MOUSE")

log = logging.getLogger(__name__)


class Plugs:
    """The pointing devices that udev knows. Its descriptor turns readable when they may have changed."""

    def __init__(self) -> None:
        import pyudev

        self._udev = pyudev.Context()
        self._monitor = pyudev.Monitor.from_netlink(self._udev, source="udev")
        self._monitor.filter_by("input")
        self._monitor.start()

    def fileno(self) -> int:
        return int(self._monitor.fileno())

    def nodes(self) -> dict[str, str]:
        """Each with its kind."""
        with suppress(OSError):  # the queue overflowed
            while self._monitor.poll(timeout=0):
                pass
        return {
            device.device_node: kind
            for device in self._udev.list_devices(subsystem="input", sys_name="event*")
            for kind in reversed(_KINDS)
            if device.device_node and device.properties.get(f"ID_INPUT_{kind}")
        }

    def open(self, node: str) -> Any:
        import evdev

        return evdev.InputDevice(node)


class Pointing:
    """No fault of a device, or of udev, reaches the picture."""

    def __init__(self, waiting: select.epoll, pointer: Pointer, picture: Point, glass: Point) -> None:
        """`waiting` turns readable when `read` has something to do."""
        self._pointer = pointer
        self._picture = picture
        self._glass = glass
        self._mouse = (picture[0] / 2, picture[1] / 2)
        self._moved_at: float | None = None
        self._open: dict[int, tuple[str, Any, TouchScreen | Mouse]] = {}
        self._waiting = waiting
        self._plugs: Plugs | None = None
        try:
            self._plugs = Plugs()
            self._waiting.register(self._plugs.fileno(), select.EPOLLIN)
            self._scan(self._plugs)
        except (OSError, ImportError) as error:
            log.warning("Touch screens and mice cannot be read: %s", error)

    @property
    def arrow(self) -> Point | None:
        """Where the mouse is, for a while after it has moved."""
        if self._moved_at is None or time.monotonic() - self._moved_at > CURSOR_SECONDS:
            return None
        return int(self._mouse[0]), int(self._mouse[1])

    def read(self) -> list[Stroke]:
        ready = [descriptor for descriptor, _ in self._waiting.poll(0)]
        plugged = not self._open.keys() >= set(ready)
        # What has gone is dropped first, as what has come may have its name.
        strokes = [stroke for each in ready if each in self._open for stroke in self._read(each)]
        if plugged and self._plugs:
            self._scan(self._plugs)
        return strokes

    def close(self) -> None:
        for descriptor in list(self._open):
            self._drop(descriptor)
        if self._plugs:
            self._waiting.unregister(self._plugs.fileno())

    def _scan(self, plugs: Plugs) -> None:
        known = {node for node, _, _ in self._open.values()}
        for node, kind in plugs.nodes().items():
            if node not in known:
                try:
                    self._add(node, plugs.open(node), kind)
                except OSError as error:
                    log.warning("Cannot read %s: %s", node, error)

    def _add(self, node: str, device: Any, kind: str) -> None:
        axes = dict(device.capabilities().get(contacts.ABS, ()))
        ranges = {axis: (about.min, about.max) for axis, about in axes.items()}
        values = {axis: about.value for axis, about in axes.items()}
        follower = (
            TouchScreen(ranges, values)
            if kind == "TOUCHSCREEN"
            else Mouse(ranges, values, kind == "TOUCHPAD")
        )
        self._waiting.register(device.fd, select.EPOLLIN)
        self._open[device.fd] = (node, device, follower)

    def _drop(self, descriptor: int) -> None:
        self._waiting.unregister(descriptor)
        with suppress(OSError):
            self._open.pop(descriptor)[1].close()

    def _read(self, descriptor: int) -> list[Stroke]:
        _, device, follower = self._open[descriptor]
        try:
            events = list(device.read())
        except BlockingIOError:
            return []
        except OSError:
            self._drop(descriptor)
            return self._pointer.lift()
        acts = (act for event in events for act in follower.follow(event.type, event.code, event.value))
        return [stroke for act in acts for stroke in self._act(descriptor, act)]

    def _act(self, device: int, act: Touch | Move | Click) -> list[Stroke]:
        if isinstance(act, Touch):
            return self._pointer.touch((device, act.finger), act.down, self._under(act.across, act.along))
        (x, y), (width, height) = self._mouse, self._picture
        if isinstance(act, Click):
            return self._pointer.touch(MOUSE, act.down, (int(x), int(y)))
        x, y = self._under(act.across, act.along) if act.absolute else (x + act.across, y + act.along)
        self._mouse = (min(max(x, 0), width - 1), min(max(y, 0), height - 1))
        self._moved_at = time.monotonic()
        return []

    def _under(self, across: float, along: float) -> Point:
        """The picture's pixel at a place on the glass, in the middle of which it stands."""
        shown = Rect((0, 0), self._picture).fit(Rect((0, 0), self._glass))
        x, y = across * self._glass[0] - shown.x, along * self._glass[1] - shown.y
        return pixel(x / shown.w, y / shown.h, self._picture)
