"""The calls of Text and Plural in a module."""

import ast
from collections.abc import Iterator

from kiosk.language.sources.uses import Use, call, faulty

_TEMPLATES = {"Text": 1, "Plural": 2}
_HOME = "kiosk.core.words"


def uses(source: str) -> Iterator[Use]:
    nodes = list(ast.walk(ast.parse(source)))
    spellings = _spellings(nodes)
    for node in nodes:
        if not isinstance(node, ast.Call):
            continue
        if kind := spellings.get(_dotted(node.func)):
            yield _use(node, _TEMPLATES[kind])
        elif _dotted(node.func) != "isinstance" and any(_dotted(given) in spellings for given in node.args):
            yield faulty(node.lineno, "Text or Plural is handed on, so its template is not a literal")


def _spellings(nodes: list[ast.AST]) -> dict[str, str]:
    """What this module calls each. The TV has a Text of its own, which is no message."""
    found = {f"{home}.{kind}": kind for home in (_HOME, "words") for kind in _TEMPLATES}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == _HOME:
            found |= {name.asname or name.name: name.name for name in node.names if name.name in _TEMPLATES}
        elif (
            isinstance(node, ast.ClassDef) and node.name in _TEMPLATES and "Words" in map(_dotted, node.bases)
        ):
            found[node.name] = node.name
    return found


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _use(node: ast.Call, count: int) -> Use:
    templates = [*map(_literal, node.args), None, None][:count]
    arguments = {keyword.arg: keyword.value for keyword in node.keywords}
    context = _literal(arguments.pop("context")) if count == 1 and "context" in arguments else ""
    return call(node.lineno, templates, context, arguments)


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
