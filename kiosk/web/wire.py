"""Writes faces, pages and other plain data as JSON, with their words said."""

import json
from dataclasses import fields, is_dataclass
from functools import partial
from typing import Any

from kiosk.core.fields import Field
from kiosk.core.pages import Item
from kiosk.core.view import Notice
from kiosk.core.words import ENGLISH, Language, Words


def encode(data: object, language: Language = ENGLISH) -> bytes:
    return json.dumps(data, default=partial(_plain, language), separators=(",", ":")).encode()


def _plain(language: Language, value: object) -> str | dict[str, Any]:
    """Anything else is refused, a Secret above all."""
    if isinstance(value, Words):
        return value.said_in(language)
    if isinstance(value, Notice):
        return value.text.said_in(language)
    if isinstance(value, Field):
        return _form_field(value)
    if isinstance(value, Item):
        return vars(value) | {"key": value.key}
    if is_dataclass(value):
        return {part.name: getattr(value, part.name) for part in fields(value)}
    raise TypeError(f"{type(value).__name__} cannot be sent to a phone")


def _form_field(field: Field) -> dict[str, Any]:
    """All that a form needs, worked out here so that the phone repeats none of a field's rules."""
    return {
        "name": field.name,
        "kind": field.kind,
        "text": field.text,
        "shown": field.shown,
        "in_words": field.value in field.labels or field.value in field.words.values(),
        "locked": field.locked,
        "longest": field.high if field.typed else None,
        "less": field.stepped(-1) if field.numeric else None,
        "more": field.stepped(1) if field.numeric else None,
        "words": [
            {
                "word": word,
                "label": field.labels.get(meaning, field.caption(word)),
                "chosen": meaning == field.value,
            }
            for word, meaning in field.choices.items()
        ],
    }
