import asyncio
import socket

from kiosk.app.appliance import wiring
from kiosk.app.options import Options
from kiosk.control.menus import navigation, views
from tests.app.fakes import on_a_loop, passing, running, turn
from tests.english import english


@on_a_loop
async def test_the_watchdog_is_fed_only_by_the_loops_steps(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        systemd.setblocking(False)
        async with running(tmp_path) as app:
            app.attachments.append(watchdog := wiring.Watchdog(app))
            await watchdog.start()
            await passing(app, 4000)
        assert [systemd.recv(99) for _ in range(4)] == [b"READY=1", *[b"WATCHDOG=1"] * 2, b"STOPPING=1"]


@on_a_loop
async def test_the_file_reaches_the_window_and_the_speaker(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text('[display]\nmargin = 4\n[audio]\ndevice = "usb"\n[keys]\npad-0 = "bust"\npage-up = "up"')
    async with running(tmp_path) as app:
        outputs = wiring.attach(app, Options(tmp_path, config=path))
        assert (outputs.audio, outputs.keymap) == ("usb", {"pad-0": "bust", "page-up": "up"})
        assert views.view(app.current()).margin == 4


@on_a_loop
async def test_a_mistake_is_on_the_tv_and_on_the_check_up_screen(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text("[display]\nmargin = 40")
    async with running(tmp_path) as app:
        wiring.attach(app, Options(tmp_path, config=path))
        app.update(lambda session: navigation.opened(session, "check-up"))
        async with asyncio.timeout(60):
            while not app.session.hardware.checks:
                await turn(app)
        view = english(views.view(app.current()))
        assert view.notices[0].text.startswith("box.toml line 2: margin must be")
        assert (view.panel.rows[-1].label, view.panel.rows[-1].value) == ("Configuration", "Needs a look")
