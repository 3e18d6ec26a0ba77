"""An ear for the tests: records what ALSA is given, and finds the notes in it."""

import cmath
import sys
import wave
from array import array
from functools import partial

from tests.process import eventually

RATE = 48_000
STEP = RATE // 100

# ALSA's file device takes sound as fast as it comes. This reader makes it keep time, as a card would.
PACER = """
import os, sys, time
with open(sys.argv[1], "ab", buffering=0) as capture:
    due = time.monotonic()
    while block := os.read(0, 4096):
        capture.write(block)
        due = max(due + len(block) / 192000, time.monotonic() - 0.05)
        time.sleep(max(0, due - time.monotonic()))
"""


def recording_alsa(folder, *cards):
    """An ALSA configuration in which the default device and each card record to NAME.raw in the folder."""
    (folder / "pacer.py").write_text(PACER)

    def device(name):
        command = f"|{sys.executable} {folder}/pacer.py {folder}/{name}.raw"
        return f'pcm.{name} {{ type file slave.pcm {{ type null }} format raw file "{command}" }}\n'

    by_card = "pcm.sysdefault { @args [ CARD ] @args.CARD.type string type empty slave.pcm $CARD }\n"
    (folder / "alsa.conf").write_text(by_card + "".join(map(device, ("default", *cards))))
    return str(folder / "alsa.conf")


def captured(path, start=0):
    """The left channel of a raw stereo recording, from a sample on."""
    data = path.read_bytes()[4 * start :] if path.exists() else b""
    return array("h", data[: len(data) // 4 * 4])[::2]


def samples_of(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getframerate()) == (1, RATE)
        return array("h", file.readframes(file.getnframes()))


def envelope(samples):
    return [max(map(abs, samples[at : at + STEP])) for at in range(0, len(samples), STEP)]


def bursts(samples, threshold=0.1):
    """(start, end) in seconds of each stretch louder than a share of the peak."""
    levels = envelope(samples)
    floor = max(50, threshold * max(levels, default=0))
    found = []
    for index, level in enumerate(levels):
        if level > floor:
            if found and index - found[-1][1] < 5:
                found[-1][1] = index + 1
            else:
                found.append([index, index + 1])
    return [(start / 100, end / 100) for start, end in found]


def pitch(samples, at):
    """The strongest semitone from 220 to 3520 Hz, over 40 ms from a time."""
    piece = samples[round(at * RATE) :][: 4 * STEP : 4]

    def strength(hertz):
        turn = -1j * cmath.tau * hertz * 4 / RATE
        return abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(piece)))

    return round(max((220 * 2 ** (semitone / 12) for semitone in range(49)), key=strength))


until = partial(eventually, patience=30)


def heard_out(path, start, quiet=1.0):
    """Waits for sound after a sample, then for quiet, and returns the recording from that sample."""

    def finished():
        samples = captured(path, start)
        tail = round(quiet * RATE)
        return samples if any(samples[:-tail]) and not any(samples[-tail:]) else None

    return until(finished)
