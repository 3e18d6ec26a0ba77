"""Sends one command to the running clock, and returns once the change is on flash."""

import argparse
import sys
from pathlib import Path

from kiosk.cli import client
from kiosk.core.commands import within_limit
from kiosk.core.errors import Malformed
from kiosk.core.words import Verbatim


def arguments(parser: argparse.ArgumentParser) -> None:
    client.add_state_dir(parser)
    # Taken as they come, since a word such as -0:15 is no option.
    parser.add_argument("words", nargs=argparse.REMAINDER, metavar="WORD...", help="such as: adjust -0:15")


def run(args: argparse.Namespace) -> int:
    words = []
    given = iter(args.words)
    for word in given:
        option, _, value = word.partition("=")
        if option == "--state-dir":
            args.state_dir = Path(value or next(given, "") or ".")
        elif word != "--":
            words.append(word)
    if not words:
        raise Malformed(Verbatim("Give a command, such as: clubclock send start."))
    try:
        print(client.ask(client.state_dir(args), command=within_limit(" ".join(words))))
    except client.NotSaved as error:
        print(error, file=sys.stderr)
        return 3
    return 0
