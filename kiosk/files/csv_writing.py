"""Writes CSV that a spreadsheet opens correctly, and in which nobody's text becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

Cell = str | int | Decimal

# Text that already starts with apostrophes gets one more, so that taking one off always restores it.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """Numbers stay numbers, and text stays text. The byte-order mark tells Excel that this is UTF-8."""
    file = io.TextIOWrapper(data := io.BytesIO(), "utf-8-sig", newline="")
    plain, quoting = csv.writer(file), csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        cells = [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        # Where a spreadsheet splits at semicolons, what follows one would start a cell of its own.
        risky = any(isinstance(cell, str) and ";" in cell for cell in cells)
        (quoting if risky else plain).writerow(cells)
    file.flush()
    return data.getvalue()


def unguarded(text: str) -> str:
    """A cell's text without the apostrophe that `as_csv` put before it."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def money_cell(cents: int) -> Cell:
    return Decimal(cents).scaleb(-2) if cents % 100 else cents // 100
