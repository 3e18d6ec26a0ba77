"""Keeps a second clock off the same state."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kiosk.core.errors import Refusal
from kiosk.core.words import Text


@contextmanager
def only_instance(folder: Path) -> Iterator[None]:
    """Locks the folder itself, which works on a full or read-only disk and ends with the process."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    except (FileExistsError, NotADirectoryError):
        raise Refusal(Text("{folder} is not a folder.", folder=str(folder))) from None
    except OSError:
        descriptor = None
    if descriptor is None:
        # There is no state to guard. The clock runs all the same, and says that it is not saving.
        yield
        return
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Refusal(Text("Club Clock is already running on {folder}.", folder=str(folder))) from None
        yield
    finally:
        os.close(descriptor)
