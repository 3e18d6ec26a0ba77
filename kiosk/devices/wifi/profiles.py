"""NetworkManager's profiles: those that the clock makes, and how any Wi-Fi profile is read."""

import secrets
import uuid
from dataclasses import dataclass
from typing import Any

from kiosk.control.parts.network.state import HOTSPOT_ADDRESS, Hotspot, Network, Security
from kiosk.core.fields import Secret

Settings = dict[str, dict[str, tuple[str, Any]]]

WIRELESS, SECURITY = "802-11-wireless", "802-11-wireless-security"

_OURS = "clubclock-"
_HOTSPOT = f"{_OURS}hotspot"
_KEY_MANAGEMENT = {Security.ENHANCED_OPEN: "owe", Security.WPA2: "wpa-psk", Security.WPA3: "sae"}
_NO_PMF = ("i", 1)  # protected management frames break a Pi's hotspot, and joining on a Pi 3B
_CHANNELS = (1, 6, 11)  # allowed in every country, so the hotspot need not ask for one
_LETTERS = "abcdefghjkmnpqrstuvwxyz"


@dataclass(frozen=True)
class Profile:
    path: str
    uuid: str
    name: str
    ssid: bytes
    is_access_point: bool
    autoconnect: bool

    @property
    def ours(self) -> bool:
        return self.name.startswith(_OURS)

    @property
    def is_hotspot(self) -> bool:
        return self.name == _HOTSPOT


def read(path: str, settings: Settings) -> Profile | None:
    """None for a cable's, or any other kind. NetworkManager leaves out each value that is the default."""
    if "ssid" not in settings.get(WIRELESS, {}):
        return None
    about, wireless = settings["connection"], settings[WIRELESS]
    return Profile(
        path,
        about["uuid"][1],
        about["id"][1],
        bytes(wireless["ssid"][1]),
        wireless.get("mode", ("s", ""))[1] == "ap",
        about.get("autoconnect", ("b", True))[1],
    )


def new_hotspot(name: str = "") -> Hotspot:
    password = "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))
    return Hotspot(name or f"Club Clock {secrets.randbelow(9000) + 1000}", Secret(password))


def for_hotspot(hotspot: Hotspot, preferred: bool, known_as: str = "") -> Settings:
    """One that is preferred comes on at power-on, ahead of any other network."""
    address = {"address": ("s", HOTSPOT_ADDRESS), "prefix": ("u", 24)}
    return {
        "connection": _about(_HOTSPOT, known_as, preferred, priority=999),
        WIRELESS: {
            "ssid": ("ay", hotspot.name.encode()),
            "mode": ("s", "ap"),
            "band": ("s", "bg"),
            "channel": ("u", _CHANNELS[sum(hotspot.name.encode()) % len(_CHANNELS)]),
        },
        SECURITY: {
            "key-mgmt": ("s", "wpa-psk"),
            "psk": ("s", hotspot.password.reveal()),
            "proto": ("as", ["rsn"]),
            "pairwise": ("as", ["ccmp"]),
            "group": ("as", ["ccmp"]),
            "pmf": _NO_PMF,
        },
        "ipv4": {"method": ("s", "shared"), "address-data": ("aa{sv}", [address])},
        "ipv6": {"method": ("s", "disabled")},
    }


def for_hall(network: Network, password: Secret | None) -> Settings:
    settings: Settings = {
        "connection": _about(f"{_OURS}hall-{secrets.token_hex(4)}", "", True, priority=1),
        WIRELESS: {"ssid": ("ay", network.ssid), "hidden": ("b", network.strength is None)},
        # Phones find the box by IPv4, so a network that gives it none has failed.
        "ipv4": {"method": ("s", "auto"), "may-fail": ("b", False)},
    }
    if network.security in _KEY_MANAGEMENT:
        settings[SECURITY] = {"key-mgmt": ("s", _KEY_MANAGEMENT[network.security])}
        if password:
            settings[SECURITY]["psk"] = ("s", password.reveal())
        if network.security is Security.WPA2:
            settings[SECURITY]["pmf"] = _NO_PMF
    return settings


def _about(name: str, known_as: str, autoconnect: bool, priority: int) -> dict[str, tuple[str, Any]]:
    return {
        "id": ("s", name),
        "uuid": ("s", known_as or str(uuid.uuid4())),
        "type": ("s", WIRELESS),
        "autoconnect": ("b", autoconnect),
        "autoconnect-priority": ("i", priority),
    }
