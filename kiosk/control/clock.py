"""One clock in the hall, as a value: its game, that game's state, and its own undo and revision."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from kiosk.control.undo.entries import History
from kiosk.core.game import Game

Games = Mapping[str, Game[Any]]

FIRST = "A"


@dataclass(frozen=True)
class Clock:
    id: str
    game: str
    states: dict[str, Any]  # by game: switching to another pauses this one, and keeps it as it is
    chosen: bool = False  # whether anyone has answered "Poker or bridge?"
    history: History = field(default_factory=History)
    revision: int = 0  # counts the commands given on it that changed anything

    @property
    def state(self) -> Any:
        return self.states[self.game]

    def with_state(self, state: Any, game: str = "") -> "Clock":
        return replace(self, states=self.states | {game or self.game: state})


def new_clock(games: Games, clock_id: str = FIRST) -> Clock:
    return Clock(clock_id, next(iter(games)), {name: game.fresh() for name, game in games.items()})
