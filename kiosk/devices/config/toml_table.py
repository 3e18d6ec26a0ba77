"""Reads a TOML file as people save it, and checks its values so that every mistake has a line number."""

import codecs
import re
import tomllib
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, NoReturn

from kiosk.core.errors import quoted
from kiosk.core.words import Text, Words


class Mistake(Exception):
    def __init__(self, line: int, reason: Words) -> None:
        self.words = Text("line {line}: {reason}", line=str(line), reason=reason)
        super().__init__(self.words)


class Table:
    """One [section]. Each reader returns the default where the name is absent."""

    def __init__(self, values: dict[str, Any], lines: list[str], path: tuple[str, ...] = ()) -> None:
        self.values = values
        self._lines = lines
        self._path = path

    def fail(self, name: str, reason: Words) -> NoReturn:
        raise Mistake(_line_of((*self._path, name), self._lines), reason)

    def only(self, names: Collection[str]) -> "Table":
        for name in self.values:
            if name not in names:
                if self._path:
                    reason = Text(
                        "[{section}] has no setting {name}", section=self._path[0], name=quoted(name)
                    )
                else:
                    reason = Text("there is no section {name}", name=quoted(name))
                self.fail(name, with_suggestion(reason, name, names))
        return self

    def table(self, name: str) -> "Table":
        values = self.values.get(name, {})
        if not isinstance(values, dict):
            self.fail(name, Text("{name} must be a section, in square brackets", name=quoted(name)))
        return Table(values, self._lines, (*self._path, name))

    def switch(self, name: str, default: bool) -> bool:
        value = self.values.get(name, default)
        if not isinstance(value, bool):
            self.fail(name, Text("{name} must be true or false, without quotes", name=name))
        return value

    def number(self, name: str, default: int, low: int, high: int) -> int:
        value = self.values.get(name, default)
        if type(value) is not int or not low <= value <= high:
            self.fail(
                name,
                Text(
                    "{name} must be a whole number from {low} to {high}, without quotes",
                    name=name,
                    low=low,
                    high=high,
                ),
            )
        return value

    def text(self, name: str, default: str) -> str:
        value = self.values.get(name, default)
        if not isinstance(value, str) or not value.isprintable():
            self.fail(name, Text("{name} must be one line of text, in quotes", name=name))
        return value.strip()

    def choice(self, name: str, default: str, choices: Collection[str]) -> str:
        value = self.text(name, default).lower()
        if value not in choices:
            reason = Text("{name} cannot be {value}", name=name, value=quoted(value))
            self.fail(name, with_suggestion(reason, value, choices))
        return value


def with_suggestion(reason: Words, word: str, choices: Collection[str]) -> Words:
    close = get_close_matches(word.lower(), list(choices), n=1)
    return Text('{mistake} (did you mean "{word}"?)', mistake=reason, word=close[0]) if close else reason


def read_table(data: bytes) -> Table:
    # Word processors and web pages put in curly quotes and spaces that look ordinary.
    text = _decode(data).translate(str.maketrans("“”\u00a0", '"" ', "\ufeff\u200b\x1a"))
    lines = re.split(r"\r*\n|\r", text)
    try:
        return Table(tomllib.loads("\n".join(lines) + "\n"), lines)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else _last_good_line(lines) + 1
        written = quoted(lines[line - 1].strip())
        if re.search("overwrite|twice", str(error)):
            raise Mistake(line, Text("{text} repeats an earlier line", text=written)) from None
        raise Mistake(line, Text("{text} cannot be understood", text=written)) from None


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _parsed(lines: list[str]) -> dict[str, Any] | None:
    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError):
        return None


def _last_good_line(lines: list[str]) -> int:
    return next(count for count in reversed(range(len(lines))) if _parsed(lines[:count]) is not None)


def _line_of(path: tuple[str, ...], lines: list[str]) -> int:
    """tomllib keeps no positions, so this finds the shortest start of the file that holds the value."""
    whole = 0  # the last count of lines that ended between two statements
    for count in range(1, len(lines) + 1):
        found: Any = _parsed(lines[:count])
        if found is None:
            continue
        for name in path:
            found = found.get(name) if isinstance(found, dict) else None
        if found is not None:
            break
        whole = count
    return whole + 1
