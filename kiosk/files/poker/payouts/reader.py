"""Reads a table of percentages by field size, whichever way round it is laid out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from kiosk.core import limits
from kiosk.core.errors import Refusal, quoted
from kiosk.core.figures import Ordinal
from kiosk.core.words import Plural, Text, Words
from kiosk.files import tables
from kiosk.files.decoding import decode
from kiosk.files.poker.payouts import messages
from kiosk.files.poker.payouts.figures import (
    ANY_SIZE,
    Span,
    field_size,
    is_ordinal,
    places,
    share,
    words_apart,
)
from kiosk.files.tables import Line, Read, folded
from kiosk.files.workbook.opening import is_workbook
from kiosk.games.poker.money.percentages import (
    MOST_BANDS,
    PERCENT,
    TOLERANCE,
    WHOLE,
    Band,
    PrizeTable,
    check,
)

_MOST_LINES, _MOST_CELLS = 400, 200
_EXTENT = tables.Extent(
    _MOST_LINES,
    Plural(
        "A payout table can have at most {count} line.",
        "A payout table can have at most {count} lines.",
        _MOST_LINES,
    ),
)
_PLAYERS = re.compile(r"player|entr|field|runner|spieler|teilnehmer|joueur|jugador|giocator|speler")
_PLACES = re.compile(r"place|pos|rank|rang|finish|platz|puesto|lugar|plaats")
_NOT_FOUND = Text(
    "No payout table was found. It needs places (1st, 2nd) one way and field sizes (11-20) the other."
)


@dataclass(frozen=True)
class _Cell:
    line: Line
    place: Span
    text: str


_Bands = list[tuple[Line, Span, list[_Cell]]]


def read_payouts(data: bytes) -> Read[PrizeTable]:
    if is_workbook(data):
        return tables.read_workbook(data, _EXTENT, _from_cells)
    lines = tables.text_lines(decode(data), _EXTENT)
    figured = [line for line in lines if re.search("[0-9]", line.text)]
    separator = tables.commonest_separator(figured)
    if separator == "," and not all(
        "," in line.text for line in figured[-2:] + lines[-len(figured) - 1 :][:1]
    ):
        separator = "," if any(re.search(r"\D,|,\D", line.text) for line in figured) else ""
    if separator:
        return _from_cells(tables.split(lines, separator))
    return _from_cells([Line(line.number, (line.text.strip(),)) for line in lines])


def _from_cells(lines: list[Line]) -> Read[PrizeTable]:
    spaced = all(len(line.cells) == 1 for line in lines)
    if spaced:
        lines = tables.tidy(Line(line.number, words_apart(line.text)) for line in lines)
    if any(len(line.cells) > _MOST_CELLS for line in lines):
        raise Refusal(
            Plural(
                "A payout table can have at most {count} column.",
                "A payout table can have at most {count} columns.",
                _MOST_CELLS,
            )
        )
    warnings: list[Words] = []
    bands = _grid(lines, spaced, warnings) or _single_list(lines, warnings)
    if len(bands) > MOST_BANDS:
        raise Refusal(
            Plural(
                "A payout table can have at most {count} field size.",
                "A payout table can have at most {count} field sizes.",
                MOST_BANDS,
            )
        )
    bands.sort(key=lambda band: band[1].low)
    for (_, before, _), (line, size, _) in pairwise(bands):
        if size.low <= before.high:
            raise line.refusal(
                Text(
                    "The field sizes {first} and {second} overlap.",
                    first=quoted(before.text),
                    second=quoted(size.text),
                )
            )
        if size.low > before.high + 1:
            warnings.append(
                Plural(
                    "No field size covers {count} entries, so {size} is used.",
                    "No field size covers {count} entries, so {size} is used.",
                    before.high + 1,
                    size=before.text,
                )
            )
    table = PrizeTable(tuple(_band(line, size, cells, warnings) for line, size, cells in bands))
    return Read(table, tables.few(warnings))


def _grid(lines: Sequence[Line], spaced: bool, warnings: list[Words]) -> _Bands:
    for index, header in enumerate(lines):
        across = [n for n, cell in enumerate(header.cells) if field_size(cell) or places(cell)]
        if len(across) < 2 or any("%" in cell and share(cell) for cell in header.cells):
            continue
        if spaced:  # the words of the corner are one cell, if there are any
            header = Line(header.number, (" ".join(header.cells[: across[0]]), *header.cells[across[0] :]))
            across = [n - across[0] + 1 for n in across]
        side = _side_column(header, across, lines[index + 1 :])
        if side is None:
            continue
        rows = _body(lines[index + 1 :], side, across, warnings)
        corner, labels = folded(header.cell(side)), [header.cell(n) for n in across]
        if rows and _places_run_across(corner, labels, [row.cell(side) for row in rows]):
            sizes = _sizes([(row, row.cell(side)) for row in rows], corner)
            heads = [_place(header, label) for label in labels]
            cells = [
                [_Cell(row, place, row.cell(n)) for place, n in zip(heads, across, strict=True)]
                for row in rows
            ]
            return list(zip(rows, sizes, cells, strict=True))
        if rows:
            if spaced:
                rows = [_set_right(row, len(header.cells)) for row in rows]
            sizes = _sizes([(header, label) for label in labels], corner)
            cells = [[_Cell(row, _place(row, row.cell(side)), row.cell(n)) for row in rows] for n in across]
            return [(header, size, column) for size, column in zip(sizes, cells, strict=True)]
    return []


def _side_column(header: Line, across: Sequence[int], below: Sequence[Line]) -> int | None:
    """The column that names each line's field size or place."""
    labelled = {
        n: sum(bool(field_size(line.cell(n)) or places(line.cell(n))) for line in below)
        for n in range(len(header.cells) + 1)
        if n not in across and not re.search("total|sum|paid", folded(header.cell(n)))
    }
    named = {
        n
        for n in labelled
        if _PLAYERS.search(folded(header.cell(n))) or _PLACES.search(folded(header.cell(n)))
    }
    return max((n for n in labelled if labelled[n]), key=lambda n: (n in named, labelled[n]), default=None)


def _body(lines: Sequence[Line], side: int, across: Sequence[int], warnings: list[Words]) -> list[Line]:
    rows = []
    for line in lines:
        if field_size(line.cell(side)) or places(line.cell(side)):
            rows.append(line)
        elif re.match(r"total|sum|gesamt", folded(line.cell(side) or line.text)):
            continue
        elif sum(share(line.cell(n)) is not None for n in across) and line.cell(side)[:1] != "*":
            raise line.refusal(
                Text("{text} is neither a place nor a field size.", text=quoted(line.cell(side)))
            )
        else:
            warnings.append(tables.left_out(line))
    return rows


def _places_run_across(corner: str, across: Sequence[str], down: Sequence[str]) -> bool:
    if any(map(is_ordinal, across)) != any(map(is_ordinal, down)):
        return any(map(is_ordinal, across))
    if bool(_PLAYERS.search(corner)) != bool(_PLACES.search(corner)):
        return bool(_PLAYERS.search(corner))
    return {"1", "2"} <= set(across)


def _set_right(row: Line, width: int) -> Line:
    """Spaces do not show empty cells. It is the small fields that leave a low place unpaid."""
    return Line(row.number, (row.cells[0], *[""] * (width - len(row.cells)), *row.cells[1:]))


def _single_list(lines: Sequence[Line], warnings: list[Words]) -> _Bands:
    """Places and their percentages, for every size of field."""
    cells = []
    for line in lines:
        filled = [cell for cell in line.cells if cell]
        if len(filled) == 2 and (place := places(filled[0])):
            cells.append(_Cell(line, place, filled[1]))
        elif len(filled) == 2 and (place := places(filled[1])) and share(filled[0]):
            cells.append(_Cell(line, place, filled[0]))
        elif sum(share(cell) is not None for cell in filled) > 1:
            raise line.refusal(_NOT_FOUND)
        elif cells and not re.match("total|sum", folded(line.text)):
            warnings.append(tables.left_out(line))
    if not cells:
        raise Refusal(_NOT_FOUND)
    return [(cells[0].line, ANY_SIZE, cells)]


def _place(line: Line, text: str) -> Span:
    place = places(text)
    if place is None or place.high > limits.ENTRIES:
        raise line.refusal(
            Text("{text} is not a place from 1st to {last}.", text=quoted(text), last=Ordinal(limits.ENTRIES))
        )
    return place


def _sizes(labels: Sequence[tuple[Line, str]], corner: str) -> list[Span]:
    sizes = []
    for line, text in labels:
        if (size := field_size(text)) is None:
            raise line.refusal(Text("{text} is not a field size, such as 11-20 or 21+.", text=quoted(text)))
        sizes.append(size)
    tops = sorted(size.high for size in sizes)
    lows = sorted(size.low for size in sizes)
    single = all(size.low == size.high for size in sizes)
    if all(size.low <= 1 for size in sizes[:-1]) or (single and re.search(r"up to|max|bis\b", corner)):
        return [Span(max([0, *(t for t in tops if t < s.high)]) + 1, s.high, s.text) for s in sizes]
    if all(size.high == tops[-1] for size in sizes) or (
        single and re.search(r"from|min|\bab\b|least", corner)
    ):
        return [Span(s.low, min([tops[-1] + 1, *(n for n in lows if n > s.low)]) - 1, s.text) for s in sizes]
    if single and any(b - a > 1 for a, b in pairwise(lows)):
        raise labels[0][0].refusal(
            Text("A field size could be the least or the most. Write each as a range: 11-20.")
        )
    return sizes


def _band(line: Line, size: Span, cells: Sequence[_Cell], warnings: list[Words]) -> Band:
    paid = _paid(cells)
    each = [amount for place, amount in paid for _ in range(place.count)]
    between = [amount / place.count for place, amount in paid for _ in range(place.count)]
    # A spreadsheet holds 50% as 0.5.
    scale = WHOLE if not any("%" in cell.text for cell in cells) and sum(between) < 2 else PERCENT
    miss_each, miss_between = (abs(float(sum(amounts)) * scale - WHOLE) for amounts in (each, between))
    shares = between if miss_between + 1 < miss_each else each
    band = Band(max(size.low, 1), tuple(round(amount * scale) for amount in shares))
    total = sum(band.shares)
    if abs(total - WHOLE) > TOLERANCE:
        raise line.refusal(messages.far_from_whole(size, round(sum(each) * scale)))
    if shares != each:
        warnings.append(messages.range_shares(size))
    if abs(total - WHOLE) > len(shares):
        warnings.append(messages.nearly_whole(size, total))
    with line.blamed():
        check(PrizeTable((band,)))
    return band


def _paid(cells: Sequence[_Cell]) -> list[tuple[Span, Decimal]]:
    paid: list[tuple[Span, Decimal]] = []
    for cell in sorted(cells, key=lambda cell: cell.place.low):
        amount = share(cell.text)
        if (
            amount is None
            and re.search(r"[^\W_]", cell.text)
            and folded(cell.text) not in ("n/a", "x", "none")
        ):
            raise cell.line.refusal(Text("{text} is not a percentage.", text=quoted(cell.text)))
        if amount:
            expected = paid[-1][0].high + 1 if paid else 1
            if cell.place.low != expected:
                raise cell.line.refusal(
                    Text(
                        "Place {place} is paid where place {expected} should come.",
                        place=str(cell.place.low),
                        expected=str(expected),
                    )
                )
            paid.append((cell.place, amount))
    return paid
