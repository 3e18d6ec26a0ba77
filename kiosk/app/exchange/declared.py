"""Structures, lists and results in and out of the clock, for a phone and a USB stick alike.

The readers are imported when first used, since most nights need none of them.
"""

import json
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from kiosk.app.loop import App
from kiosk.app.options import Options
from kiosk.control.session import Session
from kiosk.core import limits
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.face import Sheet

MEDIA_DIR = Path("/media/clubclock")
_IMPORTS = {"structure": "Structure", "players": "Player list", "payouts": "Payout table"}
_EXPORTS = {"structure": "Structure", "results": "Results"}


@dataclass(frozen=True)
class Preview:
    summary: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    warnings: tuple[str, ...]
    command: str  # nothing changes until this is given


def imports(game: str) -> Mapping[str, str]:
    """The kinds of file that this game can load, with their labels."""
    return _IMPORTS if game == "poker" else {}


def exports(game: str) -> Mapping[str, str]:
    return _EXPORTS if game == "poker" else {}


def preview(kind: str, data: bytes, filename: str = "") -> Preview:
    """Blocks. A file is read by what it holds: its name only appears in a refusal."""
    if kind not in _READERS:
        raise Malformed(f"What can be loaded is {' or '.join(_READERS)}, not {quoted(kind)}.")
    try:
        sheet, warnings, command = _READERS[kind](data)
    except Refusal as refusal:
        raise Refusal(f"{quoted(filename)} was not read. {refusal}" if filename else str(refusal)) from None
    if len(command.encode()) > limits.COMMAND_BYTES:
        raise Refusal("That is too much text to load at once: shorten the names, or split the list.")
    return Preview(sheet.title, sheet.headings, sheet.rows, warnings, command)


def export(kind: str, session: Session) -> tuple[str, bytes]:
    """A name for the file, and its contents: CSV, or for "setup" and "backup" the box's own formats."""
    from kiosk.app.exchange import backups
    from kiosk.files.poker.export import results_csv, structure_csv

    if kind in backups.DOWNLOADS:
        return backups.DOWNLOADS[kind](session)
    if kind not in _EXPORTS:
        raise Malformed(f"What can be saved is {' or '.join(_EXPORTS)}, not {quoted(kind)}.")
    state = session.box.states["poker"]
    data = structure_csv(state.setup.rows) if kind == "structure" else results_csv(state)
    event = "-".join(re.findall(r"\w+", state.setup.name))[:40]
    time = session.world.local_time
    return "-".join(filter(None, (event, kind, f"{time:%Y-%m-%d}" if time else ""))) + ".csv", data


def attach(app: App, options: Options) -> None:
    chosen = os.environ.get("CLUBCLOCK_MEDIA_DIR")
    if chosen or options.appliance or MEDIA_DIR.is_dir():
        from kiosk.app.exchange.usb import StickJobs
        from kiosk.files.sticks import Sticks

        app.attachments.append(StickJobs(app, Sticks(Path(chosen or MEDIA_DIR), mounted_only=not chosen)))


_Reading = tuple[Sheet, tuple[str, ...], str]


def _structure(data: bytes) -> _Reading:
    from kiosk.files.poker.display import structure_sheet
    from kiosk.files.poker.structure.reader import read_structure
    from kiosk.games.poker.structure.levels import as_json

    read = read_structure(data)
    return structure_sheet(read.value), read.warnings, f"load-structure {_compact(as_json(read.value))}"


def _players(data: bytes) -> _Reading:
    from kiosk.files.poker.display import players_sheet
    from kiosk.files.poker.players import read_players

    read = read_players(data)
    return players_sheet(read.value), read.warnings, f"register-list {_compact(read.value)}"


def _payouts(data: bytes) -> _Reading:
    from kiosk.files.poker.display import payouts_sheet
    from kiosk.files.poker.payouts.reader import read_payouts

    read = read_payouts(data)
    return payouts_sheet(read.value), read.warnings, f"prize-table {read.value.text}"


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


_READERS: Mapping[str, Callable[[bytes], _Reading]] = {
    "structure": _structure,
    "players": _players,
    "payouts": _payouts,
}
