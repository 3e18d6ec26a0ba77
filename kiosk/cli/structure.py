"""Builds a blind structure, or reads one from a file."""

import argparse
import json
import os
import sys
from contextlib import nullcontext

from kiosk.cli.columns import print_columns
from kiosk.core import limits
from kiosk.core.errors import Refusal, quoted
from kiosk.core.figures import parse_count
from kiosk.core.words import Text, Words
from kiosk.files.causes import cause_of
from kiosk.files.poker.display import structure_sheet
from kiosk.files.poker.export import structure_csv
from kiosk.games.poker.structure.builder import Plan, build, parse_length
from kiosk.games.poker.structure.levels import as_json


def arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    build_parser = actions.add_parser("build", help="build a structure")
    add = build_parser.add_argument
    add("--players", type=parse_count, default=9, metavar="N")
    add("--stack", type=parse_count, default=10_000, metavar="N", help="starting chips")
    add("--big-blind", type=parse_count, default=100, metavar="N", help="the first big blind")
    add("--level", type=parse_length, default="20", metavar="MINUTES", help="the length of a level")
    add("--length", type=parse_length, default="240", metavar="MINUTES", help="the target length")
    add("--break-every", type=parse_count, default=4, metavar="LEVELS", help="0 for no breaks")
    add("--chip", type=parse_count, default=25, metavar="N", help="the smallest chip")
    read_parser = actions.add_parser("read", help="read a structure from CSV, xlsx, ods, text or .tdt")
    add = read_parser.add_argument
    add("file", metavar="FILE", help="- is standard input")
    add("--level", type=parse_length, default="20", metavar="MINUTES", help="for levels that have no length")
    for action in (build_parser, read_parser):
        form = action.add_mutually_exclusive_group()
        form.add_argument("--json", action="store_true")
        form.add_argument("--csv", action="store_true", help="print CSV that reads back the same")


def run(args: argparse.Namespace) -> int:
    warnings: tuple[Words, ...] = ()
    if args.action == "build":
        rows = build(
            Plan(
                args.players, args.stack, args.big_blind, args.level, args.length, args.break_every, args.chip
            )
        )
    else:
        from kiosk.files.poker.structure.reader import read_structure

        read = read_structure(file_bytes(args.file), args.level)
        rows, warnings = read.value, read.warnings
    if args.json:
        print(json.dumps(as_json(rows, warnings)))
        return 0
    if args.csv:
        sys.stdout.buffer.write(structure_csv(rows))
    else:
        sheet = structure_sheet(rows)
        print_columns(sheet.headings, sheet.rows)
        print(sheet.title)
    for warning in warnings:
        print("Warning:", warning, file=sys.stderr)
    return 0


def file_bytes(path: str) -> bytes:
    """No more than it takes to tell that a file is too large."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        name = quoted(os.path.basename(path) or path)
        raise Refusal(Text("{file} cannot be read: {cause}.", file=name, cause=cause_of(error))) from None
