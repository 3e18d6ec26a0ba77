"""A note of the last update that was tried, by which a later start can tell what came of it.

The old version and the new both read it, so neither may trip over the other's.
"""

import json
import logging
from dataclasses import asdict, dataclass
from pathlib import Path

from kiosk.durable import write_durably

FORMAT = 1

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Attempt:
    version: str
    from_slot: str
    boot: str
    installed: bool = False
    announced: bool = False  # the new version has run, and said so


def read(path: Path) -> Attempt | None:
    try:
        found = json.loads(path.read_bytes())
        if found["format"] != FORMAT:
            return None
        texts, flags = ("version", "from_slot", "boot"), ("installed", "announced")
        version, slot, boot = (str(found[name]) for name in texts)
        return Attempt(version, slot, boot, *(bool(found[name]) for name in flags))
    except (OSError, ValueError, KeyError, TypeError):
        return None


def write(path: Path, attempt: Attempt | None) -> None:
    """An update may be what mends a box that cannot save, so it goes ahead without its note."""
    try:
        if attempt:
            write_durably(path, json.dumps({"format": FORMAT, **asdict(attempt)}).encode())
        else:
            path.unlink(missing_ok=True)
    except OSError as error:
        log.warning("The note of an update could not be written: %s", error)
