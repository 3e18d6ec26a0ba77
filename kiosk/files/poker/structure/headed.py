"""Reads a table whose columns have headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from kiosk.core.commands import clean_text
from kiosk.core.durations import HOUR, MINUTE, SECOND
from kiosk.core.errors import quoted
from kiosk.core.words import Argument, Text
from kiosk.files.csv_writing import unguarded
from kiosk.files.poker.structure import figures, words
from kiosk.files.poker.structure.drafts import Draft, Sketch
from kiosk.files.poker.structure.words import NOTHING, Role, plain, role_of
from kiosk.files.tables import Line

_LINES_SEARCHED = 100
_LONGEST_HEADING = 60
_TIMES = (Role.START, Role.TIME, Role.ELAPSED)
_CHIP_ROLES = (Role.SMALL, Role.BIG, Role.BLINDS)
_GIVEN_TWICE = {
    Role.SMALL: Text("More than one column gives the small blind. Keep only one."),
    Role.BIG: Text("More than one column gives the big blind. Keep only one."),
    Role.BLINDS: Text("More than one column gives the blinds. Keep only one."),
    Role.ANTE: Text("More than one column gives the ante. Keep only one."),
    Role.LENGTH: Text("More than one column gives the length. Keep only one."),
    Role.TIME: Text("More than one column gives the time. Keep only one."),
    Role.START: Text("More than one column gives the start time. Keep only one."),
    Role.BREAK: Text("More than one column gives the break. Keep only one."),
}


@dataclass(frozen=True)
class Header:
    line: Line
    first_row: int  # the index of the line below it
    roles: tuple[Role | None, ...]

    def column(self, role: Role) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    def cell(self, line: Line, role: Role) -> str:
        """The line's cell in that role. A dash is as good as nothing."""
        text = line.cell(self.column(role))
        return "" if role is not Role.NAME and plain(text) in NOTHING else text


def find_header(lines: Sequence[Line]) -> Header | None:
    for index, line in enumerate(lines[:_LINES_SEARCHED]):
        roles = _roles(line)
        if not _names_blinds(roles) or len(line.cells) < 2 or any(map(figures.is_chips, line.cells)):
            continue
        if len(set(roles) - {None}) < 2 and not _follows_with_figures(lines, index):
            continue
        first_row = index + 1
        if first_row < len(lines) and _continues_header(lines[first_row]):
            line = _stacked(line, lines[first_row])
            first_row += 1
        elif index and len(lines[index - 1].cells) > 1 and _continues_header(lines[index - 1]):
            line = _stacked(lines[index - 1], line)
        return Header(line, first_row, _spanned(line, lines[first_row:]))
    return None


def read_headed(lines: Sequence[Line], header: Header) -> Sketch:
    _check_roles(header)
    sketch = Sketch(exact=header.roles[:2] == (Role.LABEL, Role.KIND) and Role.NAME in header.roles)
    _read_units(sketch, header)
    for line in lines[: header.first_row]:
        sketch.remark(header.line if line.number == header.line.number else line)
    for line in lines[header.first_row :]:
        if _names_blinds(_roles(line)) and not re.search("[0-9]", line.text):
            if _roles(line) != _roles(header.line):
                raise line.refusal(Text("A second table starts here. Keep one structure in a file."))
        else:
            _read_line(sketch, header, line)
    _account_for_columns(sketch, header)
    return sketch


def _role(heading: str) -> Role | None:
    if not heading or len(heading) > _LONGEST_HEADING:
        return None
    return role_of(figures.STATED_LENGTH.sub("", heading.lower()) if re.search("[0-9]", heading) else heading)


def _roles(line: Line) -> tuple[Role | None, ...]:
    return tuple(map(_role, line.cells))


def _names_blinds(roles: Sequence[Role | None]) -> bool:
    return any(role in roles for role in _CHIP_ROLES)


def _follows_with_figures(lines: Sequence[Line], index: int) -> bool:
    """A title such as "Blinds, Friday" has one known word too, but no column of 25/50 under it."""
    roles = _roles(lines[index])
    below = [
        line.cell(roles.index(Role.BLINDS)) for line in lines[index + 1 : index + 2] if Role.BLINDS in roles
    ]
    return any(re.search(r"[0-9k] ?[-/] ?\W?[0-9]", cell) for cell in below)


def _continues_header(line: Line) -> bool:
    known = set(_roles(line)) - {None, Role.BREAK}
    return (
        bool(known) and not re.search("[0-9]", line.text) and not words.MENTIONS_BREAK.match(plain(line.text))
    )


def _stacked(upper: Line, lower: Line) -> Line:
    """Two lines of headings as one: "Blinds" over "Small", or "Length" over "min"."""
    cells = []
    for top, bottom in zip_longest(upper.cells, lower.cells, fillvalue=""):
        both = f"{top} {bottom}".strip()
        refines = _role(top) in (None, _role(bottom)) or _role(both) is _role(top)
        wanted = (both, bottom, top) if refines else (bottom, top)
        cells.append(next((heading for heading in wanted if _role(heading)), both))
    return Line(upper.number, tuple(cells))


def _spanned(line: Line, below: Sequence[Line]) -> tuple[Role | None, ...]:
    """The roles, allowing for one heading "Blinds" over two columns."""
    roles = list(_roles(line))
    if Role.BLINDS in roles and not {Role.SMALL, Role.BIG} & set(roles):
        at = roles.index(Role.BLINDS)
        apart = any(
            figures.is_chips(row.cell(at)) and figures.is_chips(row.cell(at + 1)) for row in below[:3]
        )
        if apart and not line.cell(at + 1):
            roles[at : at + 2] = Role.SMALL, Role.BIG
    if Role.LENGTH not in roles and roles.count(Role.TIME) == 1:
        at = roles.index(Role.TIME)
        if Role.START in roles or Role.ELAPSED in roles:
            roles[at] = Role.LENGTH
    return tuple(roles)


def _check_roles(header: Header) -> None:
    for role, cause in _GIVEN_TWICE.items():
        if header.roles.count(role) > 1:
            raise header.line.refusal(cause)
    if Role.BIG not in header.roles and Role.BLINDS not in header.roles:
        raise header.line.refusal(Text("No column is headed Big blind."))


def _read_units(sketch: Sketch, header: Header) -> None:
    sketch.time_role = next((role for role in _TIMES if role in header.roles), Role.END)
    heading = plain(header.cell(header.line, Role.LENGTH) or header.cell(header.line, sketch.time_role))
    heading = " ".join(re.findall(r"[^\W_]+", heading))
    sketch.colon_unit = HOUR if re.search(r"\bhh? mm", heading) else MINUTE if "m ss" in heading else 0
    for pattern, unit in ((words.SECONDS, SECOND), (words.HOURS, HOUR), ("ms", 1), (words.MINUTES, MINUTE)):
        if re.search(rf"\b{pattern}\b|{words.LENGTH}{pattern}\b", heading) and not sketch.colon_unit:
            sketch.unit = unit


def _read_line(sketch: Sketch, header: Header, line: Line) -> None:
    kind = plain(header.cell(line, Role.KIND))
    label = header.cell(line, Role.LABEL) or header.cell(line, Role.NAME)
    numbered = words.label_number(label) is not None
    blinds = [header.cell(line, role) for role in _CHIP_ROLES]
    has_blinds = any(re.match(r"\W{0,3}t?[0-9]", plain(cell)) and cell.strip("0/-., $") for cell in blinds)
    flagged = not has_blinds and plain(header.cell(line, Role.BREAK)) in {*words.YES, "1"}
    if re.fullmatch(words.LEVEL, kind):
        _add_level(sketch, header, line)
    elif not numbered and not kind and words.IS_TOTAL.fullmatch(plain(label or line.cells[0])):
        return
    elif len(line.cells) == 1 and not figures.is_chips(line.text) and not sketch.is_break(line):
        sketch.remark(line)
    elif flagged or _names_break(kind) or _names_break(label) or _is_break(sketch, line, blinds):
        _add_break(sketch, header, line)
    elif has_blinds or (any(blinds) and header.cell(line, Role.ANTE).strip("0")):
        _add_level(sketch, header, line)
    else:
        _read_line_without_blinds(sketch, header, line, numbered)


def _read_line_without_blinds(sketch: Sketch, header: Header, line: Line, numbered: bool) -> None:
    blinds = [cell for role in _CHIP_ROLES if (cell := header.cell(line, role))]
    zeros = bool(blinds) and not "".join(blinds).strip("0/-., $")
    if not zeros and (numbered or len(blinds) > 1):
        raise line.refusal(Text("This level has no blinds."))
    if re.match("[0-9]", header.cell(line, Role.LENGTH)):
        sketch.warnings.append(
            line.says(Text("This row has a length but no blinds, so it was read as a break."))
        )
        _add_break(sketch, header, line)
    else:
        sketch.remark(line)


def _names_break(cell: str) -> bool:
    text = plain(cell)
    numbered = re.match(rf"(?:{words.LEVEL} ?)?[0-9]+\b(?![ -]?{words.MINUTES}\b)", text)
    return (
        bool(words.MENTIONS_BREAK.search(text)) and not numbered and not re.search("after|before|every", text)
    )


def _is_break(sketch: Sketch, line: Line, cells: Sequence[str]) -> bool:
    """A line that speaks of a break is one, unless it has proper blinds as well."""
    small, big, both = cells
    proper = figures.is_chips(big) and big.strip("0") and (not small or figures.is_chips(small))
    paired = re.match(r"\W{0,3}[1-9][0-9,.' k]*[-/] ?\W?[1-9][^=>]*$", plain(both))
    return not proper and not paired and sketch.is_break(line)


def _add_break(sketch: Sketch, header: Header, line: Line) -> None:
    length = header.cell(line, Role.LENGTH)
    spare = tuple(header.cell(line, role) for role in (*_CHIP_ROLES, Role.ANTE, Role.BREAK))
    if words.MENTIONS_BREAK.search(plain(length)) or not re.search("[0-9]", length):
        length = ""
    time = header.cell(line, sketch.time_role)
    if re.match("[0-9]", time) and not words.MENTIONS_BREAK.search(plain(time)):
        # Whether that cell is a time or a length is settled with the rest of its column.
        draft = sketch.add_break(
            Line(line.number, tuple(cell for cell in line.cells if cell != time)), length
        )
        draft.time, draft.end = time, header.cell(line, Role.END)
    else:
        draft = sketch.add_break(line, length, spare)
    draft.name = _name(sketch, header, line)


def _add_level(sketch: Sketch, header: Header, line: Line) -> None:
    if any(re.match(r"[0-9]", cell) for cell in line.cells[len(header.roles) : len(header.roles) + 1]):
        cause = Text("There are more figures than headings. Name each column, and write 1,000 as 1000.")
        raise line.refusal(cause)
    draft = Draft(line, "level", words.label_number(header.cell(line, Role.LABEL)))
    with line.blamed():
        if Role.BIG in header.roles and (Role.SMALL in header.roles or Role.BLINDS not in header.roles):
            draft.big = figures.chips(line.cell(header.column(Role.BIG)))
            small = header.column(Role.SMALL)
            draft.small = draft.big // 2 if small is None else figures.chips(line.cell(small))
        else:
            draft.small, draft.big, ante = figures.blinds(line.cell(header.column(Role.BLINDS)))
            draft.ante = ante or 0
        draft.ante = figures.ante(header.cell(line, Role.ANTE), draft.big) or draft.ante
    draft.length, draft.end = header.cell(line, Role.LENGTH), header.cell(line, Role.END)
    draft.time, draft.name = header.cell(line, sketch.time_role), _name(sketch, header, line)
    sketch.drafts.append(draft)
    pause = header.cell(line, Role.BREAK)
    if pause.strip("0:."):
        heading = quoted(header.cell(header.line, Role.BREAK))
        sketch.warnings.append(
            Text("Each break in the column {heading} was put after the level on its line.", heading=heading)
        )
        alone = Line(line.number, (pause,))
        sketch.add_break(alone, pause if re.fullmatch("[0-9:.]+", pause) and pause != "1" else "")
    elif not sketch.exact:
        sketch.mind_break(line)


def _name(sketch: Sketch, header: Header, line: Line) -> str:
    name = unguarded(header.cell(line, Role.NAME))
    if not sketch.exact and (words.label_number(name) is not None or plain(name) == "break"):
        return ""
    with line.blamed():
        return clean_text(name)


def _account_for_columns(sketch: Sketch, header: Header) -> None:
    levels = sketch.levels
    unused: list[Argument] = [
        quoted(header.line.cell(column)) if header.line.cell(column) else str(column + 1)
        for column in range(max((len(level.line.cells) for level in levels), default=0))
        if (column >= len(header.roles) or header.roles[column] is None)
        and any(re.match(r"\W?[0-9]", level.line.cell(column)) for level in levels)
    ]
    if Role.SMALL not in header.roles and Role.BLINDS not in header.roles:
        if unused:
            raise header.line.refusal(Text("No column is headed Small blind."))
        sketch.warnings.append(Text("There is no small blind column, so each is half the big blind."))
    sketch.warnings += [Text("The figures in column {column} were not used.", column=name) for name in unused]
