"""Does the work behind the USB pages on threads, so that a slow or pulled stick never stops the clock."""

import asyncio
import hashlib
import logging
import os
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from kiosk.app.attachment import Attachment
from kiosk.app.exchange import declared
from kiosk.app.loop import App
from kiosk.control.parts.usb.state import Job, Load, StickFile
from kiosk.control.session import Session
from kiosk.core.commands import first_word
from kiosk.core.durations import SECOND
from kiosk.core.errors import Rejection
from kiosk.files.sticks import Sticks

log = logging.getLogger(__name__)
T = TypeVar("T")

_LOOK_EVERY = 2 * SECOND
_MOST_FILES = 200
_TABLES = (".csv", ".tsv", ".txt", ".md", ".xlsx", ".xlsm", ".xls", ".ods")
_SUFFIXES = {"structure": (*_TABLES, ".tdt", ".json"), "backup": (".clubclock",)}
_BOX_LOADS = {"backup": "Set-up or backup"}
_BOX_SAVES = {"setup": "This set-up", "backup": "Backup of the whole box"}

_Outcome = tuple[Job, tuple[str, ...]]  # and the commands that load what was read


class StickJobs(Attachment):
    def __init__(self, app: App, sticks: Sticks) -> None:
        self._app, self._sticks = app, sticks
        self._loop = asyncio.get_running_loop()
        self._paths: dict[str, Path] = {}
        self._commands: tuple[str, ...] = ()
        self._looking = False
        self._next_look = 0

    async def start(self) -> None:
        self._report(offered=True)

    def changed(self) -> None:
        # Only while somebody is looking, since a stick that is left alone gets unmounted.
        if first_word(self._app.session.address)[0] in ("usb", "usb-files"):
            self._look(self._next_look)

    def request(self, request: str) -> None:
        verb, text = first_word(request)
        kind, which = first_word(text)
        session = self._app.session
        if verb == "usb-look":
            self._look(0)
        elif verb == "usb-read":
            path = self._paths.get(which, self._sticks.folder)
            self._work(session, lambda job: self._read(job, session, kind, path))
        elif verb == "usb-save":
            self._work(session, lambda job: self._save(job, session, kind, which))
        elif verb == "usb-load":
            self._load()

    def _report(self, **changes: Any) -> None:
        facts = replace(self._app.session.sticks, **changes)
        if facts != self._app.session.sticks:
            self._app.report(sticks=facts)

    def _off_loop(self, work: Callable[[], T], then: Callable[[T | None], None]) -> None:
        """`then` is called on the loop, with None if the work failed."""

        def run() -> None:
            result: T | None
            try:
                result = work()
            except Exception:
                log.exception("The work on a USB stick failed")
                result = None
            with suppress(RuntimeError):  # the clock has stopped meanwhile
                self._loop.call_soon_threadsafe(then, result)

        # Not the loop's own pool, which would wait for a hung stick when the box is switched off.
        threading.Thread(target=run, name="stick", daemon=True).start()

    def _look(self, not_before: int) -> None:
        if not self._looking and self._app.clocks.boot_ms() >= not_before:
            self._looking = True
            self._off_loop(self._scan, self._seen)

    def _scan(self) -> dict[str, list[Path]]:
        return {name: self._sticks.files(name) for name in self._sticks.names()}

    def _seen(self, found: dict[str, list[Path]] | None) -> None:
        found = found or {}
        self._looking, self._next_look = False, self._app.clocks.boot_ms() + _LOOK_EVERY
        game = self._app.session.box.game
        self._paths = {}
        loads = []
        for kind, label in {**declared.imports(game), **_BOX_LOADS}.items():
            suffixes = _SUFFIXES.get(kind, _TABLES)
            paths = [
                path for paths in found.values() for path in paths if path.name.lower().endswith(suffixes)
            ]
            loads.append(Load(kind, label, tuple(map(self._listed, paths[:_MOST_FILES]))))
        saves = {**declared.exports(game), **_BOX_SAVES}
        self._report(names=tuple(map(_shown, found)), loads=tuple(loads), saves=tuple(saves.items()))

    def _listed(self, path: Path) -> StickFile:
        key = hashlib.sha256(os.fsencode(path)).hexdigest()[:12]
        self._paths[key] = path
        return StickFile(key, _shown(path.name), _shown(str(path.parent.relative_to(self._sticks.folder))))

    def _work(self, session: Session, do: Callable[[Job], _Outcome]) -> None:
        job = replace(session.sticks.job or Job("", ""), busy=False)

        def attempt() -> _Outcome:
            try:
                return do(job)
            except Rejection as rejection:
                return replace(job, text=str(rejection)), ()

        failed = replace(job, text="Something went wrong. Nothing was changed.")
        self._off_loop(attempt, lambda outcome: self._done(outcome or (failed, ())))

    def _done(self, outcome: _Outcome) -> None:
        job, self._commands = outcome
        self._report(job=job)
        if self._app.session.address != "usb-job" and not job.loadable:
            self._app.announce(job.text)

    def _read(self, job: Job, session: Session, kind: str, path: Path) -> _Outcome:
        from kiosk.app.exchange.backups import Restoration, restoration

        data = self._sticks.read(path)
        read = restoration(session, data) if kind == "backup" else declared.preview(kind, data)
        rows = tuple(_two_parts(read.headings, row) for row in read.rows)
        job = replace(job, text=read.summary, warnings=read.warnings, rows=rows, loadable=True)
        return job, read.commands if isinstance(read, Restoration) else (read.command,)

    def _save(self, job: Job, session: Session, kind: str, shown_name: str) -> _Outcome:
        name, data = declared.export(kind, session)
        stick = next((found for found in self._sticks.names() if _shown(found) == shown_name), "")
        saved = self._sticks.write(stick, name, data)
        return replace(job, text=f"Saved as {saved}. It is safe to remove the stick."), ()

    def _load(self) -> None:
        commands, self._commands = self._commands, ()
        try:
            for line in commands:
                self._app.apply(line)
        except Rejection as rejection:
            self._app.announce(str(rejection), refused=True)


def _shown(name: str) -> str:
    """A stick's names may be in any encoding, and hold anything."""
    return "".join(char if char.isprintable() else "?" for char in name).strip()


def _two_parts(headings: Sequence[str], row: Sequence[str]) -> tuple[str, str]:
    """A table's row as the label and value of a line, where a lone figure needs its heading beside it."""
    cells = list(zip(headings, row, strict=False))[1:]
    bare = (
        f"{head.lower()} {cell}" if cell.replace(",", "").isdigit() else cell for head, cell in cells if cell
    )
    return row[0], "  ·  ".join(bare)
