"""Reads a TOML file as people save it, and checks its values so that every mistake has a line number."""

import codecs
import re
import tomllib
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, NoReturn

from kiosk.core.errors import quoted


class Mistake(Exception):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line}: {reason}")


class Table:
    """One [section]. Each reader returns the default where the name is absent."""

    def __init__(self, values: dict[str, Any], lines: list[str], path: tuple[str, ...] = ()) -> None:
        self.values = values
        self._lines = lines
        self._path = path

    def fail(self, name: str, reason: str) -> NoReturn:
        raise Mistake(_line_of((*self._path, name), self._lines), reason)

    def only(self, names: Collection[str]) -> "Table":
        for name in self.values:
            if name not in names:
                place = f"[{self._path[0]}] has no setting" if self._path else "there is no section"
                self.fail(name, f"{place} {quoted(name)}{suggestion(name, names)}")
        return self

    def table(self, name: str) -> "Table":
        values = self.values.get(name, {})
        if not isinstance(values, dict):
            self.fail(name, f"{quoted(name)} must be a section, in square brackets")
        return Table(values, self._lines, (*self._path, name))

    def switch(self, name: str, default: bool) -> bool:
        value = self.values.get(name, default)
        if not isinstance(value, bool):
            self.fail(name, f"{name} must be true or false, without quotes")
        return value

    def number(self, name: str, default: int, low: int, high: int) -> int:
        value = self.values.get(name, default)
        if type(value) is not int or not low <= value <= high:
            self.fail(name, f"{name} must be a whole number from {low} to {high}, without quotes")
        return value

    def text(self, name: str, default: str) -> str:
        value = self.values.get(name, default)
        if not isinstance(value, str) or not value.isprintable():
            self.fail(name, f"{name} must be one line of text, in quotes")
        return value.strip()

    def choice(self, name: str, default: str, choices: Collection[str]) -> str:
        value = self.text(name, default).lower()
        if value not in choices:
            self.fail(name, f"{name} cannot be {quoted(value)}{suggestion(value, choices)}")
        return value


def suggestion(word: str, choices: Collection[str]) -> str:
    close = get_close_matches(word.lower(), list(choices), n=1)
    return f' (did you mean "{close[0]}"?)' if close else ""


def read_table(data: bytes) -> Table:
    # Word processors and web pages put in curly quotes and spaces that look ordinary.
    text = _decode(data).translate(str.maketrans("“”\u00a0", '"" ', "\ufeff\u200b\x1a"))
    lines = re.split(r"\r*\n|\r", text)
    try:
        return Table(tomllib.loads("\n".join(lines) + "\n"), lines)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else _last_good_line(lines) + 1
        twice = re.search("overwrite|twice", str(error))
        problem = "repeats an earlier line" if twice else "cannot be understood"
        raise Mistake(line, f"{quoted(lines[line - 1].strip())} {problem}") from None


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
