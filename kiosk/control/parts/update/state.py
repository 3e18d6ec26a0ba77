"""What the box is told about updates."""

from dataclasses import dataclass
from enum import Enum, auto

from kiosk.core.words import BLANK, Words


@dataclass(frozen=True)
class Bundle:
    """An update's file on a stick. It has a version, or else a reason why it cannot be used."""

    key: str  # stands for the file in a command, which never holds a path
    name: str
    version: str = ""
    fault: Words = BLANK


class Step(Enum):
    INSTALLING = auto()
    RESTARTING = auto()
    WAITING = auto()  # installed, for the next start
    FAILED = auto()


@dataclass(frozen=True)
class Installation:
    version: str
    step: Step = Step.INSTALLING
    percent: int = 0
    fault: Words = BLANK
    unseen_since: int | None = None  # when it failed, if its page was not on the TV


@dataclass(frozen=True)
class UpdateFacts:
    version: str = ""  # the running one; empty on a machine that is not updated this way
    bundles: tuple[Bundle, ...] | None = None  # None until the sticks have been looked at
    installation: Installation | None = None
    setback: Words = BLANK  # why the last update is not what is running
