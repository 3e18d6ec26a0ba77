"""Splits the remaining prizes by ICM, by chips and evenly."""

import argparse
import json
import sys

from kiosk.cli.columns import print_columns
from kiosk.core.figures import in_units, money, parse_count, parse_money
from kiosk.core.words import BLANK
from kiosk.games.poker.money.deals import METHODS, split, stack_warning


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--stacks", type=parse_count, nargs="+", required=True, metavar="N", help="each player's chips")
    add("--prizes", type=parse_money, nargs="+", required=True, metavar="N", help="from first place down")
    add("--leave", type=parse_money, default=0, metavar="N", help="an amount left to play for")
    add("--chips-in-play", type=parse_count, metavar="N", help="warn if the stacks do not add up to this")
    add("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    deal = split(args.stacks, args.prizes, args.leave)
    miscount = BLANK if args.chips_in_play is None else stack_warning(args.stacks, args.chips_in_play)
    warnings = [warning for warning in (miscount, *deal.warnings) if warning]
    if args.json:
        splits = {method: [in_units(cents) for cents in deal.by(method)] for method in METHODS}
        print(json.dumps(splits))
    else:
        players = zip(args.stacks, deal.icm, deal.chips, deal.even, strict=True)
        print_columns(("Stack", *METHODS.values()), ((n, *map(money, gets)) for n, *gets in players))
        if deal.leave:
            print(f"{money(deal.leave)!s} is left to play for.")
    for warning in warnings:
        print(f"Warning: {warning!s}", file=sys.stderr)
    return 0
