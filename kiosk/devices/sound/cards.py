"""Finds the sound cards that can play, and puts them in the order in which to try them."""

import re
from dataclasses import dataclass
from pathlib import Path

from kiosk.core.words import Text, Verbatim, Words

ASOUND = Path("/proc/asound")
KINDS = ("usb", "hdmi", "jack")  # best first: nobody plugs in a USB speaker by accident

_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_PLAYBACK = re.compile(r"^(\d+)-\d+:.*: playback \d", re.MULTILINE)


@dataclass(frozen=True)
class Card:
    number: int
    name: str
    kind: str
    title: str


@dataclass(frozen=True)
class Output:
    title: Words
    alsa_name: str | None = None  # None leaves the choice to SDL and the desktop
    card: Card | None = None


def cards(asound: Path = ASOUND) -> list[Card]:
    playing = {int(number) for number in _PLAYBACK.findall(_read(asound / "pcm"))}
    return [
        Card(int(number), name, _kind(f"{name} {driver}".lower()), title.strip())
        for number, name, driver, title in _CARD.findall(_read(asound / "cards"))
        if int(number) in playing
    ]


def outputs(device: str, appliance: bool, present: list[Card]) -> list[Output]:
    """`device` is "auto", one of KINDS, a card's name or any ALSA device. The rest follow as stand-ins."""
    ranked = sorted(present, key=lambda card: KINDS.index(card.kind))
    wanted = device.lower()
    chosen = [_through(card) for card in ranked if wanted in (card.kind, card.name.lower())]
    if not chosen and wanted not in ("auto", "", *KINDS):
        named = re.search(r"CARD=([^,]+)", device)
        card = next((card for card in present if named and card.name == named[1]), None)
        chosen = [Output(Verbatim(device), device, card)]
    others = (
        [_through(card) for card in ranked] if appliance else [Output(Text("the system's default output"))]
    )
    return chosen + [output for output in others if output not in chosen]


def is_stopped(card: Card, asound: Path = ASOUND) -> bool:
    """True if no stream runs on the card, as after a replug or a driver error. SDL plays on regardless."""
    states = [_read(path) for path in asound.glob(f"card{card.number}/pcm*p/sub*/status")]
    return bool(states) and not any("RUNNING" in state for state in states)


def _through(card: Card) -> Output:
    # A Pi's HDMI takes only IEC958 frames, which sysdefault makes and hw and plughw do not.
    return Output(Verbatim(f"{card.title} ({card.name})"), f"sysdefault:CARD={card.name}", card)


def _kind(description: str) -> str:
    return next((kind for kind in KINDS if kind in description), "jack")


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
