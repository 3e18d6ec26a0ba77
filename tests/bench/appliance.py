"""Memory and CPU of the card's clock, with its keypads and pins open, beside the bare loop on KMSDRM.

    sudo scripts/build-image --quick && sudo .venv-test/bin/python -m tests.bench.appliance

The guest's time is a count of its instructions, one a nanosecond, so a busy host does not change the figures.
"""

from typing import NamedTuple

from kiosk.devices.sound.mixer import BUFFER_FRAMES
from tests.appliance.machine import PATIENCE, SIZE, until
from tests.bench.footprint import GAMES
from tests.bench.instruments import HEIGHT, WIDTH, Figure
from tests.image.card import Card
from tests.process import ROOT

SETTLING, WATCHED = 10, 20


class CountingCard(Card):
    def board(self):
        small, large = (f"xres={width},yres={height}" for width, height in (SIZE, (WIDTH, HEIGHT)))
        # The sound card's own timer would stop the emulator a thousand times in each of the guest's seconds.
        counting = ("-icount", "shift=0", "-global", "hda-output.use-timer=off")
        return [*(str(word).replace(small, large) for word in super().board()), *counting]


class Cost(NamedTuple):
    memory: float  # MiB
    cpu: float  # percent of a core
    wakings: float  # a second


def cost(box, unit):
    """Of all its threads. The graphics driver's frames are in no process's resident size."""
    lines = box.run(f"""
        cd /proc/$(systemctl show --value --property=MainPID {unit})
        look() {{ cut -d' ' -f1 /proc/uptime; cat task/*/schedstat; echo; }}
        sleep {SETTLING}; look; sleep {WATCHED}; look; grep ^Rss: smaps_rollup
    """).split("\n\n")
    before, after = ([float(word) for word in look.split()] for look in lines[:2])
    seconds = after[0] - before[0]
    busy, wakings = (sum(after[at::3]) - sum(before[at::3]) for at in (1, 3))
    return Cost(int(lines[2].split()[1]) / 1024, busy / 1e7 / seconds, wakings / seconds)


def connect_all(box):
    box.run(f"{box.tools}/make-header; udevadm settle")
    box.qmp("device_add", driver="usb-kbd", bus="xhci.0", id="pad")


def clock(box, game, driver=""):
    box.configure(f'[display]\ndriver = "{driver}"' if driver else "")
    box.await_buttons()
    until("the keypad", lambda: "QEMU" in box.doctor()["keypads"]["detail"], PATIENCE)
    box.send("erase-everything", *GAMES[game], "test-sound")
    found = cost(box, "clubclock")
    checks = box.doctor()
    assert all(checks[name]["ok"] for name in ("display", "sound", "buttons", "keypads")), checks
    assert box.status()["running"]
    return found


def bare(box, driver):
    box.write("/run/bare.py", (ROOT / "tests/bench/bare.py").read_bytes())
    box.run(f"""
        systemctl stop clubclock
        systemd-run --unit=bare --collect -E SDL_VIDEODRIVER={driver} -E SDL_AUDIODRIVER=alsa \
            -E AUDIODEV=sysdefault:CARD=Intel /opt/clubclock/current/bin/python /run/bare.py {BUFFER_FRAMES}
    """)
    found = cost(box, "bare")
    box.run("systemctl kill --signal=KILL bare")
    return found


def costs(box):
    for game in GAMES:
        yield game, clock(box, game)
    for driver in ("opengl", "framebuffer"):
        yield f"poker, by {driver}", clock(box, "poker", driver)
    yield "bare", bare(box, "kmsdrm")
    # The guest's OpenGL is software, which a Pi's is not. This is the least that the loop could cost there.
    yield "bare, showing nothing", bare(box, "dummy")


def report(box):
    found = {}
    print("| Program | MiB | % of a core | Wakings a second |\n|---|---|---|---|")
    for name, each in costs(box):
        found[name] = each
        print(f"| {name} | {each.memory:.1f} | {each.cpu:.2f} | {each.wakings:.0f} |", flush=True)
    print("\n| Measure | Result | Must | Goal | Verdict | Measured |\n|---|---|---|---|---|---|")
    missed = False
    for at, measure in enumerate(("Memory", "CPU")):
        ratio = max(found[game][at] for game in GAMES) / found["bare"][at]
        figure = Figure(f"{measure}, against the bare loop on KMSDRM", ratio, "×", 1.3, 0.5, "the worse game")
        missed |= figure.value > figure.must
        print(figure)
    return int(missed)


def main():
    box = CountingCard(sound_card=True)
    try:
        box.launch()
        until(
            "the clock", lambda: box.attempt("sleep 1; systemctl is-active clubclock")[0] == 0, 3 * PATIENCE
        )
        connect_all(box)
        return report(box)
    finally:
        box.discard()


if __name__ == "__main__":
    raise SystemExit(main())
