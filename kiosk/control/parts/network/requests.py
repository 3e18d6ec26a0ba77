"""What the Wi-Fi pages ask of the machine, and what each reply does to them."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from kiosk.control.parts.network.state import Change, Country, Mode, Network, Region, name_of
from kiosk.control.requests import Request
from kiosk.control.session import Session
from kiosk.core.fields import Secret
from kiosk.core.words import BLANK, Text, Words

OWN, JOINING = "wifi-own", "wifi-joining"
FOLLOWED_ON = {Mode.HOTSPOT: OWN, Mode.HALL: JOINING}  # the page of each change


def with_wifi(session: Session, **changes: Any) -> Session:
    return replace(session, wifi=replace(session.wifi, **changes))


class Failure(Enum):
    WRONG_PASSWORD = auto()
    NOT_FOUND = auto()
    NO_ADDRESS = auto()
    OTHER = auto()


class _Changing(Request[Failure | None]):
    """By the time of its reply, the session has been told how the radio stands."""

    def replied(self, session: Session, reply: Failure | None) -> Session:
        change = session.wifi.change
        trouble = _explained(reply, change) if reply and change else BLANK
        return _ended(session, trouble, reply is Failure.WRONG_PASSWORD)

    def failed(self, session: Session, why: Words) -> Session:
        return _ended(session, why)


def _ended(session: Session, trouble: Words, wrong_password: bool = False) -> Session:
    if not (change := session.wifi.change):
        return session
    now, seen = session.box.now, session.address == FOLLOWED_ON.get(change.to)
    change = replace(change, ended_at=now, trouble=trouble, wrong_password=wrong_password, seen=seen)
    # The wait must not count towards the minute after which a menu closes.
    return with_wifi(
        replace(session, pressed_at=now).refocused(session.address) if seen else session, change=change
    )


def _explained(failure: Failure, change: Change) -> Words:
    if change.to is Mode.HOTSPOT:
        return Text("The box's own Wi-Fi would not start.")
    name = name_of(change.ssid)
    return {
        Failure.WRONG_PASSWORD: Text('"{name}" did not take that password.', name=name),
        Failure.NOT_FOUND: Text('"{name}" was not found. It may be off, or too far away.', name=name),
        Failure.NO_ADDRESS: Text('"{name}" gave the box no address. Try restarting its router.', name=name),
        Failure.OTHER: Text('"{name}" did not let the box join.', name=name),
    }[failure]


@dataclass(frozen=True)
class StartHotspot(_Changing):
    new_password: bool = False


@dataclass(frozen=True)
class JoinNetwork(_Changing):
    """If it fails, the box goes back to the network that it was on."""

    network: Network
    password: Secret | None = None  # None for an open network, or one that is known


@dataclass(frozen=True)
class ForgetNetwork(_Changing):
    ssid: bytes


@dataclass(frozen=True)
class SwitchRadioOff(_Changing):
    pass


@dataclass(frozen=True)
class Scan(Request[tuple[Network, ...]]):
    """Switches the radio on, if it is off."""

    def replied(self, session: Session, reply: tuple[Network, ...]) -> Session:
        return with_wifi(session, networks=reply, scanning=False).refocused("wifi-list")

    def failed(self, session: Session, why: Words) -> Session:
        return super().failed(with_wifi(session, scanning=False), why)


@dataclass(frozen=True)
class ListCountries(Request[tuple[Country, ...]]):
    def replied(self, session: Session, reply: tuple[Country, ...]) -> Session:
        return with_wifi(session, countries=reply)


@dataclass(frozen=True)
class SetRegion(Request[None]):
    region: Region
