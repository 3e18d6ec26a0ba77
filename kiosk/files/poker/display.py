"""What was read, as tables for a director to check."""

from collections.abc import Sequence

from kiosk.core.durations import hours_minutes, in_words
from kiosk.core.face import Sheet
from kiosk.core.figures import counted
from kiosk.games.poker.money.percentages import PrizeTable, written
from kiosk.games.poker.structure.levels import Row, level_numbers


def structure_sheet(rows: Sequence[Row]) -> Sheet:
    numbers = level_numbers(rows)
    lines = []
    for number, row in zip(numbers, rows, strict=True):
        label = f"Level {number}" if row.is_level else "Break"
        figures = (row.blinds, f"{row.ante:,}" if row.ante else "") if row.is_level else ("", "")
        lines.append((f"{label}: {row.name}" if row.name else label, *figures, in_words(row.length)))
    counts = f"{counted(numbers[-1], 'level')} and {counted(len(rows) - numbers[-1], 'break')}"
    total = hours_minutes(sum(row.length for row in rows))
    return Sheet(f"{counts}, {total} in all.", ("Row", "Blinds", "Ante", "Length"), tuple(lines))


def players_sheet(names: Sequence[str]) -> Sheet:
    lines = tuple((str(number), name) for number, name in enumerate(names, 1))
    return Sheet(f"{counted(len(names), 'player')} to register.", ("No.", "Name"), lines)


def payouts_sheet(table: PrizeTable) -> Sheet:
    tops = [f"–{band.entries - 1:,}" for band in table.bands[1:]] + [" or more"]
    lines = tuple(
        (f"{band.entries:,}{top}", counted(len(band.shares), "place"), _percentages(band.shares))
        for band, top in zip(table.bands, tops, strict=True)
    )
    return Sheet(f"Payouts for {counted(len(lines), 'field size')}.", ("Entries", "Paid", "Shares"), lines)


def _percentages(shares: Sequence[int]) -> str:
    runs = (run.partition("x") for run in written(shares).split())
    return ", ".join(f"{share}% × {count}" if count else f"{share}%" for share, _, count in runs)
