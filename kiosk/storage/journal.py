"""The SQLite file: one whole record, then a small one for each save since, beside the archive's tables."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from kiosk.durable import sync_folder
from kiosk.storage.formats import FORMAT, TABLES, RowChanges, Rows
from kiosk.storage.records import Damaged, TooNew

SUFFIXES = ("", "-wal", "-shm")


def read_journal(path: Path, version: int = FORMAT) -> tuple[list[bytes], Rows]:
    """Changes nothing in the files, so that bad ones can be kept as they were found."""
    try:
        try:
            return _contents(path, version) if path.exists() else ([], {})
        except sqlite3.OperationalError:
            # Even reading needs a scratch file beside the log, which a full or read-only disk cannot take.
            with tempfile.TemporaryDirectory() as scratch:
                for name in (path.name, f"{path.name}-wal"):
                    with suppress(FileNotFoundError):
                        shutil.copyfile(path.with_name(name), Path(scratch, name))
                return _contents(Path(scratch, path.name), version)
    except (MemoryError, OSError, UnicodeError, sqlite3.Error) as error:
        raise Damaged(str(error)) from error


def _contents(path: Path, version: int) -> tuple[list[bytes], Rows]:
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
        if database.execute("PRAGMA user_version").fetchone()[0] > version:
            raise TooNew
        if not database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            return [], {}
        if database.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise Damaged("the database fails its own check")
        records = [record for (record,) in database.execute("SELECT record FROM journal ORDER BY rowid")]
        return records, _rows(database)


def _rows(database: sqlite3.Connection) -> Rows:
    present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    return {
        name: dict(database.execute(f"SELECT id, record FROM {name}")) for name in TABLES if name in present
    }


class Journal:
    """A write has reached flash when its method returns, and is all there or not at all."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            for pragma in ("journal_mode=WAL", "synchronous=FULL", "wal_autocheckpoint=256", "cache_size=32"):
                self._database.execute(f"PRAGMA {pragma}")
            self._file = path.stat()
            sync_folder(path.parent)
        except (OSError, sqlite3.Error):
            self.close()
            raise

    @property
    def in_place(self) -> bool:
        """False once the file has been deleted or replaced, when writes would succeed and be lost."""
        return self._path.exists() and self._path.stat().st_ino == self._file.st_ino

    def lacking(self, wanted: Rows) -> RowChanges:
        """What would make its tables these."""
        held = _rows(self._database)
        changes: dict[str, dict[int, bytes | None]] = {}
        for name, rows in wanted.items():
            own = held.get(name, {})
            changes[name] = dict.fromkeys(own.keys() - rows.keys())
            changes[name] |= {at: record for at, record in rows.items() if own.get(at) != record}
        return changes

    def restart(self, record: bytes, rows: RowChanges) -> None:
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            self._database.execute("CREATE TABLE IF NOT EXISTS journal (record BLOB NOT NULL)")
            for name in TABLES:
                self._database.execute(
                    f"CREATE TABLE IF NOT EXISTS {name} (id INTEGER PRIMARY KEY, record BLOB NOT NULL)"
                )
            self._database.execute(f"PRAGMA user_version={FORMAT}")
            self._database.execute("DELETE FROM journal")
            self._write(record, rows)

    def append(self, record: bytes, rows: RowChanges) -> None:
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            self._write(record, rows)

    def compact(self) -> None:
        """Drops the free pages and the log, which still hold what has been deleted."""
        self._database.execute("VACUUM")
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with suppress(sqlite3.Error):
            self._database.close()

    def _write(self, record: bytes, rows: RowChanges) -> None:
        self._database.execute("INSERT INTO journal VALUES (?)", (record,))
        for name, changed in rows.items():
            for at, row in changed.items():
                if row is None:
                    self._database.execute(f"DELETE FROM {name} WHERE id = ?", (at,))
                else:
                    self._database.execute(f"REPLACE INTO {name} VALUES (?, ?)", (at, row))
