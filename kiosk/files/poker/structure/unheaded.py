"""Works out from the figures alone what each column holds, and accepts only where one reading fits."""

import re
from collections.abc import Sequence
from itertools import pairwise, permutations

from kiosk.core.errors import Refusal, quoted
from kiosk.core.words import Plural, Text, Words, joined
from kiosk.files.poker.structure import figures, words
from kiosk.files.poker.structure.drafts import Draft, Sketch
from kiosk.files.poker.structure.words import NOTHING, Role, plain
from kiosk.files.tables import Line

_MOST_COLUMNS = 6
_LONGEST_BARE_MINUTES = 120
_SMALLEST_ANTE_PART = 25  # of the big blind
_ADVICE = Text("Add a first line such as: Small blind, Big blind, Ante, Minutes.")
_FIGURE_CELL = re.compile(r"\W{0,3}t?[0-9][^a-z]*(?:[a-z.]{1,8}[^a-z]*){0,2}")

Column = tuple[str, ...]


def read_unheaded(lines: Sequence[Line]) -> Sketch:
    sketch = Sketch()
    for line in lines:
        count = sum(map(figures.is_chips, line.cells))
        if (sketch.levels or count or len(line.cells) > 1) and sketch.is_break(line) and _lacks_blinds(line):
            _add_break(sketch, line)
        elif count >= 2 and not words.IS_TOTAL.fullmatch(plain(line.cells[0])):
            if words.role_of(line.cells[0]) in (Role.SMALL, Role.BIG, Role.BLINDS):
                raise line.refusal(Text("The levels run across the page. Put each on a line of its own."))
            sketch.drafts.append(Draft(line, "level"))
            sketch.mind_break(line)
        else:
            sketch.remark(line)
    if levels := sketch.levels:
        _read_columns(sketch, levels)
        _refuse_broken_first_row(sketch, levels[0])
    return sketch


def ante_and_length(columns: Sequence[Column], bigs: Sequence[int]) -> list[dict[Role, int]]:
    """Each way that these columns could be the antes and the lengths."""
    ways = []
    for roles in permutations((Role.ANTE, Role.LENGTH), len(columns)):
        pairs = zip(roles, columns, strict=True)
        if all(_is_ante(column, bigs) if role is Role.ANTE else _is_length(column) for role, column in pairs):
            ways.append({role: index for index, role in enumerate(roles)})
    return ways


def _refuse_broken_first_row(sketch: Sketch, first: Draft) -> None:
    """With no headings, a first level that has lost a figure would pass for a title."""
    for line in (draft.line for draft in sketch.drafts if draft.line.number == first.line.number - 1):
        titled = re.fullmatch(r"[^\W\d][^0-9]{3,}", line.cells[0])  # such as "Buy-in, 20"
        if not titled and any(0 < n <= first.big for cell in line.cells for n in _amounts((cell,))):
            raise line.refusal(Text("{text} cannot be read as a level.", text=quoted(line.text)))


def _lacks_blinds(line: Line) -> bool:
    leads = words.MENTIONS_BREAK.search(plain(next(filter(None, line.cells))))
    return bool(leads) or sum(figures.is_chips(cell) and cell != "0" for cell in line.cells) < 3


def _add_break(sketch: Sketch, line: Line) -> None:
    at = next(
        n
        for n, cell in enumerate(line.cells)
        if words.MENTIONS_BREAK.search(plain(cell)) or n + 1 == len(line.cells)
    )
    # A figure before the word is the row's number, unless the word ends the row.
    after = line.cells[at + 1 :]
    draft = sketch.add_break(line, spare=after or line.cells[:at])
    draft.time = next((cell for cell in line.cells if _is_time(cell)), "")


def _is_time(cell: str) -> bool:
    return bool(figures.TIME_OF_DAY.fullmatch(plain(cell))) and not figures.is_chips(cell)


def _read_columns(sketch: Sketch, levels: Sequence[Draft]) -> None:
    first = levels[0].line
    width = max(len(level.line.cells) for level in levels)
    every = {n: tuple(level.line.cell(n) for level in levels) for n in range(width)}
    columns = {n: cells for n, cells in every.items() if any(_FIGURE_CELL.fullmatch(plain(c)) for c in cells)}
    if len(columns) > _MOST_COLUMNS:
        raise first.refusal(
            Plural(
                "{number} column of figures is too many. Put each level on a line of its own.",
                "{number} columns of figures are too many. Put each level on a line of its own.",
                len(columns),
                number=str(len(columns)),
            )
        )
    times = next((n for n, cells in columns.items() if all(map(_is_time, cells))), None)
    labels = next((n for n, cells in every.items() if _is_numbering(cells)), None)
    others = {n: cells for n, cells in columns.items() if n != times}
    readings = _readings({n: cells for n, cells in others.items() if n != labels})
    if not readings and labels in others:  # blinds of 1/2, 2/4, 3/6 look like numbering too
        readings, labels = _readings(others), None
    if len({frozenset((role, every[n]) for role, n in way.items()) for way in readings}) != 1:
        raise _why_not(levels, columns, bool(readings))
    way = readings[0]
    for level in levels:
        cell = level.line.cell
        with level.line.blamed():
            level.small, level.big = figures.chips(cell(way[Role.SMALL])), figures.chips(cell(way[Role.BIG]))
            level.ante = figures.ante(cell(way.get(Role.ANTE)), level.big)
        level.label, level.length, level.time = (
            words.label_number(cell(labels)),
            cell(way.get(Role.LENGTH)),
            cell(times),
        )
    named = joined(", ", (_read_as(role, str(way[role] + 1)) for role in sorted(way, key=way.__getitem__)))
    sketch.warnings.append(Text("The table has no headings. It was read with {columns}.", columns=named))


def _read_as(role: Role, column: str) -> Words:
    return {
        Role.SMALL: Text(
            "column {column} as the small blind", context="in a list after: It was read with", column=column
        ),
        Role.BIG: Text(
            "column {column} as the big blind", context="in a list after: It was read with", column=column
        ),
        Role.ANTE: Text(
            "column {column} as the ante", context="in a list after: It was read with", column=column
        ),
        Role.LENGTH: Text(
            "column {column} as the length", context="in a list after: It was read with", column=column
        ),
    }[role]


def _readings(columns: dict[int, Column]) -> list[dict[Role, int]]:
    amounts = {n: amounts for n, cells in columns.items() if (amounts := _amounts(cells))}
    readings = []
    for small, big in permutations(amounts, 2):
        if _are_blinds(amounts[small], amounts[big]):
            rest = [n for n in columns if n not in (small, big)]
            for way in ante_and_length([columns[n] for n in rest], amounts[big]):
                readings.append(
                    {Role.SMALL: small, Role.BIG: big} | {role: rest[n] for role, n in way.items()}
                )
    return readings


def _why_not(levels: Sequence[Draft], columns: dict[int, Column], several: bool) -> Refusal:
    for cells in columns.values():
        odd = [n for n, cell in enumerate(cells) if not figures.is_chips(cell) and plain(cell) not in NOTHING]
        if 0 < 3 * len(odd) < len(cells):
            return levels[odd[0]].line.refusal(
                Text("{text} is not a number like those around it.", text=quoted(cells[odd[0]]))
            )
    for cells in columns.values():
        empty = [level for level, cell in zip(levels, cells, strict=True) if plain(cell) in NOTHING]
        if len(empty) == 1 and not several:
            return empty[0].line.refusal(joined(" ", (Text("A figure seems to be missing."), _ADVICE)))
    cause = (
        Text("Without headings, the columns could be read in more than one way.")
        if several
        else Text("Without headings, the columns do not look like rising blinds, antes and lengths.")
    )
    return levels[0].line.refusal(joined(" ", (cause, _ADVICE)))


def _amounts(cells: Column) -> list[int]:
    try:
        return [figures.chips(cell) for cell in cells]
    except Refusal:
        return []


def _is_numbering(cells: Column) -> bool:
    numbers = [number for cell in cells if (number := words.label_number(cell)) is not None]
    if len(numbers) < max(len(cells), 2):
        return False
    steps = [after - before for before, after in pairwise(numbers)]
    # A step of 2 passes a break that has a number of its own.
    return 2 * steps.count(1) > len(steps) and sum(step in (0, 1, 2) for step in steps) >= 0.8 * len(steps)


def _are_blinds(smalls: Sequence[int], bigs: Sequence[int]) -> bool:
    pairs = list(zip(smalls, bigs, strict=True))
    doubled = sum(1.5 * small <= big <= 2.5 * small for small, big in pairs)
    rising = bigs[-1] > bigs[0] and smalls[-1] > smalls[0]
    return rising and 2 * doubled > len(pairs) and all(0 < small <= big <= 4 * small for small, big in pairs)


def _is_ante(cells: Column, bigs: Sequence[int]) -> bool:
    try:
        antes = [figures.ante(cell, big) for cell, big in zip(cells, bigs, strict=True)]
    except Refusal:
        return False
    in_scale = all(not a or a <= big <= a * _SMALLEST_ANTE_PART for a, big in zip(antes, bigs, strict=True))
    grows = not any(antes) or antes[-1] > antes[0] or max(antes) > _LONGEST_BARE_MINUTES
    return in_scale and grows and not _is_numbering(cells)


def _is_length(cells: Column) -> bool:
    given = [cell for cell in map(plain, cells) if cell not in NOTHING]
    if all(figures.STATED_LENGTH.fullmatch(cell) or figures.COLONS.fullmatch(cell) for cell in given):
        return bool(given)
    minutes = [figures.bare_length(cell, 1000) or 0 for cell in given]
    in_range = all(1000 <= value <= 1000 * _LONGEST_BARE_MINUTES for value in minutes)
    # Antes start late and keep changing, while lengths start at once and seldom change.
    steady = plain(cells[0]) not in NOTHING and len(set(minutes)) <= 1 + len(cells) // 2
    return in_range and steady
