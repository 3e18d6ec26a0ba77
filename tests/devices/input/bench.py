"""The real adapters on a real loop, with recorded key events and mock pins where the hardware would be."""

import errno
import os
from collections import namedtuple
from contextlib import asynccontextmanager

from kiosk.app.appliance.keys import KeyScreens
from kiosk.control.status import status
from kiosk.devices.config.loading import Config
from kiosk.devices.input.key_names import CODES
from kiosk.devices.input.keypads import Keypads
from kiosk.devices.input.switches import Switches
from tests.app.fakes import running, turn

Event = namedtuple("Event", "sec usec type code value")


class Node:
    """Reads as an evdev device does."""

    def __init__(self, name):
        self.name, self.events, self.gone, self.closed = name, [], False, False
        self.fd = os.eventfd(0, os.EFD_NONBLOCK)

    def capabilities(self):
        return {1: list(CODES.values())}

    def read(self):
        os.eventfd_read(self.fd)
        if self.gone:
            raise OSError(errno.ENODEV, "No such device")
        events, self.events = self.events, []
        yield from events

    def close(self):
        self.closed = True
        os.close(self.fd)


class Bench:
    def __init__(self, app, config):
        self.app, self.nodes = app, {}
        self.switches = Switches(KeyScreens(app), app.stroke)
        self.keypads = Keypads(config, self.switches, lambda: list(self.nodes), self._open)

    @property
    def status(self):
        now = status(self.app.current())
        return now | now["poker"]

    def _open(self, path):
        if isinstance(self.nodes[path], OSError):
            raise self.nodes[path]
        return self.nodes[path]

    async def plug(self, name="USB Keyboard", path="event0"):
        self.nodes[path] = Node(name)
        await self.keypads.scan()
        return self.nodes[path]

    async def unplug(self, path="event0"):
        node = self.nodes.pop(path)
        node.gone = True
        await self.play(node, [(0, 0, 0, 0)])

    async def wait(self, ms):
        await turn(self.app)
        self.app.clocks.now += ms
        await turn(self.app)

    async def play(self, node, recording, stalled=False):
        """Each event is the milliseconds since the last, then evdev's type, code and value."""
        for gap, *event in recording:
            self.app.clocks.now += gap
            node.events.append(Event(*divmod(self.app.clocks.now * 1000, 10**6), *event))
            os.eventfd_write(node.fd, 1)
            if not stalled:
                await turn(self.app)
        await turn(self.app)

    async def tap(self, node, names):
        for name in names.split():
            await self.play(node, [(300, 1, CODES[name], 1), (80, 1, CODES[name], 0)])


@asynccontextmanager
async def bench(folder, config=None):
    """With nine players at a game of poker."""
    async with running(folder) as app:
        app.apply("game poker")
        app.apply("set entries 9")
        made = Bench(app, config or Config())
        try:
            yield made
        finally:
            made.keypads.close()
