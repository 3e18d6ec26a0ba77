"""Finds the sound cards that can play, and puts them in the order in which to try them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from kiosk.core.words import Text, Verbatim, Words
from kiosk.devices.system.programs import run

ASOUND = Path("/proc/asound")
KINDS = ("usb", "hdmi", "jack")  # best first: nobody plugs in a USB speaker by accident

_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_PLAYBACK = re.compile(r"^(\d+)-(\d+): (.*?) :.*: playback \d", re.MULTILINE)
_HDA_HDMI = re.compile(r"HDMI \d+")
_JACK = re.compile(r"name='HDMI/DP,pcm=(\d+) Jack'\n.*\n *: values=on")


@dataclass(frozen=True)
class Card:
    number: int
    name: str
    kind: str
    title: str
    # A PC's card has a device for each HDMI socket, with or without the usual one for its jack.
    hdmi_devices: tuple[int, ...] = ()
    has_usual: bool = True
    tvs: int = 0


@dataclass(frozen=True)
class Output:
    title: Words
    alsa_name: str | None = None  # None leaves the choice to SDL and the desktop
    card: Card | None = None


def cards(asound: Path = ASOUND) -> list[Card]:
    playing, found = _PLAYBACK.findall(_read(asound / "pcm")), []
    for number, name, driver, title in _CARD.findall(_read(asound / "cards")):
        devices = {int(device): label for card, device, label in playing if int(card) == int(number)}
        hdmi = tuple(device for device, label in devices.items() if _HDA_HDMI.fullmatch(label))
        tvs = (
            sum(bool(re.search(r"eld_valid\s+1", _read(eld))) for eld in asound.glob(f"card{number}/eld#*"))
            if hdmi
            else 0
        )
        if devices:
            kind = _kind(f"{name} {driver}".lower())
            found.append(Card(int(number), name, kind, title.strip(), hdmi, len(devices) > len(hdmi), tvs))
    return found


def _devices_with_a_tv(card: Card) -> Collection[int]:
    """A socket gets its device as its TV is plugged in, and only the card's controls say which."""
    controls = run(("amixer", "--card", str(card.number), "contents"))
    return [int(device) for device in _JACK.findall(controls or "")] or card.hdmi_devices[:1]


def outputs(
    device: str,
    appliance: bool,
    present: list[Card],
) -> list[Output]:
    """`device` is "auto", one of KINDS, a card's name or any ALSA device. The rest follow as stand-ins."""
    offered = [(card.kind, card, _through(card)) for card in present if card.has_usual]
    # Such a socket opens with nothing on it too, and would be silent.
    offered += [
        ("hdmi", card, _socket(card, each))
        for card in present
        if card.tvs
        for each in _devices_with_a_tv(card)
        if each in card.hdmi_devices
    ]
    wanted = device.lower()
    # A card's name means its usual output first.
    chosen = [output for kind, card, output in offered if wanted in (kind, card.name.lower())]
    if not chosen and wanted not in ("auto", "", *KINDS):
        named = re.search(r"CARD=([^,]+)", device)
        card = next((card for card in present if named and card.name == named[1]), None)
        chosen = [Output(Verbatim(device), device, card)]
    ranked = [output for _, _, output in sorted(offered, key=lambda each: KINDS.index(each[0]))]
    others = ranked if appliance else [Output(Text("the system's default output"))]
    return chosen + [output for output in others if output not in chosen]


def is_stopped(card: Card, asound: Path = ASOUND) -> bool:
    """True if no stream runs on the card, as after a replug or a driver error. SDL plays on regardless."""
    states = [_read(path) for path in asound.glob(f"card{card.number}/pcm*p/sub*/status")]
    return bool(states) and not any("RUNNING" in state for state in states)


def _through(card: Card) -> Output:
    # A Pi's HDMI takes only IEC958 frames, which sysdefault makes and hw and plughw do not.
    return Output(Verbatim(f"{card.title} ({card.name})"), f"sysdefault:CARD={card.name}", card)


def _socket(card: Card, device: int) -> Output:
    index = card.hdmi_devices.index(device)
    return Output(
        Verbatim(f"{card.title} ({card.name}, HDMI {index})"), f"hdmi:CARD={card.name},DEV={index}", card
    )


def _kind(description: str) -> str:
    return next((kind for kind in KINDS if kind in description), "jack")


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
