"""Random keys and commands from every input at once, with devices coming and going.

The loop, window, speaker, keypad reader, GPIO header, socket, web server and store are real. The clock is
moved by hand, and the keypads and pins are fakes. scripts/test-faults asks for 100,000 inputs.
"""

import asyncio
import errno
import json
import logging
import os
import random
from collections import Counter
from types import SimpleNamespace

import aiohttp
import pygame
from gpiozero.pins.mock import MockFactory

from kiosk.app.appliance.keys import KeyScreens
from kiosk.app.command_socket import CommandSocket
from kiosk.app.phones.listener import Phones
from kiosk.app.screen import Screen
from kiosk.app.sounds import Sounds
from kiosk.control.status import status
from kiosk.devices.config.loading import Config, Wiring
from kiosk.devices.input.header import Header
from kiosk.devices.input.keypads import EV_KEY, Keypads
from kiosk.devices.input.switches import Switches
from kiosk.devices.sound.speaker import Speaker
from kiosk.games.catalogue import GAMES
from kiosk.socket_address import socket_address
from kiosk.storage.store import Store
from kiosk.tv.display.window import Window
from tests.app.fakes import on_a_loop, running, turn
from tests.commands import COMMANDS

INPUTS = int(os.environ.get("CLUBCLOCK_INPUTS", "1500"))
SIZE = (480, 270)
PAD_CODES = (14, 55, 69, 72, 74, 75, 76, 76, 77, 78, 79, 80, 80, 83, 96, 96, 98)
KEYBOARD = (
    "up",
    "down",
    "down",
    "left",
    "right",
    "return",
    "return",
    "escape",
    "backspace",
    "space",
    "b",
    "z",
    "7",
)
LINES = (*COMMANDS, *["start", "undo", "redo"] * 4, "set rounds many", "dance")


class Pad:
    name = "Number pad"

    def __init__(self):
        self.fd, self.events, self.plugged = os.eventfd(0, os.EFD_NONBLOCK), [], True

    def capabilities(self):
        return {EV_KEY: PAD_CODES}

    def send(self, code, value, at=0):
        self.events.append(
            SimpleNamespace(type=EV_KEY, code=code, value=value, sec=at // 1000, usec=at % 1000 * 1000)
        )
        os.eventfd_write(self.fd, 1)

    def read(self):
        if not self.plugged:
            raise OSError(errno.ENODEV, "unplugged")
        os.eventfd_read(self.fd)
        events, self.events = self.events, []
        return events

    def close(self):
        os.close(self.fd)


class Mob:
    """Everybody and everything that can reach the box."""

    def __init__(self, app, phone):
        self.app, self.phone, self.chance, self.pads = app, phone, random.Random(3), {}
        self.switches = Switches(KeyScreens(app), app.stroke)
        self.keypads = Keypads(Config(), self.switches, lambda: list(self.pads), self.pads.get)
        self.pins = MockFactory()
        self.header = Header(Wiring(), self.switches, lambda wiring: self.pins)
        self.checked = Counter()

    def edges(self):
        """Mostly whole presses, but some keys are left down and some releases come alone."""
        return self.chance.choices([(1, 0), (1,), (0,)], [18, 1, 1])[0]

    async def keyboard(self):
        if self.app.window.is_open:
            name = self.chance.choice(KEYBOARD)
            key = pygame.key.key_code(name)
            for down in self.edges():
                kind, char = pygame.KEYDOWN if down else pygame.KEYUP, name if len(name) == 1 else ""
                pygame.event.post(
                    pygame.event.Event(kind, key=key, scancode=300 + key % 200, mod=0, unicode=char)
                )

    async def mouse(self):
        if self.app.window.is_open:
            place = tuple(self.chance.randrange(side) for side in SIZE)
            for down in self.edges():
                kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
                pygame.event.post(pygame.event.Event(kind, pos=place, button=1))

    async def keypad(self):
        if self.pads:
            pad, code = self.chance.choice(list(self.pads.values())), self.chance.choice(PAD_CODES)
            for down in self.edges():
                pad.send(code, down, self.app.clocks.now)

    async def button(self):
        pin = self.pins.pin(self.chance.choice(list(Wiring().buttons)))
        for down in self.edges():
            pin.drive_low() if down else pin.drive_high()

    async def send(self):
        with socket_address(self.app.state_dir) as address:
            reader, writer = await asyncio.open_unix_connection(address)
        await self.settle()
        writer.write(json.dumps({"command": self.chance.choice(LINES)}).encode() + b"\n")
        reply = json.loads(await reader.readline())
        writer.close()
        assert reply["exit"] in (0, 1, 2)
        if not reply["exit"]:
            self.check_flash()

    async def remote(self):
        await self.settle()
        if not self.app.session.box.phones.edit_code:
            await self.app.command("create-codes")
            await turn(self.app)
        codes = self.app.questions["codes"]()
        body, headers = (
            {"command": self.chance.choice(LINES)},
            {"Authorization": f"Bearer {codes['edit_code']}"},
        )
        async with self.phone.post(codes["url"] + "api/commands", json=body, headers=headers) as reply:
            assert reply.status in (200, 400, 409), await reply.text()
            if reply.status == 200:
                self.check_flash()

    async def replug(self):
        node = self.chance.choice(["pad 1", "pad 2", "tv", "speaker"])
        if node == "tv":
            self.app.window.close() if self.app.window.is_open else self.app.window.open()
        elif node == "speaker":
            self.app.speaker.reopen()
        elif pad := self.pads.pop(node, None):
            pad.plugged = False
            pad.send(0, 0)
            await self.settle()
        else:
            self.pads[node] = Pad()
            await self.keypads.scan()

    async def wait(self):
        """Where no key is held and no segment ends, the clock must lose exactly the time that passed."""
        await self.settle()
        before, elapsed = self.app.current(), self.chance.choice([50, 50, 300, 1100, 11_000, 400_000])
        self.app.clocks.now += elapsed
        self.switches.check()
        then, now = before.state.clock, self.app.current().state.clock
        shown = status(before)
        if not before.held and shown["remaining"] and shown["remaining"] * 1000 > elapsed * then.speed:
            lost = shown["remaining"] - status(self.app.session)["remaining"]
            assert round(lost * 1000) == elapsed * now.speed * shown["running"]
            self.checked["time"] += 1

    async def settle(self):
        await turn(self.app)
        await turn(self.app)

    def check_flash(self):
        if self.chance.random() < 0.05:
            saved, live = Store(self.app.state_dir).load(GAMES).saved, self.app.session.clock
            found = saved.box.clocks[live.id]
            assert (found.revision, found.history) == (live.revision, live.history)
            assert (found.state.setup, saved.archive) == (live.state.setup, self.app.session.archive)
            self.checked["flash"] += 1


@on_a_loop
async def test_nothing_fails_the_time_is_right_and_what_is_acknowledged_is_on_flash(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    connector = aiohttp.TCPConnector(force_close=True)
    async with aiohttp.ClientSession(connector=connector) as phone, running(tmp_path) as app:
        app.window, app.speaker = Window(SIZE, True, False), Speaker(tmp_path / "sounds")
        app.window.open()
        for part in (
            CommandSocket(app),
            Sounds(app, app.speaker),
            Screen(app, app.window),
            Phones(app, "127.0.0.1", 0),
        ):
            app.attachments.append(part)
            await part.start()
        mob = Mob(app, phone)
        await mob.header.open()
        inputs = [mob.keyboard, mob.mouse, mob.keypad, mob.button, mob.send, mob.remote]
        for _ in range(INPUTS):
            await mob.chance.choices(inputs, [6, 3, 6, 3, 1, 1])[0]()
            await mob.chance.choices([mob.wait, mob.replug, mob.settle], [30, 1, 30])[0]()
        mob.keypads.close()
        mob.header.close()
    app.window.close()
    # The loop contains faults and logs them, so the log is where they would show.
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
    assert mob.checked["time"] > INPUTS / 20
    assert mob.checked["flash"]
