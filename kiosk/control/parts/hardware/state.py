"""What the box keeps, and what it is told, about the machine it runs on."""

from dataclasses import dataclass

from kiosk.core.keys import Keyset
from kiosk.core.words import BLANK, Words

LARGEST_MARGIN = 10
ROTATIONS = (0, 90, 180, 270)


@dataclass(frozen=True)
class Learnt:
    """A meaning that a physical key was given on the box's own screen."""

    device: str
    name: str
    key: str


@dataclass(frozen=True)
class HardwareSettings:
    key_lock: bool = False
    margin: int | None = None  # None follows the configuration file
    rotation: int | None = None
    learnt: tuple[Learnt, ...] = ()


@dataclass(frozen=True)
class Check:
    name: str  # its id
    ok: bool
    detail: Words
    fix: Words = BLANK


@dataclass(frozen=True)
class Saving:
    """How the saving of a report stands."""

    text: Words
    busy: bool = False
    failed: bool = False


@dataclass(frozen=True)
class HardwareFacts:
    appliance: bool = False
    margin: int = 0  # the configuration file's
    rotation: int = 0
    checks: tuple[Check, ...] = ()
    keyset: Keyset | None = None  # of the device that was last pressed
    presses: tuple[tuple[str, str, str], ...] = ()  # on the test screen, latest first: device, name, key
    report: Saving | None = None

    def margin_with(self, settings: HardwareSettings) -> int:
        return self.margin if settings.margin is None else settings.margin

    def rotation_with(self, settings: HardwareSettings) -> int:
        return self.rotation if settings.rotation is None else settings.rotation
