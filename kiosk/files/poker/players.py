"""Reads a list of players: a name on each line, names with commas between, or a table with a name column."""

import re
from collections.abc import Sequence

from kiosk.core import limits
from kiosk.core.commands import clean_text
from kiosk.core.errors import Refusal, quoted
from kiosk.core.words import Plural, Text
from kiosk.files import tables
from kiosk.files.csv_writing import unguarded
from kiosk.files.decoding import decode
from kiosk.files.tables import Line, Read, folded
from kiosk.files.workbook.opening import is_workbook

_EXTENT = tables.Extent(
    limits.ENTRIES + 100,
    Plural(
        "A list can have at most {count} player.", "A list can have at most {count} players.", limits.ENTRIES
    ),
)
_LINES_SEARCHED = 20
_PLAYER = (
    "players?|members?|entrants?|participants?|"
    "spieler|teilnehmer|joueurs?|jugador(?:es)?|jogador(?:es)?|giocator[ei]|spelers?"
)
_HEADINGS = {
    "whole": rf"(?:{_PLAYER}|full) ?names?|spielername|names?|namen|"
    "noms?|nombres?|nom[ei]|naam|namn|navn|имя",
    "player": _PLAYER,
    "first": "(?:first|given|fore|christian) ?names?|first|vorname|prenom|voornaam|fornamn",
    "last": "(?:last|family|sur) ?names?|last|nachname|familienname|apellidos?|cognome|achternaam|efternamn",
    "nick": "nick ?names?|alias|pseudo|spitzname",
}
_NUMBERING = re.compile(r"(?:[-•*·]|#?[0-9]{1,4}[.):]|#[0-9]{1,4}) +|[0-9]{1,4}[.)](?=[^\W\d])")
_NOT_A_NAME = re.compile(r"[\W\d_]*|\S+@\S+\.\w+")
_TOTAL = re.compile(r"(?:grand )?totals?:?")


def read_players(data: bytes) -> Read[tuple[str, ...]]:
    if is_workbook(data):
        return tables.read_workbook(data, _EXTENT, _from_cells, likely=_find_header)
    lines = tables.text_lines(decode(data), _EXTENT, longest=limits.COMMAND_BYTES)
    separator = tables.commonest_separator(lines)
    for candidate in (separator, *tables.SEPARATORS):
        if candidate and _find_header(tables.split(lines[:_LINES_SEARCHED], candidate), least_cells=2):
            return _from_cells(tables.split(lines, candidate))
    if len(lines) == 1 and separator:
        return _names([Line(lines[0].number, (cell,)) for cell in tables.split(lines, separator)[0].cells])
    cells = tables.split(lines, separator or "\t")
    if separator == "," and len(_name_columns(cells)) == 2 and all(len(line.cells) <= 2 for line in cells):
        whole = _from_cells([Line(line.number, (", ".join(line.cells),)) for line in cells])
        return Read(whole.value, (Text("Each line was read as one name, with its comma."), *whole.warnings))
    return _from_cells(cells)


def _from_cells(lines: list[Line]) -> Read[tuple[str, ...]]:
    if header := _find_header(lines):
        index, columns = header
        rows = [line for line in lines[index + 1 :] if line.cells != lines[index].cells]
    else:
        rows, columns = lines, _name_columns(lines)
        if len(columns) > 1:
            line = next(line for line in lines if line.cell(columns[1]))
            raise line.refusal(Text("More than one column could hold the names. Head the right one Name."))
    return _names([Line(row.number, (" ".join(filter(None, map(row.cell, columns))),)) for row in rows])


def _find_header(lines: Sequence[Line], least_cells: int = 1) -> tuple[int, list[int]] | None:
    """Where the header is, and the columns that make up a name."""
    found = None
    for index, line in enumerate(lines[:_LINES_SEARCHED]):
        columns: dict[str, int] = {}
        for column, cell in enumerate(line.cells):
            heading = " ".join(re.findall(r"[^\W_]+", folded(cell)))
            for part, pattern in _HEADINGS.items():
                if re.fullmatch(pattern, heading):
                    columns.setdefault(part, column)
        # "Name" beside "Vorname" is the surname, and "Nombre" beside "Apellido" the first name.
        choices = (
            ("first", "last"),
            ("first", "whole"),
            ("whole", "last"),
            ("whole",),
            ("player",),
            ("nick",),
        )
        parts = next((parts for parts in (*choices, ("first",), ("last",)) if set(parts) <= set(columns)), ())
        if parts and len(line.cells) >= least_cells and (not found or index < found[0] + 3):
            found = index, [columns[part] for part in parts]  # "Players" may be a title over the real header
    return found


def _name_columns(lines: Sequence[Line]) -> list[int]:
    width = max((len(line.cells) for line in lines), default=0)
    if width > 100:
        raise next(line for line in lines if len(line.cells) == width).refusal(
            Text("Put each name on its own line.")
        )
    named = [sum(not _NOT_A_NAME.fullmatch(line.cell(column)) for line in lines) for column in range(width)]
    return [column for column, count in enumerate(named) if 4 * count > max(named)]


def _names(lines: Sequence[Line]) -> Read[tuple[str, ...]]:
    if len(lines) > _EXTENT.lines:
        raise Refusal(_EXTENT.too_many)
    names: dict[str, str] = {}
    warnings = []
    for line in lines:
        numbering = _NUMBERING.match(line.text)
        with line.blamed():
            name = clean_text(unguarded(line.text[numbering.end() if numbering else 0 :]))
        if not name:
            warnings.append(line.says(Text("There is no name, so it was left out.")))
        elif name.endswith(":") or _TOTAL.fullmatch(name.lower()) or re.fullmatch(r"[-\d .,:/]+", name):
            warnings.append(line.says(Text("{text} is not a name, so it was left out.", text=quoted(name))))
        elif name.casefold() in names:
            warnings.append(line.says(Text("{name} is listed twice, and was taken once.", name=quoted(name))))
        else:
            names[name.casefold()] = name
    if not names:
        raise Refusal(Text("No names were found. Put each on a line of its own."))
    if len(names) > limits.ENTRIES:
        raise Refusal(_EXTENT.too_many)
    return Read(tuple(names.values()), tables.few(warnings))
