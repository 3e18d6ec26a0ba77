"""What the USB pages ask of the machine, and what each reply does to them."""

from dataclasses import dataclass, field, replace

from kiosk.control.parts.usb.state import Job, StickFacts
from kiosk.control.requests import Request
from kiosk.control.session import Session
from kiosk.core.exchange import Answers
from kiosk.core.words import BLANK, Words


def with_job(session: Session, job: Job | None) -> Session:
    return replace(session, sticks=replace(session.sticks, job=job))


@dataclass(frozen=True)
class LookAtSticks(Request[StickFacts]):
    def replied(self, session: Session, reply: StickFacts) -> Session:
        return replace(session, sticks=replace(reply, job=session.sticks.job))


class _Work(Request[Job]):
    """Its reply is the finished job, which keeps the title that it began with."""

    def replied(self, session: Session, reply: Job) -> Session:
        job = session.sticks.job
        session = with_job(session, replace(reply, title=job.title if job else BLANK))
        on_show = session.address in ("usb-job", "usb-ask")
        return session if on_show or reply.commands else session.answering(reply.text)

    def failed(self, session: Session, why: Words) -> Session:
        return self.replied(session, Job(BLANK, why))


@dataclass(frozen=True)
class ReadStickFile(_Work):
    kind: str
    key: str
    answers: Answers = field(default_factory=dict)


@dataclass(frozen=True)
class SaveToStick(_Work):
    kind: str
    stick: str


@dataclass(frozen=True)
class LoadStickFile(Request[None]):
    commands: tuple[str, ...]
