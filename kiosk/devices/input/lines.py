"""gpiozero's pins on the kernel's own GPIO lines, which debounce, and wake the reader only for an edge.

lgpio would do the same work by looking 2,000 times a second. See linux/gpio.h for the structures.
"""

import fcntl
import os
import select
import struct
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from gpiozero.pins.pi import PiFactory, PiPin

REQUEST, CONFIGURE, GET, SET = 0xC250B407, 0xC110B40D, 0xC010B40E, 0xC010B40F
INPUT, OUTPUT, BOTH_EDGES = 0x4, 0x8, 0x30
BIASES = {"up": 0x100, "down": 0x200, "floating": 0x400}
_DEBOUNCE, _RISING, _KEPT_EVENTS = 3, 1, 64
_MOST_AT_ONCE = 256
_CONFIG = struct.Struct("=QI20x I4xQQ216x")  # flags, and one attribute
_REQUEST = struct.Struct("=I252x 32s 272s II20xi")  # one line, its user's name, its configuration, the result
_VALUES = struct.Struct("=QQ")
_EVENT = struct.Struct("=QI36x")  # when, and which edge
_PI_4 = 0xC03114  # stands for any board: all have the same header, and not every kernel gives a revision


class Line(PiPin):  # type: ignore[misc]
    def __init__(self, factory: "Lines", info: Any) -> None:
        super().__init__(factory, info)
        self.descriptor: int | None = None
        self._function, self._pull = "input", "floating"
        self._bounce: float | None = None
        self._listening = False

    def close(self) -> None:
        """An output is left as an input, so that no light or buzzer stays on."""
        with self.factory.lock:
            self._when_changed, self._function, self._listening = None, "input", False
            if self.descriptor is not None:
                with suppress(OSError):
                    self._configure()
                self.factory.forget(self.descriptor)
                os.close(self.descriptor)
            self.descriptor = None

    def changed(self, level: bool) -> None:
        if self._when_changed:
            self._call_when_changed(time.monotonic(), int(level))

    def _configure(self) -> None:
        flags = OUTPUT if self._function == "output" else INPUT | BIASES[self._pull]
        # Only together: older kernels lose the edges of a line that was first debounced without them.
        settle = round(1e6 * (self._bounce or 0)) * self._listening
        attributes = (1, _DEBOUNCE, settle, 1) if settle else (0, 0, 0, 0)  # an unused one must be blank
        config = _CONFIG.pack(flags | BOTH_EDGES * self._listening, *attributes)
        if self.descriptor is None:
            request = _REQUEST.pack(self._number, b"clubclock", config, 1, _KEPT_EVENTS, 0)
            self.descriptor = _REQUEST.unpack(fcntl.ioctl(self.factory.chip, REQUEST, request))[-1]
            self.factory.watch(self.descriptor, self)
        else:
            fcntl.ioctl(self.descriptor, CONFIGURE, config)

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, value: str) -> None:
        self._function = value
        self._configure()

    def _get_state(self) -> int:
        return int(_VALUES.unpack(self._exchange(GET, 0))[0] & 1)

    def _set_state(self, value: float) -> None:
        self._exchange(SET, bool(value))

    def _exchange(self, call: int, level: int) -> bytes:
        if self.descriptor is None:
            raise OSError("the line is not held")
        return fcntl.ioctl(self.descriptor, call, _VALUES.pack(level, 1))

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, value: str) -> None:
        self._pull = value
        self._configure()

    def _get_bounce(self) -> float | None:
        return self._bounce

    def _set_bounce(self, value: float | None) -> None:
        self._bounce = value

    def _get_edges(self) -> str:
        return "both"

    def _set_edges(self, value: str) -> None:
        if value != "both":
            raise ValueError("a line reports both edges")

    def _enable_event_detect(self) -> None:
        self._listening = True
        self._configure()

    def _disable_event_detect(self) -> None:
        self._listening = False
        self._configure()


class Lines(PiFactory):  # type: ignore[misc]
    """Callbacks come on one thread. A bare piezo's pin is left to lgpio, which can time its square wave."""

    def __init__(self, chip: int, piezo: int | None = None, folder: Path = Path("/dev")) -> None:
        super().__init__()
        self.pin_class = Line
        self.chip = os.open(folder / f"gpiochip{chip}", os.O_RDWR)
        self.lock = threading.RLock()
        self._number, self._piezo = chip, piezo
        self._lgpio: Any = None
        self._lines: dict[int, Line] = {}
        self._stop = os.eventfd(0, os.EFD_CLOEXEC)
        self._waiting = select.epoll()
        self._waiting.register(self._stop, select.EPOLLIN)
        self._thread = threading.Thread(target=self._listen, name="gpio", daemon=True)
        self._thread.start()

    def pin(self, name: int | str) -> Any:
        if name != self._piezo:
            return super().pin(name)
        from gpiozero.pins.lgpio import LGPIOFactory

        self._lgpio = self._lgpio or LGPIOFactory(chip=self._number)
        return self._lgpio.pin(name)

    def close(self) -> None:
        os.eventfd_write(self._stop, 1)
        self._thread.join()
        super().close()
        self._waiting.close()
        os.close(self._stop)
        os.close(self.chip)
        if self._lgpio:
            self._lgpio.close()

    def watch(self, descriptor: int, line: Line) -> None:
        os.set_blocking(descriptor, False)
        with self.lock:
            self._lines[descriptor] = line
            self._waiting.register(descriptor, select.EPOLLIN)

    def forget(self, descriptor: int) -> None:
        if self._lines.pop(descriptor, None):
            self._waiting.unregister(descriptor)

    def ticks(self) -> float:
        return time.monotonic()

    def ticks_diff(self, later: float, earlier: float) -> float:
        return later - earlier

    def _get_revision(self) -> int:
        return _PI_4

    def _listen(self) -> None:
        while self._stop not in dict(self._waiting.poll()):
            edges: list[tuple[int, bool, Line]] = []
            with self.lock:
                # Every line is read until all are quiet, as more may have come since the first woke this.
                while more := [edge for each in list(self._lines) for edge in self._edges(each)]:
                    edges += more
                    if len(edges) > _MOST_AT_ONCE:  # a noisy line must not hold up the rest
                        break
            # A knob's direction is the order of the edges on its two lines.
            for _, level, line in sorted(edges, key=lambda edge: edge[0]):
                with suppress(Exception):  # a device that was closed meanwhile must not deafen the rest
                    line.changed(level)

    def _edges(self, descriptor: int) -> list[tuple[int, bool, Line]]:
        try:
            events = os.read(descriptor, _KEPT_EVENTS * _EVENT.size)
        except BlockingIOError:
            return []
        except OSError:  # the chip has gone
            self.forget(descriptor)
            return []
        return [(at, edge == _RISING, self._lines[descriptor]) for at, edge in _EVENT.iter_unpack(events)]
