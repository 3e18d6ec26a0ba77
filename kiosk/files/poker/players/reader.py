"""Reads a list of players: a name on each line, names with commas between, or a table with names in it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kiosk.core import limits
from kiosk.core.commands import clean_text
from kiosk.core.errors import Refusal, quoted
from kiosk.core.exchange import Answers
from kiosk.core.words import Plural, Text, Words
from kiosk.files import tables
from kiosk.files.csv_writing import unguarded
from kiosk.files.poker.players import headings
from kiosk.files.poker.players.headings import FIRST, LAST, NAME, SPARE
from kiosk.files.reading.opening import read_table
from kiosk.files.reading.table import UNKNOWN, Kind, Table
from kiosk.files.tables import Line, Read

_TOO_MANY = Plural(
    "A list can have at most {count} player.", "A list can have at most {count} players.", limits.ENTRIES
)
_TOO_LONG = Text("A name can have at most {most} characters.", most=limits.NAME_CHARACTERS)
_LONGEST_UNCOMPOSED = 4 * limits.NAME_CHARACTERS
_NUMBERING = re.compile(
    r"(?:[-–•*·▪✅✔☑]|#?[0-9]{1,4}(?:[.):]|\.?[°º]| ?[-–])|#[0-9]{1,4}) +|[0-9]{1,4}[-.)](?=[^\W\d])"
)
_BARE_NUMBER = re.compile(r"([0-9]{1,4}) +(?=\S)")
_TOTAL = re.compile(
    r"(?:(?:grand )?totals?|totale|totaal|summe|gesamt)(?:\W+(?:[0-9].*)?)?|[0-9]+ (?:players|entries)"
)
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


@dataclass(frozen=True)
class _Entry:
    line: Line
    columns: tuple[int, ...]
    text: str


def read_players(data: bytes, answers: Answers | None = None) -> Read[tuple[str, ...]]:
    return read_table(data, _KIND, answers or {})


def _separator(lines: Sequence[Line]) -> str:
    usual = tables.commonest_separator(lines)
    for sign in filter(None, (usual, *tables.SEPARATORS)):
        header = headings.find_header(tables.split(lines[: headings.LINES_SEARCHED], sign))
        if header and header.cells[1:]:
            return sign
    return usual or ("\t" if any("\t" in line.cells[0].strip() for line in lines) else "")


def _read(table: Table) -> tuple[str, ...]:
    if table.width > _KIND.extent.lines:
        raise Refusal(_TOO_MANY)
    header = headings.find_header(table.lines) or headings.find_header(table.above)
    rows = _rows(table, header)
    with_comma = not (header or table.told) and _is_surname_first(table, rows)
    if header:
        roles = table.settle(headings.roles_under(header, rows))
    else:
        roles = table.settle((LAST, FIRST) if with_comma else _guess_roles(rows, table.separator))
    if with_comma:
        table.warnings.append(Text("Each line was read as one name, with its comma."))
        return _names(table, [_Entry(row, (0, 1), ", ".join(filter(None, row.cells))) for row in rows])
    if UNKNOWN in roles and not table.told:
        raise Refusal(Text("More than one column could hold the names."))
    return _names(table, list(_entries(table, rows, roles)))


def _rows(table: Table, header: Line | None) -> list[Line]:
    """Without the title and the headings."""
    lines = table.lines
    if header:
        table.claim_headings(header)
        for line in (line for line in lines if line.cells == header.cells):
            table.claim(line)
        above = [line for line in lines if line.number < header.number]
        lines = [line for line in lines if line.cells != header.cells and line.number > header.number]
        if second := next((line for line in lines if headings.heads_another_table(line, header)), None):
            raise second.refusal(Text("A second table starts here. Read one list at a time."))
        if headings.could_be_names(above, header):
            table.omit(header, _heading(header))
            lines = [*above, *lines]
    elif not table.start and len(lines) > 1:
        titles = next((n for n, line in enumerate(lines) if not headings.is_title(line)), 0)
        lines = lines[titles:]
    groups = {line for line in lines if headings.is_group(line)}
    for line in groups:
        table.omit(line, _heading(line))
    return [line for line in lines if line not in groups]


def _heading(line: Line) -> Words:
    return Text("{text} was read as a heading, not a name.", text=quoted(line.text))


def _is_surname_first(table: Table, rows: Sequence[Line]) -> bool:
    """As in "Ruiz, Ana". With more words than that, they are as likely to be two people."""
    if table.separator != "," or len(rows) < 2 or any(len(row.cells) > 2 for row in rows):
        return False
    two_people = sum(all(" " in row.cell(column) for column in (0, 1)) for row in rows)
    spaced = sum(", " in line.cells[0] for line in table.source.lines)
    return len(headings.name_columns(rows)) == 2 and 2 * two_people < len(rows) < 2 * spaced


def _guess_roles(rows: Sequence[Line], separator: str) -> list[str | None]:
    columns = set(headings.name_columns(rows))
    role = NAME if len(columns) == 1 or (len(rows) == 1 and separator) else UNKNOWN
    return [role if column in columns else None for column in range(max(columns, default=0) + 1)]


def _entries(table: Table, rows: Sequence[Line], roles: Sequence[str]) -> Iterator[_Entry]:
    """Down each block of names in turn, where several stand side by side."""
    names, firsts, lasts, spares = (
        [column for column, held in enumerate(roles) if held == role] for role in (NAME, FIRST, LAST, SPARE)
    )
    paired = [(*firsts[n : n + 1], *lasts[n : n + 1]) for n in range(max(len(firsts), len(lasts)))]
    blocks = sorted([*((column,) for column in names), *paired])
    if len(blocks) * len(rows) > 10 * limits.ENTRIES:
        raise Refusal(_TOO_MANY)
    named = {row.number for row in rows for block in blocks if any(map(row.cell, block))}
    for block in blocks:
        for row in rows:
            columns = block if row.number in named or block != blocks[0] else tuple(spares)
            if text := " ".join(filter(None, map(row.cell, columns))):
                yield _Entry(row, columns, text)
            elif row.number not in named and block == blocks[0]:
                table.omit(row, Text("{text} has no name, so it was left out.", text=quoted(row.text)))


def _names(table: Table, entries: Sequence[_Entry]) -> tuple[str, ...]:
    # "50 Cent" is a name, unless most of the list has numbers too.
    counted = 2 * sum(bool(_BARE_NUMBER.match(entry.text)) for entry in entries) > max(len(entries), 2)
    names: dict[str, str] = {}
    for entry in entries:
        text = entry.text
        numbering = _NUMBERING.match(text) or (_BARE_NUMBER.match(text) if counted else None)
        text = unguarded(text[numbering.end() if numbering else 0 :])
        if (
            len(text) > _LONGEST_UNCOMPOSED
            or len(unicodedata.normalize("NFC", text)) > limits.NAME_CHARACTERS
        ):
            raise entry.line.refusal(_TOO_LONG)
        if why := _why_no_name(text):
            table.omit(entry.line, why, entry.columns)
            continue
        with entry.line.blamed():
            name = clean_text(text)
        if name.casefold() in names:
            twice = Text("{name} is listed twice, and was taken once.", name=quoted(name))
            table.omit(entry.line, twice, entry.columns)
        else:
            names[name.casefold()] = name
            table.claim(entry.line, entry.columns)
    if not names:
        raise Refusal(Text("No names were found. Put each on a line of its own."))
    if len(names) > limits.ENTRIES:
        raise Refusal(_TOO_MANY)
    return tuple(names.values())


def _why_no_name(text: str) -> Words | None:
    if not any(unicodedata.category(char)[0] in "LNPS" and char not in _BLANK_LETTERS for char in text):
        return Text("This name cannot be seen, so it was left out.")
    if text.endswith(":") or _TOTAL.fullmatch(text.lower()) or re.fullmatch(r"[-+\d .,:/()?]+", text):
        return Text("{text} is not a name, so it was left out.", text=quoted(text))
    return None


_KIND = Kind(
    tables.Extent(limits.ENTRIES + 100, _TOO_MANY),
    {
        NAME: Text("Name", context="of a player"),
        FIRST: Text("First name"),
        LAST: Text("Last name"),
        SPARE: Text("Name, if there is no other"),
    },
    _separator,
    _read,
    shared_roles=(NAME, FIRST, LAST, SPARE),
    likely=lambda lines: headings.find_header(lines) or any(map(headings.is_group, lines[:3])),
    names=lambda names: names,
    longest_line=limits.COMMAND_BYTES,
)
