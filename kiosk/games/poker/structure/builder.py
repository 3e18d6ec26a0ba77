"""Builds a structure from the size of the field and the length of the night."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from math import log

from kiosk.core import limits
from kiosk.core.durations import HOUR, MINUTE, SECOND, minutes_seconds, parse_duration
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.figures import parse_count
from kiosk.core.words import Plural, Text
from kiosk.games.poker.structure.levels import LONGEST_ROW, MOST_CHIPS, Row, check, with_ids

BREAK_LENGTH = 10 * MINUTE
SPARE_LEVELS = 3
FIRST_ANTE_LEVEL = 5
BIG_BLINDS_AT_THE_END = 20
LONGEST_PLAN = 100 * HOUR
_ROUND_TENTHS = (10, 15, 20, 25, 30, 40, 50, 60, 80)
# Steps of about the same size, for a chip that cannot make half of 1,500 or 2,500.
_EVEN_TENTHS = (10, 12, 16, 20, 24, 30, 40, 50, 60, 80)


@dataclass(frozen=True)
class Plan:
    players: int
    stack: int
    big_blind: int
    level: int
    length: int
    break_every: int  # 0 for no breaks
    chip: int = 25
    later_chip: int = 0  # the smallest after the first break; 0 keeps `chip` for as long as it is needed

    @property
    def text(self) -> str:
        lengths = f"{minutes_seconds(self.level)} {minutes_seconds(self.length)}"
        chips = f"{self.chip} {self.later_chip}" if self.later_chip else self.chip
        return f"{self.players} {self.stack} {self.big_blind} {lengths} {self.break_every} {chips}"


PRESETS: Mapping[str, Plan] = {
    "turbo": Plan(9, 10_000, 200, 10 * MINUTE, 150 * MINUTE, 6),
    "standard": Plan(9, 10_000, 100, 20 * MINUTE, 240 * MINUTE, 4),
    "deep": Plan(9, 10_000, 50, 30 * MINUTE, 360 * MINUTE, 3),
    "colour-up": Plan(9, 10_000, 100, 20 * MINUTE, 240 * MINUTE, 4, 25, 100),
}


def parse_plan(text: str) -> Plan:
    """Reads a plan's figures in order."""
    words = text.split()
    if len(words) not in (6, 7, 8):
        raise Malformed(
            Text("Give players, stack, big blind, level, length, levels per break and smallest chip.")
        )
    return Plan(*(parse_length(word) if n in (3, 4) else parse_count(word) for n, word in enumerate(words)))


def parse_length(text: str) -> int:
    """Minutes, such as 20 or 7.5, or else M:SS."""
    if ":" in text:
        return parse_duration(text)
    if not re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]{1,3})?", text):
        raise Malformed(Text("{text} is not a number of minutes.", text=quoted(text)))
    return int(Decimal(text) * MINUTE)


def build(plan: Plan) -> tuple[Row, ...]:
    _check(plan)
    big_blinds = _big_blinds(plan, _regular_levels(plan))
    rows = []
    for number, big_blind in enumerate(big_blinds, 1):
        ante = big_blind if number >= FIRST_ANTE_LEVEL else 0
        rows.append(Row("level", plan.level, big_blind // 2, big_blind, ante))
        if _break_follows(plan, number) and number < len(big_blinds):
            rows.append(Row("break", BREAK_LENGTH))
    check(rows)
    return with_ids(rows)


def _check(plan: Plan) -> None:
    if not 2 <= plan.players <= limits.ENTRIES:
        raise Refusal(Text("The number of players must be from 2 to {most}.", most=limits.ENTRIES))
    if not 1 <= plan.stack <= MOST_CHIPS:
        raise Refusal(Text("The stack must be from 1 to {most}.", most=MOST_CHIPS))
    if plan.chip < 1:
        raise Refusal(Text("The smallest chip must be worth 1 or more."))
    if plan.big_blind < 2 * plan.chip:
        raise Refusal(Text("The first big blind must be at least two of the smallest chip."))
    if plan.big_blind > plan.stack:
        raise Refusal(Text("The first big blind cannot be more than the stack."))
    if not SECOND <= plan.level <= LONGEST_ROW or plan.level % SECOND:
        raise Refusal(Text("A level must last a whole number of seconds, up to 24 hours."))
    if not plan.level <= plan.length <= LONGEST_PLAN:
        raise Refusal(
            Plural(
                "The target length must be from one level to {count} hour.",
                "The target length must be from one level to {count} hours.",
                LONGEST_PLAN // HOUR,
            )
        )
    if plan.break_every < 0:
        raise Refusal(Text("Breaks come after every 1 or more levels; 0 gives none."))
    if plan.later_chip and (plan.later_chip <= plan.chip or not plan.break_every):
        raise Refusal(Text("A colour-up needs a break, and a chip above the smallest."))


def _break_follows(plan: Plan, number: int) -> bool:
    return plan.break_every > 0 and number % plan.break_every == 0


def _regular_levels(plan: Plan) -> int:
    """The number of the level in play at the target time; during a break, of the one to come."""
    end = 0
    for number in range(1, limits.ROWS):
        end += plan.level
        if end > plan.length:
            return number
        end += BREAK_LENGTH * _break_follows(plan, number)
    raise Refusal(
        Plural(
            "That needs more than {count} row: make the levels longer.",
            "That needs more than {count} rows: make the levels longer.",
            limits.ROWS,
        )
    )


def _big_blinds(plan: Plan, regular: int) -> list[int]:
    ladder = _round_blinds(plan.chip, _ROUND_TENTHS)
    last = plan.players * plan.stack / BIG_BLINDS_AT_THE_END
    growth = log(last / plan.big_blind) / (regular - 1)
    chosen: list[int] = []
    for step in range(regular + SPARE_LEVELS):
        if plan.later_chip and step == plan.break_every:
            ladder = [blind for blind in _round_blinds(plan.later_chip, _EVEN_TENTHS) if blind > chosen[-1]]
        if not ladder:
            raise Refusal(Text("That makes too many levels for the blinds to keep rising: make them longer."))
        ideal = log(plan.big_blind) + growth * step
        distances = [abs(log(blind) - ideal) for blind in ladder]
        nearest = distances.index(min(distances))
        chosen.append(ladder[nearest])
        ladder = ladder[nearest + 1 :]
    return chosen


def _round_blinds(chip: int, steps: tuple[int, ...]) -> list[int]:
    """Every round big blind whose half this chip can make, in rising order."""
    in_tenths = (tenths * 10**power for power in range(len(str(MOST_CHIPS))) for tenths in steps)
    blinds = [tenths // 10 for tenths in in_tenths if tenths % (20 * chip) == 0 and tenths <= 10 * MOST_CHIPS]
    if not blinds:
        raise Refusal(Text("A chip of {chip} cannot make round blinds: try 5, 25 or 100.", chip=chip))
    return blinds
