"""From the number of tables to rounds, boards and skip, and what is amiss with a movement as it is set."""

from dataclasses import dataclass, replace

from kiosk.core.figures import counted
from kiosk.games.bridge.setup import LAST_ROUND, LAST_TWO_ROUNDS, Movement, Setup

USUAL_BOARDS = range(24, 28)
# A Howell or a relay is fair only when played in full, which is worth a few boards more or fewer.
BOARDS_FOR_A_FULL_MOVEMENT = range(22, 29)


@dataclass(frozen=True)
class Suggestion:
    movement: Movement
    rounds: int
    boards: int
    skip_after: int = 0

    def __str__(self) -> str:
        skip = f", skip after {self.skip_after}" if self.skip_after else ""
        howell = "Howell, " if self.movement is Movement.HOWELL else ""
        return f"{howell}{counted(self.rounds, 'round')} of {counted(self.boards, 'board')}{skip}"


def in_use(setup: Setup) -> Suggestion:
    return Suggestion(setup.movement, setup.rounds, setup.boards, setup.skip_after)


def suggest(count: int, movement: Movement) -> Suggestion:
    """The most rounds that give a usual number of boards on this many tables."""
    if count == 2:  # a Mitchell would be over after one round
        movement = Movement.HOWELL
    full = full_rounds(count, movement)
    plans = [
        (rounds, boards)
        for rounds in range(full, 0, -1)
        for boards in range(2, USUAL_BOARDS.stop)
        if rounds * boards in USUAL_BOARDS
    ]
    if movement is Movement.HOWELL or _has_relay(count, movement):
        whole = [(full, boards) for boards in range(2, 10) if full * boards in BOARDS_FOR_A_FULL_MOVEMENT]
        plans = whole + plans
    rounds, boards = plans[0]
    return Suggestion(movement, rounds, boards, count // 2 if _needs_skip(count, movement, rounds) else 0)


def taken_up(setup: Setup, chosen: Suggestion) -> Setup:
    """The set-up with this movement. What was chosen to suit another number of boards gives way."""
    if chosen.boards != setup.boards:
        setup = replace(setup, round_time=None)
        if setup.arrow_switch in (LAST_ROUND, LAST_TWO_ROUNDS):
            setup = replace(setup, arrow_switch=usual_arrow_switch(chosen.boards))
    setup = setup.with_rounds(chosen.rounds)
    return replace(setup, movement=chosen.movement, boards=chosen.boards, skip_after=chosen.skip_after)


def usual_arrow_switch(boards: int) -> tuple[int, ...]:
    """About one round in eight."""
    return LAST_ROUND if boards >= 3 else LAST_TWO_ROUNDS


def full_rounds(count: int, movement: Movement) -> int:
    """How many rounds can be played before two pairs meet again."""
    if movement is Movement.HOWELL:
        return 2 * count - 1
    return count - 1 if movement is Movement.MITCHELL and count % 2 == 0 else count


def facts(setup: Setup) -> str:
    """How to lay out the room."""
    count = setup.tables
    if setup.swiss:
        return "Swiss teams: the timer waits after every match."
    if setup.movement is Movement.HOWELL:
        full = f" A full movement has {full_rounds(count, setup.movement)} rounds." if count else ""
        return f"Howell: each pair follows its table card.{full}"
    if not count:
        return ""
    if _has_relay(count, setup.movement):
        half = count // 2
        return (
            f"No skip. Tables 1 and {count} share boards. The stand is between tables {half} and {half + 1}."
        )
    if _needs_skip(count, setup.movement, setup.rounds):
        return f"With {count} tables, East–West skip after round {count // 2}."
    return f"With {count} tables and {counted(setup.rounds, 'round')} there is no skip."


def caution(setup: Setup) -> str:
    """What would go wrong in the room, if anything. Only advice: the scoring program is the authority."""
    count, rounds, skip = setup.tables, setup.rounds, setup.skip_after
    if not count or setup.swiss:
        return ""
    full, half = full_rounds(count, setup.movement), count // 2
    if rounds > full:
        return f"With {count} tables, pairs meet again after {counted(full, 'round')}."
    if _has_relay(count, setup.movement) and rounds < full:
        return cutting_short(setup)
    if _needs_skip(count, setup.movement, rounds) and not rounds - half <= skip <= half:
        return f"East–West will meet the same boards twice. Set the skip after round {half}."
    if skip and count % 2:
        return f"With {count} tables there should be no skip."
    return ""


def cutting_short(setup: Setup) -> str:
    """The warning to give before a round is dropped, for the movement that suffers from it."""
    count = setup.tables
    if setup.swiss or not _has_relay(count, setup.movement):
        return ""
    rounds = f"all {count} rounds" if count else "all its rounds"
    return f"Share and relay needs {rounds}. Cut short, its boards are not played equally often."


def _has_relay(count: int, movement: Movement) -> bool:
    return movement is Movement.RELAY and count % 2 == 0


def _needs_skip(count: int, movement: Movement, rounds: int) -> bool:
    return movement is Movement.MITCHELL and count % 2 == 0 and rounds > count // 2
