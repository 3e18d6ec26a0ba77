"""A director at the box's USB pages, with a folder that stands for a stick."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest

from kiosk.app.exchange.usb import StickJobs
from kiosk.control.menus import pages, views
from kiosk.core.keys import Stroke
from kiosk.core.view import Answer
from kiosk.files.sticks import Sticks
from kiosk.games.catalogue import GAMES
from tests.app.fakes import running, turn
from tests.english import english


class Director:
    def __init__(self, app):
        self.app = app

    @property
    def page(self):
        return english(pages.page(self.app.session, self.app.session.address))

    async def press(self, key):
        self.app.stroke(Stroke(key))
        self.app.stroke(Stroke(key, down=False))
        await turn(self.app)

    async def choose(self, *labels, wait=True):
        for label in labels:
            for _ in range(60):
                panel = english(views.view(self.app.session).panel)
                stops = (*panel.rows, *panel.buttons) if panel else ()
                if any(stop.focused and stop.label.startswith(label) for stop in stops):
                    break
                await self.press("down" if panel else "menu")
            else:
                pytest.fail(f"{label!r} is not on the page")
            await self.press("menu")
            if wait:
                await self.settle()

    async def settle(self):
        await turn(self.app)
        for thread in [thread for thread in threading.enumerate() if thread.name == "stick"]:
            await asyncio.to_thread(thread.join, 30)
        await turn(self.app)
        async with asyncio.timeout(60):
            while english(views.view(self.app.session)).answer == Answer("Restoring the backup…"):
                await turn(self.app)


@asynccontextmanager
async def at_the_box(stick, game="poker", games=GAMES):
    async with running(stick.parent.parent / "state", games=games) as app:
        jobs = StickJobs(app, Sticks(stick.parent, mounted_only=False))
        app.attachments.append(jobs)
        await jobs.start()
        app.apply(f"game {game}")
        yield Director(app)
