"""What was read, as tables for a director to check."""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from kiosk.core.durations import hours_minutes, in_words
from kiosk.core.face import Sheet
from kiosk.core.figures import Figure
from kiosk.core.words import BLANK, Plural, Text, Verbatim, Words, joined
from kiosk.games.poker.money.percentages import PrizeTable, percent
from kiosk.games.poker.structure.levels import Row, level_numbers


def structure_sheet(rows: Sequence[Row]) -> Sheet:
    numbers = level_numbers(rows)
    lines = []
    for number, row in zip(numbers, rows, strict=True):
        label = (
            Text("Level {number}", number=number)
            if row.is_level
            else Text("Break", context="a pause in play")
        )
        blinds = row.blinds if row.is_level else BLANK
        ante = Figure(row.ante) if row.is_level and row.ante else BLANK
        lines.append((joined(": ", (label, row.name)), blinds, ante, in_words(row.length)))
    title = Text(
        "{levels} and {breaks}, {length} in all.",
        levels=Plural("{count} level", "{count} levels", numbers[-1]),
        breaks=Plural("{count} break", "{count} breaks", len(rows) - numbers[-1]),
        length=hours_minutes(sum(row.length for row in rows)),
    )
    return Sheet(
        title, (Text("Row"), Text("Blinds"), Text("Ante"), Text("Length", context="of time")), tuple(lines)
    )


def players_sheet(names: Sequence[str], known: Collection[str] = ()) -> Sheet:
    """`known` are those of them who are registered already."""
    new = Plural("{count} player to register.", "{count} players to register.", len(names) - len(known))
    passed = Plural("{count} is already in.", "{count} are already in.", len(known))
    lines = tuple(
        (Verbatim(str(number)), Text("{name} (already in)", name=name) if name in known else Verbatim(name))
        for number, name in enumerate(names, 1)
    )
    headings = Text("No.", context="short for number"), Text("Name", context="of a player")
    return Sheet(joined(" ", (new, passed if known else BLANK)), headings, lines)


def payouts_sheet(table: PrizeTable) -> Sheet:
    sizes = [joined("–", (band.entries, above.entries - 1)) for band, above in pairwise(table.bands)]
    sizes += [Text("{entries} or more", entries=band.entries) for band in table.bands[-1:]]
    lines = tuple(
        (size, Plural("{count} place", "{count} places", len(band.shares)), _percentages(band.shares))
        for band, size in zip(table.bands, sizes, strict=True)
    )
    title = Plural("Payouts for {count} field size.", "Payouts for {count} field sizes.", len(lines))
    return Sheet(
        title, (Text("Entries"), Text("Paid", context="places that win a prize"), Text("Shares")), lines
    )


def _percentages(shares: Sequence[int]) -> Words:
    return joined(", ", (_run(share, len(list(run))) for share, run in groupby(shares)))


def _run(share: int, places: int) -> Words:
    each = Text("{percent}%", percent=Figure(percent(share)))
    return joined(" × ", (each, str(places))) if places > 1 else each
