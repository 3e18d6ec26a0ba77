"""Shares a prize pool among the paid places."""

import argparse
import json

from kiosk.cli.columns import print_columns
from kiosk.core import limits
from kiosk.core.errors import Malformed, Refusal
from kiosk.core.figures import Ordinal, in_units, money, parse_count, parse_money
from kiosk.core.words import Text
from kiosk.games.poker.money import takings
from kiosk.games.poker.money.percentages import PrizeTable, parse_prize_table
from kiosk.games.poker.money.sharing import SHAPES
from kiosk.games.poker.state import MOST_MONEY, MOST_PLACES, Entry, Ledger, Setup


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--pool", type=parse_money, metavar="N", help="the prize pool; without it, entries times buy-in")
    add("--entries", type=parse_count, default=0, metavar="N", help="no more places than this are paid")
    add("--buy-in", type=parse_money, default=Setup.buy_in, metavar="N", help="20 unless given")
    add("--places", type=parse_count, default=Setup.paid_places, metavar="N", help="3 unless given")
    add("--shape", choices=SHAPES, default=Setup.payout_shape)
    add(
        "--step",
        type=parse_money,
        default=Setup.payout_step,
        metavar="N",
        help="round to this; 5 unless given",
    )
    add("--table", type=parse_prize_table, help='places by entries: built-in, or "1: 100; 8: 50 30 20"')
    add("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    _check(args)
    table = args.table or PrizeTable()
    places = None if table.bands else args.places
    setup = Setup(
        buy_in=args.buy_in,
        paid_places=places,
        payout_shape=args.shape,
        payout_step=args.step,
        prize_table=table,
    )
    ledger = Ledger(entries=(Entry(),) * args.entries, prize_pool=args.pool)
    pool, amounts = takings.pool(setup, ledger), takings.payouts(setup, ledger)
    if args.json:
        print(json.dumps({"prize_pool": in_units(pool), "payouts": [in_units(cents) for cents in amounts]}))
    else:
        lines = [(Ordinal(place), money(cents)) for place, cents in enumerate(amounts, 1)]
        print_columns(("Place", "Prize"), [*lines, ("Pool", money(pool))])
    return 0


def _check(args: argparse.Namespace) -> None:
    if not args.entries and (args.pool is None or args.table):
        raise Malformed(Text("--table needs --entries.") if args.table else Text("Give --pool or --entries."))
    if not 0 <= args.entries <= limits.ENTRIES:
        raise Refusal(Text("The entries must be from 1 to {most}.", most=limits.ENTRIES))
    if not 1 <= args.places <= MOST_PLACES:
        raise Refusal(Text("The paid places must be from 1 to {most}.", most=MOST_PLACES))
    if not all(0 <= cents <= MOST_MONEY for cents in (args.pool or 0, args.buy_in)):
        raise Refusal(Text("An amount must be from 0 to {most}.", most=money(MOST_MONEY)))
    if args.step < 1:
        raise Refusal(Text("The step must be 0.01 or more."))
