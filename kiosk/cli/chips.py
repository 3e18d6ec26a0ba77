"""Works out starting stacks from a chip set, and says what is short. A shortage gives exit code 1."""

import argparse
import json
from typing import Any

from kiosk.cli.columns import print_columns
from kiosk.cli.structure import file_bytes
from kiosk.core.errors import Refusal
from kiosk.core.figures import parse_count
from kiosk.core.words import joined
from kiosk.games.poker.chips.sets import STANDARD, Chip, colour_ups, parse_chip_set
from kiosk.games.poker.chips.stacks import Night, hand_out
from kiosk.games.poker.structure.levels import Row, level_numbers


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--set", type=parse_chip_set, default=STANDARD, metavar="CHIPS", help=f'such as "{STANDARD.text}"')
    add("--players", type=parse_count, default=9, metavar="N")
    add("--stack", type=parse_count, default=10_000, metavar="N", help="starting chips")
    add("--rebuys", type=parse_count, default=0, metavar="N", help="how many to allow for")
    add("--rebuy-chips", type=parse_count, metavar="N", help="the stack, unless given")
    add("--add-ons", type=parse_count, default=0, metavar="N", help="how many to allow for")
    add("--add-on-chips", type=parse_count, metavar="N", help="the stack, unless given")
    add("--structure", metavar="FILE", help="the blinds to be paid, which also give the colour-ups")
    add("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    rows = _structure(args.structure) if args.structure else ()
    rebuy, add_on = (
        args.stack if chips is None else chips for chips in (args.rebuy_chips, args.add_on_chips)
    )
    handout = hand_out(
        args.set, Night(args.players, args.stack, args.rebuys, rebuy, args.add_ons, add_on), rows
    )
    level_before = {row.id: number for row, number in zip(rows, level_numbers(rows), strict=True)}
    leaving = [(level_before[row], chips) for row, chips in colour_ups(args.set, rows).items()]
    if args.json:
        answer = {
            "stack": _as_json(handout.stack),
            "bank": _as_json(handout.bank),
            "colour_ups": [
                {"after_level": n, "values": [chip.value for chip in chips]} for n, chips in leaving
            ],
            "shortages": [str(shortage) for shortage in handout.shortages],
        }
        print(json.dumps(answer))
    elif handout.stack:
        each = {chip.value: chip.count for chip in handout.stack}
        lines = ((chip.label, each.get(chip.value, 0), chip.count) for chip in handout.bank)
        print_columns(("Chip", "Each player", "Left in the bank"), lines)
        for number, chips in leaving:
            going = ", ".join(str(chip.label) for chip in chips)
            print(f"At the break after level {number}, colour up {going}.")
    if handout.shortages:
        raise Refusal(joined(" ", handout.shortages))
    return 0


def _structure(path: str) -> tuple[Row, ...]:
    from kiosk.files.poker.structure.reader import read_structure

    return read_structure(file_bytes(path)).value


def _as_json(chips: tuple[Chip, ...]) -> list[dict[str, Any]]:
    return [{"value": chip.value, "colour": chip.colour, "count": chip.count} for chip in chips]
