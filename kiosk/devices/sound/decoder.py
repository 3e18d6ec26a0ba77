"""A program that turns the sound on its input into a mono WAV on its output, or exits with the reason.

SDL decodes a file whole, and a small file can hold hours. So it does that here, under a cap on memory.
"""

import io
import os
import resource
import sys
import wave

TOO_LONG, SILENT, UNREADABLE = 10, 11, 12

_RATE = 48_000
_SPARE_BYTES = 64 * 1024 * 1024  # SDL converts through floats, at several times the size of the result
_SLACK_SECONDS = 0.1  # an MP3 encoder pads both ends


def _cap_memory() -> None:
    with open("/proc/self/statm") as statm:
        in_use = int(statm.read().split()[0]) * resource.getpagesize()
    allowed, hard = resource.getrlimit(resource.RLIMIT_AS)
    if allowed == resource.RLIM_INFINITY or allowed > in_use + _SPARE_BYTES:
        resource.setrlimit(resource.RLIMIT_AS, (in_use + _SPARE_BYTES, hard))


def main(longest: float) -> int:
    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    source = io.BytesIO(sys.stdin.buffer.read())
    pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
    _cap_memory()
    try:
        sound = pygame.mixer.Sound(file=source)
    except (pygame.error, MemoryError) as error:
        return TOO_LONG if isinstance(error, MemoryError) or "memory" in str(error).lower() else UNREADABLE
    if sound.get_length() > longest + _SLACK_SECONDS:
        return TOO_LONG
    samples = sound.get_raw()
    if max(memoryview(samples).cast("h"), default=0) < 30:
        return SILENT
    with wave.open(sys.stdout.buffer, "wb") as file:
        file.setparams((1, 2, _RATE, len(samples) // 2, "NONE", ""))
        file.writeframes(samples)
    return 0


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1])))
