"""One format's files in their folder, and the choice among them when one is bad. Nothing here writes.

state.db        the journal: every save
last-good.json  a whole copy of the live state, at most a minute behind
archive-N.txt   the archive that goes with that copy, written only when it has changed
last-save       the number of the newest save, which shows up a journal that has silently lost its end
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from kiosk.core.words import BLANK, Text, Words, joined
from kiosk.storage.journal import SUFFIXES
from kiosk.storage.records import Damaged, TooNew, checked


class Numbered(Protocol):
    @property
    def number(self) -> int: ...


S = TypeVar("S", bound=Numbered)


@dataclass(frozen=True)
class Choice(Generic[S]):
    saved: S | None
    number: int  # the highest that any save is known to have had
    cause: Words = BLANK  # why this may not be the newest save
    bad: tuple[Path, ...] = ()

    @property
    def trouble(self) -> Words:
        if not self.cause:
            return BLANK
        afresh = Text("It is kept, and the box has started afresh.")
        return joined(" ", (self.cause, Text("Check the last minute's changes.") if self.saved else afresh))


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.journal = folder / "state.db"
        self.copy = folder / "last-good.json"
        self.counter = folder / "last-save"

    @property
    def journal_files(self) -> tuple[Path, ...]:
        # The log goes first: left behind by a power cut, it would be taken for a new database's.
        return tuple(self.journal.with_name(self.journal.name + suffix) for suffix in reversed(SUFFIXES))

    def archive_copy(self, archived: int) -> Path:
        return self.folder / f"archive-{archived}.txt"

    def archive_copies(self) -> list[Path]:
        return list(self.folder.glob("archive-*.txt"))

    def best(self, from_journal: Callable[[], S | None], from_copy: Callable[[bytes], S]) -> Choice[S]:
        saved, fault = _tried(from_journal)
        counted = self._counted()
        # While the counter vouches for the journal, the copy is not worth the time that reading it takes.
        vouched = saved and saved.number == counted
        copy, copy_fault = (None, None) if vouched else _tried(lambda: from_copy(self.copy.read_bytes()))
        number = max(counted, *(found.number if found else 0 for found in (saved, copy)))
        bad = (self.copy, *self.archive_copies()) if copy_fault else ()
        if not fault and (saved.number if saved else 0) == number and (saved or not copy_fault):
            return Choice(saved, number, bad=bad)
        best = max((found for found in (saved, copy) if found), key=lambda found: found.number, default=None)
        if isinstance(fault or copy_fault, TooNew):
            cause = Text("The saved game is from a newer Club Clock.")
        else:
            cause = Text("The saved game was damaged.")
        return Choice(best, number, cause, bad + self.journal_files)

    def _counted(self) -> int:
        try:
            return int(checked(self.counter.read_bytes()))
        except (Damaged, OSError, ValueError):
            return 0


def _tried(read: Callable[[], S | None]) -> tuple[S | None, Exception | None]:
    try:
        return read(), None
    except (FileNotFoundError, NotADirectoryError):
        return None, None
    except (Damaged, OSError) as fault:
        return None, fault
