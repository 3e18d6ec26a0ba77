"""Does the work behind the Wi-Fi pages, and keeps them told of how the radio stands."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from kiosk.app.attachment import Attachment
from kiosk.app.loop import App
from kiosk.app.wifi.fallback import Fallback, Move
from kiosk.control.parts.network import requests, wifi
from kiosk.control.parts.network.requests import Failure, with_wifi
from kiosk.control.parts.network.state import HOTSPOT_ADDRESS, Country, Network
from kiosk.control.requests import EraseFiles
from kiosk.core.durations import MINUTE, SECOND
from kiosk.core.errors import Refusal
from kiosk.devices.system.card import System
from kiosk.devices.wifi.region import Regions
from kiosk.devices.wifi.station import Station

T = TypeVar("T")

# Seconds for which the old network stays, so that a phone that asked hears back and gets its last page.
GRACE = 3.0
_LOOK_OFTEN, _LOOK_SELDOM = 3 * SECOND, 30 * SECOND
_STARTING = 2 * MINUTE  # NetworkManager starts after the clock


class WifiJobs(Attachment):
    def __init__(self, app: App, station: Station, regions: Regions, system: System) -> None:
        self._app, self._station, self._regions, self._system = app, station, regions, system
        self._fallback = Fallback()
        self._started_at = self._looked_at = app.clocks.boot_ms()
        self._looking = asyncio.Lock()  # so that an older sight never replaces a newer
        self._setting_region = asyncio.Lock()
        self._round: asyncio.Task[None] | None = None
        app.serve(requests.StartHotspot, self._start_hotspot)
        app.serve(requests.JoinNetwork, self._join)
        app.serve(requests.ForgetNetwork, self._forget)
        app.serve(requests.SwitchRadioOff, self._switch_off)
        app.serve(requests.Scan, self._scan)
        app.serve(requests.ListCountries, self._countries)
        app.serve(requests.SetRegion, self._set_region)
        app.serve(EraseFiles, self._erase)

    async def start(self) -> None:
        self._report_region()
        self._round = asyncio.create_task(self._go_round())

    async def stop(self) -> None:
        if self._round:
            self._round.cancel()

    def changed(self) -> None:
        session, now = self._app.session, self._app.clocks.boot_ms()
        self._app.notice("wifi", wifi.notice(session))
        watched = session.address.startswith(("wifi", "phones", "box")) or now - self._started_at < _STARTING
        due = now - self._looked_at >= (_LOOK_OFTEN if watched else _LOOK_SELDOM)
        if due and self._round and self._round.done() and not session.wifi.busy:
            finished, self._round = self._round, asyncio.create_task(self._go_round())
            finished.result()

    async def _go_round(self) -> None:
        await self._look()
        session = self._app.session
        in_use = session.address.startswith(("wifi", "edit-code")) or session.wifi.busy
        in_use = in_use or (session.wifi.radio.standing_in and self._system.has_neighbours(HOTSPOT_ADDRESS))
        if move := self._fallback.due(session.wifi.radio, self._app.clocks.boot_ms(), in_use):
            with suppress(Refusal):
                await self._seen(
                    self._station.stand_in() if move is Move.STAND_IN else self._station.try_the_halls()
                )

    async def _look(self) -> None:
        async with self._looking:
            self._looked_at = self._app.clocks.boot_ms()
            radio = await self._station.look()
            self._app.update(lambda session: with_wifi(session, radio=radio))

    async def _seen(self, work: Awaitable[T]) -> T:
        try:
            result = await work
        except Refusal:
            await self._look()
            raise
        await self._look()
        return result

    async def _changing(self, work: Callable[[], Awaitable[T]]) -> T:
        if self._app.session.network.url:
            await asyncio.sleep(GRACE)
        return await self._seen(work())

    async def _start_hotspot(self, request: requests.StartHotspot) -> Failure | None:
        return await self._changing(lambda: self._station.start_hotspot(request.new_password))

    async def _join(self, request: requests.JoinNetwork) -> Failure | None:
        return await self._changing(lambda: self._station.join(request.network, request.password))

    async def _forget(self, request: requests.ForgetNetwork) -> Failure | None:
        await self._changing(lambda: self._station.forget(request.ssid))
        return None

    async def _switch_off(self, request: requests.SwitchRadioOff) -> Failure | None:
        await self._changing(self._station.switch_off)
        return None

    async def _scan(self, request: requests.Scan) -> tuple[Network, ...]:
        async with self._setting_region:  # the radio must know its country first
            return await self._seen(self._station.scan())

    async def _countries(self, request: requests.ListCountries) -> tuple[Country, ...]:
        return await asyncio.to_thread(self._regions.countries, self._app.language.code)

    async def _set_region(self, request: requests.SetRegion) -> None:
        async with self._setting_region:
            try:
                await self._regions.set(request.region)
            finally:
                self._report_region()

    def _report_region(self) -> None:
        region = self._regions.current()
        self._app.update(lambda session: with_wifi(session, region=region))

    async def _erase(self, request: EraseFiles) -> None:
        """With no grace for phones, since the plug may be pulled at once."""
        await self._look()
        if self._app.session.wifi.offered:
            await self._seen(self._station.erase())
            self._app.update(lambda session: with_wifi(session, networks=(), change=None))
