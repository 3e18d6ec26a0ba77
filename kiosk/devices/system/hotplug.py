"""Hears from udev when a keypad, TV, sound card or GPIO chip comes or goes."""

import asyncio
from collections.abc import Callable, Mapping

import pyudev


class Hotplug:
    """Calls a subsystem's handler on the loop, once for each burst of its events."""

    def __init__(self, handlers: Mapping[str, tuple[float, Callable[[], object]]]) -> None:
        """Each handler comes with the seconds of quiet that end a burst."""
        self._handlers = handlers
        self._timers: dict[str, asyncio.TimerHandle] = {}
        # These events come after udev's rules have run, so the node has its permissions.
        self._monitor = pyudev.Monitor.from_netlink(pyudev.Context(), source="udev")
        for subsystem in handlers:
            self._monitor.filter_by(subsystem)
        self._monitor.start()
        asyncio.get_running_loop().add_reader(self._monitor.fileno(), self._read)

    def close(self) -> None:
        asyncio.get_running_loop().remove_reader(self._monitor.fileno())
        for timer in self._timers.values():
            timer.cancel()

    def _read(self) -> None:
        try:
            subsystems = {device.subsystem for device in iter(lambda: self._monitor.poll(timeout=0), None)}
        except OSError:  # the queue overflowed, so anything may have changed
            subsystems = set(self._handlers)
        for subsystem in subsystems & self._handlers.keys():
            if subsystem in self._timers:
                self._timers[subsystem].cancel()
            self._timers[subsystem] = asyncio.get_running_loop().call_later(*self._handlers[subsystem])


def key_nodes() -> list[str]:
    """Input nodes that may have keys. Touch screens and tablets are left to SDL."""
    return [
        device.device_node
        for device in pyudev.Context().list_devices(subsystem="input", sys_name="event*")
        if device.device_node
        and not any(device.properties.get(f"ID_INPUT_{kind}") for kind in ("TOUCHSCREEN", "TABLET"))
    ]
