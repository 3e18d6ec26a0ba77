"""How the cost of a command grows with the field."""

import random
import time
from statistics import mean

from kiosk.games.poker.money import deals
from tests.bench.instruments import Figure, bytes_written, clock, seated_night, television


def _stream(players):
    """Leaves the field as large as it found it."""
    for number in range(150):
        name = f"Player {number * 7 % players}"
        yield from (f"rebuy {name}", f"bust {name}", "undo", "adjust +0:01")


def _costs(folder, players, lines):
    with television(folder / "tv") as tv, clock(folder / "state", tv.environment) as (started, send):
        send(*seated_night(players))
        times, written = [], bytes_written(started.pid)
        for line in lines:
            start = time.perf_counter()
            send(line)
            times.append(1000 * (time.perf_counter() - start))
        return times, (bytes_written(started.pid) - written) / len(times)


def scaling(folder):
    (few, few_bytes), (many, many_bytes) = (_costs(folder / str(n), n, _stream(n)) for n in (40, 400))
    measured = f"{mean(many):.1f} ms against {mean(few):.1f} ms, from sending to the acknowledgement"
    yield Figure("Time per command, 400 players against 40", mean(many) / mean(few), "×", 10, 2, measured)
    measured = f"{many_bytes / 1024:.1f} KiB against {few_bytes / 1024:.1f} KiB"
    yield Figure(
        "Bytes written per command, 400 players against 40", many_bytes / few_bytes, "×", 10, 2, measured
    )


def largest(folder):
    kinds = ("rebuy Player 7", "bust Player 9", "undo", "bust", "undo", "register", "undo", "adjust +0:01")
    times, _ = _costs(folder, 1999, kinds * 40)
    slowest, line = max((mean(times[at :: len(kinds)]), line) for at, line in enumerate(kinds))
    measured = f"mean of the slowest kind ({line.split()[0]}), from sending to the acknowledgement"
    yield Figure("A command with 2,000 entries", slowest, " ms", 20, None, measured)
    chance, times = random.Random(1), []
    for _ in range(20):
        stacks = [chance.randrange(1000, 900_000) for _ in range(10)]
        start = time.perf_counter()
        deals.split(stacks, [100_000 // place for place in range(1, 11)]).by("icm")
        times.append(1000 * (time.perf_counter() - start))
    yield Figure("A ten-player deal", max(times), " ms", 100, None, "worst of 20, with ten prizes")
