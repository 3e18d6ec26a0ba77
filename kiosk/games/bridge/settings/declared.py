"""Every bridge setting, with its range, hint and lock, and what changing one does to the others."""

from dataclasses import replace
from typing import Any

from kiosk.core.durations import HOUR, MINUTE, SECOND, minutes_seconds
from kiosk.core.errors import Refusal, Rejection
from kiosk.core.fields import Field, Kind
from kiosk.games.bridge.plan import movements
from kiosk.games.bridge.settings.special import SWISS, ArrowSwitch, OffOrFigure, RoundList, Tables, TimeOfDay
from kiosk.games.bridge.setup import LAST_ROUND, LAST_TWO_ROUNDS, Movement, Setup
from kiosk.games.bridge.state import BridgeState, Phase

QUARTER = 15 * SECOND
BOARD_TIMES = (3 * MINUTE, 15 * MINUTE)
NUMBER, DURATION = Kind.NUMBER, Kind.DURATION
BOARDS_LOCKED = (
    "Boards are locked once play has started. To change them, choose More, then Change the movement."
)


def fields(state: BridgeState) -> tuple[Field, ...]:
    setup = state.setup
    return (
        *_game(state),
        *_pace(state),
        *_breaks(setup),
        *_movement(setup),
        *_warnings(setup),
        *_lengths(setup),
        *_screen(setup),
    )


def field(state: BridgeState, name: str) -> Field:
    return next(setting for setting in fields(state) if setting.name == name)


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
        raise Refusal("That set-up has a skip, which only a Mitchell can have.")
    if setup.swiss and setup.break_after:
        raise Refusal("That set-up has both Swiss teams and a list of breaks.")
    for setting in fields(BridgeState(setup)):
        try:
            sound = setting.parse(setting.text) == setting.value
        except Rejection:
            sound = False
        if not sound:
            raise Refusal(f'That set-up has a value for "{setting.label}" that is not allowed.')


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


def _time(setup: Setup, name: str, label: str, span: tuple[int, int], step: int, **more: Any) -> Field:
    return Field(name, label, DURATION, getattr(setup, name), *span, step, **more)


def _game(state: BridgeState) -> tuple[Field, ...]:
    setup, clock = state.setup, state.clock
    fewest = clock.number if clock.live else 1
    reached = (
        f"The game has reached {setup.round_word} {fewest}, so there cannot be fewer." if fewest > 1 else ""
    )
    real_game = clock.live and not state.practice
    in_all = f"{setup.rounds * setup.boards} boards in all."
    return (
        Field(
            "rounds", "Matches" if setup.swiss else "Rounds", NUMBER, setup.rounds, fewest, 40,
            hint=movements.cutting_short(setup) or in_all, too_low=reached,
        ),
        Field(
            "boards", f"Boards per {setup.round_word}", NUMBER, setup.boards, 1, 32,
            hint=in_all, locked=BOARDS_LOCKED if clock.live else "",
        ),
        Field(
            "practice", "Practice", Kind.SWITCH, state.practice,
            hint="Runs the game 75 times as fast, to try the controls.",
            locked="Practice cannot be switched on during a game." if real_game else "",
        ),
    )  # fmt: skip


def _pace(state: BridgeState) -> tuple[Field, ...]:
    setup = state.setup
    length = minutes_seconds(state.usual_round)
    if setup.round_time or state.clock.shortened:
        hint = f"Not used: a {setup.round_word} is set to {length}. Change this to use it again."
    elif setup.boards < 3:
        hint = "With fewer than three boards a round, 7:30 is usual."
    else:
        hint = f"A {setup.round_word} lasts {length}."
    if state.clock.live:
        hint += f" A change applies from the next {setup.round_word}."
    return (
        _time(setup, "board_time", "Time per board", BOARD_TIMES, QUARTER, strict=True, hint=hint),
        _time(
            setup, "move_time", "Time to move", (0, 5 * MINUTE), 5 * SECOND, strict=True,
            hint="Between rounds. At 0:00 the next round starts at once.",
        ),
    )  # fmt: skip


def _breaks(setup: Setup) -> tuple[Field, ...]:
    return (
        RoundList(
            "break_after", "Break after round", NUMBER, SWISS if setup.swiss else setup.break_after,
            high=setup.rounds - 1, words={SWISS: SWISS}, labels={SWISS: "S (Swiss)"},
            hint="One step below None is S, for Swiss teams: a break after every match.",
            too_high=f"A break must come before the last round, which is round {setup.rounds}.",
        ),
        _time(
            setup, "break_time", "Length of a break", (0, 2 * HOUR), MINUTE, labels={0: "Until Start"},
            hint="With a length, play goes on by itself afterwards. A change applies from the next break.",
        ),
        RoundList(
            "hidden_break", "Hidden break in round", NUMBER, setup.hidden_break, high=setup.rounds,
            hint="That round is longer, so players fetch their tea as they finish. Nothing is announced.",
            too_high=f"The last round is round {setup.rounds}.",
        ),
        _time(setup, "hidden_break_time", "Length of a hidden break", (MINUTE, 30 * MINUTE), MINUTE),
    )  # fmt: skip


def _movement(setup: Setup) -> tuple[Field, ...]:
    can_skip = setup.movement is Movement.MITCHELL and not setup.swiss
    usual_switch = "the last round" if setup.boards >= 3 else "the last two rounds"
    return (
        Tables("tables", "Tables", NUMBER, setup.half_tables, 4, 80, hint="A half table counts as one."),
        Field(
            "movement", "Movement", Kind.CHOICE, SWISS if setup.swiss else setup.movement,
            words={**{movement.value: movement for movement in Movement}, "swiss": SWISS},
            labels={Movement.RELAY: "Share and relay", SWISS: "Swiss teams"}, hint=movements.facts(setup),
        ),
        Field(
            "skip_after", "Skip after round", NUMBER, setup.skip_after, 0, setup.rounds - 1,
            words={"none": 0}, labels={0: "None"}, hint="East–West are told to skip a table.",
            locked="" if can_skip else "Only a Mitchell has a skip.",
            too_high=f"A skip must come before the last round, which is round {setup.rounds}.",
        ),
        ArrowSwitch(
            "arrow_switch", "Arrow switch in round", NUMBER, setup.arrow_switch, high=setup.rounds,
            words={"last": LAST_ROUND, "last-two": LAST_TWO_ROUNDS},
            labels={LAST_ROUND: "The last", LAST_TWO_ROUNDS: "The last two"},
            hint=f"For one winning pair, switch {usual_switch}.",
            too_high=f"The last round is round {setup.rounds}.",
        ),
    )  # fmt: skip


def _warnings(setup: Setup) -> tuple[Field, ...]:
    off: dict[str, Any] = {"words": {"off": 0}, "labels": {0: "Off"}}
    order = '"Start your last board" must come earlier than "No new boards".'
    latest = min(10 * MINUTE, setup.last_board - QUARTER) if setup.last_board else 10 * MINUTE
    return (
        _time(
            setup, "warning", "No new boards", (0, latest), QUARTER, **off,
            hint="The time left when the warning sounds and the time turns red.",
            too_high=order if latest < 10 * MINUTE else "",
        ),
        OffOrFigure(
            "last_board", "Start your last board", DURATION, setup.last_board,
            setup.warning + QUARTER, 15 * MINUTE, QUARTER, **off,
            hint="The time left at an earlier, gentler warning.", too_low=order,
        ),
    )  # fmt: skip


def _lengths(setup: Setup) -> tuple[Field, ...]:
    return (
        _time(
            setup, "round_time", f"Length of a {setup.round_word}", (MINUTE, 8 * HOUR), QUARTER,
            words={"auto": None}, standing=setup.boards * setup.board_time,
            hint="Auto is the boards times the time per board.",
        ),
        _time(
            setup, "first_round_extra", "Extra time in round 1", (0, 15 * MINUTE), 2 * QUARTER,
            labels={0: "None"}, hint="For shuffling, dealing and late arrivals.",
        ),
        TimeOfDay(
            "finish_by", "Finish by", DURATION, setup.finish_by, step=5, standing=16 * 60,
            words={"off": None},
            hint="On the 24-hour clock. The box warns of an overrun, but changes nothing by itself.",
        ),
        _time(
            setup, "shortest_board", "Least time per board", BOARD_TIMES, QUARTER,
            hint="The box never offers rounds shorter than this allows.",
        ),
    )  # fmt: skip


def _screen(setup: Setup) -> tuple[Field, ...]:
    shown_when = "Shown in the countdown, in breaks and after the game."
    return (
        _time(
            setup, "countdown", "Countdown before the game", (0, 2 * HOUR), MINUTE,
            words={"off": 0}, labels={0: "Off"}, hint="It waits at 0:00 until you press Start again.",
        ),
        _time(
            setup, "game_over_time", "Game Over stays for", (QUARTER, HOUR), QUARTER,
            hint="Then the settings come back, ready for the next game.",
        ),
        Field(
            "count_by", "Count down by", Kind.CHOICE, setup.count_by, words={"1": 1, "5": 5},
            labels={1: "1 second", 5: "5 seconds"}, hint="Some players find 5 seconds calmer.",
        ),
        Field("title", "Name of the game", Kind.TEXT, setup.title, hint="Such as Tuesday Pairs."),
        Field("notice", "Notice 1", Kind.TEXT, setup.notice, hint=shown_when),
        Field("notice_2", "Notice 2", Kind.TEXT, setup.notice_2, hint=shown_when),
        Field("notice_3", "Notice 3", Kind.TEXT, setup.notice_3, hint=shown_when),
    )  # fmt: skip
