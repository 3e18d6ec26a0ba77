"""A structure: the list of levels and breaks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, Literal

from kiosk.core import limits
from kiosk.core.commands import clean_text, stored_text
from kiosk.core.durations import HOUR, MINUTE, SECOND
from kiosk.core.errors import Malformed, Refusal
from kiosk.core.words import Plural, Text, Words, joined

MOST_CHIPS = 1_000_000_000_000
LONGEST_ROW = 24 * HOUR


@dataclass(frozen=True)
class Row:
    kind: Literal["level", "break"]
    length: int
    small_blind: int = 0
    big_blind: int = 0
    ante: int = 0
    name: str = ""
    id: int = 0  # stays with the row through every edit, so that the clock can keep its place

    @property
    def is_level(self) -> bool:
        return self.kind == "level"

    @property
    def blinds(self) -> Words:
        return joined(" / ", (self.small_blind, self.big_blind))

    @property
    def stakes(self) -> Words:
        """The blinds, with any ante in brackets."""
        return Text("{blinds} ({ante})", blinds=self.blinds, ante=self.ante) if self.ante else self.blinds


def with_ids(rows: Iterable[Row]) -> tuple[Row, ...]:
    return tuple(replace(row, id=number) for number, row in enumerate(rows, 1))


def level_numbers(rows: Sequence[Row]) -> list[int]:
    """For each row, how many levels there have been up to and including it."""
    return list(accumulate(int(row.is_level) for row in rows))


def start_times(rows: Sequence[Row]) -> list[int]:
    """When each row starts, and last of all the total length."""
    return list(accumulate((row.length for row in rows), initial=0))


def check(rows: Sequence[Row]) -> None:
    """Refuses a structure that the clock could not run."""
    if len(rows) > limits.ROWS:
        raise Refusal(
            Plural(
                "A structure can have at most {count} row.",
                "A structure can have at most {count} rows.",
                limits.ROWS,
            )
        )
    if not any(row.is_level for row in rows):
        raise Refusal(Text("A structure needs at least one level."))
    for number, row in enumerate(rows, 1):
        if not SECOND <= row.length <= LONGEST_ROW or row.length % SECOND:
            raise Refusal(
                Text("Row {number} must last a whole number of seconds, up to 24 hours.", number=number)
            )
        if not all(0 <= chips <= MOST_CHIPS for chips in (row.small_blind, row.big_blind, row.ante)):
            raise Refusal(
                Text("Row {number} has a blind or ante outside 0 to {most}.", number=number, most=MOST_CHIPS)
            )
        if row.is_level and row.small_blind > row.big_blind:
            raise Refusal(Text("Row {number} has a small blind above its big blind.", number=number))
        stored_text(row.name)


def as_json(rows: Iterable[Row], warnings: Iterable[Words] = ()) -> dict[str, Any]:
    """The published form of a structure."""
    return {"rows": [_row_as_json(row) for row in rows], "warnings": [str(warning) for warning in warnings]}


def _row_as_json(row: Row) -> dict[str, Any]:
    minutes = row.length // MINUTE if row.length % MINUTE == 0 else row.length / MINUTE
    shown: dict[str, Any] = {"kind": row.kind, "minutes": minutes}
    if row.is_level:
        shown |= {"small_blind": row.small_blind, "big_blind": row.big_blind, "ante": row.ante}
    return shown | ({"name": row.name} if row.name else {})


def from_json(published: Any) -> tuple[Row, ...]:
    """The rows of a structure in its published form, checked and given ids."""
    listed = published.get("rows") if isinstance(published, dict) else None
    if not isinstance(listed, list):
        raise Malformed(Text('A structure is an object with a list of "rows".'))
    rows = [_row_from_json(number, row) for number, row in enumerate(listed[: limits.ROWS + 1], 1)]
    check(rows)
    return with_ids(rows)


def _row_from_json(number: int, row: Any) -> Row:
    if not isinstance(row, dict) or row.get("kind") not in ("level", "break"):
        raise Malformed(Text('Row {number} must have the kind "level" or "break".', number=number))
    minutes, name = row.get("minutes"), row.get("name", "")
    if type(minutes) not in (int, float) or not isinstance(name, str):
        raise Malformed(
            Text("Row {number} needs its minutes as a number, and any name as text.", number=number)
        )
    if not 0 < row["minutes"] <= LONGEST_ROW // MINUTE:
        raise Refusal(Text("Row {number} must last from one second to 24 hours.", number=number))
    length = round(row["minutes"] * 60) * SECOND
    if row["kind"] == "break":
        return Row("break", length, name=clean_text(name))
    small, big, ante = row.get("small_blind"), row.get("big_blind"), row.get("ante", 0)
    if not (type(small) is int and type(big) is int and type(ante) is int):
        raise Malformed(Text("Row {number} needs its blinds and ante as whole numbers.", number=number))
    return Row("level", length, small, big, ante, clean_text(name))
