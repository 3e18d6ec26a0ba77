"""Takes in the earlier format's store: at the first start, and again if an older version has been used since.

That store is only ever read, so a cut at any point loses nothing, and the older version still finds it.
"""

import zlib
from contextlib import suppress
from dataclasses import dataclass, replace

from kiosk.control.clock import Games
from kiosk.core.words import BLANK, Text, Words
from kiosk.storage.earlier import format_1, merging
from kiosk.storage.formats import Origin, Saved
from kiosk.storage.journal import read_journal
from kiosk.storage.records import Damaged
from kiosk.storage.shelf import Choice, Shelf


@dataclass(frozen=True)
class Uptake:
    saved: Saved | None
    origin: Origin
    notice: Words = BLANK
    displaces: bool = False  # some of this version's own state gave way, so that is to be set aside


def taken_up(shelf: Shelf, own: Choice[Saved], games: Games) -> Uptake | None:
    """None where that store has not changed since it was last taken in."""
    mark = _mark(shelf)
    if own.saved and own.saved.origin.mark == mark:
        return None

    def from_journal() -> Saved | None:
        records, _ = read_journal(shelf.journal, format_1.VERSION)
        return format_1.read(records, games) if records else None

    choice = shelf.best(from_journal, lambda record: format_1.read([record], games))
    if not choice.saved:
        return None if own.saved else Uptake(None, Origin(), choice.trouble)
    theirs = choice.saved
    origin = merging.origin_of(theirs, games, mark)
    if not own.saved:
        gone_back = Text("The box has gone back to what an older Club Clock last saved.")
        return Uptake(theirs, origin, gone_back if own.cause else choice.trouble)
    # Files that have only decayed since show an earlier save, never a later one.
    merged = merging.merged(own.saved, theirs, games) if theirs.number > own.saved.origin.number else None
    if merged is None:
        return Uptake(own.saved, replace(own.saved.origin, mark=mark))
    notice = Text("An older Club Clock was used here. Its changes are taken up, and all results are kept.")
    return Uptake(merged, replace(origin, last_night=merged.archive.nights.last), notice, displaces=True)


def _mark(shelf: Shelf) -> int:
    with suppress(Damaged):
        if records := read_journal(shelf.journal, format_1.VERSION)[0]:
            return zlib.crc32(bytes(records[-1]))
    with suppress(OSError):
        return zlib.crc32(shelf.copy.read_bytes())
    return 1
