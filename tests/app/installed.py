"""A box on the card, in the director's words: the real loop and adapters, on a fake system."""

import asyncio
import io
import shutil
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

from kiosk.app.exchange.usb import StickJobs
from kiosk.app.loop import App
from kiosk.app.phones import listener
from kiosk.app.upkeep.reports import Reports
from kiosk.app.upkeep.updates import Updates
from kiosk.app.wifi import jobs
from kiosk.control.menus import views
from kiosk.control.parts.hardware.machine import SwitchOff
from kiosk.control.status import status
from kiosk.core.keys import Stroke
from kiosk.devices.system import checks, rauc, systemd
from kiosk.devices.system.card import System
from kiosk.devices.wifi import service
from kiosk.devices.wifi.region import Regions
from kiosk.devices.wifi.station import Station
from kiosk.files.sticks import Sticks
from kiosk.games.catalogue import GAMES
from tests.app.fakes import HandClocks, turn
from tests.devices.system.fake_rauc import FakeRauc
from tests.devices.wifi.fake_network import FakeNetwork, Router
from tests.english import english

HALL, PASSWORD = "Village Hall", ' open  "sesame" '
ZONES = """# code\tcoordinates\tzone
DE\t+5230+01322\tEurope/Berlin\tmost of Germany
DE\t+4742+00841\tEurope/Busingen\tBusingen
GB\t+513030-0000731\tEurope/London
HT\t+1832-07220\tAmerica/Port-au-Prince
AX\t+6006+01957\tEurope/Mariehamn
"""


class _Unheard(listener.Phones):
    def _listen(self):
        return io.BytesIO()


class Hall:
    """All that outlasts a power cut: the box's files, its system, a stick and the hall's router."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.root, self.stick = folder, folder / "root", folder / "media" / "CLUB"
        self.network, self.rauc = FakeNetwork(Router(HALL.encode(), PASSWORD)), FakeRauc()
        self.units, self.broken_units, self.restarts, self.boots = [], set(), 0, 0
        self.stick.mkdir(parents=True)
        self.write("usr/share/zoneinfo/zone.tab", ZONES)
        self.write("etc/rauc/system.conf", "")
        self.write("etc/systemd/system/clubclock-report.service", "")
        self.write("run/systemd/units/invocation:clubclock-network.service", "")
        self.runs("A", "1.0.0-20261201.0900")
        monkeypatch.setattr(jobs, "GRACE", 0)
        monkeypatch.setattr(service, "LOOK_EVERY", 0)
        monkeypatch.setattr(rauc, "LOOK_EVERY", 0.001)
        monkeypatch.setattr(systemd, "output_of", self._systemctl)
        monkeypatch.setattr(listener.address, "own_address", self._address)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def runs(self, slot, version):
        self.write("proc/cmdline", f"quiet rauc.slot={slot} panic=5\n")
        self.write("etc/os-release", f"ID=debian\nIMAGE_ID=clubclock\nIMAGE_VERSION={version}\n")

    def pull_stick(self):
        shutil.rmtree(self.stick)

    def _address(self):
        return "10.42.0.1" if self.network.is_hotspot else "192.168.7.54" if self.network.active else None

    async def _systemctl(self, *words, seconds):
        self.units.append(unit := words[-1])
        name, _, value = unit.removesuffix(".service").partition("@")
        if name in self.broken_units:
            return None
        if name == "clubclock-country":
            self.write("var/lib/clubclock-region/country", f"{value}\n")
        elif name == "clubclock-zone":
            (link := self.root / "etc/localtime").unlink(missing_ok=True)
            link.symlink_to(self.root / "usr/share/zoneinfo" / value.replace("-", "/").replace("\\x2d", "-"))
        return ""

    async def _switch_off(self, request):
        self.restarts += request.restart
        return True

    def attach(self, app, listen=None):
        """With no address to listen on, the box acts as on its usual one, but opens no port."""
        system, sticks = System(self.root), Sticks(self.stick.parent, mounted_only=False)
        app.report(hardware=replace(app.session.hardware, appliance=True))
        app.serve(SwitchOff, self._switch_off)
        app.questions["checks"] = lambda: [checks.as_json(checks.time_of_day(False))]
        Reports(app, sticks, system)
        app.attachments += [
            StickJobs(app, sticks),
            listener.Phones(app, *listen, system)
            if listen
            else _Unheard(app, *listener.DEFAULT_LISTEN, system),
            jobs.WifiJobs(app, Station(self.network.connect), Regions(self.root), system),
            Updates(app, sticks, rauc.Rauc(self.rauc.connect), system),
        ]

    @asynccontextmanager
    async def box(self, *commands, same_boot=False):
        clocks = HandClocks()
        if not same_boot:
            self.boots += 1
            self.network.power_cut()
        clocks.boot = str(self.boots)
        app = App(GAMES, self.folder / "state", clocks)
        self.attach(app)
        task = asyncio.create_task(app.run())
        try:
            await turn(app)
            box = Director(app, self)
            yield await (await box.settled()).do(*commands)
        finally:
            app.stop()
            await task


class Director:
    def __init__(self, app, hall):
        self.app, self.hall, self.presses = app, hall, 0
        self.seen = []  # every view, also those shown while the box was busy

    @property
    def view(self):
        return english(views.view(self.app.current()))

    @property
    def text(self):
        return " ".join((self.view.panel.title, *self.view.panel.text))

    @property
    def rows(self):
        return {row.label: row.value for row in self.view.panel.rows}

    @property
    def notices(self):
        return status(self.app.current())["notices"]

    def _is_busy(self):
        waited_for = 1 if self.hall.rauc.installing else 0
        rounds = [one._round for one in self.app.attachments if isinstance(one, jobs.WifiJobs)]
        return len(self.app._errands._running) > waited_for or not all(one and one.done() for one in rounds)

    async def settled(self):
        """Until the box has done all that it was asked, but for an installation."""
        self.seen.append(views.view(self.app.current()))
        await turn(self.app)
        while self._is_busy():
            await asyncio.sleep(0.001)
            await turn(self.app)
        await turn(self.app)
        self.seen.append(views.view(self.app.current()))
        return self

    async def until(self, check):
        async with asyncio.timeout(30):
            while not check():
                await asyncio.sleep(0.001)
        return await self.settled()

    async def do(self, *lines):
        for line in lines:
            await self.app.command(line)
            await self.settled()
        return self

    async def wait(self, seconds):
        for _ in range(0, seconds, 10):
            self.app.clocks.now += min(seconds, 10) * 1000
            await self.settled()

    async def press(self, key, held=0):
        self.presses += 1
        self.app.stroke(key if isinstance(key, Stroke) else Stroke(key))
        self.app.clocks.now += held
        self.app.stroke(replace(key, down=False) if isinstance(key, Stroke) else Stroke(key, down=False))
        await self.settled()

    async def choose(self, *labels):
        """With only the two buttons: Start/Pause chooses, or opens the menu if held, and Bust moves on."""
        for label in labels:
            if not self.view.panel:
                await self.press("start-pause", held=1000)
            stops = [*self.view.panel.rows, *self.view.panel.buttons]
            labels = [stop.label for stop in stops]
            assert label in labels, labels
            for _ in range((labels.index(label) - [stop.focused for stop in stops].index(True)) % len(stops)):
                await self.press("bust")
            await self.press("start-pause")

    async def type(self, text):
        for char in text:
            await self.press(Stroke(char=char))
        await self.press("menu")

    def leave_menu(self):
        self.app.update(lambda session: session.showing(()))


def files_in(folder: Path):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


if __name__ == "__main__":
    # The real program on this fake system, for a browser to reach.
    from pytest import MonkeyPatch

    from kiosk.cli.main import main

    def attach(app, options):
        hall = Hall(options.state_dir / "hall", MonkeyPatch())
        (hall.stick / "new.raucb").write_text("2.0")
        jobs.GRACE = 3
        hall.attach(app, options.listen)

    listener.attach = attach
    raise SystemExit(main())
