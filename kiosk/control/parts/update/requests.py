"""What the update pages ask of the machine, and what each reply does to them."""

from dataclasses import dataclass, replace
from typing import Any

from kiosk.control.parts.hardware.machine import SwitchOff
from kiosk.control.parts.update.state import Bundle, Step
from kiosk.control.requests import Request
from kiosk.control.session import Session
from kiosk.core.game import Stage
from kiosk.core.words import Words


def with_update(session: Session, **changes: Any) -> Session:
    return replace(session, update=replace(session.update, **changes))


def with_installation(session: Session, **changes: Any) -> Session:
    installation = session.update.installation
    return with_update(session, installation=installation and replace(installation, **changes))


def in_a_game(session: Session) -> bool:
    """A paused game counts, and so does the countdown to one."""
    stages = (
        (session.games[one.game].stage(one.state), one.state.clock) for one in session.box.clocks.values()
    )
    return any(stage is Stage.UNDER_WAY or (stage is Stage.NEW and timer.running) for stage, timer in stages)


@dataclass(frozen=True)
class LookForUpdates(Request[tuple[Bundle, ...]]):
    afresh: bool = False  # also at files that have been checked before

    def replied(self, session: Session, reply: tuple[Bundle, ...]) -> Session:
        after = with_update(session, bundles=reply)
        return after if reply == session.update.bundles else after.refocused("update")

    def failed(self, session: Session, why: Words) -> Session:
        return super().failed(with_update(session, bundles=()), why)


class _Installing(Request[None]):
    def replied(self, session: Session, reply: None) -> Session:
        """A game that was started in the meantime is not interrupted."""
        if in_a_game(session):
            return with_installation(session, step=Step.WAITING)
        return with_installation(session, step=Step.RESTARTING).requesting(SwitchOff(restart=True))

    def failed(self, session: Session, why: Words) -> Session:
        since = None if session.address.startswith("update") else session.box.now
        return with_installation(session, step=Step.FAILED, fault=why, unseen_since=since)


@dataclass(frozen=True)
class InstallUpdate(_Installing):
    bundle: Bundle


@dataclass(frozen=True)
class FollowUpdate(_Installing):
    """Waits for an installation that began before the clock was restarted."""
