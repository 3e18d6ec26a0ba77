"""NetworkManager's D-Bus interface, as far as one radio needs it. The numbers are its own."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from kiosk.control.parts.network.requests import Failure
from kiosk.control.parts.network.state import Network, Security
from kiosk.core.fields import Secret
from kiosk.devices.system.bus import BusError, Remote
from kiosk.devices.wifi import profiles
from kiosk.devices.wifi.profiles import Profile, Settings

_NAME, _ROOT = "org.freedesktop.NetworkManager", "/org/freedesktop/NetworkManager"
_WIFI = 2
_UNMANAGED, _UNAVAILABLE, _PREPARING, _ACTIVATED, _FAILED = 10, 20, 40, 100, 120
_TO_DISK, _IN_MEMORY, _BLOCK_AUTOCONNECT = 0x1, 0x2, 0x20
_PRIVACY = 0x1
_SECURITIES = {0x100: Security.WPA2, 0x400: Security.WPA3, 0x800: Security.ENHANCED_OPEN}
_FAILURES = {7: Failure.WRONG_PASSWORD, 53: Failure.NOT_FOUND} | dict.fromkeys(
    (5, 15, 16, 17), Failure.NO_ADDRESS
)

# In seconds.
LOOK_EVERY = 0.5
LONGEST_ACTIVATION = 150
_LONGEST_WAKING = 30
_LONGEST_SCAN = 15


@dataclass(frozen=True)
class Device:
    path: str
    switched_on: bool
    active: str = ""  # the path of the profile that it is connected with


class NetworkService:
    def __init__(self, router: Any) -> None:
        self._router = router

    def _at(self, path: str, interface: str = "") -> Remote:
        return Remote(self._router, _NAME, path, f"{_NAME}.{interface}" if interface else _NAME)

    async def device(self) -> Device | None:
        """The radio that is connected, or else the first."""
        whole, found = await self._at(_ROOT).properties(), []
        for path in whole["Devices"]:
            device = await self._at(path, "Device").properties()
            if device["DeviceType"] == _WIFI and device["State"] != _UNMANAGED:
                active = ""
                if device["State"] == _ACTIVATED:
                    active = (await self._at(device["ActiveConnection"], "Connection.Active").properties())[
                        "Connection"
                    ]
                found.append(Device(path, whole["WirelessEnabled"], active))
        return min(found, key=lambda device: not device.active, default=None)

    async def switch(self, on: bool) -> None:
        await self._at(_ROOT).set("WirelessEnabled", "b", on)

    async def awake(self, device: Device) -> bool:
        """A radio takes some seconds to be of use. One that is blocked by a switch never is."""
        if not device.switched_on:
            await self.switch(True)
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAKING):
                while (await self._at(device.path, "Device").properties())["State"] <= _UNAVAILABLE:
                    await asyncio.sleep(LOOK_EVERY)
                return True
        return False

    async def scan(self, device: Device) -> list[Network]:
        """Each access point. A radio that will not scan just now still has those that it last heard."""
        radio = self._at(device.path, "Device.Wireless")
        before = (await radio.properties())["LastScan"]
        with suppress(BusError, TimeoutError):
            async with asyncio.timeout(_LONGEST_SCAN):
                await radio.call("RequestScan", "a{sv}", {})
                while (await radio.properties())["LastScan"] == before:
                    await asyncio.sleep(LOOK_EVERY)
        heard = []
        for path in (await radio.properties())["AccessPoints"]:
            with suppress(BusError):  # it has gone since
                point = await self._at(path, "AccessPoint").properties()
                heard.append(Network(bytes(point["Ssid"]), _security(point), point["Strength"]))
        return heard

    async def profiles(self) -> list[Profile]:
        found = []
        for path in (await self._at(f"{_ROOT}/Settings", "Settings").call("ListConnections"))[0]:
            with suppress(BusError):  # it has gone since, or is another user's
                found.append(profiles.read(path, (await self._profile(path).call("GetSettings"))[0]))
        return [profile for profile in found if profile]

    async def password(self, path: str) -> Secret:
        (found,) = await self._profile(path).call("GetSecrets", "s", profiles.SECURITY)
        return Secret(found.get(profiles.SECURITY, {}).get("psk", ("s", ""))[1])

    async def add(self, settings: Settings) -> str:
        """Only in memory until it is kept, and not used until it is activated."""
        adding = self._at(f"{_ROOT}/Settings", "Settings")
        reply = await adding.call(
            "AddConnection2", "a{sa{sv}}ua{sv}", settings, _IN_MEMORY | _BLOCK_AUTOCONNECT, {}
        )
        return str(reply[0])

    async def keep(self, path: str, settings: Settings | None = None) -> None:
        """Puts it on flash, as it is or with these settings in place of all its own."""
        await self._profile(path).call("Update2", "a{sa{sv}}ua{sv}", settings or {}, _TO_DISK, {})

    async def delete(self, path: str) -> None:
        await self._profile(path).call("Delete")

    async def activate(self, path: str, device: Device) -> Failure | None:
        """The cause of a failure is told only in a signal: the device's own state moves on at once."""
        async with self._at(device.path, "Device").signals("StateChanged") as following:
            await self._at(_ROOT).call("ActivateConnection", "ooo", path, device.path, "/")
            begun = False  # until then, the news is of the connection before
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_ACTIVATION):
                    while True:
                        state, _, reason = await following()
                        begun = begun or state == _PREPARING
                        if begun and state == _ACTIVATED:
                            return None
                        if state <= _UNAVAILABLE or (begun and state > _ACTIVATED):
                            return _FAILURES.get(reason, Failure.OTHER) if state == _FAILED else Failure.OTHER
        return Failure.OTHER

    def _profile(self, path: str) -> Remote:
        return self._at(path, "Settings.Connection")


def _security(point: dict[str, Any]) -> Security:
    """Where a network offers WPA2 and WPA3, the first is what every Pi can do."""
    offered = point["WpaFlags"] | point["RsnFlags"]
    known = next((security for flag, security in _SECURITIES.items() if offered & flag), None)
    return known or (Security.UNSUPPORTED if point["Flags"] & _PRIVACY else Security.OPEN)
