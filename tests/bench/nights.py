"""A hundred nights through the real loop, store, window and speaker, on a clock that is moved by hand."""

import asyncio
import gc
import os
import subprocess
import sys
from pathlib import Path

from kiosk.app.memory import Trimmer, share_one_heap
from kiosk.app.sounds import Sounds
from kiosk.core.keys import Stroke
from kiosk.devices.sound.speaker import Speaker
from kiosk.tv.display.window import Window
from tests.app.fakes import passing, running, turn
from tests.bench.instruments import Figure, memory, seated_night, television
from tests.process import ROOT

MINUTE = 60_000


def growth(folder):
    with television(folder / "tv") as tv:
        command = [sys.executable, "-m", __name__, folder / "state"]
        sizes = subprocess.check_output(command, cwd=ROOT, env=os.environ | tv.environment).split()
    first, half, last = (float(sizes[night - 1]) for night in (2, 50, 100))
    measured = f"{first:.1f} MiB after one night of each game, {half:.1f} after 50, {last:.1f} after 100"
    yield Figure("Memory growth over 100 nights", 100 * (last / first - 1), "%", 5, 0, measured)


async def _press(app, *keys):
    for key in keys:
        app.stroke(Stroke(key))
        app.stroke(Stroke(key, down=False))
        await turn(app)


async def _poker(app, players):
    for line in ("game poker", "new-game", *seated_night(players)):
        await app.command(line)
    for out in range(players - 1):
        await passing(app, 8 * MINUTE + 2000, step=2 * MINUTE + 500)
        if out % 5 == 0:
            await app.command(f"rebuy Player {out}")
            await _press(app, "menu", "down", "back")
        await app.command(f"bust Player {out}")


async def _bridge(app):
    for line in ("game bridge", "preset pairs", "set move_time 0:30", "set skip_after 4", "start"):
        await app.command(line)
    await _press(app, "up", "menu", "down", "back")
    await passing(app, 220 * MINUTE, step=61_000)


async def _nights(folder):
    # As `clubclock run` does.
    gc.freeze()
    share_one_heap()
    async with running(folder) as app:
        app.attachments.append(Trimmer(app))
        app.window, app.speaker = Window(None, False, False), Speaker(folder / "sounds")
        sounds = Sounds(app, app.speaker)
        app.window.open()
        await sounds.start()
        for night in range(100):
            await (_bridge(app) if night % 2 else _poker(app, 30 - night % 9))
            await app.saved()
            app.window.events()
            app.clocks.now += 20 * 60 * MINUTE
            print(memory(os.getpid()))
        await sounds.stop()


if __name__ == "__main__":
    asyncio.run(_nights(Path(sys.argv[1])))
