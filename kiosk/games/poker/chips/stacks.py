"""Shares a chip set out as starting stacks, keeping enough in the bank for the rest of the night."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import gcd

from kiosk.core import limits
from kiosk.core.errors import Refusal
from kiosk.core.words import Plural, Text, Words
from kiosk.games.poker.chips.sets import Chip, ChipSet, can_pay, colour_ups, smallest_needed
from kiosk.games.poker.structure.levels import MOST_CHIPS, Row

_CANDIDATES = 200  # part-made stacks kept after each value
_COUNTS_TRIED = 25  # and more where the next value is far off


@dataclass(frozen=True)
class Night:
    players: int
    stack: int
    rebuys: int = 0
    rebuy_chips: int = 0
    add_ons: int = 0
    add_on_chips: int = 0

    @property
    def chips(self) -> int:
        return self.players * self.stack + self.rebuys * self.rebuy_chips + self.add_ons * self.add_on_chips


@dataclass(frozen=True)
class Handout:
    stack: tuple[Chip, ...]  # what each player gets; empty where the set cannot make it
    bank: tuple[Chip, ...]  # what is left once everyone has a stack
    shortages: tuple[Words, ...]


@lru_cache(maxsize=4)  # the page asks again at every repaint
def hand_out(chip_set: ChipSet, night: Night, rows: tuple[Row, ...] = ()) -> Handout:
    _check(chip_set, night)
    blinds = {amount for row in rows if row.is_level for amount in (row.small_blind, row.big_blind, row.ante)}
    usable = chip_set.chips[smallest_needed(chip_set, (*blinds, night.stack)) if rows else 0 :]
    ways = [(0,) * (len(chip_set.chips) - len(usable)) + way for way in _ways(usable, night)]
    values = [chip.value for chip in chip_set.chips]
    unpayable = sorted(amount for amount in blinds if not can_pay(values, amount))
    shortages: list[Words] = [
        Text("These chips cannot pay a blind or ante of {amount}.", amount=amount) for amount in unpayable[:1]
    ]
    if not ways:
        return Handout((), chip_set.chips, (_why_no_stack(usable, night), *shortages))
    handouts = (_handout(chip_set, night, way) for way in ways)
    best = min(handouts, key=lambda handout: len(handout.shortages))
    shortages += _colour_up_shortage(chip_set, night, rows, best.stack[0])
    return replace(best, shortages=(*best.shortages, *shortages))


def _check(chip_set: ChipSet, night: Night) -> None:
    if not chip_set.chips:
        raise Refusal(Text("There is no chip set yet."))
    if not 1 <= night.players <= limits.ENTRIES:
        raise Refusal(Text("The number of players must be from 1 to {most}.", most=limits.ENTRIES))
    if not 1 <= night.stack <= MOST_CHIPS:
        raise Refusal(Text("The stack must be from 1 to {most}.", most=MOST_CHIPS))
    if min(night.rebuys, night.rebuy_chips, night.add_ons, night.add_on_chips) < 0:
        raise Refusal(Text("Rebuys and add-ons cannot be below zero."))


def _ways(chips: Sequence[Chip], night: Night) -> list[tuple[int, ...]]:
    """Counts of each value that make the stack, the handiest first."""
    made: list[tuple[int, tuple[int, ...], int]] = [(0, (), night.stack)]
    for rank, chip in enumerate(chips):
        higher = [other for other in chips[rank + 1 :] if other.count >= night.players]
        room = sum(other.value * (other.count // night.players) for other in higher)
        unit = gcd(*(other.value for other in higher)) or 1
        grown = []
        for cost, counts, left in made:
            least = max(0, -((room - left) // chip.value))
            reach = max(_COUNTS_TRIED, min(2 * unit // chip.value, 10 * _COUNTS_TRIED))
            most = min(chip.count // night.players, left // chip.value, least + reach)
            for count in range(least, most + 1):
                rest = left - count * chip.value
                if rest % unit == 0:
                    grown.append((cost + _awkwardness(chips, rank, count), (*counts, count), rest))
        made = sorted(grown)[:_CANDIDATES]
    return [counts for _, counts, _ in made]


def _awkwardness(chips: Sequence[Chip], rank: int, count: int) -> int:
    """Players want about ten of each small value, but few of one that is half of the next."""
    half_of_next = rank + 1 < len(chips) and chips[rank + 1].value < 3 * chips[rank].value
    wanted = 0 if rank > 3 else 4 if half_of_next else 10 if rank < 2 else 6
    return (count - wanted) ** 2 * (2 if rank < 2 else 1)


def _handout(chip_set: ChipSet, night: Night, counts: Sequence[int]) -> Handout:
    pairs = list(zip(chip_set.chips, counts, strict=True))
    bank = tuple(replace(chip, count=chip.count - count * night.players) for chip, count in pairs)
    left = {chip.value: chip.count for chip in bank}
    shortages: list[Words] = []
    if unmet := night.rebuys - (paid := _pay(left, night.rebuys, night.rebuy_chips)):
        shortages.append(
            Plural(
                "The bank covers {paid} of {count} rebuys: {lacking} in chips is unmet.",
                "The bank covers {paid} of {count} rebuys: {lacking} in chips is unmet.",
                night.rebuys,
                paid=paid,
                lacking=unmet * night.rebuy_chips,
            )
        )
    if unmet := night.add_ons - (paid := _pay(left, night.add_ons, night.add_on_chips)):
        shortages.append(
            Plural(
                "The bank covers {paid} of {count} add-ons: {lacking} in chips is unmet.",
                "The bank covers {paid} of {count} add-ons: {lacking} in chips is unmet.",
                night.add_ons,
                paid=paid,
                lacking=unmet * night.add_on_chips,
            )
        )
    return Handout(tuple(replace(chip, count=n) for chip, n in pairs if n), bank, tuple(shortages))


def _pay(bank: dict[int, int], wanted: int, amount: int) -> int:
    """Pays the amount out of the bank, largest chips first, up to `wanted` times. Returns how often."""
    paid = 0 if amount else wanted
    while paid < wanted:
        used, rest = {}, amount
        for value in reversed(bank):
            used[value] = min(bank[value], rest // value)
            rest -= used[value] * value
        if rest:
            break
        times = min(wanted - paid, *(bank[value] // count for value, count in used.items() if count))
        for value, count in used.items():
            bank[value] -= count * times
        paid += times
    return paid


def _why_no_stack(chips: Sequence[Chip], night: Night) -> Words:
    if night.stack % gcd(*(chip.value for chip in chips)):
        return Text("These values cannot add up to a stack of {stack}.", stack=night.stack)
    fitting = [chip for chip in chips if chip.value <= night.stack] or chips
    gap = night.stack - sum(chip.value * (chip.count // night.players) for chip in fitting)
    if gap <= 0:
        return Plural(
            "Too few small chips to make {count} stacks of {stack}: add some.",
            "Too few small chips to make {count} stacks of {stack}: add some.",
            night.players,
            stack=night.stack,
        )
    top = fitting[-1]
    more = -(-gap // top.value) * night.players - top.count % night.players
    return Text(
        "Each stack is {gap} short: add at least {more} of {chip}.", gap=gap, more=more, chip=top.label
    )


def _colour_up_shortage(chip_set: ChipSet, night: Night, rows: Sequence[Row], smallest: Chip) -> list[Words]:
    """Once a value has gone, the higher ones must stand for all the chips in play."""
    leaving = [chip for chips in colour_ups(chip_set, rows).values() for chip in chips]
    for chip in leaving if rows else [smallest]:
        higher = [other for other in chip_set.chips if other.value > chip.value]
        gap = night.chips - sum(other.value * other.count for other in higher)
        if higher and gap > 0:
            more = -(-gap // higher[-1].value)
            return [
                Text(
                    "Colouring up {chip} is {gap} short: add {more} of {higher_chip}.",
                    chip=chip.label,
                    gap=gap,
                    more=more,
                    higher_chip=higher[-1].label,
                )
            ]
    return []
