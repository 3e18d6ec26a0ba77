"""The box's radio: its own Wi-Fi or the hall's, and the way from one to the other.

NetworkManager keeps the profiles, and brings the right one up at power-on with no help from the clock. A new
profile reaches flash only once it has worked, and before the one that it replaces is changed. So a power cut
at any moment leaves the box on the old network or the new.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from kiosk.control.parts.network.requests import Failure
from kiosk.control.parts.network.state import Hotspot, Mode, Network, Radio, name_of
from kiosk.core.errors import Refusal
from kiosk.core.fields import Secret
from kiosk.core.words import Text
from kiosk.devices.system.bus import BusError, Connect, connected
from kiosk.devices.wifi import profiles
from kiosk.devices.wifi.profiles import Profile
from kiosk.devices.wifi.service import Device, NetworkService

log = logging.getLogger(__name__)

_NO_RADIO = Text("The box's Wi-Fi radio is missing, or is blocked by a switch.")


class Station:
    def __init__(self, connect: Connect = connected) -> None:
        self._connect = connect
        self._turn = asyncio.Lock()
        self._hotspots: dict[str, Hotspot] = {}  # by uuid, since asking for a password is slow
        self._heard: tuple[Network, ...] = ()

    async def look(self) -> Radio:
        """NetworkManager starts after the clock, so at first there is no radio."""
        with suppress(BusError):
            async with self._connect() as router:
                return await self._radio(NetworkService(router))
        return Radio()

    async def scan(self) -> tuple[Network, ...]:
        async with self._job() as (service, device):
            await self._wake(service, device)
            # A scan that was already under way, or the first after waking, can end with nothing.
            return await self._scan(service, device) or await self._scan(service, device)

    async def start_hotspot(self, new_password: bool = False) -> Failure | None:
        async with self._job() as (service, device):
            await self._wake(service, device)
            kept = _hotspot_among(await service.profiles())
            if kept and not new_password:
                path, hotspot, known_as = kept.path, await self._hotspot(service, kept), kept.uuid
            else:
                hotspot = profiles.new_hotspot(name_of(kept.ssid) if kept else "")
                settings = profiles.for_hotspot(hotspot, preferred=False)
                path, known_as = await service.add(settings), settings["connection"]["uuid"][1]
            is_new = not kept or path != kept.path
            if not (kept and device.active == kept.path):
                await self._scan(service, device)
            if device.active != path and (failure := await self._try(service, device, path, is_new)):
                return failure
            await service.keep(path, profiles.for_hotspot(hotspot, True, known_as))
            for other in await service.profiles():
                if other.is_hotspot and other.path != path:
                    await service.delete(other.path)
            return None

    async def join(self, network: Network, password: Secret | None) -> Failure | None:
        async with self._job() as (service, device):
            await self._wake(service, device)
            same = [one for one in _halls(await service.profiles()) if one.ssid == network.ssid]
            known = None if password else max(same, key=lambda one: one.ours, default=None)
            path = known.path if known else await service.add(profiles.for_hall(network, password))
            if failure := await self._try(service, device, path, is_new=not known):
                return failure
            if not known or known.ours:
                await service.keep(path)
            await self._stand_down(service)
            for old in same:
                if old.ours and old.path != path:
                    await service.delete(old.path)
            return None

    async def forget(self, ssid: bytes) -> None:
        async with self._job() as (service, device):
            found = await service.profiles()
            gone = [one.path for one in _halls(found) if one.ssid == ssid]
            for path in gone:
                await service.delete(path)
            left = [one for one in _halls(found) if one.ssid != ssid]
            if (kept := _hotspot_among(found)) and device.switched_on and not left:
                await self._prefer(service, kept, True)
                if device.active != kept.path:
                    await service.activate(kept.path, device)

    async def switch_off(self) -> None:
        async with self._job() as (service, _):
            await service.switch(False)
            await self._stand_down(service)

    async def erase(self) -> None:
        """Leaves a network that the machine's owner set up, as that may be their only way in."""
        async with self._job() as (service, _):
            found = await service.profiles()
            if all(profile.ours for profile in found):
                await service.switch(False)
            for profile in found:
                if profile.ours:
                    await service.delete(profile.path)
            self._hotspots, self._heard = {}, ()

    async def stand_in(self) -> None:
        """Starts the hotspot until the next power-on, if the box is still on no network."""
        async with self._job() as (service, device):
            if (
                not device.active
                and device.switched_on
                and (kept := _hotspot_among(await service.profiles()))
            ):
                await service.activate(kept.path, device)

    async def try_the_halls(self) -> None:
        """Leaves a hotspot that is standing in, if a known network will have the box."""
        async with self._job() as (service, device):
            found = await service.profiles()
            if (kept := _hotspot_among(found)) and device.active == kept.path and not kept.autoconnect:
                for hall in _halls(found):
                    if not await service.activate(hall.path, device):
                        return
                await service.activate(kept.path, device)

    @asynccontextmanager
    async def _job(self) -> AsyncIterator[tuple[NetworkService, Device]]:
        try:
            async with self._turn, self._connect() as router:
                service = NetworkService(router)
                if not (device := await service.device()):
                    raise Refusal(_NO_RADIO)
                yield service, device
        except BusError as error:
            log.warning("NetworkManager failed: %s", error)
            raise Refusal(
                Text("The system would not change the Wi-Fi. Restart the box, and try again.")
            ) from None

    async def _wake(self, service: NetworkService, device: Device) -> None:
        if not await service.awake(device):
            raise Refusal(_NO_RADIO)

    async def _try(self, service: NetworkService, device: Device, path: str, is_new: bool) -> Failure | None:
        """After a failure the box is back where it was, or else on its own Wi-Fi if it has ever had one."""
        try:
            failure = await service.activate(path, device)
        except BusError as error:
            log.warning("NetworkManager would not use a profile: %s", error)
            failure = Failure.OTHER
        if not failure:
            return None
        log.warning("The Wi-Fi could not be changed: %s", failure.name)
        if is_new:
            await service.delete(path)
        kept = _hotspot_among(await service.profiles())
        for earlier in dict.fromkeys((device.active, kept.path if kept else "")):
            with suppress(BusError):
                if earlier not in ("", path) and not await service.activate(earlier, device):
                    break
        return failure

    async def _scan(self, service: NetworkService, device: Device) -> tuple[Network, ...]:
        """A Pi may hear nothing while it is a hotspot. Then the list from before must do."""
        kept = _hotspot_among(await service.profiles())
        heard = sorted(await service.scan(device), key=lambda network: -(network.strength or 0))
        strongest: dict[bytes, Network] = {}
        for network in heard:
            if network.ssid.strip(b"\0") and not (kept and network.ssid == kept.ssid):
                strongest.setdefault(network.ssid, network)
        if strongest or not (kept and device.active == kept.path):
            self._heard = tuple(strongest.values())
        return self._heard

    async def _stand_down(self, service: NetworkService) -> None:
        if kept := _hotspot_among(await service.profiles()):
            await self._prefer(service, kept, False)

    async def _prefer(self, service: NetworkService, kept: Profile, preferred: bool) -> None:
        if kept.autoconnect != preferred:
            hotspot = await self._hotspot(service, kept)
            await service.keep(kept.path, profiles.for_hotspot(hotspot, preferred, kept.uuid))

    async def _hotspot(self, service: NetworkService, kept: Profile) -> Hotspot:
        if kept.uuid not in self._hotspots:
            self._hotspots[kept.uuid] = Hotspot(name_of(kept.ssid), await service.password(kept.path))
        return self._hotspots[kept.uuid]

    async def _radio(self, service: NetworkService) -> Radio:
        if not (device := await service.device()):
            return Radio()
        found = await service.profiles()
        active = next((profile for profile in found if profile.path == device.active), None)
        kept = active if active and active.is_hotspot else _hotspot_among(found)
        mode = Mode.IDLE if device.switched_on else Mode.OFF
        if active and mode is Mode.IDLE and (active.is_hotspot or not active.is_access_point):
            mode = Mode.HOTSPOT if active.is_hotspot else Mode.HALL
        return Radio(
            mode,
            active.ssid if active and mode is Mode.HALL else b"",
            tuple(sorted({profile.ssid for profile in _halls(found)})),
            await self._hotspot(service, kept) if kept else None,
            bool(kept and kept.autoconnect),
        )


def _halls(found: list[Profile]) -> list[Profile]:
    return [profile for profile in found if not profile.is_access_point]


def _hotspot_among(found: list[Profile]) -> Profile | None:
    return max((one for one in found if one.is_hotspot), key=lambda one: one.autoconnect, default=None)
