"""Saving a report to a stick, for whoever helps with a box that has no console."""

import re
from dataclasses import dataclass, replace

from kiosk.control.parts.hardware.state import Saving
from kiosk.control.requests import Request
from kiosk.control.session import Session
from kiosk.core.commands import nothing_after
from kiosk.core.errors import Refusal
from kiosk.core.game import Done, World
from kiosk.core.pages import Item, Page, Visit
from kiosk.core.words import BLANK, Text, Words

_TITLE = Text("Save a report")
_HOLDS = Text("It tells a helper what the box has been doing. It holds no codes or passwords.")


@dataclass(frozen=True)
class SaveReport(Request[str]):
    """The reply is the file's name."""

    def replied(self, session: Session, reply: str) -> Session:
        return _ended(session, Saving(Text("Saved as {name}. It is safe to remove the stick.", name=reply)))

    def failed(self, session: Session, why: Words) -> Session:
        return _ended(session, Saving(why, failed=True))


def _with(session: Session, saving: Saving) -> Session:
    return replace(session, hardware=replace(session.hardware, report=saving))


def _ended(session: Session, saving: Saving) -> Session:
    session = _with(session, saving)
    return session if session.address == "report" else session.answering(saving.text, saving.failed)


def _offered(session: Session) -> bool:
    return session.hardware.appliance and session.sticks.offered


def link(session: Session) -> tuple[Item, ...]:
    hint = Text("To a USB stick, for someone who is helping you.")
    return (Item(_TITLE, hint=hint, command="save-report", opens="report"),) if _offered(session) else ()


def without_secrets(text: str, session: Session) -> str:
    """Nothing is meant to log these. A report is sent to strangers, so it does not rely on that."""
    phones, hotspot = session.box.phones, session.wifi.radio.hotspot
    secrets = filter(
        None, (phones.edit_code, phones.public_code, hotspot.password.reveal() if hotspot else "")
    )
    spellings = ["[- ]?".join(map(re.escape, secret.replace("-", ""))) for secret in secrets]
    return re.sub(
        "|".join([*spellings, r"(?<=/p/)[\w-]+", r"(?<=Bearer )[\w%-]+"]), "(hidden)", text, flags=re.I
    )


def _page(session: Session, visit: Visit, world: World) -> Page:
    if not (saving := session.hardware.report):
        raise Refusal(Text("No report is being saved."))
    again = (Item(Text("Try again"), command="save-report"),) if saving.failed else ()
    return Page(_TITLE, again, text=(saving.text, _HOLDS))


def _save(session: Session, text: str, world: World) -> Done[Session]:
    nothing_after("save-report", text)
    if not _offered(session):
        raise Refusal(Text("Only an installed box saves a report. Here, run clubclock doctor."))
    if session.hardware.report and session.hardware.report.busy:
        raise Refusal(Text("The stick is still busy. Wait a moment."))
    saving = Saving(Text("Saving… Leave the stick in."), busy=True)
    return Done(_with(session, saving).requesting(SaveReport()), BLANK)


VERBS = {"save-report": _save}
PAGES = {"report": _page}
