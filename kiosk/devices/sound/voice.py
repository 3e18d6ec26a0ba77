"""Turns a cue's sentences into recorded clips, using the longest recordings there are."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from kiosk.resources import ASSETS

# Seconds of silence before a clip. The clips are trimmed, so these set the pace.
SENTENCE_PAUSE = 0.35
COMMA_PAUSE = 0.16
WORD_PAUSE = 0.02

_FIGURE = r"([1-9][0-9]{0,2}(?:,[0-9]{3}){1,2}|[1-9][0-9]{0,8})"
_BLINDS = re.compile(rf"Blinds are {_FIGURE}, {_FIGURE}\.")
_WORD_AND_FIGURE = re.compile(rf"(Level|Ante) {_FIGURE}\.")

Recorded = Callable[[str], bool]


@dataclass(frozen=True)
class Clip:
    name: str
    pause: float


def clip_name(text: str) -> str:
    """The name of the file that says this: "Blinds are 1,000," is "blinds-are-1000"."""
    return "-".join(
        re.findall(r"[a-z]+|-?[0-9]+(?:\.[0-9]+)?", re.sub(r"(?<=[0-9]),(?=[0-9]{3})", "", text.lower()))
    )


def recordings(name: str, own_sounds: Path | None = None) -> list[Path]:
    """The files that hold a clip, the club's own first."""
    own = [own_sounds / "voice" / f"{name}.{kind}" for kind in ("wav", "ogg")] if own_sounds else []
    return [path for path in (*own, ASSETS / "voice" / f"{name}.ogg") if _readable(path)]


def announcement(words: Iterable[str], own_sounds: Path | None = None) -> list[Clip]:
    """The clips that say all of the words, or none at all: half an announcement could mislead the room."""

    def recorded(name: str) -> bool:
        return bool(recordings(name, own_sounds))

    clips: list[Clip] = []
    for sentence in words:
        for index, phrase in enumerate(_phrases(sentence, recorded)):
            pause = COMMA_PAUSE if index else SENTENCE_PAUSE
            clips += [Clip(name, WORD_PAUSE if place else pause) for place, name in enumerate(phrase)]
    return clips if all(recorded(clip.name) for clip in clips) else []


def _phrases(sentence: str, recorded: Recorded) -> list[list[str]]:
    """A sentence as clip names, grouped by where a speaker would draw breath."""
    whole = clip_name(sentence)
    if not recorded(whole):
        if match := _BLINDS.fullmatch(sentence):
            small, big = (int(figure.replace(",", "")) for figure in match.groups())
            return [*_introduced("blinds-are", small, recorded), _figure(big, recorded)]
        if match := _WORD_AND_FIGURE.fullmatch(sentence):
            return _introduced(match[1].lower(), int(match[2].replace(",", "")), recorded)
    return [[whole]]


def _introduced(opening: str, number: int, recorded: Recorded) -> list[list[str]]:
    whole = f"{opening}-{number}"
    return [[whole]] if recorded(whole) else [[opening], _figure(number, recorded)]


def _figure(number: int, recorded: Recorded) -> list[str]:
    if number < 100 or recorded(str(number)):
        return [str(number)]
    if number < 1000:
        hundreds, rest = divmod(number, 100)
        return [f"{hundreds}00-and", str(rest)] if rest else [str(number)]
    unit, word = (1000, "thousand") if number < 1_000_000 else (1_000_000, "million")
    count, rest = divmod(number, unit)
    head = [str(count * unit)] if recorded(str(count * unit)) else [*_figure(count, recorded), word]
    if not rest:
        return head
    return [*head, *(["and"] if rest < 100 else []), *_figure(rest, recorded)]


def _readable(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a folder that is closed to us, or a name too long for a file
        return False
