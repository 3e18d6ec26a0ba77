"""Turns a cue's calls into recorded clips, using the longest recordings there are."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from kiosk.core.cues import Call
from kiosk.language.speech import ENGLISH_SCRIPT, Recorded, Script, Sentence
from kiosk.resources import ASSETS

# Seconds of silence before a clip. The clips are trimmed, so these set the pace.
SENTENCE_PAUSE = 0.35
COMMA_PAUSE = 0.16
WORD_PAUSE = 0.02

_LARGEST_FIGURE = 999_999_999


@dataclass(frozen=True)
class Clip:
    name: str
    pause: float


def recordings(name: str, own_sounds: Path | None = None, script: Script = ENGLISH_SCRIPT) -> list[Path]:
    """The files that hold a clip, the club's own first."""
    # A figure's clip has one name in every language, so a club's English "400" must not serve the others.
    folder = "voice" if script is ENGLISH_SCRIPT else f"voice/{script.code}"
    own = [own_sounds / folder / f"{name}.{kind}" for kind in ("wav", "ogg")] if own_sounds else []
    return [path for path in (*own, ASSETS / "voice" / script.code / f"{name}.ogg") if _readable(path)]


def announcement(
    calls: Iterable[Call], own_sounds: Path | None = None, script: Script = ENGLISH_SCRIPT
) -> list[Clip]:
    """The clips that say all of the calls, or none at all: half an announcement could mislead the room."""

    def recorded(name: str) -> bool:
        return bool(recordings(name, own_sounds, script))

    clips: list[Clip] = []
    for call in calls:
        if not (sentence := script.sentence(call)):
            return []
        for index, phrase in enumerate(_phrases(script, sentence, call.numbers, recorded)):
            pause = COMMA_PAUSE if index else SENTENCE_PAUSE
            clips += [Clip(name, WORD_PAUSE if place else pause) for place, name in enumerate(phrase)]
    return clips if all(recorded(clip.name) for clip in clips) else []


def _phrases(
    script: Script, sentence: Sentence, numbers: tuple[int, ...], recorded: Recorded
) -> list[list[str]]:
    """A sentence as clip names, grouped by where a speaker would draw breath."""
    taken = len(numbers)  # how many of them the first clip says
    if sentence.pieced and all(1 <= number <= _LARGEST_FIGURE for number in numbers):
        while taken and not recorded(sentence.clip(*numbers[:taken])):
            taken -= 1
    figures = (script.figure(number, recorded) for number in numbers[taken:])
    return [[sentence.clip(*numbers[:taken])], *figures]


def _readable(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a folder that is closed to us, or a name too long for a file
        return False
