"""What every format shares: a checksummed JSON record, and a whole one followed by a patch for each save."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from kiosk.control.stored.codec import loads
from kiosk.control.stored.patches import patch_plain
from kiosk.core.errors import Rejection


class Damaged(Exception):
    """What is on flash cannot be read."""


class TooNew(Damaged):
    """What is on flash was written by a later version."""


@contextmanager
def reading() -> Iterator[None]:
    """Whatever a wrong value causes in here is damage."""
    try:
        yield
    except (AttributeError, LookupError, Rejection, TypeError, ValueError) as error:
        raise Damaged(str(error)) from error


def checksummed(body: bytes) -> bytes:
    return b"%08x %s" % (zlib.crc32(body), body)


def checked(record: bytes) -> bytes:
    if not isinstance(record, bytes) or checksummed(record[9:]) != record:
        raise Damaged("wrong checksum")
    return record[9:]


def replayed(records: list[bytes], version: int) -> dict[str, Any]:
    """The whole record as it stood at the last save."""
    whole, *changes = (_unsealed(record, version) for record in records)
    for change in changes:
        if change["number"] != whole["number"] + 1:
            raise Damaged("a save is missing")
        patch_plain(whole["box"], change.pop("patch"))
        whole |= change
    return whole


def _unsealed(record: bytes, version: int) -> dict[str, Any]:
    plain: dict[str, Any] = loads(checked(record))
    if plain["format"] > version:
        raise TooNew
    return plain
