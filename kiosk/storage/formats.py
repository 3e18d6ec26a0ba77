"""The stored form of the box: a versioned JSON record, under a checksum.

A change that older records cannot be read as needs a new FORMAT, and a step in `_MIGRATIONS` that also
rewrites the JSON inside saved presets and undo entries. A new field with a default needs neither, and an
older version that meets it sets the record aside.
"""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kiosk.control.box import Box, Games, box_from_plain
from kiosk.control.stored.codec import dumps_in_pieces, from_plain, loads
from kiosk.control.stored.patches import difference, patch_plain
from kiosk.core.errors import Rejection
from kiosk.storage.stamp import Stamp

FORMAT = 1
# From each older format's box to the next one's.
_MIGRATIONS: dict[int, Callable[[Any], Any]] = {}
_PIECES = 5  # deep enough for each item in a game's own lists, such as a night's results, to be one piece


class Damaged(Exception):
    """What is on flash cannot be read."""


class TooNew(Damaged):
    """What is on flash was written by a later version."""


@dataclass(frozen=True)
class Saved:
    number: int  # counts every save
    stamp: Stamp
    box: Box


def whole(saved: Saved) -> bytes:
    return _sealed(saved, box=saved.box)


def change(old: Saved, new: Saved) -> bytes:
    return _sealed(new, patch=difference(old.box, new.box))


def read(records: list[bytes], games: Games) -> Saved:
    """Takes a whole record and the changes that followed it."""
    try:
        last, *changes = map(_unsealed, records)
        plain, version = last["box"], last["format"]
        for record in changes:
            if record["number"] != last["number"] + 1:
                raise Damaged("a save is missing")
            patch_plain(plain, record["patch"])
            last = record
        for step in range(version, FORMAT):
            plain = _MIGRATIONS[step](plain)
        return Saved(last["number"], from_plain(last["stamp"], Stamp), box_from_plain(plain, games))
    except (LookupError, Rejection, TypeError, ValueError) as error:
        raise Damaged(str(error)) from error


def checksummed(body: bytes) -> bytes:
    return b"%08x %s" % (zlib.crc32(body), body)


def checked(record: bytes) -> bytes:
    if not isinstance(record, bytes) or checksummed(record[9:]) != record:
        raise Damaged("wrong checksum")
    return record[9:]


def _sealed(saved: Saved, **content: Any) -> bytes:
    record = {"format": FORMAT, "number": saved.number, "stamp": saved.stamp, **content}
    return checksummed(dumps_in_pieces(record, _PIECES).encode())


def _unsealed(record: bytes) -> Any:
    plain = loads(checked(record))
    if plain["format"] > FORMAT:
        raise TooNew
    return plain
