"""Clocks that a test moves, and a store that it can stall or break."""

import asyncio
import functools
import threading
from contextlib import asynccontextmanager

from kiosk.app.attachment import Attachment
from kiosk.app.loop import App
from kiosk.games.catalogue import GAMES
from kiosk.storage.store import Store


class HandClocks:
    synchronised = False

    def __init__(self):
        self.now, self.boot, self.wall = 0, "first", None

    def boot_ms(self):
        return self.now

    def boot_id(self):
        return self.boot

    def wall_ms(self):
        return self.wall


class MoodyStore(Store):
    def __init__(self, folder):
        super().__init__(folder)
        self.saves, self.error = 0, None
        self.moving = threading.Event()
        self.moving.set()

    def save(self, box, stamp, archive):
        self.moving.wait()
        if self.error:
            raise self.error
        super().save(box, stamp, archive)
        self.saves += 1


class Ears(Attachment):
    def __init__(self):
        self.tones = []

    def cue(self, cue):
        self.tones.append(cue.tone)


def on_a_loop(test):
    @functools.wraps(test)
    def run(*args, **options):
        asyncio.run(asyncio.wait_for(test(*args, **options), 3600))

    return run


async def turn(app):
    """Lets the loop take a step now."""
    app.wake()
    for _ in range(3):
        await asyncio.sleep(0)


async def passing(app, ms, step=1000):
    for _ in range(ms // step):
        app.clocks.now += step
        await turn(app)


@asynccontextmanager
async def running(folder, clocks=None, store=None, attach=(), games=GAMES):
    app = App(games, folder, clocks or HandClocks(), store)
    app.attachments += attach
    task = asyncio.create_task(app.run())
    await turn(app)
    try:
        yield app
    finally:
        app.stop()
        await task
