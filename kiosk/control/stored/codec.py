"""Frozen state to plain JSON values and back. Reading is strict, since it may come from outside."""

import json
from dataclasses import Field, fields, is_dataclass
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any, NoReturn

from kiosk.core.errors import Malformed
from kiosk.core.fields import Secret
from kiosk.core.words import ENGLISH, Text, Words

if TYPE_CHECKING:
    from cattrs import Converter


def to_plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    return _converter().unstructure(value)


def to_portable(value: Any) -> Any:
    """As `to_plain`, but a field marked "optional" is left out while it holds its default.

    Those fields came after version 1 of share codes and backups, so most files stay in that version.
    """
    if is_dataclass(value):
        kept = (
            part
            for part in fields(value)
            if not (_optional(part) and getattr(value, part.name) == part.default)
        )
        return {part.name: to_portable(getattr(value, part.name)) for part in kept}
    if isinstance(value, dict):
        return {name: to_portable(part) for name, part in value.items()}
    return [to_portable(item) for item in value] if isinstance(value, tuple) else to_plain(value)


def needs_newer_reader(value: Any) -> bool:
    """Whether its portable form holds any optional field."""
    if is_dataclass(value):
        parts = [(part, getattr(value, part.name)) for part in fields(value)]
        return any(own != part.default if _optional(part) else needs_newer_reader(own) for part, own in parts)
    items = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ()
    return any(map(needs_newer_reader, items))


def _optional(part: Field[Any]) -> bool:
    return bool(part.metadata.get("optional"))


def from_plain(plain: Any, kind: Any) -> Any:
    try:
        return _converter().structure(plain, kind)
    except Exception as error:  # cattrs lets out whatever the wrong value happened to cause
        raise damaged() from error


def damaged() -> Malformed:
    return Malformed(Text("That is damaged, or was made by a newer Club Clock."))


def dumps(plain: Any) -> str:
    return json.dumps(plain, separators=(",", ":"))


def loads(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (RecursionError, ValueError) as error:
        raise Malformed(Text("That is not valid JSON.")) from error


def _exactly(value: Any, kind: type) -> Any:
    if issubclass(kind, Enum):
        return kind(value)
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def _words_to_plain(part: Any) -> Any:
    """{"Text": ["", "Bust: {left} left", ["left", 26]]}: stored words are said in the language of the day."""
    if isinstance(part, Words):
        return {type(part).__name__: _words_to_plain(part.parts)}
    return [_words_to_plain(each) for each in part] if isinstance(part, tuple) else part


def _words_part(plain: Any) -> Any:
    if not isinstance(plain, dict):
        return tuple(map(_words_part, plain)) if isinstance(plain, list) else plain
    ((kind, parts),) = plain.items()
    words = object.__new__(Words.kinds[kind])
    words.parts = _words_part(parts)
    return words


def _words_from_plain(plain: Any, kind: type) -> Words:
    words: Words = _words_part(plain)
    words.said_in(ENGLISH)  # so that what cannot be said is refused now, and not on the screen
    return words


def _never(secret: Secret) -> NoReturn:
    raise TypeError("A secret is never stored.")


@cache
def _converter() -> "Converter":
    from cattrs import Converter

    converter = Converter(
        detailed_validation=False, forbid_extra_keys=True, unstruct_collection_overrides={tuple: list}
    )
    for kind in (int, str, bool):
        converter.register_structure_hook(kind, _exactly)
    converter.register_unstructure_hook(Words, _words_to_plain)
    converter.register_structure_hook(Words, _words_from_plain)
    converter.register_unstructure_hook(Secret, _never)
    return converter
