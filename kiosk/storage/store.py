"""Loads and saves the box and its archive. A bad file is kept, never deleted."""

import os
import shutil
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from kiosk.club.archive import EMPTY, Archive
from kiosk.control.box import Box
from kiosk.control.clock import Games
from kiosk.core.words import BLANK, Plural, Words, joined
from kiosk.durable import sync_folder, write_durably
from kiosk.storage import formats
from kiosk.storage.formats import Origin, Saved
from kiosk.storage.journal import Journal, read_journal
from kiosk.storage.records import checksummed
from kiosk.storage.shelf import Shelf
from kiosk.storage.stamp import Stamp

_CHANGES_BETWEEN_WHOLE_RECORDS = 500


@dataclass(frozen=True)
class Found:
    saved: Saved | None
    trouble: Words = BLANK
    carried_over: bool = False  # from an earlier format, and so not yet on flash in this one


class Store:
    """Used by one thread at a time. Failing to write raises OSError or sqlite3.Error."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._shelf = Shelf(folder / formats.FOLDER)
        self._earlier = Shelf(folder)
        self._journal: Journal | None = None
        self._last: Saved | None = None  # what this run last wrote
        self._number = 0
        self._archive: tuple[Archive, int] = EMPTY, 0  # as last read or written, with that save's number
        self._origin = Origin()
        self._changes = 0
        self._copy_checked = False
        self._bad: list[Path] = []
        self._displaced: Saved | None = None

    def load(self, games: Games) -> Found:
        own = self._shelf.best(
            lambda: self._from_journal(games), lambda record: self._from_copy(record, games)
        )
        self._number, self._bad = own.number, list(own.bad)
        if own.saved:
            self._archive, self._origin = (own.saved.archive, own.saved.archived), own.saved.origin
        trouble = own.trouble
        if own.saved and own.saved.lost:
            gone = Plural(
                "{count} night's results are lost.", "{count} nights' results are lost.", own.saved.lost
            )
            trouble = joined(" ", (trouble, gone))
            self._bad += self._shelf.archive_copies()
        if not any(path.exists() for path in (self._earlier.journal, self._earlier.copy)):
            self._origin = Origin()
            return Found(own.saved, trouble)
        from kiosk.storage.earlier.uptake import taken_up

        uptake = taken_up(self._earlier, own, games)
        if uptake is None:
            return Found(own.saved, trouble)
        self._origin, self._displaced = uptake.origin, own.saved if uptake.displaces else None
        trouble = joined(" ", (trouble if own.saved else own.cause, uptake.notice))
        return Found(uptake.saved, trouble, carried_over=True)

    def save(self, box: Box, stamp: Stamp, archive: Archive = EMPTY) -> None:
        number = self._number + 1
        archived = self._archive[1] if archive is self._archive[0] else number
        saved = Saved(number, stamp, box, archive, archived, self._origin)
        try:
            self._write(saved)
        except (OSError, sqlite3.Error) as error:
            if type(error) is sqlite3.DatabaseError:
                self._bad += self._shelf.journal_files
            self.close()
            raise
        self._last, self._number, self._archive = saved, number, (archive, archived)
        # Not synced, and written only after the save, so that it can lag behind the journal but never lead.
        with (
            suppress(OSError),
            open(os.open(self._shelf.counter, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file,
        ):
            file.write(checksummed(b"%020d" % number))
            file.truncate()

    def copy(self) -> None:
        if self._last:
            _copy_onto(self._shelf, self._last, trusting=self._copy_checked)
            self._copy_checked = True

    def close(self) -> None:
        if self._journal:
            self._journal.close()
        self._journal = None

    def erase_the_past(self) -> None:
        """Leaves only the last save: no earlier format, nothing set aside, no old page in the database."""
        for path in (self._earlier.copy, self._earlier.counter, *self._earlier.journal_files):
            path.unlink(missing_ok=True)
        for folder in self._folder.glob("set-aside-*"):
            shutil.rmtree(folder)
        sync_folder(self._folder)
        self._origin, self._changes = Origin(), _CHANGES_BETWEEN_WHOLE_RECORDS
        if self._last:
            self.save(self._last.box, self._last.stamp, self._last.archive)
            self.copy()
        if self._journal:
            self._journal.compact()

    def _write(self, saved: Saved) -> None:
        if self._journal and not self._journal.in_place:
            self.close()
        if self._journal and self._last:
            rows = formats.changed_rows(self._last.archive, saved.archive)
            if self._changes < _CHANGES_BETWEEN_WHOLE_RECORDS:
                self._journal.append(formats.change(self._last, saved), rows)
                self._changes += 1
                return
        else:
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._shelf.folder.mkdir(exist_ok=True, mode=0o700)
            sync_folder(self._folder)
            self._set_aside()
            self._journal = Journal(self._shelf.journal)
            rows = self._journal.lacking(formats.all_rows(saved.archive))
        self._journal.restart(formats.whole(saved), rows)
        self._changes = 0

    def _from_journal(self, games: Games) -> Saved | None:
        records, rows = read_journal(self._shelf.journal)
        return formats.read(records, games, rows) if records else None

    def _from_copy(self, record: bytes, games: Games) -> Saved:
        path = self._shelf.archive_copy(formats.archived_in(record))
        rows = formats.rows_from_file(path.read_bytes() if path.exists() else b"")
        return formats.read([record], games, rows, salvaging=True)

    def _set_aside(self) -> None:
        if bad := [path for path in dict.fromkeys(self._bad) if path.exists()]:
            kept = self._place_aside()
            for path in bad:
                path.rename(kept / path.name)
            sync_folder(kept)
        self._bad = []
        if self._displaced:
            _copy_onto(Shelf(self._place_aside()), self._displaced)
            sync_folder(self._folder)
        self._displaced = None

    def _place_aside(self) -> Path:
        folders = (self._folder / f"set-aside-{number}" for number in count(1))
        kept = next(folder for folder in folders if not folder.exists() or not any(folder.iterdir()))
        kept.mkdir(exist_ok=True)
        return kept


def _copy_onto(shelf: Shelf, saved: Saved, trusting: bool = False) -> None:
    """The archive goes first under a new name, so that the copy of the state always has its own."""
    archive = shelf.archive_copy(saved.archived)
    if not (trusting and archive.exists()):
        rows = formats.rows_as_file(formats.all_rows(saved.archive))
        if not archive.exists() or archive.read_bytes() != rows:
            write_durably(archive, rows)
    write_durably(shelf.copy, formats.whole(saved))
    for path in shelf.archive_copies():
        if path != archive:
            path.unlink()
