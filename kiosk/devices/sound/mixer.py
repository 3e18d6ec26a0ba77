"""pygame's mixer on one output. Calls here may block, so only the speaker's thread makes them."""

import functools
import logging
import os
from collections.abc import Iterable
from pathlib import Path

import pygame

from kiosk.core import limits
from kiosk.devices.sound import probe
from kiosk.devices.sound.cards import Output

RATE = 48_000
# 21 ms: the largest power of two, and so the fewest wake-ups, that still starts a cue within 30 ms.
BUFFER_FRAMES = 1024

log = logging.getLogger(__name__)


def open_output(output: Output) -> bool:
    # mixer.init(devicename=...) cannot reach a Pi's HDMI, so the device is named in the environment.
    choice = {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": output.alsa_name} if output.alsa_name else {}
    before = {name: os.environ[name] for name in choice if name in os.environ}
    try:
        os.environ.update(choice)
        if not (trouble := probe.trouble(RATE, BUFFER_FRAMES)):
            pygame.mixer.init(RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
    except (pygame.error, ValueError) as error:
        trouble = repr(error)
    finally:
        for name in choice:
            os.environ.pop(name, None)
        os.environ.update(before)
    if trouble:
        _log_once(str(output.title), trouble)
    return not trouble


def is_open() -> bool:
    return pygame.mixer.get_init() is not None


def close() -> None:
    pygame.mixer.quit()


def load(choices: Iterable[Path]) -> pygame.mixer.Sound | None:
    """The first of these files that can be played."""
    for path in choices:
        try:
            if path.stat().st_size <= limits.SOUND_BYTES:
                sound = pygame.mixer.Sound(str(path))
                if 0 < sound.get_length() <= limits.SOUND_SECONDS + 1:
                    return sound
            log.warning("Cannot play %s: it is empty or too long", path)
        except (pygame.error, OSError) as error:
            log.warning("Cannot play %s: %s", path, error)
    return None


def play(sound: pygame.mixer.Sound, volume: int) -> None:
    """Everything goes through one channel, so no two sounds can overlap."""
    # The curve makes the steps sound even. SDL has 128 levels, and the lowest must still be heard.
    sound.set_volume(max((min(volume, 100) / 100) ** 1.5, 1 / 128))
    pygame.mixer.Channel(0).play(sound)


def stop() -> None:
    if is_open():
        pygame.mixer.stop()


@functools.cache
def _log_once(title: str, trouble: str) -> None:
    log.warning("Cannot open %s: %s", title, trouble)
