"""A club's set of chips, and when each value leaves play."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.figures import parse_count
from kiosk.core.words import Plural, Text, Words, joined
from kiosk.games.poker.structure.levels import Row

MOST_VALUES = 10
MOST_VALUE = 1_000_000_000
MOST_COUNT = 1_000_000
COLOURS = {
    "white": "#f2f2ee",
    "red": "#d8342c",
    "blue": "#2f6fe0",
    "green": "#1f9d55",
    "black": "#1b1b1f",
    "purple": "#8a4fd0",
    "yellow": "#f2cf2b",
    "orange": "#f08324",
    "pink": "#f08cb8",
    "grey": "#8d9299",
    "brown": "#8a5a33",
    "light-blue": "#8ccdf0",
}


COLOUR_NAMES = {
    "white": Text("white", context="a chip's colour"),
    "red": Text("red", context="a chip's colour"),
    "blue": Text("blue", context="a chip's colour"),
    "green": Text("green", context="a chip's colour"),
    "black": Text("black", context="a chip's colour"),
    "purple": Text("purple", context="a chip's colour"),
    "yellow": Text("yellow", context="a chip's colour"),
    "orange": Text("orange", context="a chip's colour"),
    "pink": Text("pink", context="a chip's colour"),
    "grey": Text("grey", context="a chip's colour"),
    "brown": Text("brown", context="a chip's colour"),
    "light-blue": Text("light-blue", context="a chip's colour"),
}


@dataclass(frozen=True)
class Chip:
    value: int
    colour: str
    count: int

    @property
    def hex(self) -> str:
        return COLOURS[self.colour]

    @property
    def label(self) -> Words:
        return Text("{value} {colour}", context="a chip", value=self.value, colour=COLOUR_NAMES[self.colour])


@dataclass(frozen=True)
class ChipSet:
    chips: tuple[Chip, ...] = ()  # by rising value; none until the director asks for them

    @property
    def text(self) -> str:
        return ", ".join(f"{chip.value} {chip.colour} {chip.count}" for chip in self.chips) or "none"


STANDARD = ChipSet(
    (
        Chip(25, "green", 150),
        Chip(100, "black", 150),
        Chip(500, "purple", 50),
        Chip(1000, "yellow", 100),
        Chip(5000, "orange", 50),
    )
)


def parse_chip_set(text: str) -> ChipSet:
    text = " ".join(text.lower().split())
    if text in ("none", "standard"):
        return STANDARD if text == "standard" else ChipSet()
    # A comma inside a number, as in 1,000, does not end a chip.
    parts = re.split(r";|,(?![0-9])", text.strip(",; "))
    return _checked(_chip(part.strip()) for part in parts)


def check(chip_set: ChipSet) -> None:
    if len(chip_set.chips) > MOST_VALUES:
        raise Refusal(
            Plural(
                "A chip set can have at most {count} value.",
                "A chip set can have at most {count} values.",
                MOST_VALUES,
            )
        )
    for chip in chip_set.chips:
        if chip.colour not in COLOURS:
            raise Malformed(
                Text(
                    "{text} is not one of the colours: {colours}.",
                    text=quoted(chip.colour),
                    colours=", ".join(COLOURS),
                )
            )
        if not 1 <= chip.value <= MOST_VALUE:
            raise Refusal(Text("A chip's value must be from 1 to {most}.", most=MOST_VALUE))
        if not 1 <= chip.count <= MOST_COUNT:
            raise Refusal(Text("The number of chips of a value must be from 1 to {most}.", most=MOST_COUNT))
    if any(low.value >= high.value for low, high in pairwise(chip_set.chips)):
        raise Refusal(Text("A chip set lists each value once, from the lowest up."))


def edit(chip_set: ChipSet, text: str) -> tuple[ChipSet, Words]:
    """Does a `chips` command, which gives a whole set or changes one value. Also returns what to say."""
    match text.lower().split():
        case ["add", *words]:
            chip = _chip(" ".join(words))
            return _checked((*chip_set.chips, chip)), Text("Chips: added {chip}", chip=chip.label)
        case ["remove", value]:
            chip, others = _take(chip_set, value)
            return ChipSet(others), Text("Chips: removed {chip}", chip=chip.label)
        case ["count" | "colour" as part, value, new]:
            chip, others = _take(chip_set, value)
            chip = replace(chip, colour=new) if part == "colour" else replace(chip, count=parse_count(new))
            return _checked((*others, chip)), Text(
                "Chips: {count} of {chip}", count=chip.count, chip=chip.label
            )
    whole = parse_chip_set(text)
    values = joined(", ", (chip.value for chip in whole.chips))
    return whole, Text("Chips: {values}", values=values) if values else Text("Chips: none")


def smallest_needed(chip_set: ChipSet, amounts: Iterable[int]) -> int:
    """How many of the lowest values can go, with the others still able to pay each amount."""
    values = [chip.value for chip in chip_set.chips]
    spare = max(len(values) - 1, 0)
    for amount in amounts:
        while spare and not can_pay(values[spare:], amount):
            spare -= 1
    return spare


def can_pay(values: Sequence[int], amount: int) -> bool:
    for value in reversed(values):
        if amount % values[0] == 0:
            return True
        amount %= value
    return amount == 0


def colour_ups(chip_set: ChipSet, rows: Sequence[Row]) -> Mapping[int, tuple[Chip, ...]]:
    """The chips to take out of play at each break that has any, by the break's id."""
    gone = _gone(chip_set, rows)
    steps = zip(rows[1:], pairwise(gone), strict=False)
    return {row.id: chip_set.chips[before:after] for row, (before, after) in steps if after > before}


def in_use(chip_set: ChipSet, rows: Sequence[Row], row_index: int) -> tuple[Chip, ...]:
    """The chips on the tables as a row starts. A break still has those that it colours up."""
    gone = _gone(chip_set, rows)
    return chip_set.chips[gone[min(max(row_index - 1, 0), len(gone) - 1)] :] if gone else ()


def _gone(chip_set: ChipSet, rows: Sequence[Row]) -> list[int]:
    """For each row, how many of the lowest values are out of play by its end."""
    levels = [row for row in rows if row.is_level]
    if not chip_set.chips or not levels:
        return []
    # The last level's blinds go on after any closing break.
    paid = [row if row.is_level else levels[-1] for row in rows]
    spare = [smallest_needed(chip_set, (row.small_blind, row.big_blind, row.ante)) for row in paid]
    from_here_on = list(accumulate(reversed(spare), min))[::-1]
    gone = from_here_on[:1]
    for row, unneeded in zip(rows[1:], from_here_on[1:], strict=True):
        gone.append(gone[-1] if row.is_level else unneeded)
    return gone


def _chip(text: str) -> Chip:
    match = re.fullmatch(r"([0-9,]+) ([^0-9]+?) x?([0-9,]+)", text)
    if not match:
        raise Malformed(
            Text('{text} is not a value, a colour and a count, such as "25 green 150".', text=quoted(text))
        )
    colour = match[2].replace(" ", "-").replace("gray", "grey")
    return Chip(parse_count(match[1]), colour, parse_count(match[3]))


def _checked(chips: Iterable[Chip]) -> ChipSet:
    chip_set = ChipSet(tuple(sorted(chips, key=lambda chip: chip.value)))
    check(chip_set)
    return chip_set


def _take(chip_set: ChipSet, text: str) -> tuple[Chip, tuple[Chip, ...]]:
    value = parse_count(text)
    for chip in chip_set.chips:
        if chip.value == value:
            return chip, tuple(other for other in chip_set.chips if other is not chip)
    raise Refusal(Text("The set has no chip worth {value}.", value=value))
