"""Lines of cells, from a spreadsheet or from text with any of the usual separators."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from kiosk.core.errors import Refusal, Rejection, quoted
from kiosk.core.words import Plural, Text, Words, in_mid_sentence, joined
from kiosk.files.decoding import check_size, visible
from kiosk.files.workbook import opening

T = TypeVar("T")

SEPARATORS = "\t;|,"
_LONGEST_LINE = 2000
_MOST_WARNINGS = 20
_CONTENT = re.compile(r"^[^\w\n]*+\w.*|^.*\".*", re.MULTILINE)
_DECORATION = re.compile(r"\s*(?:```|~~~|\"?sep=.\"?\s*$)", re.IGNORECASE)


@dataclass(frozen=True)
class Read(Generic[T]):
    """What a reader made of a file, and what the director should check."""

    value: T
    warnings: tuple[Words, ...] = ()


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def says(self, sentence: Words) -> Words:
        return Text("Line {line}: {sentence}", line=str(self.number), sentence=in_mid_sentence(sentence))

    def refusal(self, cause: Words) -> Refusal:
        return Refusal(self.says(cause))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Puts this line's number before any rejection from within."""
        try:
            yield
        except Rejection as error:
            raise self.refusal(error.words) from None


@dataclass(frozen=True)
class Extent:
    """How many lines are worth looking at, and what to say of more."""

    lines: int
    too_many: Words


def folded(text: str) -> str:
    """Lower case without accents, for comparing with known words."""
    if text.isascii():
        return text.lower()
    plain = unicodedata.normalize("NFKD", text.replace("º", "°").replace("№", "#")).casefold()
    return "".join(char for char in plain if not unicodedata.combining(char))


def few(warnings: Iterable[Words]) -> tuple[Words, ...]:
    distinct = list(dict.fromkeys(warnings))
    extra = len(distinct) - _MOST_WARNINGS
    if extra <= 1:
        return tuple(distinct)
    more = Plural(
        "There is {number} more warning.", "There are {number} more warnings.", extra, number=str(extra)
    )
    return (*distinct[:_MOST_WARNINGS], more)


def left_out(line: Line) -> Words:
    return line.says(Text("{text} was left out.", text=quoted(line.text)))


def text_lines(text: str, extent: Extent, longest: int = _LONGEST_LINE) -> list[Line]:
    """Each line that says anything, as one cell."""
    lines: list[Line] = []
    number, counted_to = 1, 0
    for seen, match in enumerate(_CONTENT.finditer(text)):
        number += text.count("\n", counted_to, match.start())
        counted_to = match.start()
        if seen >= extent.lines:
            raise Refusal(extent.too_many)
        if len(match[0].rstrip(SEPARATORS + " ")) > longest:
            raise _too_long(number)
        if not _DECORATION.match(match[0]):
            lines.append(Line(number, (match[0][:longest],)))
    return lines


def split(lines: Sequence[Line], separator: str) -> list[Line]:
    """Whole lines cut into cells. With no separator, each stays one cell."""
    if not separator:
        return tidy(lines)
    texts = [line.cells[0] + "\n" for line in lines]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    found, taken = [], 0
    try:
        for cells in reader:
            # Two stray quotation marks would swallow the rows between them.
            if any("\n" in cell and cell.partition("\n")[2].count(separator) > 1 for cell in cells):
                raise csv.Error
            found.append(Line(lines[taken].number, tuple(cells)))
            taken = reader.line_num
    except csv.Error:
        found = [Line(line.number, _cells(line.cells[0], separator)) for line in lines]
    return tidy(found)


def commonest_separator(lines: Sequence[Line], separators: str = SEPARATORS) -> str:
    """The first separator that most lines have, if any."""
    return next((s for s in separators if 2 * sum(s in line.cells[0] for line in lines) > len(lines)), "")


def tidy(lines: Iterable[Line]) -> list[Line]:
    """Without stray spaces, empty cells at the end, and empty lines."""
    tidied = []
    for line in lines:
        cells = [visible(cell) if cell else "" for cell in line.cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            tidied.append(Line(line.number, tuple(cells)))
    return tidied


def read_workbook(
    data: bytes,
    extent: Extent,
    read: Callable[[list[Line]], Read[T]],
    likely: Callable[[list[Line]], object] = bool,
) -> Read[T]:
    """Reads the one sheet that makes sense, of the likely ones if any, and never chooses between two."""
    check_size(data)
    sheets = {name: lines for name, rows in opening.read_sheets(data).items() if (lines := _numbered(rows))}
    if not sheets:
        raise Refusal(Text("The spreadsheet is empty."))
    results, refusals = {}, {}
    tried = {name: lines for name, lines in sheets.items() if likely(lines)} or sheets
    for name, lines in tried.items():
        try:
            _check_extent(lines, extent)
            results[name] = read(lines)
        except Refusal as refusal:
            refusals[name] = refusal
    if not results:
        name = max(tried, key=lambda name: len(sheets[name]))
        named = Text("Sheet {name}. {refusal}", name=quoted(name), refusal=refusals[name].words)
        raise Refusal(named) if len(sheets) > 1 else refusals[name]
    (name, result), *others = results.items()
    if any(other.value != result.value for _, other in others):
        names = joined(", ", map(quoted, list(results)[:5]))
        raise Refusal(
            Text(
                "Several sheets could be meant ({names}): save the one you want as a file of its own.",
                names=names,
            )
        )
    chosen = (
        [Text("Only the sheet {name} was read.", name=quoted(name))] if len(results) < len(sheets) else []
    )
    return replace(result, warnings=(*chosen, *result.warnings))


def _cells(text: str, separator: str) -> tuple[str, ...]:
    return tuple(next(csv.reader([text], delimiter=separator, skipinitialspace=True)))


def _numbered(rows: list[list[str]]) -> list[Line]:
    return tidy(Line(number, tuple(row)) for number, row in enumerate(rows, 1) if any(row))


def _check_extent(lines: Sequence[Line], extent: Extent) -> None:
    if len(lines) > extent.lines:
        raise Refusal(extent.too_many)
    for line in lines:
        if len(line.text) > _LONGEST_LINE:
            raise _too_long(line.number)


def _too_long(number: int) -> Refusal:
    return Refusal(Text("Line {line} is too long: a table has one row on each line.", line=str(number)))
