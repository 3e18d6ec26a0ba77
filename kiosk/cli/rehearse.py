"""Plays a script of commands, waits and key presses on virtual time, from a fresh state."""

import argparse
import json
import sys
from pathlib import Path

from kiosk.app.rehearsal import Rehearsal
from kiosk.cli.sizes import size
from kiosk.core.errors import Malformed, Refusal
from kiosk.core.words import Verbatim
from kiosk.games.catalogue import GAMES


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the script, or - for standard input")
    parser.add_argument("--size", type=size, default=(1920, 1080), metavar="WxH", help="of screenshots")


def run(args: argparse.Namespace) -> int:
    rehearsal = Rehearsal(GAMES, args.size)
    for number, line in enumerate(_lines(args.file), 1):
        try:
            printed = rehearsal.line(line)
        except Malformed as error:
            raise Malformed(Verbatim(f"Line {number}: {error}")) from None
        if printed:
            print(json.dumps(printed))
    return 0


def _lines(name: str) -> list[str]:
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise Refusal(Verbatim(f"{name} cannot be read: {error.strerror}.")) from None
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
