import errno

from kiosk.control.menus import navigation, views
from kiosk.devices.config.loading import Config, Keypad
from kiosk.devices.input.key_names import CODES
from kiosk.devices.input.keypads import is_keypad
from tests.app.fakes import on_a_loop
from tests.devices.input.bench import bench
from tests.english import english


def wrapped(code):
    """The order and timing of a ROTTAY pad's "1", from the capture in sezanzeb/input-remapper#486."""
    down = [(300, 17, 0, 0), (0, 4, 4, 0x70053), (0, 1, 69, 1), (0, 0, 0, 0), (8, 1, code, 1), (0, 1, 69, 0)]
    return [*down, (0, 0, 0, 0), (80, 1, code, 0), (0, 1, 69, 1), (0, 0, 0, 0), (8, 1, 69, 0)]


def show(box, address):
    box.app.update(lambda session: navigation.opened(session, address))


@on_a_loop
async def test_a_pad_starts_and_busts_and_works_again_after_replugging(tmp_path):
    async with bench(tmp_path) as box:
        pad = await box.plug()
        await box.keypads.scan()
        await box.tap(pad, "pad-enter pad-minus")
        assert (box.status["running"], box.status["players"]) == (True, 8)
        await box.unplug()
        assert pad.closed and box.keypads.names == ()
        await box.tap(await box.plug(), "pad-minus")
        await box.tap(await box.plug("Another", "event1"), "pad-minus")
        assert box.status["players"] == 6


@on_a_loop
async def test_numlock_wrapping_neither_hides_a_key_nor_cancels_a_prompt(tmp_path):
    async with bench(tmp_path) as box:
        pad = await box.plug()
        await box.play(pad, wrapped(CODES["pad-6"]))
        assert box.status["number"] == 2
        show(box, "picture")
        await box.play(pad, wrapped(CODES["pad-5"]) + wrapped(CODES["pad-1"]) + wrapped(CODES["pad-0"]))
        assert english(views.view(box.app.current())).panel.value == "10"


@on_a_loop
async def test_taps_that_are_read_together_after_a_slow_frame_all_count(tmp_path):
    async with bench(tmp_path) as box:
        await box.play(await box.plug(), wrapped(CODES["pad-plus"]) * 3, stalled=True)
        assert box.status["entries"] == 12


@on_a_loop
async def test_the_kernels_repeats_do_not_bust_the_table(tmp_path):
    async with bench(tmp_path) as box:
        minus = CODES["pad-minus"]
        box.app.apply("start")
        await box.play(await box.plug(), [(0, 1, minus, 1), *[(33, 1, minus, 2)] * 90, (9, 1, minus, 0)])
        assert box.status["players"] == 8


@on_a_loop
async def test_a_held_key_stops_when_its_pad_is_pulled_out_or_events_are_lost(tmp_path):
    async with bench(tmp_path) as box:
        pad, before = await box.plug(), box.status["remaining"]
        await box.play(pad, [(0, 1, CODES["up"], 1), (10, 0, 3, 0)])
        await box.wait(5000)
        await box.play(pad, [(0, 1, CODES["up"], 1)])
        await box.unplug()
        await box.wait(5000)
        assert box.status["remaining"] == before + 120


@on_a_loop
async def test_a_keypad_that_cannot_be_opened_is_named_and_the_rest_work(tmp_path):
    async with bench(tmp_path, Config(keypads={"acme": Keypad(keys={"f9": "start"})})) as box:
        box.nodes["event7"] = OSError(errno.EBUSY, "busy")
        await box.tap(await box.plug("ACME"), "f9")
        assert box.status["running"]
        assert english(box.keypads.fault) == "Another program has taken a keypad"
        del box.nodes["event7"]
        await box.keypads.scan()
        assert english(box.keypads.fault) == ""


@on_a_loop
async def test_a_learnt_button_holds_for_its_own_device_only(tmp_path):
    async with bench(tmp_path) as box:
        clicker, other = await box.plug("Odd  clicker"), await box.plug("Other", "event1")
        show(box, "teach register")
        await box.tap(clicker, "num-lock f9")
        assert (box.status["screen"], box.status["entries"]) == ("clock", 9)
        await box.tap(other, "f9")
        await box.tap(clicker, "f9")
        assert box.status["entries"] == 10


@on_a_loop
async def test_the_way_out_of_the_menus_cannot_be_given_away(tmp_path):
    async with bench(tmp_path) as box:
        show(box, "teach bust")
        await box.tap(await box.plug(), "pad-enter")
        assert (box.status["screen"], box.status["running"]) == ("clock", False)
        assert box.app.session.box.hardware.learnt == ()


@on_a_loop
async def test_the_test_screen_shows_presses_and_leaves_the_game_alone(tmp_path):
    async with bench(tmp_path) as box:
        pad = await box.plug("Pad")
        show(box, "test-buttons")
        await box.tap(pad, "f9 pad-minus pad-minus")
        rows = english(views.view(box.app.current())).panel.sheet.rows
        assert rows[1:] == (("pad-minus", "Bust", "Pad"), ("f9", "Nothing", "Pad"))
        await box.tap(pad, "pad-minus")
        assert (box.status["screen"], box.status["players"]) == ("clock", 9)
        assert box.app.questions["presses"]()[-1] == {
            "number": 4,
            "device": "Pad",
            "button": "pad-minus",
            "key": "bust",
        }


def test_mice_and_the_boxs_own_power_button_are_not_grabbed():
    assert not is_keypad([0x110, 0x111]) and not is_keypad([116, 143]) and not is_keypad([])
    assert is_keypad([116, CODES["ok"]]) and is_keypad([0x120])
