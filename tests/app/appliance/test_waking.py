"""When the box calls its TV."""

import pytest

from kiosk.app.appliance import devices
from kiosk.core.keys import Stroke
from kiosk.devices.config.loading import Config
from tests.app.fakes import on_a_loop, passing, running, turn


class Tv:
    def __init__(self):
        self.calls, self.there, self.handlers = 0, False, {}

    async def greet(self):
        self.calls += 1
        return self.there

    def hotplug(self, handlers):
        self.handlers = handlers
        return self

    def close(self):
        pass

    async def calls_after(self, app, seconds, key=False, plug=False):
        before = self.calls
        await passing(app, 1000 * seconds)
        if key:
            app.stroke(Stroke("down"))
            app.stroke(Stroke("down", down=False))
        if plug:
            self.handlers["drm"][1]()
        await turn(app)
        await turn(app)
        return self.calls - before


@pytest.fixture
def tv(monkeypatch):
    made = Tv()
    monkeypatch.setattr(devices, "Cec", lambda wake: made)
    monkeypatch.setattr(devices, "Hotplug", made.hotplug)
    monkeypatch.setattr(devices, "key_nodes", list)
    return made


@on_a_loop
async def test_a_key_calls_a_sleeping_tv_again_and_one_that_is_switched_off_stays_off(tmp_path, tv):
    async with running(tmp_path) as app:
        app.attachments.append(box := devices.Devices(app, Config(wiring=None)))
        await box.start()
        assert await tv.calls_after(app, 60) == 1
        assert await tv.calls_after(app, 1, key=True) == 1
        assert await tv.calls_after(app, 1, key=True) == 0
        tv.there = True
        assert await tv.calls_after(app, 1, plug=True) == 1
        assert await tv.calls_after(app, 60, key=True) == 0
        tv.there = False
        assert await tv.calls_after(app, 300, plug=True) == 0
        assert await tv.calls_after(app, 1, key=True) == 1
