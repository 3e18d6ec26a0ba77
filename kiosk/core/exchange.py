"""How a game declares the files that it loads and saves, and the tables that a phone edits.

The rules do no I/O, and most nights need no file. So a game only names its code for each, as
"module:function", and that is imported when it is first used.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from kiosk.core.face import Sheet
from kiosk.core.words import Words


@dataclass(frozen=True)
class Preview:
    """What a file holds. Nothing changes until its command is given."""

    sheet: Sheet
    warnings: tuple[Words, ...]
    command: str


@dataclass(frozen=True)
class Reader:
    label: Words
    suffixes: tuple[str, ...]  # of the files on a stick that are worth offering
    function: str  # from a file's bytes to a Preview; it may block, and raises a Rejection


@dataclass(frozen=True)
class Export:
    label: Words
    suffix: str
    function: str  # from the game's state and the World to the event's name and the file's bytes


@dataclass(frozen=True)
class GridRow:
    id: int
    title: Words
    starts: str
    current: bool
    cells: Mapping[str, str]  # each field's text, by its name
