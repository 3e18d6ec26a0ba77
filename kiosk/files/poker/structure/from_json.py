"""Turns a JSON list of rows, such as `clubclock structure build --json` prints, into lines of a table."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from kiosk.core import limits
from kiosk.core.errors import Refusal, quoted
from kiosk.core.words import Text, joined
from kiosk.files.poker.structure.drafts import TOO_MANY_ROWS
from kiosk.files.reading.opening import Contents
from kiosk.files.reading.table import Source
from kiosk.files.tables import Line, tidy

_MOST_KEYS = 40
_TOO_WIDE = Text("The JSON has rows with too many figures to be levels.")
_OWN_KEYS = ("level", "kind", "minutes", "small_blind", "big_blind", "ante", "name")


def json_tables(text: str) -> Contents | None:
    """None where the text is not JSON at all. A line's number is its row's."""
    text = re.sub(r"(?m)^```\w*$", "", text)  # as it was copied from a chat
    start = "".join(re.sub(r"(?m)^//.*", "", text[:2000]).split())[:2]
    if start not in ('{"', "[{", "[["):
        return None
    try:
        spare: list[str] = []
        lists = dict(islice(_lists(json.loads(text, parse_float=_decimal), "", spare), _MOST_KEYS))
    except json.JSONDecodeError as error:
        raise Line(error.lineno, ()).refusal(Text("The JSON is cut short or damaged.")) from None
    except (ValueError, RecursionError):
        raise Refusal(Text("The JSON is nested too deeply, or has a number that is too long.")) from None
    if not lists:
        raise Refusal(Text("The JSON holds no list of levels."))
    unused = joined(", ", map(quoted, spare[:_MOST_KEYS]))
    return Contents(
        {name: Source(_lines(rows), False) for name, rows in lists.items()},
        (Text("These parts of the JSON were not used: {parts}.", parts=unused),) if spare else (),
    )


def _lines(rows: list[Any]) -> list[Line]:
    if len(rows) > limits.ROWS:
        raise Refusal(TOO_MANY_ROWS)
    if any(len(row) > _MOST_KEYS for row in rows):
        raise Refusal(_TOO_WIDE)
    if all(isinstance(row, list) for row in rows):
        return tidy(Line(number, tuple(map(_cell, row))) for number, row in enumerate(rows, 1))
    if not all(isinstance(row, dict) for row in rows):
        raise Refusal(Text("The JSON mixes rows of different forms."))
    keys = tuple(dict.fromkeys(key for row in rows for key in row))
    if len(keys) > _MOST_KEYS:
        raise Refusal(_TOO_WIDE)
    keys = _OWN_KEYS if "kind" in keys and set(keys) <= set(_OWN_KEYS) else keys
    lines = (Line(number, tuple(_cell(row.get(key)) for key in keys)) for number, row in enumerate(rows, 1))
    return tidy([Line(0, tuple(map(_cell, keys))), *lines])


def _decimal(text: str) -> str:
    """A decimal written so that it cannot be taken for a group of thousands."""
    return f"{float(text):.6f}"


def _lists(value: Any, name: str, spare: list[str]) -> Iterator[tuple[str, list[Any]]]:
    """Each list of rows, by its name. The names of all else go into `spare`."""
    if isinstance(value, dict) and all(key.isdigit() for key in value):
        value = [value[key] for key in sorted(value, key=lambda key: (len(key), key))]
    if isinstance(value, list) and value and all(isinstance(row, list | dict) for row in value):
        yield name, value
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from _lists(part, f"{name} {_cell(key)}".strip(), spare)
    elif value and name != "warnings":
        spare.append(name)


def _cell(value: Any) -> str:
    return "" if value in (None, [], {}) else str(value)[:200].encode(errors="replace").decode()
