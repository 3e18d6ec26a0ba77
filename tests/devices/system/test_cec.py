import asyncio
import errno
import fcntl
import os
import struct

import pytest

from kiosk.devices.system.cec import greeting
from kiosk.devices.system.cec.greeting import Cec
from tests.app.fakes import on_a_loop

JOIN = "--playback --osd-name Club Clock"
SWITCH_OVER = "--active-source phys-addr=2.0.0.0"


def cec_ctl(folder, monkeypatch, address):
    """Stands in for the program, and gives a function that reads what it was told."""
    program = folder / "cec-ctl"
    program.write_text(f'#!/bin/sh\nshift 2; echo "$*" >>"$0.log"; echo "\tPhysical Address    : {address}"')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), os.pathsep)
    (log := folder / "cec-ctl.log").touch()
    return lambda: log.read_text().splitlines()


async def until(check):
    async with asyncio.timeout(60):
        while not check():
            await asyncio.sleep(0.005)


@pytest.mark.parametrize(
    ("address", "wake", "said"),
    [
        ("2.0.0.0", True, [JOIN, "--to 0 --image-view-on", *[SWITCH_OVER] * 3]),
        ("2.0.0.0", False, [JOIN]),
        ("f.f.f.f", True, [JOIN, "--from 15 --to 0 --image-view-on"]),
        ("f.f.f.f", False, [JOIN]),
    ],
)
@on_a_loop
async def test_the_tv_is_woken_if_that_is_wanted_even_when_it_looks_unplugged(
    tmp_path, monkeypatch, address, wake, said
):
    (tmp_path / "cec0").touch()
    told = cec_ctl(tmp_path, monkeypatch, address)
    monkeypatch.setattr(greeting, "REPEATS", (0, 0))
    assert await Cec(wake, tmp_path).greet() == (SWITCH_OVER in said)
    await until(lambda: len(told()) >= len(said))
    assert told() == said


def test_a_missing_cec_ctl_is_no_fault(tmp_path, monkeypatch):
    (tmp_path / "cec0").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not asyncio.run(Cec(True, tmp_path).greet())


class Adapter:
    """The kernel's side, for a player at address 4 on the TV's second socket. A pipe is its node."""

    def __init__(self, path):
        os.mkfifo(path)
        self._pipe = os.open(path, os.O_RDWR | os.O_NONBLOCK)
        self.waiting, self.sent, self.mode = [], [], None

    def hears(self, message, own=0):
        self.waiting.append((bytes.fromhex(message), own))
        os.write(self._pipe, b".")

    def ioctl(self, descriptor, request, data):
        assert len(data) == request >> 16 & 0x3FFF
        match request & 0xFFFF:
            case 0x6109:
                self.mode = struct.unpack("I", data)[0]
            case 0x6101:
                return struct.pack("H", 0x2000)
            case 0x6103:
                return b"\x04".ljust(92, b"\0")
            case 0x6105:
                self.sent.append(data[32:][: data[16]].hex(" "))
                self.hears(self.sent[-1], own=1)
            case 0x6106:
                os.read(self._pipe, 1)
                message, own = self.waiting.pop(0)
                if not message:
                    raise OSError(errno.ENODEV, "No such device")
                return struct.pack("=16xI12x16s2xB5x", len(message), message, own)
        return data


@pytest.mark.parametrize(
    ("wake", "heard", "answers"),
    [
        (True, ["04 8f"], ["40 90 00"]),  # the power is on
        (True, ["04 8d 02"], ["40 8e 00"]),  # the menu is open
        (True, ["0f 85"], ["4f 82 20 00"]),  # it is the active source
        (False, ["0f 85"], []),
        (False, ["0f 86 20 00", "0f 85"], ["4f 82 20 00"] * 2),  # the viewer chose its input
        (True, ["0f 86 10 00", "0f 85"], []),
        (True, ["8f 82 10 00", "0f 85"], []),
        (True, ["0f 80 20 00 10 00", "0f 85", "0f 80 10 00 20 00", "0f 85"], ["4f 82 20 00"]),
        (True, ["04 1a 01"], ["40 00 1a 00"]),  # anything else is refused, as the kernel would have
        (True, ["04 44 00", "04 45", "04 36", "0f 36", "04 00 82 00", "04", "0f 86", "f4 8f"], []),
    ],
)
@on_a_loop
async def test_the_tvs_questions_are_answered(tmp_path, monkeypatch, wake, heard, answers):
    cec_ctl(tmp_path, monkeypatch, "2.0.0.0")
    adapter, cec = Adapter(tmp_path / "cec0"), Cec(wake, tmp_path)
    monkeypatch.setattr(fcntl, "ioctl", adapter.ioctl)
    await cec.greet()
    for message in heard:
        adapter.hears(message)
    await until(lambda: not adapter.waiting)
    cec.close()
    assert (adapter.mode, adapter.sent) == (0x11, answers)


@on_a_loop
async def test_an_adapter_that_goes_and_comes_back_is_followed_again(tmp_path, monkeypatch):
    cec_ctl(tmp_path, monkeypatch, "2.0.0.0")
    adapter, cec = Adapter(tmp_path / "cec0"), Cec(False, tmp_path)
    monkeypatch.setattr(fcntl, "ioctl", adapter.ioctl)
    await cec.greet()
    adapter.hears("")
    await until(lambda: not adapter.waiting)
    adapter.mode = None
    await cec.greet()
    adapter.hears("04 8f")
    await until(lambda: not adapter.waiting)
    cec.close()
    assert (adapter.mode, adapter.sent) == (0x11, ["40 90 00"])
