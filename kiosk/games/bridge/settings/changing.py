"""What changing one bridge setting does to the others, and which whole set-ups can be taken up."""

from dataclasses import replace
from typing import Any

from kiosk.core.errors import Refusal, Rejection
from kiosk.core.words import Text
from kiosk.games.bridge import aside
from kiosk.games.bridge.plan.replanning import arranged, replanned, with_rounds
from kiosk.games.bridge.settings.declared import MOST_ROUNDS, field, fields
from kiosk.games.bridge.settings.special import SWISS
from kiosk.games.bridge.setup import Movement, Setup
from kiosk.games.bridge.state import BridgeState, Phase


def change(state: BridgeState, name: str, value: Any) -> BridgeState:
    if name == "rounds":
        return with_rounds(state, value)
    if name == "movement":
        return replanned(state, arranged(state.setup, _moving(state.setup, value)))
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
    return replanned(state, setup)


def _check(setup: Setup) -> None:
    """Refuses a set-up that could not have been made by changing one setting at a time."""
    _check_in_force(setup.in_force)
    # The longest Mitchell has a use for all that can be set aside.
    longest = replace(setup, rounds=MOST_ROUNDS, movement=Movement.MITCHELL, swiss=False)
    for switch in {setup.arrow_switch, aside.present(setup.arrow_switch)}:
        whole = arranged(longest, replace(longest, arrow_switch=switch)).with_boards(setup.own_length_is_for)
        if whole != whole.in_force:
            raise Refusal(Text("That set-up names a round that no game has."))
        _check_in_force(whole)


def _check_in_force(setup: Setup) -> None:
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


def _moving(setup: Setup, value: Any) -> Setup:
    return replace(setup, swiss=True) if value == SWISS else replace(setup, swiss=False, movement=value)


def _changed(setup: Setup, name: str, value: Any) -> Setup:
    match name:
        case "boards":
            # Set by hand, the boards leave a round's own length as it stands.
            return replace(setup, boards=value) if setup.own_length else setup.with_boards(value)
        case "tables":
            return replace(setup, half_tables=value)
        case "board_time":
            # The latest word on the length of a round holds, so that this setting never seems dead.
            return replace(setup, board_time=value, round_time=None)
        case "break_after" if value == SWISS:
            return replace(setup, swiss=True, break_after=())
        case "break_after":
            return replace(setup, swiss=False, break_after=value)
    return replace(setup, **{name: value})
