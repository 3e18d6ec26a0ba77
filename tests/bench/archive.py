"""What years of kept nights cost a command, a save and a new game."""

import json
import random
import time
from contextlib import ExitStack
from statistics import median

from kiosk.club.archive import EMPTY
from kiosk.club.nights import Finisher, Night
from kiosk.control.box import new_box
from kiosk.games.catalogue import GAMES
from kiosk.storage.stamp import Stamp
from kiosk.storage.store import Store
from tests.bench.instruments import Figure, clock, memory, seated_night, television

NIGHTS, PLAYERS, MEMBERS = 5000, 30, 300
STAMP = Stamp("", 0, None)


def kept(count):
    chance, names = random.Random(1), [f"Player {number}" for number in range(MEMBERS)]

    def night():
        placed = enumerate(chance.sample(names, PLAYERS), 1)
        finishers = tuple(Finisher(at, name, 30_000 // at * (at < 4), paid_in=2000) for at, name in placed)
        return Night("Friday", "2026-12-25", "£", PLAYERS, cash_in=60_000, prizes=60_000, finishers=finishers)

    return EMPTY.remembering(names if count else ()).keeping([night() for _ in range(count)])


def _ms(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def _against_none(measure, times, how):
    none, many = map(median, times)
    measured = f"{many:.2f} ms against {none:.2f} ms; {how}"
    return Figure(f"{measure}, {NIGHTS:,} kept nights against none", many / none, "×", 2, None, measured)


def _saves(folder, archives):
    box, stores, times = new_box(GAMES), [Store(folder / str(at)) for at in (0, 1)], ([], [])

    def save(store, archive):
        store.save(box, STAMP, archive)
        store.copy()

    for _ in range(100):
        for store, archive, taken in zip(stores, archives, times, strict=True):
            taken.append(_ms(save, store, archive))
    nightly = _ms(save, stores[1], archives[1].keeping([archives[1].night(1)]))
    for store in stores:
        store.close()
    once = f"once a night the archive's own copy is written too, off the loop, in {nightly:.0f} ms"
    return _against_none("A save with its whole copy", times, once)


def years(folder):
    yield _saves(folder, (kept(0), kept(NIGHTS)))
    with ExitStack() as stack:
        tv = stack.enter_context(television(folder / "tv"))
        boxes = [stack.enter_context(clock(folder / str(at), tv.environment)) for at in (0, 1)]
        commands, new_games = ([], []), ([], [])
        for _, send in boxes:
            send(*seated_night(PLAYERS), *(f"bust Player {number}" for number in range(1, PLAYERS)))
        # By turns, so that a busy moment costs both alike. Each undo takes the night out again.
        for _ in range(60):
            for at, (_, send) in enumerate(boxes):
                new_games[at].append(_ms(send, "new-game"))
                commands[at].append(_ms(send, f"register-list {json.dumps(['Ana', 'Bo'])}"))
                send("undo", "undo")
        sizes = " against ".join(f"{memory(started.pid):.0f} MiB" for started, _ in reversed(boxes))
    yield _against_none("A command", commands, f"from sending to the acknowledgement; {sizes}")
    yield _against_none("A new game", new_games, f"after a night of {PLAYERS}")
