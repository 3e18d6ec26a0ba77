"""From a key to the pixels, and from a cue's due time to its first sample."""

import os
import random
import subprocess
import threading
import time
from array import array
from itertools import cycle

from kiosk.devices.sound.mixer import BUFFER_FRAMES, RATE
from tests.bench.instruments import Figure, clock, percentile, seconds_until, television
from tests.process import ROOT, stalling_disk, status_of

# Counts, times, levels, and the menu, which repaints the whole screen.
KEYS = ("b", "r", "Up", "Right", "m", "Down", "Escape", "Left", "Down", "n")


def keys(folder):
    stalling, stalled = stalling_disk(folder)
    waits = {False: [], True: []}
    with television(folder / "tv") as tv, clock(folder / "state", tv.environment | stalling) as (_, send):
        # Paused, so that a tick of the clock cannot pass for the answer to a key.
        send("game poker", "set entries 40", "start", "pause")
        time.sleep(1)
        presses = cycle(KEYS)
        for stall in (False, True, False, True):
            stalled.touch() if stall else stalled.unlink(missing_ok=True)
            end = time.monotonic() + 10
            while time.monotonic() < end:
                before = tv.rows()
                tv.key(next(presses))
                waits[stall].append(1000 * seconds_until(lambda before=before: tv.rows() != before))
                time.sleep(0.07)
        stalled.unlink()
    every = waits[False] + waits[True]
    measured = f"{len(every)} presses; median {percentile(every, 0.5):.1f} ms, worst {max(every):.1f} ms"
    worst = max(percentile(each, 0.99) for each in waits.values())
    yield Figure(
        "Key to changed pixels, 99th percentile, with the disk stalled or not", worst, " ms", 50, 20, measured
    )


def cues(folder):
    pipe, onsets, library = folder / "mixer", [], folder / "unbuffered.so"
    os.mkfifo(pipe)
    threading.Thread(target=_listen, args=[pipe, onsets], daemon=True).start()
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-o", library, ROOT / "tests/bench/unbuffered.c", "-ldl"], check=True
    )
    mixer = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe), "LD_PRELOAD": str(library)}
    delays, chance = [], random.Random(1)
    with television(folder / "tv") as tv, clock(folder / "state", tv.environment | mixer) as (_, send):
        send("game poker", "set entries 9", "set speech off", "start")
        for number in range(24):
            mark = 60 * (number % 2)
            send("set mute on", "set mute off", "restart", "adjust -18:59" if mark else "adjust -19:59")
            due = _end_of_level(folder / "state") - mark
            time.sleep(0.4)
            onsets.clear()
            seconds_until(lambda: onsets)
            delays.append(1000 * (onsets[0] - due))
            send("preset standard", *(["previous"] * (not mark)))
            time.sleep(chance.random() / 10)
    spread = f"from {min(delays):+.0f} to {max(delays):+.0f} ms, median {percentile(delays, 0.5):+.0f} ms"
    measured = f"{len(delays)} cues, as the mixer puts them out; {spread}"
    yield Figure("A cue's start from its due time, worst", max(map(abs, delays)), " ms", 30, 15, measured)


def _end_of_level(state):
    """The clock reads its time between question and answer, so the quickest of a few is believed."""
    readings = []
    for _ in range(5):
        asked = time.monotonic()
        remaining = status_of(state)["remaining"]
        readings.append((time.monotonic() - asked, asked + remaining))
    return min(readings)[1]


def _listen(pipe, onsets):
    """Notes when each sound begins in what the mixer writes."""
    # Open for writing too, so that it does not end when the speaker tries the device and closes it again.
    with open(os.open(pipe, os.O_RDWR), "rb") as mixer:
        while buffer := mixer.read(4 * BUFFER_FRAMES):
            arrived = time.monotonic()
            first = next((at for at, sample in enumerate(array("h", buffer)) if sample), None)
            if first is not None:
                onsets.append(arrived + first / 2 / RATE)
