"""What the box keeps, and what it is told, about phones."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PhoneSettings:
    edit_code: str = ""
    public_code: str = ""
    background: str = ""  # changes with the picture; empty for none
    time_zone: str = ""  # a phone's; empty for the machine's own
    done: tuple[str, ...] = ()  # digests of the latest requests' ids, saved with what each of them did


@dataclass(frozen=True)
class NetworkFacts:
    url: str = ""  # the remote's; empty while no phone could reach the box
    public_url: str = ""  # shown as a QR code on the clock
    few_phones: bool = False  # that address is on the box's own Wi-Fi, which cannot take a room
    named_url: str = ""  # the remote's on any network, where the box answers to a name
    own_end_sound: bool = False  # the club has uploaded a level-end sound
