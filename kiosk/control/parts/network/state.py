"""What the box is told about Wi-Fi. The system keeps all of it, so none is in the state, undo or a backup."""

from dataclasses import dataclass, field
from enum import Enum, auto

from kiosk.core.fields import Secret
from kiosk.core.words import BLANK, Words

LONGEST_NAME = 32  # bytes
HOTSPOT_ADDRESS = "10.42.0.1"  # the system's DNS and firewall rules name it too


def name_of(ssid: bytes) -> str:
    """A network's name may be in any encoding, and hold anything."""
    return "".join(char if char.isprintable() else "?" for char in ssid.decode(errors="replace"))


class Security(Enum):
    OPEN = auto()
    ENHANCED_OPEN = auto()  # encrypted, with no password
    WPA2 = auto()
    WPA3 = auto()
    UNSUPPORTED = auto()  # WEP, or a login for each person


@dataclass(frozen=True)
class Network:
    ssid: bytes
    security: Security = Security.WPA2
    strength: int | None = None  # percent; None for one that was not heard


@dataclass(frozen=True)
class Hotspot:
    name: str
    password: Secret = field(compare=False)


class Mode(Enum):
    ABSENT = auto()  # no radio, or none that the clock may use
    OFF = auto()
    IDLE = auto()
    HALL = auto()
    HOTSPOT = auto()


@dataclass(frozen=True)
class Radio:
    mode: Mode = Mode.ABSENT
    joined: bytes = b""
    known: tuple[bytes, ...] = ()  # the networks whose passwords the system has
    hotspot: Hotspot | None = None  # once it has been asked for
    prefers_hotspot: bool = False  # at power-on

    @property
    def standing_in(self) -> bool:
        """The hotspot is on only because no known network could be reached."""
        return self.mode is Mode.HOTSPOT and not self.prefers_hotspot


@dataclass(frozen=True)
class Change:
    """The change that was last asked for, as it stands."""

    to: Mode
    ssid: bytes = b""
    ended_at: int | None = None  # on the box's `now`
    trouble: Words = BLANK
    wrong_password: bool = False
    seen: bool = False  # its own page was on the TV when it ended


@dataclass(frozen=True)
class Country:
    code: str
    name: str  # in the club's language
    zones: tuple[str, ...]


@dataclass(frozen=True)
class Region:
    country: str = ""
    zone: str = ""


@dataclass(frozen=True)
class WifiFacts:
    radio: Radio = Radio()
    region: Region = Region()
    networks: tuple[Network, ...] = ()  # strongest first
    scanning: bool = False
    change: Change | None = None
    countries: tuple[Country, ...] = ()  # read only when asked for

    @property
    def offered(self) -> bool:
        return self.radio.mode is not Mode.ABSENT

    @property
    def busy(self) -> bool:
        return self.change is not None and self.change.ended_at is None

    def network(self, ssid: bytes) -> Network:
        """One that was not heard may be hidden, and most likely has a password."""
        return next((heard for heard in self.networks if heard.ssid == ssid), Network(ssid))
