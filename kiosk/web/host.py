"""What the web server needs of the clock. Any method may raise a Refusal or Malformed."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any, Protocol

from kiosk.core.exchange import Answers
from kiosk.core.face import Sheet
from kiosk.core.pages import Page
from kiosk.core.words import Language, Words


class Role(Enum):
    SPECTATOR = auto()
    DIRECTOR = auto()


@dataclass(frozen=True)
class Outcome:
    said: Words
    saved: bool
    revision: int  # just after the change
    opens: str = ""  # the page that follows


class Files(Protocol):
    @property
    def background(self) -> Path | None: ...

    async def set_background(self, data: bytes | None) -> Outcome: ...

    async def set_sound(self, data: bytes | None) -> Outcome: ...

    async def preview(self, kind: str, data: bytes, name: str, answers: Answers | None) -> object:
        """With answers, even none, it may ask questions in place of refusing."""

    async def restore(self, data: bytes) -> Outcome: ...

    async def export(self, kind: str) -> tuple[str, bytes]:
        """A file's name and contents."""

    def share_code(self) -> str: ...


class Host(Protocol):
    @property
    def files(self) -> Files: ...

    @property
    def language(self) -> Language: ...

    @property
    def revision(self) -> int:
        """Counts changes, but not the passing of time."""

    def role_of(self, code: str) -> Role | None: ...

    def status(self, role: Role) -> dict[str, Any]: ...

    def screen(self, role: Role) -> dict[str, Any]:
        """All that a page draws from second to second."""

    def schedule(self) -> Sheet: ...

    def page(self, address: str, draft: Mapping[str, str]) -> Page: ...

    def grid(self, address: str) -> object:
        """The rows of a page that the phone shows as a grid, or None."""

    def has_done(self, request_id: str) -> bool: ...

    async def command(self, line: str, request_id: str) -> Outcome:
        """Acts before it first waits, and not at all for an id that it has done. Returns once saved."""

    def greet(self, address: str) -> None:
        """A new remote has connected."""

    async def take_time(self, now: int, zone: str) -> Outcome: ...
