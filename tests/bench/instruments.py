"""What the benchmark measures with. All of it looks at a process from outside."""

import ctypes
import json
import mmap
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from kiosk.cli import client
from kiosk.devices.sound.mixer import BUFFER_FRAMES
from tests.process import CLUBCLOCK, ROOT, eventually, status_of, virtual_screen

WIDTH, HEIGHT = 1920, 1080
ROW = WIDTH * 4
# The product asks SDL for plain shared memory. Without this the yardstick would load OpenGL, and flatter it.
SAME_FOR_ALL = {
    "SDL_AUDIODRIVER": "dummy",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}
BARE = [sys.executable, ROOT / "tests/bench/bare.py", str(BUFFER_FRAMES)]


def product(folder):
    return [*CLUBCLOCK, "run", "--state-dir", folder]


class Television:
    """A 1080p X server whose pixels can be read, and whose keys can be pressed, with next to no delay."""

    def __init__(self, environment, pixels):
        self.environment, self._pixels = environment | SAME_FOR_ALL, pixels
        self._start = len(pixels) - HEIGHT * ROW
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(environment["DISPLAY"].encode()))

    def rows(self, every=12):
        return [self._pixels[at : at + ROW] for at in range(self._start, len(self._pixels), every * ROW)]

    def shows_digits(self):
        return (
            sum(
                row.count(b"\xf0") + row.count(b"\xff") > 300 or len(set(row[1::4])) > 8
                for row in self.rows(90)
            )
            > 2
        )

    def key(self, name):
        code = self._x.XKeysymToKeycode(self._display, self._x.XStringToKeysym(name.encode())) & 0xFF
        for down in (1, 0):
            self._test.XTestFakeKeyEvent(self._display, code, down, 0)
        self._x.XFlush(self._display)

    def close(self):
        self._x.XCloseDisplay(self._display)


@contextmanager
def television(folder):
    folder.mkdir(parents=True)
    with (
        virtual_screen(f"{WIDTH}x{HEIGHT}", "-fbdir", folder) as environment,
        open(folder / "Xvfb_screen0", "rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels,
    ):
        tv = Television(environment, pixels)
        try:
            yield tv
        finally:
            tv.close()


@contextmanager
def process(command, environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        command, cwd=ROOT, env=os.environ | environment, process_group=0, **quiet
    ) as started:
        try:
            yield started
        finally:
            os.killpg(started.pid, signal.SIGKILL)


def seconds_until(test, patience=30):
    start = time.perf_counter()
    while not test():
        if time.perf_counter() - start > patience:
            raise TimeoutError
        time.sleep(0.0005)
    return time.perf_counter() - start


def family(pid):
    children = "".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(member for child in children.split() for member in family(child))]


def memory(pid, kind="Rss"):
    """MiB, of a process and its descendants."""
    total = 0
    for member in family(pid):
        with suppress(OSError, TypeError):
            total += int(
                re.search(rf"^{kind}:\s+(\d+)", Path(f"/proc/{member}/smaps_rollup").read_text(), re.M)[1]
            )
    return total / 1024


def cpu_seconds(pid):
    """Of every thread, from the scheduler's own count in nanoseconds."""
    threads = (path for member in family(pid) for path in Path(f"/proc/{member}/task").glob("*/schedstat"))
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def bytes_written(pid):
    return int(re.search(r"wchar: (\d+)", Path(f"/proc/{pid}/io").read_text())[1])


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


@dataclass(frozen=True)
class Figure:
    measure: str
    value: float
    unit: str
    must: float
    goal: float | None
    measured: str

    def __str__(self):
        met = "goal met" if self.goal is not None and self.value <= self.goal else "must met"
        goal = "" if self.goal is None else f"{self.goal:g}{self.unit}"
        cells = (self.measure, f"{self.value:.3g}{self.unit}", f"{self.must:g}{self.unit}", goal)
        return "| " + " | ".join((*cells, met if self.value <= self.must else "MISSED", self.measured)) + " |"


def seated_night(players):
    """The commands that start a poker night with this many named, seated players."""
    names = [f"Player {number}" for number in range(players)]
    return ["game poker", f"register-list {json.dumps(names)}", "draw-seats", "start"]


@contextmanager
def clock(folder, environment, *options):
    """The product, with a function that sends it commands."""
    with process([*product(folder), *options], environment) as started:
        eventually(lambda: status_of(folder))
        yield started, lambda *lines: [client.ask(folder, command=line) for line in lines]
