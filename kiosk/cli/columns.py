"""Prints a table in a terminal."""

import sys
from collections.abc import Iterable, Sequence

from kiosk.core.words import ENGLISH, Argument


def print_columns(headings: Sequence[Argument], rows: Iterable[Sequence[Argument]]) -> None:
    """The first column is set to the left, and the others, being figures, to the right."""
    lines = [[ENGLISH.say(cell) for cell in line] for line in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for first, *rest in lines:
        figures = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
        text = "  ".join((first.ljust(widths[0]), *figures)).rstrip()
        encoding = sys.stdout.encoding or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding))
