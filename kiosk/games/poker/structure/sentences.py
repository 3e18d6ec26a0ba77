"""What is said of a row. Each sentence is written out for a level, a break, and a break before level 1."""

from collections.abc import Sequence

from kiosk.core.words import Text, Words
from kiosk.games.poker.clock.position import for_row, level_number
from kiosk.games.poker.structure.levels import Row


def after(rows: Sequence[Row], at: int) -> Words:
    level = level_number(rows, at)
    return for_row(
        rows,
        at,
        Text("After level {level}", level=level),
        Text("After the break after level {level}", level=level),
        Text("After the break before level 1"),
    )


def added(rows: Sequence[Row], at: int) -> Words:
    level = level_number(rows, at)
    return for_row(
        rows,
        at,
        Text("Added level {level}", level=level),
        Text("Added the break after level {level}", level=level),
        Text("Added the break before level 1"),
    )


def changing(rows: Sequence[Row], at: int) -> Words:
    level = level_number(rows, at)
    return for_row(
        rows,
        at,
        Text("change to level {level}", level=level),
        Text("change to the break after level {level}", level=level),
        Text("change to the break before level 1"),
    )


def moved(rows: Sequence[Row], at: int) -> Words:
    level = level_number(rows, at)
    return for_row(
        rows,
        at,
        Text("Moved: it is now level {level}", level=level),
        Text("Moved: it is now the break after level {level}", level=level),
        Text("Moved: it is now the break before level 1"),
    )


def ask_to_delete(rows: Sequence[Row], at: int) -> Words:
    level = level_number(rows, at)
    return for_row(
        rows,
        at,
        Text("Delete level {level}?", level=level),
        Text("Delete the break after level {level}?", level=level),
        Text("Delete the break before level 1?"),
    )


def deleted(rows: Sequence[Row], at: int) -> Words:
    level = level_number(rows, at)
    return for_row(
        rows,
        at,
        Text("Deleted level {level}", level=level),
        Text("Deleted the break after level {level}", level=level),
        Text("Deleted the break before level 1"),
    )


def deleting(rows: Sequence[Row], at: int) -> Words:
    level = level_number(rows, at)
    return for_row(
        rows,
        at,
        Text("deleting level {level}", level=level),
        Text("deleting the break after level {level}", level=level),
        Text("deleting the break before level 1"),
    )
