"""Everything that the box keeps on flash."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from kiosk.control.parts.hardware.state import HardwareSettings
from kiosk.control.parts.phones.state import PhoneSettings
from kiosk.control.stored.codec import from_plain
from kiosk.control.undo.entries import History
from kiosk.core.cues import Sound
from kiosk.core.errors import Malformed
from kiosk.core.game import Game

Games = Mapping[str, Game[Any]]


@dataclass(frozen=True)
class SavedPreset:
    game: str
    name: str
    setup: str  # JSON


@dataclass(frozen=True)
class Box:
    game: str
    states: dict[str, Any]  # each game's own, by its name
    chosen: bool = False  # whether anyone has answered "Poker or bridge?"
    sound: Sound = field(default_factory=Sound)
    presets: tuple[SavedPreset, ...] = ()
    hardware: HardwareSettings = field(default_factory=HardwareSettings)
    phones: PhoneSettings = field(default_factory=PhoneSettings)
    history: History = field(default_factory=History)
    now: int = 0  # milliseconds that this box has seen pass
    revision: int = 0  # counts the commands that changed anything

    @property
    def state(self) -> Any:
        return self.states[self.game]

    def with_state(self, state: Any, game: str = "") -> "Box":
        return replace(self, states=self.states | {game or self.game: state})


def new_box(games: Games) -> Box:
    return Box(next(iter(games)), {name: game.fresh() for name, game in games.items()})


def box_from_plain(plain: Any, games: Games) -> Box:
    """A game that the stored box has never heard of starts fresh."""
    box: Box = from_plain(plain, Box)
    if box.game not in games:
        raise Malformed("That was made for a game that this box does not have.")
    states = dict(box.states)
    for name, game in games.items():
        fresh = game.fresh()
        states[name] = from_plain(states[name], type(fresh)) if name in states else fresh
    return replace(box, states=states)
