"""Share codes, set-up files and whole-box backups. All are versioned, and none needs a server to be read.

A file is JSON: {"format": "clubclock-setup" or "clubclock-backup", "version": 1, ...}. A code is "CC1-",
then the set-up's JSON, compressed with zlib (whose checksum finds damage) and written in URL-safe base64.
Version 2 differs only in having some of the games' optional fields.
"""

import base64
import json
import re
import zlib
from dataclasses import dataclass, field
from typing import Any

from kiosk.control.stored.codec import dumps
from kiosk.core import limits
from kiosk.core.errors import Refusal
from kiosk.core.words import Text

SUFFIX = ".clubclock"
VERSION = 2
_SETUP = "clubclock-setup"
_BOX = "clubclock-backup"
_CODE = re.compile(r"(?:[^#]*#)?CC([0-9]{1,4})-(.*)")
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
    packer = zlib.compressobj(9, wbits=zlib.MAX_WBITS + 16)
    document = dumps({"format": _BOX, "version": _version(backup), "contents": backup.contents}).encode()
    return packer.compress(document) + packer.flush()


def read_backup(data: bytes) -> SharedSetup | BoxBackup:
    """Reads a share link, a backup code, a set-up file or a whole-box backup."""
    if len(data) > limits.FILE_BYTES:
        most = limits.FILE_BYTES // limits.MIB
        raise Refusal(Text("That is too large: a backup can be at most {most} MiB.", most=most))
    if data.startswith(b"\x1f\x8b"):
        data = _unpacked(data)
    utf16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    text = data.decode("utf-16" if utf16 else "utf-8-sig", errors="replace").strip()
    if text.startswith("{"):
        return _read_file(_parsed(text))
    # Mail and chat programs wrap long lines.
    code = _CODE.fullmatch("".join(text.split()))
    if not code:
        raise Refusal(_FOREIGN)
    _check_version(int(code[1]))
    try:
        packed = base64.b64decode(code[2] + "=" * (-len(code[2]) % 4), "-_", validate=True)
    except ValueError:
        raise Refusal(_DAMAGED) from None
    return _shared(_parsed(_unpacked(packed)))


def _read_file(document: dict[str, Any]) -> SharedSetup | BoxBackup:
    if document.get("format") not in (_SETUP, _BOX):
        raise Refusal(_FOREIGN)
    _check_version(document.get("version"))
    if document["format"] == _SETUP:
        return _shared(document)
    if not isinstance(document.get("contents"), dict):
        raise Refusal(_DAMAGED)
    return BoxBackup(document["contents"])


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


def _parsed(text: str | bytes) -> dict[str, Any]:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal(_DAMAGED) from None
    if not isinstance(document, dict):
        raise Refusal(_DAMAGED)
    return document


def _unpacked(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj(zlib.MAX_WBITS + 32)  # zlib or gzip, by its header
    try:
        data = unpacker.decompress(packed, limits.UNPACKED_BYTES + 1)
    except zlib.error:
        raise Refusal(_DAMAGED) from None
    if len(data) > limits.UNPACKED_BYTES:
        most = limits.UNPACKED_BYTES // limits.MIB
        raise Refusal(Text("That is too large: it unpacks to over {most} MiB.", most=most))
    if not unpacker.eof or unpacker.unused_data:
        raise Refusal(_DAMAGED)
    return data
