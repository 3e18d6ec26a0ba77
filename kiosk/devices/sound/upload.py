"""Checks and keeps the club's own level-end sound."""

import os
import subprocess
import sys
from pathlib import Path

from kiosk.core import limits
from kiosk.core.errors import Refusal
from kiosk.core.words import Plural, Text
from kiosk.devices.sound import decoder
from kiosk.durable import sync_folder, write_durably

DECODE_SECONDS = 20
_NAMES = ("level-end.wav", "level-end.ogg", "level-end.mp3")
_UNREADABLE = Text("That file is not a sound that can be played. Use a WAV, OGG or MP3 file.")
_TOO_LONG = Plural(
    "That sound is too long. The limit is {count} second.",
    "That sound is too long. The limit is {count} seconds.",
    limits.SOUND_SECONDS,
)
_REASONS = {decoder.TOO_LONG: _TOO_LONG, decoder.SILENT: Text("That sound is silent.")}


def own_end_sounds(own_sounds: Path) -> list[Path]:
    """The club's level-end sound, if it has one. An upload comes before a file copied in by hand."""
    return [own_sounds / name for name in _NAMES if os.path.isfile(own_sounds / name)]


def save_end_sound(data: bytes, own_sounds: Path) -> None:
    """Keeps it decoded, so that it starts at once. This waits for a process and the disk: use a thread."""
    if len(data) > limits.SOUND_BYTES:
        raise Refusal(
            Text(
                "That sound file is too big. The limit is {megabytes} MB.",
                megabytes=limits.SOUND_BYTES // limits.MIB,
            )
        )
    if not _looks_like_sound(data):
        raise Refusal(_UNREADABLE)
    decoded = _decoded(data)
    try:
        write_durably(own_sounds / _NAMES[0], decoded)
    except OSError as error:
        raise Refusal(Text("The sound could not be saved: {error}.", error=str(error.strerror))) from error


def remove_end_sound(own_sounds: Path) -> None:
    try:
        for path in own_end_sounds(own_sounds):
            path.unlink()
            sync_folder(own_sounds)
    except OSError as error:
        raise Refusal(Text("The sound could not be removed: {error}.", error=str(error.strerror))) from error


def _looks_like_sound(data: bytes) -> bool:
    """Keeps an upload away from the many other decoders that SDL has."""
    wav = data[:4] == b"RIFF" and data[8:12] == b"WAVE"
    mp3 = data[:3] == b"ID3" or b"\xff\xe0" <= data[:2] <= b"\xff\xff"
    return wav or mp3 or data[:4] == b"OggS"


def _decoded(data: bytes) -> bytes:
    # -P keeps this folder's modules from hiding others of the same name.
    command = [sys.executable, "-P", decoder.__file__, str(limits.SOUND_SECONDS)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=DECODE_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise Refusal(_TOO_LONG) from None
    except OSError as error:
        raise Refusal(Text("The sound could not be checked: {error}.", error=str(error.strerror))) from error
    if done.returncode:
        raise Refusal(_REASONS.get(done.returncode, _UNREADABLE))
    return done.stdout
