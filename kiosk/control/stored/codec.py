"""Frozen state to plain JSON values and back. Reading is strict, since it may come from outside."""

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any

from kiosk.core.errors import Malformed

if TYPE_CHECKING:
    from cattrs import Converter


def to_plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    return _converter().unstructure(value)


def from_plain(plain: Any, kind: Any) -> Any:
    try:
        return _converter().structure(plain, kind)
    except Exception as error:  # cattrs lets out whatever the wrong value happened to cause
        raise Malformed("That is damaged, or was made by a newer Club Clock.") from error


def dumps(plain: Any) -> str:
    return json.dumps(plain, separators=(",", ":"))


def dumps_in_pieces(value: Any, depth: int) -> str:
    """The same as `dumps(to_plain(value))`, made one part at a time down to this depth.

    Years of results in one go would need megabytes for a moment, and would keep other threads waiting.
    """
    if depth and isinstance(value, tuple):
        return f"[{','.join(dumps_in_pieces(item, depth - 1) for item in value)}]"
    if depth and is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if depth and isinstance(value, dict):
        parts = (f"{dumps(name)}:{dumps_in_pieces(part, depth - 1)}" for name, part in value.items())
        return f"{{{','.join(parts)}}}"
    return dumps(to_plain(value))


def loads(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (RecursionError, ValueError) as error:
        raise Malformed("That is not valid JSON.") from error


def _exactly(value: Any, kind: type) -> Any:
    if issubclass(kind, Enum):
        return kind(value)
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


@cache
def _converter() -> "Converter":
    from cattrs import Converter

    converter = Converter(
        detailed_validation=False, forbid_extra_keys=True, unstruct_collection_overrides={tuple: list}
    )
    for kind in (int, str, bool):
        converter.register_structure_hook(kind, _exactly)
    return converter
