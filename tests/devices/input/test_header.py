from contextlib import asynccontextmanager

import pytest
from gpiozero import LED
from gpiozero.pins.mock import MockFactory, MockPin, MockPWMPin
from gpiozero.pins.pi import PiPin

from kiosk.core.cues import Tone
from kiosk.devices.config.loading import Wiring
from kiosk.devices.input.header import Header
from tests.app.fakes import on_a_loop
from tests.devices.input.bench import bench
from tests.english import english
from tests.process import eventually


@pytest.fixture
def pins():
    factory = MockFactory(pin_class=MockPWMPin)
    yield factory
    factory.reset()


@asynccontextmanager
async def wired(folder, pins, **wiring):
    async with bench(folder) as box:
        box.header = Header(Wiring(**wiring), box.switches, lambda wiring: pins)
        await box.header.open()
        try:
            yield box
        finally:
            box.header.close()


async def push(box, pin, *lengths):
    for edge, length in enumerate(lengths):
        pin.drive_high() if edge % 2 else pin.drive_low()
        await box.wait(length)


@on_a_loop
async def test_a_bouncing_press_counts_once(tmp_path, pins):
    async with wired(tmp_path, pins) as box:
        await push(box, pins.pin(5), 100, 300)
        await push(box, pins.pin(6), *[1, 2] * 5, 150, *[2, 1] * 5, 500)
        assert (box.status["running"], box.status["players"]) == (True, 8)
        assert pins.pin(6).bounce == 0.02


@on_a_loop
async def test_two_buttons_undo_a_bust(tmp_path, pins):
    async with wired(tmp_path, pins, buttons={5: "start-pause", 6: "bust"}) as box:
        box.app.apply("start")
        await push(box, pins.pin(6), 100, 300)
        await push(box, pins.pin(5), 1200, 300)
        assert (box.status["screen"], box.status["players"]) == ("menu", 8)
        await push(box, pins.pin(5), 100, 300)
        assert (box.status["screen"], box.status["players"], box.status["running"]) == ("clock", 9, True)


@on_a_loop
async def test_a_chattering_bust_cannot_empty_the_tournament(tmp_path, pins):
    async with wired(tmp_path, pins) as box:
        box.app.apply("start")
        await push(box, pins.pin(6), *[60, 400] * 50)
        assert box.status["players"] == 4
        assert "Bust button seems faulty" in english(box.switches.check())


@on_a_loop
async def test_a_button_that_is_down_at_start_does_nothing_until_it_is_freed(tmp_path, pins):
    class Shorted(MockPin):
        def _set_pull(self, value):
            super()._set_pull(value)
            self.drive_low()

    pins.pin_class = Shorted
    pin = pins.pin(27)
    async with wired(tmp_path, pins, buttons={27: "register"}) as box:
        await box.wait(1000)
        assert english(box.switches.check()) == "The Register button is stuck down, and is ignored"
        pin.drive_high()
        await box.wait(500)
        assert (english(box.switches.check()), box.status["entries"]) == ("", 9)
        await push(box, pin, 100, 100)
        assert box.status["entries"] == 10


@on_a_loop
async def test_a_line_that_was_busy_for_a_moment_is_really_listened_to(tmp_path, pins):
    class BusyOnce(MockPin):
        requests = 0

        def _set_when_changed(self, value):
            PiPin._set_when_changed(self, value)

        def _enable_event_detect(self):
            self.requests += 1
            if self.requests == 1:
                raise OSError("bad event request")

        def _disable_event_detect(self):
            pass

        def close(self):
            """As lgpio's does, it leaves the callback in place."""

    pins.pin_class = BusyOnce
    async with wired(tmp_path, pins, buttons={5: "start-pause"}) as box:
        assert (english(box.header.fault), pins.pin(5).requests) == ("", 2)


@on_a_loop
async def test_a_knob_never_runs_out_of_steps(tmp_path, pins):
    async with wired(tmp_path, pins, encoder=(20, 21)) as box:
        before, a, b = box.status["remaining"], pins.pin(20), pins.pin(21)
        for _ in range(20):
            for edge in (a.drive_low, b.drive_low, a.drive_high, b.drive_high):
                edge()
            await box.wait(30)
        assert box.status["remaining"] == before + 20 * 60


@pytest.mark.parametrize(("passive", "level", "pitch"), [(False, 1, None), (True, 0.5, 2000)])
@on_a_loop
async def test_the_light_and_the_buzzer(tmp_path, pins, passive, level, pitch):
    async with wired(tmp_path, pins, led=13, buzzer=12, passive_buzzer=passive) as box:
        box.header.light(True)
        box.header.buzz(Tone.GAME_OVER)
        assert eventually(lambda: pins.pin(12).state == level)
        assert (pins.pin(13).state, pins.pin(12).frequency) == (1, pitch)


@on_a_loop
async def test_a_pin_in_use_is_named_leaves_the_rest_working_and_is_tried_again(tmp_path, pins):
    squatter = LED(6, pin_factory=pins)
    async with wired(tmp_path, pins) as box:
        assert english(box.header.fault).startswith("GPIO 6 cannot be used")
        await push(box, pins.pin(5), 100, 300)
        squatter.close()
        await box.header.open()
        await push(box, pins.pin(6), 100, 300)
        assert (english(box.header.fault), box.status["running"], box.status["players"]) == ("", True, 8)


@pytest.mark.parametrize(
    ("wiring", "fault"),
    [(Wiring(), ""), (Wiring(led=13), "The buttons do not work: no GPIO header was found")],
)
@on_a_loop
async def test_no_header_is_a_fault_only_where_pins_were_configured(tmp_path, monkeypatch, wiring, fault):
    monkeypatch.setattr("kiosk.devices.input.header.header_chip", lambda: None)
    monkeypatch.setattr("kiosk.devices.input.header.is_raspberry_pi", lambda: False)
    async with bench(tmp_path) as box:
        header = Header(wiring, box.switches)
        await header.open()
        assert english(header.fault) == fault
