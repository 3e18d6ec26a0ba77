"""What changing one bridge setting does to the others, and which whole set-ups can be taken up."""

from dataclasses import replace
from typing import Any

from kiosk.core.errors import Refusal, Rejection
from kiosk.core.words import Text
from kiosk.games.bridge.settings.declared import field, fields
from kiosk.games.bridge.settings.special import SWISS
from kiosk.games.bridge.setup import Movement, Setup
from kiosk.games.bridge.state import BridgeState, Phase


def change(state: BridgeState, name: str, value: Any) -> BridgeState:
    if name != "practice":
        return replace(state, setup=_changed(state.setup, name, value))
    if value == state.practice:
        return state
    # What was played at 75 times the speed is no start for a real game.
    switched = replace(state, practice=value)
    return switched.anew() if state.clock.live else switched


def adopt(state: BridgeState, setup: Setup) -> BridgeState:
    _check(setup)
    if state.clock.phase is Phase.OVER:
        return replace(state, setup=setup).anew()
    field(state, "boards").parse(str(setup.boards))
    field(state, "rounds").parse(str(setup.rounds))
    return replace(state, setup=setup)


def _check(setup: Setup) -> None:
    """Refuses a set-up that could not have been made by changing one setting at a time."""
    if setup.skip_after and setup.movement is not Movement.MITCHELL:
        raise Refusal(Text("That set-up has a skip, which only a Mitchell can have."))
    if setup.swiss and setup.break_after:
        raise Refusal(Text("That set-up has both Swiss teams and a list of breaks."))
    for setting in fields(BridgeState(setup)):
        try:
            sound = setting.parse(setting.text) == setting.value
        except Rejection:
            sound = False
        if not sound:
            raise Refusal(
                Text('That set-up has a value for "{label}" that is not allowed.', label=setting.label)
            )


def _changed(setup: Setup, name: str, value: Any) -> Setup:
    match name:
        case "rounds":
            return setup.with_rounds(value)
        case "tables":
            return replace(setup, half_tables=value)
        case "board_time":
            # The latest word on the length of a round holds, so that this setting never seems dead.
            return replace(setup, board_time=value, round_time=None)
        case "break_after" | "movement" if value == SWISS:
            return replace(setup, swiss=True, break_after=())
        case "break_after":
            return replace(setup, swiss=False, break_after=value)
        case "movement":
            skip = setup.skip_after if value is Movement.MITCHELL else 0
            return replace(setup, swiss=False, movement=value, skip_after=skip)
    return replace(setup, **{name: value})
