"""The calls of `t` and `plural` in a script."""

import re
from collections.abc import Iterator, Sequence

from babel.messages.jslexer import Token, tokenize, unquote_string

from kiosk.language.sources.uses import Use, call, faulty

_TEMPLATES = {"t": 1, "plural": 2}
_CALL = re.compile(r"\$\{[^}]*(?<![\w.])(?:t|plural)\(")
_DEPTH = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)


def uses(source: str) -> Iterator[Use]:
    tokens = [token for token in tokenize(source, jsx=False, dotted=False) if "comment" not in token.type]
    values = ["", *(token.value for token in tokens), ""]
    for at, token in enumerate(tokens):
        before, after = values[at], values[at + 2]
        if token.type == "template_string" and _CALL.search(token.value):
            yield faulty(token.lineno, "a message is glued into a string")
        elif token.value in _TEMPLATES and after == "(" and before not in (".", "function"):
            yield _use(token.lineno, _TEMPLATES[token.value], _listed(tokens[at + 1 :]))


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
            arguments[name.value if name.type == "name" else None] = value[1:]
    context = _literal(arguments.pop("context")) if count == 1 and "context" in arguments else ""
    return call(line, templates, context, arguments)


def _literal(tokens: Sequence[Token]) -> str | None:
    return unquote_string(tokens[0].value) if [token.type for token in tokens] == ["string"] else None
