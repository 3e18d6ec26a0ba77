"""From each kind of file to what the director is shown, and the command that loads it.

Each reader is imported when it is first used, since its patterns are slow to compile.
"""

import json

from kiosk.core.exchange import Preview
from kiosk.files.poker.display import payouts_sheet, players_sheet, structure_sheet
from kiosk.games.poker.structure.levels import as_json


def structure(data: bytes) -> Preview:
    from kiosk.files.poker.structure.reader import read_structure

    read = read_structure(data)
    command = f"load-structure {_compact(as_json(read.value))}"
    return Preview(structure_sheet(read.value), read.warnings, command)


def players(data: bytes) -> Preview:
    from kiosk.files.poker.players import read_players

    read = read_players(data)
    return Preview(players_sheet(read.value), read.warnings, f"register-list {_compact(read.value)}")


def payouts(data: bytes) -> Preview:
    from kiosk.files.poker.payouts.reader import read_payouts

    read = read_payouts(data)
    return Preview(payouts_sheet(read.value), read.warnings, f"prize-table {read.value.text}")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
