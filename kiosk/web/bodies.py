"""Reads the body of a request, within its limit."""

import asyncio
import json
from typing import Any, Literal, TypeVar

from aiohttp import web

from kiosk.core import limits
from kiosk.core.errors import Malformed
from kiosk.core.words import Text, Words
from kiosk.web.errors import Denied

T = TypeVar("T")
Upload = Literal["picture", "sound", "file", "backup"]

_PATIENCE = 30  # seconds with nothing arriving
# JSON may spell each byte of a command as six, and the id and the braces need room too.
_JSON_BYTES = 6 * limits.COMMAND_BYTES + 1024
_MOST_BYTES = {
    "command": limits.COMMAND_BYTES,
    "picture": limits.PICTURE_BYTES,
    "sound": limits.SOUND_BYTES,
    "file": limits.FILE_BYTES,
    "backup": limits.FILE_BYTES,
}


def too_large(what: Upload | Literal["command"]) -> Denied:
    size = _size(_MOST_BYTES[what])
    sentences = {
        "command": Text("That is too large: a command can be at most {size}.", size=size),
        "picture": Text("That is too large: a picture can be at most {size}.", size=size),
        "sound": Text("That is too large: a sound can be at most {size}.", size=size),
        "file": Text("That is too large: a file can be at most {size}.", size=size),
        "backup": Text("That is too large: a backup can be at most {size}.", size=size),
    }
    return Denied(413, sentences[what])


async def read_bytes(request: web.Request, what: Upload) -> bytes:
    return await _read(request, _MOST_BYTES[what], too_large(what))


async def read_json(request: web.Request) -> dict[str, Any]:
    body = await _read(request, _JSON_BYTES, too_large("command"))
    try:
        document = json.loads(body)
    except (ValueError, RecursionError):
        document = None
    if isinstance(document, dict):
        return document
    if len(body) > limits.COMMAND_BYTES:
        raise too_large("command")
    raise Malformed(
        Text("The body must be a JSON object, such as {example}.", example='{"command": "start"}')
    )


def part(document: dict[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    """One member of a JSON object. Without a default it must be there."""
    value = default if document.get(name) is None else document[name]
    if type(value) is not kind:
        raise Malformed(_wrong_kind(name, kind))
    return value


def _wrong_kind(name: str, kind: type) -> Words:
    sentences: dict[type, Words] = {
        str: Text('"{name}" must be text.', name=name),
        int: Text('"{name}" must be a whole number.', name=name),
        dict: Text('"{name}" must be an object.', name=name),
        bool: Text('"{name}" must be true or false.', name=name),
    }
    return sentences[kind]


def _size(count: int) -> Words:
    if count >= limits.MIB:
        return Text("{size} MiB", size=count // limits.MIB)
    return Text("{size} KiB", size=count // 1024)


async def _read(request: web.Request, limit: int, refusal: Denied) -> bytes:
    if (request.content_length or 0) > limit:
        raise refusal
    body = bytearray()
    try:
        while chunk := await asyncio.wait_for(request.content.readany(), _PATIENCE):
            body += chunk
            if len(body) > limit:
                raise refusal
    except (OSError, web.RequestPayloadError):
        raise Malformed(Text("The request did not arrive whole.")) from None
    return bytes(body)
