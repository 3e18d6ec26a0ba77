"""What the rules ask of the machine, since they can do no I/O themselves, and what they make of its reply."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from kiosk.core.words import Words

if TYPE_CHECKING:
    from kiosk.control.session import Session

R = TypeVar("R")


class Request(Generic[R]):
    """A frozen dataclass with a reply of type R. It is never stored, so it may carry a `Secret`."""

    def replied(self, session: "Session", reply: R) -> "Session":
        return session

    def failed(self, session: "Session", why: Words) -> "Session":
        return session.answering(why, refused=True)


@dataclass(frozen=True)
class EraseFiles(Request[None]):
    """Delete whatever of the club's is kept beside the state."""
