"""Writes CSV that a spreadsheet opens correctly, and in which nobody's text becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from kiosk.core.durations import MINUTE, SECOND
from kiosk.core.errors import Refusal
from kiosk.games.poker.money.results import all_nights
from kiosk.games.poker.state import Night, PokerState
from kiosk.games.poker.structure.levels import Row, level_numbers

Cell = str | int | Decimal

_STRUCTURE_HEADINGS = ("Level", "Kind", "Minutes", "Small blind", "Big blind", "Ante", "Name")
_FINISHER_HEADINGS = (
    "Night",
    "Date",
    "Event",
    "Place",
    "Player",
    "Prize",
    "Bounties",
    "Knockouts",
    "Paid in",
)
_COUNT_HEADINGS = ("Entries", "Rebuys", "Add-ons", "Deal", "Currency")
_CASH_HEADINGS = ("Cash in", "Added by club", "All prizes", "All bounties", "Fees", "Cash out")
# Text that already starts with apostrophes gets one more, so that taking one off always restores it.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """Numbers stay numbers, and text stays text. The byte-order mark tells Excel that this is UTF-8."""
    file = io.StringIO()
    plain, quoting = csv.writer(file), csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        cells = [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        # Where a spreadsheet splits at semicolons, what follows one would start a cell of its own.
        risky = any(isinstance(cell, str) and ";" in cell for cell in cells)
        (quoting if risky else plain).writerow(cells)
    return file.getvalue().encode("utf-8-sig")


def unguarded(text: str) -> str:
    """A cell's text without the apostrophe that `as_csv` put before it."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def structure_csv(rows: Sequence[Row]) -> bytes:
    lines: list[Sequence[Cell]] = [_STRUCTURE_HEADINGS]
    for number, row in zip(level_numbers(rows), rows, strict=True):
        figures = (row.small_blind, row.big_blind, row.ante) if row.is_level else ("", "", "")
        lines.append((number if row.is_level else "", row.kind, _minutes(row.length), *figures, row.name))
    return as_csv(lines)


def results_csv(state: PokerState) -> bytes:
    """A line for each finisher. A night's totals are on its first line only, so columns can be summed."""
    nights = all_nights(state)
    if not nights:
        raise Refusal("There are no results yet.")
    lines: list[Sequence[Cell]] = [(*_FINISHER_HEADINGS, *_COUNT_HEADINGS, *_CASH_HEADINGS)]
    for number, night in enumerate(nights, 1):
        totals = _totals(night)
        finishers: list[tuple[Cell, ...]] = [
            (f.place or "", f.name, _money(f.prize), _money(f.bounties), f.knockouts, _money(f.paid_in))
            for f in night.finishers
        ]
        for finisher in finishers or [("",) * 6]:
            lines.append((number, night.date, night.name, *finisher, *totals))
            totals = ("",) * len(totals)
    return as_csv(lines)


def _totals(night: Night) -> tuple[Cell, ...]:
    cash = (night.cash_in, night.added, night.prizes, night.bounties, night.fees, night.cash_out)
    return (night.entries, night.rebuys, night.add_ons, night.deal, night.currency, *map(_money, cash))


def _money(cents: int) -> Cell:
    return Decimal(cents).scaleb(-2) if cents % 100 else cents // 100


def _minutes(length: int) -> Cell:
    # Not 7:30, which a spreadsheet takes for half past seven.
    return Decimal(length) / MINUTE if length % (3 * SECOND) == 0 else f"{length // SECOND} s"
