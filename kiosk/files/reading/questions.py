"""What the director can be asked about a file, and the file's table to answer from."""

from collections.abc import Iterator, Sequence

from kiosk.core.exchange import Form, Option, Question
from kiosk.core.face import Sheet
from kiosk.core.words import BLANK, Plural, Text, Verbatim, Words, joined
from kiosk.files.code_pages import guess
from kiosk.files.reading.table import SEPARATORS, UNKNOWN, UNUSED, Table
from kiosk.files.tables import Line

_MOST_COLUMNS, _LINES_SHOWN, _LINES_OFFERED = 40, 40, 200
_SAMPLE = 22  # characters, which fit on a line beside the answer
_NOT_CHOSEN = Option(UNKNOWN, Text("Not chosen"))
_SEPARATORS = {
    "tab": Text("Tabs"),
    "semicolon": Text("Semicolons"),
    "comma": Text("Commas"),
    "bar": Text("Upright bars"),
    "spaces": Text("Spaces"),
    "none": Text("Nothing: there is one column"),
}


def which_sheet(names: Sequence[str], chosen: str | None) -> Question:
    options = tuple(Option(str(number), Verbatim(_short(name))) for number, name in enumerate(names, 1))
    return Question(
        "sheet",
        Text("Sheet", context="of a spreadsheet"),
        UNKNOWN if chosen is None else str(names.index(chosen) + 1),
        (_NOT_CHOSEN, *options) if chosen is None else options,
        outdates=("column", "start", "end", "separator"),
    )


def which_encoding(data: bytes, chosen: str) -> Question:
    options = (
        Option(page, joined(" · ", (_short(look), guess.CODE_PAGES[page])))
        for page, look in guess.looks(data).items()
    )
    return Question("encoding", Text("Letters", context="a file's encoding"), chosen, tuple(options))


def form(table: Table, first: Sequence[Question]) -> Form:
    columns = [n for n in range(min(table.width, _MOST_COLUMNS)) if any(line.cell(n) for line in table.lines)]
    shown = table.lines[:_LINES_SHOWN]
    more = len(table.lines) - len(shown)
    sheet = Sheet(
        BLANK,
        (Text("Line", context="of a file"), *(Verbatim(str(column + 1)) for column in columns)),
        tuple(
            (Verbatim(str(line.number)), *(Verbatim(_short(line.cell(column))) for column in columns))
            for line in shown
        ),
        Plural("{count} more line follows.", "{count} more lines follow.", more) if more else BLANK,
    )
    return Form(sheet, (*first, *(_which_role(table, column) for column in columns), *_layout(table)))


def _which_role(table: Table, column: int) -> Question:
    now = table.roles[column]
    roles = (
        Option(role, label)
        for role, label in table.kind.roles.items()
        if role == now or role not in table.kind.rare_roles
    )
    # Titles have few cells, and say nothing of a column.
    full = [line for line in table.lines if len(line.cells) > 1 and line.cell(column)] or table.lines
    cells = [_short(line.cell(column), _SAMPLE) for line in full if line.cell(column)][:3]
    while cells[1:] and len(" · ".join(cells)) > _SAMPLE:
        cells.pop()
    return Question(
        f"column-{column + 1}",
        Text("Column {number}", number=column + 1),
        now,
        (*([_NOT_CHOSEN] if now == UNKNOWN else []), *roles, Option(UNUSED, Text("Not used"))),
        joined(" · ", cells),
    )


def _layout(table: Table) -> Iterator[Question]:
    lines = [line for line in table.every_line if line.number]
    if len(lines) > 1:
        starts = [line for line in lines if line.number <= (table.end or line.number)][:_LINES_OFFERED]
        ends = [line for line in lines if line.number >= table.start][:_LINES_OFFERED]
        yield _which_line("start", Text("First line"), table.start, Text("The top of the file"), starts)
        yield _which_line("end", Text("Last line"), table.end, Text("The end of the file"), ends)
    if table.source.is_text:
        options = {
            Option(name, _SEPARATORS[name]): sign
            for name, sign in SEPARATORS.items()
            if sign == table.separator or any(sign in line.cells[0] for line in table.source.lines)
        }
        now = next(option.value for option, sign in options.items() if sign == table.separator)
        if len(options) > 1:
            yield Question("separator", Text("Between columns"), now, tuple(options), outdates=("column",))


def _which_line(name: str, label: Words, now: int, edge: Words, lines: Sequence[Line]) -> Question:
    options = (
        Option(str(line.number), joined(": ", (str(line.number), _short(line.text)))) for line in lines
    )
    return Question(name, label, str(now), (Option("0", edge), *options))


def _short(text: str, most: int = 40) -> str:
    shown = "".join(char if char.isprintable() else " " for char in text[:most])
    return f"{shown}…" if len(text) > most else shown
