"""The header on the kernel's GPIO lines, with pipes where the lines would be."""

import asyncio
import errno
import fcntl
import itertools
import os
import struct
import sys
from contextlib import asynccontextmanager

import pytest

from kiosk.devices.config.loading import Wiring
from kiosk.devices.input.header import Header
from kiosk.devices.input.lines import Lines
from tests.app.fakes import on_a_loop
from tests.devices.input.bench import bench

INPUT, OUTPUT, EDGES, PULL_UP = 0x4, 0x8, 0x30, 0x100


class Chip:
    def __init__(self):
        self.busy, self.levels, self.settings = set(), {}, {}
        self._numbers, self._pipes, self._time = {}, {}, itertools.count()

    def ioctl(self, descriptor, request, data):
        assert len(data) == request >> 16 & 0x3FFF
        if request & 0xFF == 0x07:
            (number,) = struct.unpack_from("I", data)
            if number in self.busy:
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
            descriptor, self._pipes[number] = os.pipe()
            self._numbers[descriptor] = number
            self._configure(number, data[288:560])
            return data[:588] + struct.pack("i", descriptor)
        number = self._numbers[descriptor]
        if request & 0xFF == 0x0D:
            self._configure(number, data)
        elif request & 0xFF == 0x0F:
            self.levels[number] = data[0]
        return struct.pack("QQ", self.levels.get(number, 1), 1)

    def _configure(self, number, config):
        flags, attributes, kind, microseconds = struct.unpack_from("=QI20xI4xI", config)
        if any(config[12:32]) or any(config[32 + 24 * attributes :]):
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        self.settings[number] = (flags, microseconds if (attributes, kind) == (1, 3) else 0)

    def edge(self, number, level):
        self.levels[number] = level
        os.write(self._pipes[number], struct.pack("=QI36x", next(self._time), 1 if level else 2))


@pytest.fixture
def chip(tmp_path, monkeypatch):
    (tmp_path / "gpiochip3").touch()
    monkeypatch.setattr(fcntl, "ioctl", (made := Chip()).ioctl)
    monkeypatch.setitem(sys.modules, "lgpio", None)
    return made


@asynccontextmanager
async def wired(folder, **wiring):
    async with bench(folder) as box:
        box.lines = Lines(3, folder=folder)
        box.header = Header(Wiring(**wiring), box.switches, lambda wiring: box.lines)
        await box.header.open()
        try:
            yield box
        finally:
            box.header.close()


async def until(check):
    async with asyncio.timeout(60):
        while not check():
            await asyncio.sleep(0.002)


@on_a_loop
async def test_the_kernel_debounces_a_button_and_its_edge_is_a_press(tmp_path, chip):
    async with wired(tmp_path, debounce_ms=15) as box:
        assert (bool(box.header.fault), chip.settings[6]) == (False, (INPUT | EDGES | PULL_UP, 15_000))
        box.app.apply("start")
        chip.edge(6, 0)
        chip.edge(6, 1)
        await until(lambda: box.status["players"] == 8)


@on_a_loop
async def test_a_knobs_edges_keep_their_order_when_they_are_read_together(tmp_path, chip):
    async with wired(tmp_path, encoder=(20, 21)) as box:
        before = box.status["remaining"]
        with box.lines.lock:
            for number, level in [(20, 0), (21, 0), (20, 1), (21, 1)] * 5:
                chip.edge(number, level)
        await until(lambda: box.status["remaining"] == before + 5 * 60)


@on_a_loop
async def test_the_light_is_driven_and_let_go_at_the_end(tmp_path, chip):
    async with wired(tmp_path, led=13) as box:
        assert (chip.settings[13], chip.levels[13]) == ((OUTPUT, 0), 0)
        box.header.light(True)
        assert chip.levels[13] == 1
    assert chip.settings[13][0] & (INPUT | OUTPUT) == INPUT


@on_a_loop
async def test_a_busy_line_is_named_and_listened_to_once_it_is_free(tmp_path, chip):
    chip.busy = {5}
    async with wired(tmp_path) as box:
        assert str(box.header.fault) == "GPIO 5 cannot be used: Device or resource busy"
        chip.busy = set()
        await box.header.open()
        assert (bool(box.header.fault), chip.settings[5]) == (False, (INPUT | EDGES | PULL_UP, 20_000))
        chip.edge(5, 0)
        chip.edge(5, 1)
        await until(lambda: box.status["running"])
