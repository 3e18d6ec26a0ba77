"""What the director sets for a bridge game, and what follows from that alone."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kiosk.core.durations import HOUR, MINUTE
from kiosk.games.bridge import aside

# An arrow switch can be counted from the end, so that it follows a change in the number of rounds.
LAST_ROUND = (-1,)
LAST_TWO_ROUNDS = (-2, -1)
# A round's own length, set aside, is stored with this much added for each board that it was meant for.
_A_BOARD_ASIDE = 24 * HOUR


class Movement(StrEnum):
    MITCHELL = "mitchell"
    RELAY = "relay"
    HOWELL = "howell"


@dataclass(frozen=True)
class Setup:
    """Its rounds and `round_time` may be set aside. `in_force` is what this game goes by."""

    rounds: int = 9
    boards: int = 3
    board_time: int = 7 * MINUTE
    move_time: int = 0
    break_after: tuple[int, ...] = ()
    swiss: bool = (
        False  # a break after every round; apart from `movement`, so that stepping past S keeps that
    )
    break_time: int = 0  # 0 waits for `start`
    hidden_break: tuple[int, ...] = ()
    hidden_break_time: int = 5 * MINUTE
    round_time: int | None = None  # None takes boards × board time
    first_round_extra: int = 0
    warning: int = 2 * MINUTE
    last_board: int = 0
    half_tables: int = 0  # 0 where they have not been counted
    movement: Movement = Movement.MITCHELL
    skip_after: int = 0
    arrow_switch: tuple[int, ...] = ()
    finish_by: int | None = None  # minutes after midnight
    shortest_board: int = 6 * MINUTE
    countdown: int = 0
    game_over_time: int = MINUTE
    count_by: int = 1
    title: str = ""
    notice: str = ""
    notice_2: str = ""
    notice_3: str = ""

    @property
    def tables(self) -> int:
        """A half table is laid out as a whole one."""
        return -(-self.half_tables // 2)

    @property
    def usual_round(self) -> int:
        """The length of a round that has nothing added."""
        return self.own_length or self.boards * self.board_time

    @property
    def own_length(self) -> int | None:
        return None if (self.round_time or 0) > _A_BOARD_ASIDE else self.round_time

    @property
    def in_force(self) -> "Setup":
        return replace(
            self,
            break_after=aside.in_force(self.break_after),
            hidden_break=aside.in_force(self.hidden_break),
            skip_after=sum(aside.in_force((self.skip_after,))),
            arrow_switch=aside.in_force(self.arrow_switch),
            round_time=self.own_length,
        )

    @property
    def own_length_is_for(self) -> int:
        """The number of boards that `round_time` was meant for."""
        return (self.round_time or 0) // _A_BOARD_ASIDE or self.boards

    @property
    def notices(self) -> tuple[str, ...]:
        return tuple(text for text in (self.notice, self.notice_2, self.notice_3) if text)

    @property
    def follows_cards(self) -> bool:
        return self.movement is Movement.HOWELL and not self.swiss

    @property
    def switched_rounds(self) -> tuple[int, ...]:
        return self.counted(aside.in_force(self.arrow_switch))

    def counted(self, switches: tuple[int, ...]) -> tuple[int, ...]:
        """From the start, where they were counted from the end."""
        numbers = (number if number > 0 else self.rounds + 1 + number for number in switches)
        return tuple(number for number in numbers if number > 0)

    def round_length(self, number: int, also_hidden: int = 0) -> int:
        """`also_hidden` is a round whose hidden break was asked for during the game."""
        extra = self.first_round_extra if number == 1 else 0
        hidden = self.hidden_break_time if number in (*self.hidden_break, also_hidden) else 0
        return self.usual_round + extra + hidden

    def skips_into(self, number: int) -> bool:
        return not self.swiss and 0 < self.skip_after == number - 1

    def with_boards(self, boards: int) -> "Setup":
        """A round's own length is in force only with the number of boards that it was meant for."""
        if self.round_time is None:
            return replace(self, boards=boards)
        meant_for, length = self.own_length_is_for, self.round_time % _A_BOARD_ASIDE
        return replace(
            self, boards=boards, round_time=length + (meant_for != boards) * meant_for * _A_BOARD_ASIDE
        )
