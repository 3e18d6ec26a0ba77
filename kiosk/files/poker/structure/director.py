"""Reads the levels of a Tournament Director save. It looks like JavaScript, and is only ever tokenised."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from kiosk.core import limits
from kiosk.core.errors import Refusal, quoted
from kiosk.core.words import Text
from kiosk.files.poker.structure import figures
from kiosk.files.poker.structure.drafts import TOO_MANY_ROWS, Draft, Sketch
from kiosk.files.tables import Line

_DEEPEST = 100
_ROWS = ("GameRound", "GameBreak")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TOKEN = re.compile(r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|[\w.$]++|\S""", re.DOTALL)
_DAMAGED = Text("The Tournament Director file is cut short or damaged.")


@dataclass
class _Open:
    """A bracket that has not closed yet."""

    closer: str
    maker: str  # the constructor whose argument this is
    start: int
    key: str = ""
    values: dict[str, list[str]] = field(default_factory=dict)


def is_save(text: str) -> bool:
    script = re.match(r"\s*+(?:[{\[(]|new\s|var\s)", text)
    return bool(script and re.search(r"\bnew\s{1,9}(?:Tournament|GameLevels|GameRound)\s{0,9}\(", text))


def read_save(text: str) -> Sketch:
    sketch = Sketch(exact=True)
    sketch.warn(Text("Only the levels and breaks of this save were read."))
    number, counted_to = 1, 0
    for row in _row_objects(text):
        if len(sketch.drafts) == limits.ROWS:
            raise Refusal(TOO_MANY_ROWS)
        number, counted_to = number + text.count("\n", counted_to, row.start), row.start
        try:
            sketch.drafts.append(_draft(Line(number, ()), row))
        except Refusal as refusal:
            placed = Text(
                "Line {line}, row {row} of the levels: {refusal}",
                line=str(number),
                row=len(sketch.drafts) + 1,
                refusal=refusal.words,
            )
            raise Refusal(placed) from None
    return sketch


def _row_objects(text: str) -> Iterator[_Open]:
    stack = [_Open("", "", 0)]
    previous, lists = "", 0
    for match in _TOKEN.finditer(text):
        token, top = match[0], stack[-1]
        if token in _CLOSERS:
            _note(top, token, previous)
            maker = previous if token == "(" else top.maker if top.closer == ")" else ""
            stack.append(_Open(_CLOSERS[token], maker, match.start()))
            lists += token == "(" and maker == "GameLevels"
            if lists > 1:
                raise Refusal(Text("The file holds more than one list of levels."))
        elif token == top.closer:
            if stack.pop().maker in _ROWS and token == "}":
                yield top
        elif token in ")]}\"'":
            raise Refusal(_DAMAGED)
        else:
            _note(top, token, previous)
        if len(stack) > _DEEPEST:
            raise Refusal(_DAMAGED)
        previous = token
    if len(stack) > 1:
        raise Refusal(_DAMAGED)


def _note(top: _Open, token: str, previous: str) -> None:
    """Keeps the first few tokens of each value of a row."""
    if top.maker not in _ROWS or top.closer != "}":
        return
    if token == ",":
        top.key = ""
    elif token == ":" and not top.key:
        top.key = previous.strip("\"'")
        top.values[top.key] = []
    elif top.key and len(top.values[top.key]) < 5:
        top.values[top.key].append(token)


def _draft(line: Line, row: _Open) -> Draft:
    minutes = _number(row, "Minutes") if "Minutes" in row.values else ""
    if row.maker == "GameBreak" or row.values.get("IsBreak") == ["true"]:
        return Draft(line, "break", length=minutes)
    small, big = (_chips(_number(row, name)) for name in ("SmallBlind", "BigBlind"))
    ante = _chips(_number(row, "Ante")) if "Ante" in row.values else 0
    return Draft(line, "level", None, small, big, ante, minutes)


def _number(row: _Open, name: str) -> str:
    tokens = row.values.get(name, [])
    if not tokens:
        raise Refusal(Text("{key} is missing, where a number belongs.", key=name))
    if len(tokens) != 1 or not re.fullmatch(r"[0-9]{1,15}(?:\.[0-9]{1,9})?", tokens[0]):
        raise Refusal(
            Text("{key} is {text}, where a number belongs.", key=name, text=quoted(" ".join(tokens)))
        )
    return tokens[0]


def _chips(number: str) -> int:
    # The point is a decimal one here, even before three digits.
    return figures.chips(number + "0" if number[-4:-3] == "." else number)
