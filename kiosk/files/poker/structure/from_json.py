"""Turns a JSON list of rows, such as `clubclock structure build --json` prints, into lines of a table."""

import json
from typing import Any

from kiosk.core import limits
from kiosk.core.errors import Refusal, quoted
from kiosk.core.words import Plural, Text, joined
from kiosk.files.poker.structure.drafts import TOO_MANY_ROWS
from kiosk.files.tables import Line, tidy

_MOST_KEYS = 40
_OWN_KEYS = ("level", "kind", "minutes", "small_blind", "big_blind", "ante", "name")


def json_lines(text: str) -> list[Line] | None:
    """None where the text is not JSON at all. A line's number is its row's."""
    start = "".join(text[:2000].split())[:2]
    if start not in ('{"', "[{", "[["):
        return None
    try:
        rows = _only_list(json.loads(text, parse_float=_decimal))
    except json.JSONDecodeError as error:
        raise Line(error.lineno, ()).refusal(Text("The JSON is cut short or damaged.")) from None
    except (ValueError, RecursionError):
        raise Refusal(Text("The JSON is nested too deeply, or has a number that is too long.")) from None
    if len(rows) > limits.ROWS:
        raise Refusal(TOO_MANY_ROWS)
    if any(len(row) > _MOST_KEYS for row in rows):
        raise Refusal(Text("The JSON has rows with too many figures to be levels."))
    if all(isinstance(row, list) for row in rows):
        return tidy(Line(number, tuple(map(_cell, row))) for number, row in enumerate(rows, 1))
    if not all(isinstance(row, dict) for row in rows):
        raise Refusal(Text("The JSON mixes rows of different forms."))
    keys = tuple(dict.fromkeys(key for row in rows for key in row))[:_MOST_KEYS]
    keys = _OWN_KEYS if "kind" in keys and set(keys) <= set(_OWN_KEYS) else keys
    lines = (Line(number, tuple(_cell(row.get(key)) for key in keys)) for number, row in enumerate(rows, 1))
    return tidy([Line(1, tuple(map(_cell, keys))), *lines])


def _decimal(text: str) -> str:
    """A decimal written so that it cannot be taken for a group of thousands."""
    return f"{float(text):.6f}"


def _only_list(value: Any) -> list[Any]:
    if isinstance(value, dict) and all(key.isdigit() for key in value):
        value = [value[key] for key in sorted(value, key=lambda key: (len(key), key))]
    if isinstance(value, list) and value and all(isinstance(row, list | dict) for row in value):
        return value
    parts = value.items() if isinstance(value, dict) else ()
    lists = {key: part for key, part in parts if _holds_rows(part)}
    if len(lists) > 1:
        names = joined(", ", map(quoted, list(lists)[:5]))
        raise Refusal(
            Plural(
                "The file holds {number} structure ({names}). Keep one structure in a file.",
                "The file holds {number} structures ({names}). Keep one structure in a file.",
                len(lists),
                number=str(len(lists)),
                names=names,
            )
        )
    if not lists:
        raise Refusal(Text("The JSON holds no list of levels."))
    return _only_list(lists.popitem()[1])


def _holds_rows(value: Any) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(isinstance(item, list | dict) for item in items)


def _cell(value: Any) -> str:
    if value is None or isinstance(value, list | dict):
        return ""
    return str(value)[:200].encode(errors="replace").decode()
