"""The storage thread. A card can stall for ten seconds, and only this thread may notice."""

import errno
import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from kiosk.club.archive import EMPTY, Archive
from kiosk.control.box import Box
from kiosk.core.view import Notice
from kiosk.core.words import Text, Words
from kiosk.storage.stamp import Stamp
from kiosk.storage.store import Store

log = logging.getLogger(__name__)

_RETRY = 2.0
_COPY_EVERY = 45.0
_STALLED = 3.0
_SLOW = Notice("slow-saving", Text("Saving is slow: do not switch off yet"))


class Keeper:
    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        """`on_change` is called from the thread when saving starts to fail or works again."""
        self._store = store
        self._on_change = on_change
        self._wake = threading.Condition()
        self._pending: tuple[Box, Stamp, Archive] | None = None
        self._waiting: list[Future[bool]] = []
        self._erasing: list[Future[bool]] = []
        self._stopping = False
        self._failure: Notice | None = None
        self._busy_since: float | None = None
        self._copy_due: float | None = None
        self._copied_at = -_COPY_EVERY
        self._thread = threading.Thread(target=self._work, name="storage", daemon=True)
        self._thread.start()

    @property
    def fault(self) -> Notice | None:
        since = self._busy_since
        stalled = since is not None and time.monotonic() - since > _STALLED
        return self._failure or (_SLOW if stalled else None)

    def save(self, box: Box, stamp: Stamp, archive: Archive = EMPTY) -> Future[bool]:
        """The result says whether this box, or a later one, is on flash. A failed save is retried."""
        done: Future[bool] = Future()
        with self._wake:
            self._pending = box, stamp, archive
            self._waiting.append(done)
            self._wake.notify()
        return done

    def erase_the_past(self) -> Future[bool]:
        """After any save that is waiting. The result says whether it worked."""
        done: Future[bool] = Future()
        done.set_running_or_notify_cancel()
        with self._wake:
            self._erasing.append(done)
            self._wake.notify()
        return done

    def stop(self, patience: float) -> None:
        with self._wake:
            self._stopping = True
            self._wake.notify()
        self._thread.join(patience)

    def _work(self) -> None:
        unsaved: tuple[Box, Stamp, Archive] | None = None
        stopping = False
        while not stopping:
            with self._wake:
                self._wake.wait_for(
                    lambda: self._pending or self._erasing or self._stopping, self._rest(bool(unsaved))
                )
                unsaved, waiting, stopping = self._pending or unsaved, self._waiting, self._stopping
                self._pending, self._waiting, erasing, self._erasing = None, [], self._erasing, []
            self._busy_since = time.monotonic()
            if unsaved and self._saved(*unsaved):
                unsaved = None
            for done in waiting:
                done.set_result(unsaved is None)
            for done in erasing:
                done.set_result(unsaved is None and self._erased())
            if self._copy_due is not None and (stopping or time.monotonic() >= self._copy_due):
                self._copy()
            self._busy_since = None
        self._store.close()

    def _rest(self, retrying: bool) -> float | None:
        if retrying:
            return _RETRY
        return None if self._copy_due is None else self._copy_due - time.monotonic()

    def _saved(self, box: Box, stamp: Stamp, archive: Archive) -> bool:
        failure = None
        try:
            self._store.save(box, stamp, archive)
            self._copy_due = self._copied_at + _COPY_EVERY
        except Exception as error:
            failure = Notice("not-saving", _cause(error))
            if failure != self._failure:
                log.error("%s (%s)", failure.text, error)
        if failure != self._failure:
            self._failure = failure
            self._on_change()
        return not failure

    def _erased(self) -> bool:
        try:
            self._store.erase_the_past()
        except (OSError, sqlite3.Error) as error:
            log.error("Old files could not be erased (%s)", error)
            return False
        return True

    def _copy(self) -> None:
        self._copied_at = time.monotonic()
        self._copy_due = self._copied_at + _RETRY
        with suppress(OSError):
            self._store.copy()
            self._copy_due = None


def _cause(error: Exception) -> Words:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    number = getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return Text("Not saving: the disk is full")
    if code == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return Text("Not saving: the disk is read-only")
    return Text("Not saving: the disk cannot be written")
