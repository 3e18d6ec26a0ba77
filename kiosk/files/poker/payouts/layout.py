"""Works out how a payout table is laid out: its line of headings, and what each column holds."""

import re
from collections.abc import Sequence
from itertools import pairwise

from kiosk.files.poker.payouts.figures import field_size, is_ordinal, places, share, words_apart
from kiosk.files.reading.table import UNKNOWN
from kiosk.files.tables import Line, folded

PLACE, SIZE, FEWEST, MOST, SHARE = "place", "size", "from", "to", "share"

_PLAYERS = re.compile(
    r"player|entr|field|runner|spieler|teilnehmer|joueur|jugador|jogador|giocator|speler|gracz"
)
_PLACES = re.compile(r"place|pos|rank|rang|finish|platz|puesto|lugar|plaats|miejsce")
_FEWEST = re.compile(r"\b(?:from|min\w*|ab|von|least|desde|od)\b|^d[ea]$")
_MOST = re.compile(r"\b(?:to|max\w*|bis|hasta)\b|^(?:a|do)$")
_SUMS = re.compile(r"total|sum|gesamt|paid")

Layout = tuple[Line | None, list[str | None]]


def guess_layout(lines: Sequence[Line]) -> Layout:
    return _grid(lines) or _list(lines)


def apart(lines: Sequence[Line]) -> list[Line]:
    """Cuts lines at their spaces, and puts a grid's cells under their headings."""
    cut = [Line(line.number, words_apart(line.text)) for line in lines]
    for index, line in enumerate(cut):
        if across := _across(line):
            # The words of the corner are one cell, if there are any.
            header = Line(line.number, (" ".join(line.cells[: across[0]]), *line.cells[across[0] :]))
            found = _grid([header, *cut[index + 1 :]])
            if found and found[0] == header and (found[1][0] in (PLACE, SIZE, FEWEST, MOST)):
                width = len(header.cells) if found[1][0] == PLACE else 0
                return [*lines[:index], header, *(_set_right(row, width) for row in cut[index + 1 :])]
    return [
        row if sum(share(cell) is not None for cell in row.cells) else line
        for line, row in zip(lines, cut, strict=True)
    ]


def _set_right(row: Line, width: int) -> Line:
    """Spaces do not show empty cells. It is the small fields that leave a low place unpaid."""
    if not places(row.cell(0)):
        return row
    return Line(row.number, (row.cells[0], *[""] * (width - len(row.cells)), *row.cells[1:]))


def _is_label(cell: str) -> bool:
    return bool(field_size(cell) or places(cell))


def _across(line: Line) -> list[int]:
    """The columns of a line that could head a grid."""
    across = [n for n, cell in enumerate(line.cells) if _is_label(cell)]
    cells = [line.cells[n] for n in across]
    # A row of a list opens with a place too, but then its figures fall or jump.
    counts = [size.low for cell in cells if (size := field_size(cell) or places(cell))]
    row_like = len(counts) > 1 and counts[0] == 1 and counts[1] > 20 and cells[1].isdigit() and across[0] == 0
    mixed = any(map(is_ordinal, cells)) and not all(map(places, cells))
    percent = any("%" in cell and share(cell) for cell in line.cells)
    return [] if len(across) < 2 or row_like or mixed or percent else across


def _grid(lines: Sequence[Line]) -> Layout | None:
    for index, header in enumerate(lines[:50]):
        across, below = _across(header), lines[index + 1 :]
        if not across:
            if any("%" in cell and share(cell) for cell in header.cells) and _is_label(header.cell(0)):
                return None
            continue
        roles: dict[int, str] = dict.fromkeys(across, SHARE)
        labels, sides = [header.cell(n) for n in across], _side_columns(header, across, below)
        if sides:
            corner, down = folded(header.cell(sides[0])), [line.cell(sides[0]) for line in below]
            roles |= (
                _size_roles(header, sides) if _places_run_across(corner, labels, down) else {sides[0]: PLACE}
            )
        elif not (below and _are_the_first_places(labels)):
            continue
        return header, [roles.get(n) for n in range(max(roles) + 1)]
    return None


def _are_the_first_places(labels: Sequence[str]) -> bool:
    spans = sorted((place.low, place.high) for place in map(places, labels) if place)
    return len(spans) == len(labels) and all(a[1] + 1 == b[0] for a, b in pairwise([(0, 0), *spans]))


def _side_columns(header: Line, across: Sequence[int], below: Sequence[Line]) -> list[int]:
    """Those that could name each line's field size or place, the likeliest first."""
    labelled = {
        n: sum(_is_label(line.cell(n)) for line in below)
        for n in range(len(header.cells) + 1)
        if n not in across and not _SUMS.search(folded(header.cell(n)))
    }
    named = {
        n for n in labelled if any(p.search(folded(header.cell(n))) for p in (_PLAYERS, _PLACES, _FEWEST))
    }
    return sorted((n for n in labelled if labelled[n]), key=lambda n: (n not in named, -labelled[n]))


def bound_named(heading: str) -> str:
    """Whether a heading says that single figures are the fewest entries, or the most."""
    return FEWEST if _FEWEST.search(folded(heading)) else MOST if _MOST.search(folded(heading)) else SIZE


def _size_roles(header: Line, sides: Sequence[int]) -> dict[int, str]:
    columns = {bound_named(header.cell(n)): n for n in reversed(sides)}
    wanted = (SIZE,) if columns.get(SIZE) == sides[0] else (FEWEST, MOST)
    return {column: role for role, column in columns.items() if role in wanted}


def _places_run_across(corner: str, across: Sequence[str], down: Sequence[str]) -> bool:
    if any(map(is_ordinal, across)) != any(map(is_ordinal, down)):
        return any(map(is_ordinal, across))
    if bool(_PLAYERS.search(corner)) != bool(_PLACES.search(corner)):
        return bool(_PLAYERS.search(corner))
    return {"1", "2"} <= set(across)


def _list(lines: Sequence[Line]) -> Layout:
    """A line for each place, perhaps with amounts beside the percentages, or with a field size on each."""
    rows = [
        line
        for line in lines
        if any(share(cell) is not None for cell in line.cells) and not _SUMS.match(folded(line.text))
    ]
    if not rows:
        return None, []
    width = max(len(row.cells) for row in rows)
    above = [line for line in lines if line.number < rows[0].number][-1:]
    header = next((line for line in above if line.cells[1:] and not re.search("[0-9]", line.text)), None)
    columns = {n: [row.cell(n) for row in rows] for n in range(width)}
    roles: dict[int, str] = {}
    for n, cells in columns.items():
        firsts = [place.low for place in map(places, cells) if place]
        ranges = width > 2 and "1" not in cells and all(field_size(c) and not c.isdigit() for c in cells)
        if ranges or (header and _PLAYERS.search(folded(header.cell(n))) and any(map(field_size, cells))):
            roles[n] = SIZE
        elif 1 in firsts and 2 * len(firsts) > len(rows) and PLACE not in roles.values():
            roles[n] = PLACE
    figured = [n for n, cells in columns.items() if n not in roles and any(share(cell) for cell in cells)]
    signed = [
        n for n in figured if any("%" in cell for cell in (*columns[n], header.cell(n) if header else ""))
    ]
    whole = [n for n in figured if _adds_up(columns[n])]
    whole = figured if len(rows) == 1 and _adds_up(rows[0].cells) else whole
    shares = signed or whole or (figured if len(figured) == 1 or SIZE in roles.values() else [])
    if PLACE in roles.values() and len(shares) > 1:
        roles |= dict.fromkeys(shares, UNKNOWN)
    elif len(shares) == 1 or len(rows) == 1 or SIZE in roles.values():
        roles |= dict.fromkeys(shares, SHARE)
    return header, [roles.get(n) for n in range(width)]


def _adds_up(cells: Sequence[str]) -> bool:
    total = sum(filter(None, map(share, cells)))
    return 97 <= total <= 103 or 97 <= 100 * total <= 103
