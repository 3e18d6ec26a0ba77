"""Checks the display, sound, buttons, keypads, storage and time, and says how to fix each."""

import argparse
import json
import time
from pathlib import Path
from typing import Any

from kiosk.cli import client
from kiosk.core.errors import Malformed, Refusal
from kiosk.core.words import Verbatim
from kiosk.devices.config.loading import PLACES, installed_config, load_config
from kiosk.devices.system import checks
from kiosk.storage.stamp import time_is_trusted

_POLL_SECONDS = 0.1


def arguments(parser: argparse.ArgumentParser) -> None:
    client.add_state_dir(parser)
    parser.add_argument("--json", action="store_true", help="print it as JSON")
    parser.add_argument("--strict", action="store_true", help="exit 1 if anything but the time needs a look")
    parser.add_argument("--keys", action="store_true", help="show each key as it is pressed, until Ctrl+C")
    parser.add_argument("--config", type=Path, metavar="FILE", help=f"check this file, not {PLACES[-1]}")


def run(args: argparse.Namespace) -> int:
    folder = client.state_dir(args)
    if args.keys:
        _watch_keys(folder, args.json)
    found = {check["name"]: check for check in _own_look(folder, args.config or installed_config())}
    try:
        # A running clock knows more: which devices it has really opened, and why not.
        live = {check["name"]: check for check in client.ask(folder, ask="checks")}
        # The file may have been edited since the clock read it.
        if args.config or not found["configuration"]["ok"]:
            del live["configuration"]
        found, clock = found | live, f"The clock is running on {folder}."
    except Refusal as reason:
        live, clock = {}, str(reason)
    # A box with no network never knows the time of day, and is none the worse for it.
    faulty = args.strict and any(not check["ok"] for name, check in found.items() if name != "time")
    if args.json:
        well = all(check["ok"] for check in found.values())
        print(json.dumps({"ok": well, "running": bool(live), "checks": list(found.values())}))
        return int(faulty)
    print(clock)
    for check in found.values():
        print(f"{'ok' if check['ok'] else 'LOOK':<6}{check['name']:<15}{check['detail']}")
        if check["fix"]:
            print(f"{'':<21}{check['fix']}")
    return int(faulty)


def _own_look(folder: Path, path: Path | None) -> list[dict[str, Any]]:
    config = load_config(path)
    found = (
        checks.display(appliance=False),
        checks.sound(config),
        checks.buttons(config.wiring),
        checks.keypads(None),
        checks.storage(folder),
        checks.time_of_day(time_is_trusted()),
        checks.configuration(config, path),
    )
    return [checks.as_json(check) for check in found]


def _watch_keys(folder: Path, as_json: bool) -> None:
    """Asks the clock, since it has grabbed the keypads and nobody else can read them."""
    try:
        earlier = client.ask(folder, ask="presses")
    except Malformed:
        raise Refusal(
            Verbatim("Only an installed box reads its keys itself, so there are none to show.")
        ) from None
    if not as_json:
        print("Press any key or button. It acts on the game as usual. Ctrl+C ends this.", flush=True)
    while True:
        time.sleep(_POLL_SECONDS)
        latest = client.ask(folder, ask="presses")
        for press in (press for press in latest if press not in earlier):
            line = f"{press['button']:<16}{press['key'] or '-':<13}{press['device']}"
            print(json.dumps(press) if as_json else line, flush=True)
        earlier = latest
