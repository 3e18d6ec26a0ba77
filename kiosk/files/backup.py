"""Share codes, set-up files and whole-box backups. All are versioned, and none needs a server to be read.

A file is JSON: {"format": "clubclock-setup" or "clubclock-backup", "version": 1, ...}. A code is "CC1-",
then the set-up's JSON, compressed with zlib (whose checksum finds damage) and written in URL-safe base64.
Version 2 differs only in having some of the games' optional fields, or a backup's own sound.
"""

import base64
import codecs
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from typing import Any

from kiosk.control.stored.brought_nights import TOO_MUCH
from kiosk.control.stored.codec import dumps
from kiosk.core import limits
from kiosk.core.errors import Refusal, Rejection
from kiosk.core.words import Text
from kiosk.files import long_json
from kiosk.files.long_json import PIECE, Digest, Path

SUFFIX = ".clubclock"
VERSION = 2
_SETUP = "clubclock-setup"
_BOX = "clubclock-backup"
_CODE = re.compile(r"CC([0-9]{1,4})-(?=([A-Za-z0-9_-]*))")
_WRAPPING = re.compile(r"[\s>\u00ad\u200b]+")
_CODES_TRIED = 4
_SOUND_PIECE = 48 * 1024  # bytes to each string of base64
_DAMAGED = Text("That backup is damaged or incomplete: copy the whole of it again.")
_NEWER = Text("That backup was made by a newer Club Clock: update this box first.")
_FOREIGN = Text("That is not a Club Clock share link, backup code or backup file.")


@dataclass(frozen=True)
class SharedSetup:
    game: str
    setup: dict[str, Any]
    newer: bool = field(default=False, compare=False)  # it holds something that version 1 lacks


@dataclass(frozen=True)
class BoxBackup:
    contents: dict[str, Any]
    newer: bool = field(default=False, compare=False)
    own_sound: bytes = field(default=b"", repr=False)


def _version(what: SharedSetup | BoxBackup) -> int:
    """The oldest that holds it, so that a box which has not been updated can read as much as possible."""
    return VERSION if what.newer else 1


def share_code(shared: SharedSetup) -> str:
    packed = zlib.compress(dumps({"game": shared.game, "setup": shared.setup}).encode(), 9)
    return f"CC{_version(shared)}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def setup_file(shared: SharedSetup) -> bytes:
    return dumps(
        {"format": _SETUP, "version": _version(shared), "game": shared.game, "setup": shared.setup}
    ).encode()


def box_file(backup: BoxBackup) -> bytes:
    """Compressed with gzip, so that years of results stay under the limit on a file."""
    sound = backup.own_sound
    document = {
        "format": _BOX,
        "version": VERSION if sound else _version(backup),
        "contents": backup.contents,
    }
    if sound:
        document["own_sound"] = (base64.b64encode(piece).decode() for piece in _cut(sound, _SOUND_PIECE))
    packer = zlib.compressobj(9, wbits=zlib.MAX_WBITS + 16)
    return b"".join(packer.compress(piece.encode()) for piece in long_json.written(document)) + packer.flush()


def read_backup(data: bytes, take_night: Digest | None = None) -> SharedSetup | BoxBackup:
    """Reads a share link, a backup code, a set-up file or a whole-box backup.

    Years of nights fit only if `take_night` makes something smaller of each, as it is read.
    """
    if len(data) > limits.FILE_BYTES:
        most = limits.FILE_BYTES // limits.MIB
        raise Refusal(Text("That is too large: a backup can be at most {most} MiB.", most=most))
    pieces = _decoded(_unpacked(data) if data.startswith(b"\x1f\x8b") else _cut(data, PIECE))
    start = next(filter(None, map(str.lstrip, pieces)), "")
    if start.startswith("{"):
        return _read_file(_parsed(chain([start], pieces), take_night))
    return _read_code(start + "".join(islice(pieces, limits.FILE_BYTES // PIECE)))


def _read_code(text: str) -> SharedSetup:
    """Words may come before it, and after it too, since a code shows where it ends."""
    # Mail and chat programs wrap long lines, and mark the ones that they quote.
    whole = "".join(_WRAPPING.sub("", text[at : at + PIECE]) for at in range(0, len(text), PIECE))
    refusal = Refusal(_FOREIGN)
    for code in islice(_CODE.finditer(whole), _CODES_TRIED):
        try:
            _check_version(int(code[1]))
            letters = code[2][:-1] if len(code[2]) % 4 == 1 else code[2]  # one over holds no byte
            packed = base64.urlsafe_b64decode(letters + "=" * (-len(letters) % 4))
            return _shared(_parsed(_decoded(_unpacked(packed, alone=False))))
        except Refusal as error:
            refusal = error
    raise refusal


def _read_file(document: dict[str, Any]) -> SharedSetup | BoxBackup:
    if document.get("format") not in (_SETUP, _BOX):
        raise Refusal(_FOREIGN)
    _check_version(document.get("version"))
    if document["format"] == _SETUP:
        return _shared(document)
    if not isinstance(document.get("contents"), dict):
        raise Refusal(_DAMAGED)
    try:
        sound = b"".join(base64.b64decode(piece, validate=True) for piece in document.get("own_sound", ()))
    except (TypeError, ValueError):
        raise Refusal(_DAMAGED) from None
    return BoxBackup(document["contents"], own_sound=sound)


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise Refusal(_DAMAGED)
    if version > VERSION:
        raise Refusal(_NEWER)


def _shared(document: dict[str, Any]) -> SharedSetup:
    game, setup = document.get("game"), document.get("setup")
    if not isinstance(game, str) or not isinstance(setup, dict):
        raise Refusal(_DAMAGED)
    return SharedSetup(game, setup)


def _parsed(pieces: Iterator[str], take_night: Digest | None = None) -> dict[str, Any]:
    head: dict[str, Any] = {}

    def digest_for(path: Path) -> Digest | None:
        match path:
            case ["contents", "states", _, "nights", int()]:
                return take_night
            case ["format" | "version" as name]:
                return partial(head.setdefault, name)
        return None

    try:
        document = long_json.read(pieces, digest_for)
    except (ValueError, long_json.TooMuch, Rejection) as error:
        # What looks like damage may be a newer version's shape.
        if head.get("format") in (_SETUP, _BOX) and "version" in head:
            _check_version(head["version"])
        if isinstance(error, Rejection):
            raise
        raise Refusal(_DAMAGED if isinstance(error, ValueError) else TOO_MUCH) from None
    if not isinstance(document, dict):
        raise Refusal(_DAMAGED)
    return document


def _cut(data: bytes, size: int) -> Iterator[bytes]:
    return (data[at : at + size] for at in range(0, len(data), size))


def _decoded(pieces: Iterator[bytes]) -> Iterator[str]:
    first = next(pieces, b"")
    encoding = "utf-16" if first.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    return codecs.iterdecode(chain([first], pieces), encoding, "replace")


def _unpacked(packed: bytes, alone: bool = True) -> Iterator[bytes]:
    unpacker, size = zlib.decompressobj(zlib.MAX_WBITS + 32), 0  # zlib or gzip, by its header
    while not unpacker.eof:
        try:
            piece = unpacker.decompress(packed, PIECE)
        except zlib.error:
            raise Refusal(_DAMAGED) from None
        packed, size = unpacker.unconsumed_tail, size + len(piece)
        if size > limits.UNPACKED_BYTES:
            most = limits.UNPACKED_BYTES // limits.MIB
            raise Refusal(Text("That is too large: it unpacks to over {most} MiB.", most=most))
        if not (piece or unpacker.eof) or (alone and unpacker.unused_data):
            raise Refusal(_DAMAGED)
        yield piece
