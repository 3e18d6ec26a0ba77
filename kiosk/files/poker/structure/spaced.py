"""Finds the columns of a table that has only spaces between them, as text copied from a PDF has."""

import re
from collections.abc import Sequence

from kiosk.core.words import Text
from kiosk.files.poker.structure import figures, words
from kiosk.files.poker.structure.headed import Header, find_header
from kiosk.files.poker.structure.prose import count_pairs
from kiosk.files.poker.structure.words import Role, plain, role_of
from kiosk.files.tables import Line, tidy

_LINES_SEARCHED = 100
_PHRASE = re.compile(
    rf"(?:{words.BIG}(?: {words.BLINDS})? {words.ANTE}(?!.*\b{words.ANTE})(?<!^bb ante)"
    rf"|(?:{words.SMALL}|{words.BIG})(?: {words.BLINDS})?|{words.BLINDS} (?:{words.SMALL}|{words.BIG})"
    rf"|{words.LEVEL} (?:{words.LENGTH}|#|no\.?)|(?:start|end|total|elapsed) time|blind {words.LEVEL}|\S+)"
    r"(?!\S)(?: \([^()]*\))?"
)
_ONE_FIGURE = rf"{figures.FIGURE}(?: ?/ ?{figures.FIGURE})*"
_DASHED = re.compile(rf"(?<!\S)({figures.FIGURE}) - (?=({figures.FIGURE}))")
_CELL = re.compile(
    rf"(?:{words.LEVEL} [0-9]+\S*|[0-9:.]+ ?(?:{words.MINUTES}|{words.HOURS}|[ap]\.?m|uhr)\.?"
    rf"|{_ONE_FIGURE})(?!\S)|\S+"
)


def split_at_spaces(lines: Sequence[Line]) -> tuple[list[Line], Header] | None:
    """The lines as cells under their header, if there is one."""
    for index, line in enumerate(lines[:_LINES_SEARCHED]):
        headings = _headings(line.cells[0])
        header = find_header([Line(line.number, headings)])
        if header and 2 * header.roles.count(None) < len(header.roles) and not re.search("[0-9]", line.text):
            rows = _rows(lines[index + 1 :], header)
            return [*tidy(lines[:index]), header.line, *rows], Header(header.line, index + 1, header.roles)
    return None


def _wide(text: str) -> tuple[str, ...]:
    return tuple(re.split(r"\s{2,}|\t", text.strip()))


def _headings(text: str) -> tuple[str, ...]:
    if len(wide := _wide(text)) > 2:
        return wide
    phrases = _PHRASE.findall(plain(text))
    # In "SB BB Ante" the big blind has a column of its own; in "SB BB BB Ante" so has the ante.
    roles = [role_of(phrase) for phrase in phrases]
    if Role.SMALL in roles and Role.BIG not in roles and Role.ANTE in roles:
        at = roles.index(Role.ANTE)
        phrases[at : at + 1] = phrases[at].rsplit(" ", 1)
    return tuple(phrases)


def _rows(lines: Sequence[Line], header: Header) -> list[Line]:
    width = len(header.roles)
    rows = []
    for line in lines:
        text = plain(line.cells[0])
        if Role.BLINDS in header.roles:  # a dash may join two blinds, or stand for no ante
            text = _DASHED.sub(
                lambda dash: f"{dash[1]}/" if count_pairs(dash[0] + dash[2]) else dash[0], text
            )
        cells = _wide(line.cells[0]) if len(_wide(line.cells[0])) == width else tuple(_CELL.findall(text))
        figured = next((n for n, cell in enumerate(cells) if not re.search(r"[0-9]|^-$", cell)), len(cells))
        if figured < min(2, width) or words.MENTIONS_BREAK.search(" ".join(cells[:2])):
            cells = cells if len(cells) == width and _has_time(cells, header) else (line.cells[0],)
        elif figured > width:
            raise line.refusal(Text("There are more figures than headings. Write 1 000 as 1000."))
        elif figured < width:
            cells = _padded(line, cells[:figured], cells[figured:], header)
        else:
            cells = (*cells[:width], " ".join(cells[width:]))
        rows.append(Line(line.number, cells))
    return tidy(rows)


def _has_time(cells: Sequence[str], header: Header) -> bool:
    times = (Role.TIME, Role.START, Role.LENGTH)
    return any(role in times and cell[0].isdigit() for role, cell in zip(header.roles, cells, strict=True))


def _padded(line: Line, cells: tuple[str, ...], rest: tuple[str, ...], header: Header) -> tuple[str, ...]:
    """Spaces do not show which cell is empty. Only notes at the end, or the ante, may be."""
    needed = max(n for n, role in enumerate(header.roles) if role not in (None, Role.NAME, Role.BREAK)) + 1
    ante = header.column(Role.ANTE)
    if len(cells) == needed - 1 and ante is not None:
        cells = (*cells[:ante], "", *cells[ante:])
    if len(cells) < needed:
        raise line.refusal(
            Text("There are fewer figures than headings. Put a 0 or a dash in each empty cell.")
        )
    return (*cells, " ".join(rest))
