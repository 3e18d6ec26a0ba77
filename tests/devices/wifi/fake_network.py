"""NetworkManager with one radio, some routers in reach, and a flash that outlasts a power cut.

Its states, reasons and flags are those that NetworkManager 1.52 gave on simulated radios.
"""

import copy
from dataclasses import dataclass
from itertools import count

from tests.devices.system.fake_bus import FakeService, ServiceError

NAME, ROOT = "org.freedesktop.NetworkManager", "/org/freedesktop/NetworkManager"
LOOPBACK, RADIO = f"{ROOT}/Devices/1", f"{ROOT}/Devices/2"
WIRELESS, SECURITY = "802-11-wireless", "802-11-wireless-security"
WPA2, WPA3, ENTERPRISE = 0x188, 0x488, 0x288


@dataclass
class Router:
    ssid: bytes
    password: str = ""
    flags: int = WPA2
    strength: int = 100
    hidden: bool = False
    gives_addresses: bool = True


def value(settings, group, name, default=None):
    return settings.get(group, {}).get(name, ("", default))[1]


class FakeNetwork(FakeService):
    name = NAME

    def __init__(self, *routers):
        super().__init__()
        self.routers = list(routers)
        self.has_radio, self.on, self.can_be_hotspot, self.scans_as_hotspot = True, False, True, True
        self.profiles, self.flash, self.active, self.scans = {}, {}, None, 0
        self.moments = []  # what was on flash after each write
        self._numbers = count(1)

    @property
    def on_air(self):
        """The network that the box is on, or is."""
        return self.active and value(self.profiles[self.active], WIRELESS, "ssid")

    @property
    def is_hotspot(self):
        return bool(self.active) and value(self.profiles[self.active], WIRELESS, "mode") == "ap"

    @property
    def password(self):
        return value(self.profiles[self.active], SECURITY, "psk")

    def owners_profile(self, ssid, password):
        """As Raspberry Pi Imager leaves one."""
        about = {"id": ("s", "preconfigured"), "uuid": ("s", "0"), "type": ("s", WIRELESS)}
        security = {"key-mgmt": ("s", "wpa-psk"), "psk": ("s", password)}
        self.flash[f"{ROOT}/Settings/0"] = {
            "connection": about,
            WIRELESS: {"ssid": ("ay", ssid)},
            SECURITY: security,
        }
        self.on = True
        self.power_cut()

    def power_cut(self, moment=None):
        self.on, self.flash = moment or (self.on, self.flash)
        self.profiles, self.active = copy.deepcopy(self.flash), None
        self._autoconnect()

    def lose_routers(self):
        self.routers, self.active = [], None

    def _autoconnect(self):
        wanted = [path for path, one in self.flash.items() if value(one, "connection", "autoconnect", True)]
        wanted.sort(key=lambda path: -value(self.flash[path], "connection", "autoconnect-priority", 0))
        self.active = next((path for path in wanted if self.on and not self._reason(path)), None)

    def _reason(self, path):
        profile = self.profiles[path]
        if value(profile, WIRELESS, "mode") == "ap":
            return 0 if self.can_be_hotspot else 11
        router = next((one for one in self.routers if one.ssid == value(profile, WIRELESS, "ssid")), None)
        if not router or (router.hidden and not value(profile, WIRELESS, "hidden")):
            return 53
        if value(profile, SECURITY, "key-mgmt") != {WPA2: "wpa-psk", WPA3: "sae", 0: None}[router.flags]:
            return 53
        return (
            7
            if value(profile, SECURITY, "psk", "") != router.password
            else 0
            if router.gives_addresses
            else 5
        )

    def _written(self):
        self.moments.append((self.on, copy.deepcopy(self.flash)))

    def _heard(self):
        routers = self.routers if self.on and (self.scans_as_hotspot or not self.is_hotspot) else []
        return [*routers, *([Router(self.on_air, strength=0)] if self.is_hotspot else [])]

    def GetAll(self, path, interface):
        kind = interface.removeprefix(NAME)
        if kind == "":
            found = {
                "Devices": ("ao", [LOOPBACK, *[RADIO] * self.has_radio]),
                "WirelessEnabled": ("b", self.on),
            }
        elif kind == ".Device":
            state = 100 if self.active or path == LOOPBACK else 30 if self.on else 20
            found = {
                "DeviceType": ("u", 2 if path == RADIO else 32),
                "State": ("u", state),
                "ActiveConnection": ("o", f"{ROOT}/ActiveConnection/1" if self.active else "/"),
            }
        elif kind == ".Connection.Active":
            found = {"Connection": ("o", self.active or "/")}
        elif kind == ".Device.Wireless":
            points = [f"{ROOT}/AccessPoint/{number}" for number in range(len(self._heard()))]
            found = {"LastScan": ("x", self.scans), "AccessPoints": ("ao", points)}
        else:
            router = self._heard()[int(path.rpartition("/")[2])]
            found = {
                "Ssid": ("ay", b"" if router.hidden else router.ssid),
                "Flags": ("u", int(bool(router.flags or router.password))),
                "WpaFlags": ("u", 0),
                "RsnFlags": ("u", router.flags),
                "Strength": ("y", router.strength),
            }
        return "a{sv}", found

    def Set(self, path, interface, name, given):
        assert name == "WirelessEnabled"
        self.on = given[1]
        self._written()
        self._autoconnect()

    def RequestScan(self, path, options):
        if self.is_hotspot and not self.scans_as_hotspot:
            raise ServiceError(f"{NAME}.Device.NotAllowed", "Scanning not allowed")
        self.scans += 1

    def ListConnections(self, path):
        return "ao", [f"{ROOT}/Settings/lo", *self.profiles]

    def GetSettings(self, path):
        if path.endswith("/lo"):
            return "a{sa{sv}}", {"connection": {"id": ("s", "lo"), "type": ("s", "loopback")}}
        settings = copy.deepcopy(self.profiles[path])
        settings.get(SECURITY, {}).pop("psk", None)
        if value(settings, "connection", "autoconnect"):
            del settings["connection"]["autoconnect"]
        return "a{sa{sv}}", settings

    def GetSecrets(self, path, group):
        return "a{sa{sv}}", {group: {"psk": self.profiles[path][group]["psk"]}}

    def AddConnection2(self, path, settings, flags, options):
        new = f"{ROOT}/Settings/{next(self._numbers)}"
        self.profiles[new] = settings
        self.Update2(new, {}, flags, options)
        return "oa{sv}", new, {}

    def Update2(self, path, settings, flags, options):
        assert not settings or settings["connection"]["uuid"] == self.profiles[path]["connection"]["uuid"]
        self.profiles[path] = settings or self.profiles[path]
        if flags & 1:
            self.flash[path] = self.profiles[path]
            self._written()
        return "a{sv}", {}

    def Delete(self, path):
        del self.profiles[path]
        self.flash.pop(path, None)
        self._written()
        if self.active == path:
            self._autoconnect()

    def ActivateConnection(self, path, profile, device, specific):
        if not self.on or profile not in self.profiles:
            raise ServiceError(f"{NAME}.UnknownConnection", "Connection is not available on device wlan0")
        reason = self._reason(profile)
        states = [(110, 60), (30, 60)] if self.active else []
        states += [(40, 0), (50, 0), (60, 0), (40, 0), (50, 0)]
        states += [(120, reason), (30, 0)] if reason else [(70, 0), (80, 0), (90, 0), (100, 0)]
        self.active = None if reason else profile
        for state, why in states:
            self.emit(RADIO, f"{NAME}.Device", "StateChanged", "uuu", state, 0, why)
        return "o", f"{ROOT}/ActiveConnection/1"
