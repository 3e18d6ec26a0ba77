"""Tells which layout a structure has, reads it, and checks the result."""

import re
from collections.abc import Sequence

from kiosk.core import limits
from kiosk.core.durations import MINUTE, SECOND
from kiosk.core.errors import Refusal
from kiosk.core.words import Text
from kiosk.files import tables
from kiosk.files.decoding import decode
from kiosk.files.poker.structure import director, figures, words
from kiosk.files.poker.structure.drafts import TOO_MANY_ROWS, Sketch
from kiosk.files.poker.structure.from_json import json_lines
from kiosk.files.poker.structure.headed import find_header, read_headed
from kiosk.files.poker.structure.lengths import settle_lengths
from kiosk.files.poker.structure.prose import has_blinds, read_prose, refuse_run_together
from kiosk.files.poker.structure.remarks import apply_remarks
from kiosk.files.poker.structure.sense import check_sense
from kiosk.files.poker.structure.spaced import split_at_spaces
from kiosk.files.poker.structure.unheaded import read_unheaded
from kiosk.files.tables import Line, Read
from kiosk.files.workbook.opening import is_workbook
from kiosk.games.poker.structure.levels import LONGEST_ROW, Row, check, with_ids

DEFAULT_LEVEL = 20 * MINUTE
_EXTENT = tables.Extent(limits.ROWS + 200, TOO_MANY_ROWS)
_MOST_CHARACTERS = 120_000


def read_structure(data: bytes, level: int = DEFAULT_LEVEL) -> Read[tuple[Row, ...]]:
    """`level` is the length of any level that the file gives none."""
    if not SECOND <= level <= LONGEST_ROW or level % SECOND:
        raise Refusal(Text("A level must last a whole number of seconds, up to 24 hours."))
    if is_workbook(data):
        return tables.read_workbook(data, _EXTENT, lambda lines: _finish(_from_sheet(lines), level))
    text = decode(data)
    if director.is_save(text):
        return _finish(director.read_save(text), level)
    rows = json_lines(text)
    return _finish(_from_text(tables.text_lines(text, _EXTENT)) if rows is None else _from_cells(rows), level)


def _from_sheet(lines: list[Line]) -> Sketch:
    if all(len(line.cells) == 1 for line in lines):  # text pasted into the first column
        return _from_text(lines)
    return _from_cells(lines)


def _from_text(lines: list[Line]) -> Sketch:
    _check_bulk(lines)
    headed = []
    for separator in tables.SEPARATORS:
        if any(separator in line.cells[0] for line in lines):
            cells = tables.split(lines, separator)
            if header := find_header(cells):
                headed.append((cells, header))
    if not headed and (spaced := split_at_spaces(lines)):
        headed.append(spaced)
    if headed:
        return read_headed(*max(headed, key=lambda found: len(set(found[1].roles))))
    _refuse_percentages(lines)
    figured = [line for line in lines if re.search("[0-9]", line.text)]
    separator = tables.commonest_separator(figured)
    if separator == "," and _commas_group_thousands(figured):
        separator = ""
    if separator or _is_prose(lines):
        return _from_cells(tables.split(lines, separator))
    for line in lines:
        refuse_run_together(line)
    return read_unheaded(tables.tidy(Line(line.number, _at_spaces(line.text)) for line in lines))


def _from_cells(lines: list[Line]) -> Sketch:
    _check_bulk(lines)
    if header := find_header(lines):
        return read_headed(lines, header)
    _refuse_percentages(lines)
    return read_prose(lines) if _is_prose(lines) else read_unheaded(lines)


def _check_bulk(lines: Sequence[Line]) -> None:
    if sum(len(cell) + 1 for line in lines for cell in line.cells) > _MOST_CHARACTERS:
        raise Refusal(Text("There is too much text for a structure: keep only its table."))


def _refuse_percentages(lines: Sequence[Line]) -> None:
    if 2 * sum("%" in line.text for line in lines) > len(lines):
        raise Refusal(
            Text("This looks like a table of percentages, not of blinds: load it as a payout table.")
        )


def _is_prose(lines: Sequence[Line]) -> bool:
    """Whether the blinds come as pairs, 25/50, more often than as figures that stand apart."""
    paired = apart = 0
    for line in lines:
        if has_blinds(" | ".join(line.cells)):
            paired += 1
        else:
            parts = line.cells if line.cells[1:] else line.text.split()
            apart += sum(map(figures.is_chips, parts)) > max(1, len(parts) // 3)
    return paired > apart


def _commas_group_thousands(lines: Sequence[Line]) -> bool:
    """In "1,000/2,000" and "500 1,000" a comma parts nothing."""
    parted = sum(bool(re.search(r",(?![0-9]{3}(?![0-9]))", line.text)) for line in lines)
    otherwise = sum(bool(re.search(r"[0-9k] *[-/ ] *\W?[0-9]", line.text)) for line in lines)
    return 2 * parted < len(lines) < 2 * otherwise


def _at_spaces(text: str) -> tuple[str, ...]:
    if re.search(r"\S\s{2,}\S", text):
        return tuple(re.split(r"\s{2,}", text.strip()))
    joined = rf"{words.LEVEL} [0-9]+\S*|[0-9:.]+ (?:{words.MINUTES}|[ap]m)\b\.?"
    cells = tuple(re.findall(rf"{joined}|\S+", words.plain(text)))
    return cells if cells and (re.search("[0-9]", cells[0]) or len(cells) == 2) else (text,)


def _finish(sketch: Sketch, level: int) -> Read[tuple[Row, ...]]:
    if not sketch.levels:
        raise Refusal(
            Text("No levels were found. Each needs a line of its own, with a small and a big blind.")
        )
    if len(sketch.rows) > limits.ROWS:
        raise Refusal(TOO_MANY_ROWS)
    from_remarks = apply_remarks(sketch)
    check_sense(sketch)
    lengths = settle_lengths(sketch, from_remarks, level)
    rows = with_ids(
        Row("level" if row.kind == "level" else "break", length, row.small, row.big, row.ante, row.name)
        for row, length in zip(sketch.rows, lengths, strict=True)
    )
    check(rows)
    return Read(rows, tables.few(sketch.warnings))
