"""The calls of `t` and `plural` in a script."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiosk.language.sources.uses import Use, call, faulty

_TEMPLATES = {"t": 1, "plural": 2}
_CALL = re.compile(r"\$\{[^}]*(?<![\w.])(?:t|plural)\(")
_DEPTH = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
# Babel's own extractor passes over an argument that is no literal, and gives no argument's name.
_TOKEN = re.compile(
    r"""(?P<comment> //.* | /\*[\s\S]*?\*/ )
    | (?P<string> "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' )
    | (?P<template> `(?:\\.|[^`\\])*` )
    | (?P<pattern> (?: (?<=[(\[]) | (?<=[,=:?>&|]\ ) ) /(?:\\.|\[(?:\\.|[^\]\n])*\]|[^/\\\n])+/ )
    | (?P<name> [\w$]+ )
    | (?P<sign> \.\.\. | \S )""",
    re.VERBOSE,
)


class Token(NamedTuple):
    kind: str
    value: str
    line: int


def uses(source: str) -> Iterator[Use]:
    tokens = [token for token in _tokens(source) if token.kind != "comment"]
    values = ["", *(token.value for token in tokens), ""]
    for at, token in enumerate(tokens):
        before, after = values[at], values[at + 2]
        if token.kind == "template" and _CALL.search(token.value):
            yield faulty(token.line, "a message is glued into a string")
        elif token.value in _TEMPLATES and after == "(" and before not in (".", "function"):
            yield _use(token.line, _TEMPLATES[token.value], _listed(tokens[at + 1 :]))


def _tokens(source: str) -> Iterator[Token]:
    line, counted_to = 1, 0
    for match in _TOKEN.finditer(source):
        line += source.count("\n", counted_to, match.start())
        counted_to = match.start()
        yield Token(match.lastgroup or "", match[0], line)


def _listed(tokens: Sequence[Token]) -> list[list[Token]]:
    """What stands between the commas, from an opening bracket to the one that closes it."""
    parts: list[list[Token]] = [[]]
    depth = 0
    for token in tokens[1:]:
        depth += _DEPTH.get(token.value, 0)
        if depth < 0:
            break
        if token.value == "," and not depth:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def _use(line: int, count: int, given: list[list[Token]]) -> Use:
    templates = [*map(_literal, given), None, None][:count]
    arguments: dict[str | None, list[Token]] = {}
    for named in given[1 if count == 1 else 3 :]:
        if named[0].value != "{":
            arguments[None] = named
            continue
        for name, *value in _listed(named):
            arguments[name.value if name.kind == "name" else None] = value[1:]
    context = _literal(arguments.pop("context")) if count == 1 and "context" in arguments else ""
    return call(line, templates, context, arguments)


def _literal(tokens: Sequence[Token]) -> str | None:
    """Python spells a string's escapes as JavaScript does."""
    return ast.literal_eval(tokens[0].value) if [token.kind for token in tokens] == ["string"] else None
