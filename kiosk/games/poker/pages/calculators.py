"""The calculators' pages. What is filled in stays in the visit's draft until a button uses it."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from kiosk.core import limits
from kiosk.core.durations import MINUTE, hours_minutes
from kiosk.core.errors import Refusal
from kiosk.core.face import Sheet
from kiosk.core.fields import Field, Kind
from kiosk.core.figures import counted, money, ordinal
from kiosk.core.pages import Item, Page, Then, Visit, entry
from kiosk.games.poker.chips import sets
from kiosk.games.poker.chips.sets import ChipSet
from kiosk.games.poker.chips.stacks import Night, hand_out
from kiosk.games.poker.money import deals
from kiosk.games.poker.money.amounts import written_alike
from kiosk.games.poker.money.sharing import SHAPES, share_out
from kiosk.games.poker.structure import builder
from kiosk.games.poker.structure.levels import LONGEST_ROW, MOST_CHIPS, Row

MOST_IN_A_DEAL = 10
_MOST_MONEY = 100_000_000_000
_SHAPES = {shape: shape for shape in SHAPES}
_COLOURS = {colour: colour for colour in sets.COLOURS}


def builder_page(visit: Visit, players: int, stack: int, under_way: bool = False) -> Page:
    usual = builder.PRESETS["standard"]
    blanks = (
        _count("build_players", "Players", players if players > 1 else usual.players, low=2),
        _chips("build_stack", "Starting stack", stack),
        _chips("build_big_blind", "First big blind", usual.big_blind),
        Field("build_level", "Level length", Kind.DURATION, usual.level, MINUTE, LONGEST_ROW, MINUTE),
        Field("build_length", "Target length", Kind.DURATION, usual.length, MINUTE, LONGEST_ROW, 15 * MINUTE),
        replace(_count("build_breaks", "Levels between breaks", usual.break_every), labels={0: "No breaks"}),
        _chips("build_chip", "Smallest chip", usual.chip),
    )
    asked = [visit.drafted(blank) for blank in blanks]
    items = tuple(map(entry, asked))
    plan = builder.Plan(*(field.value for field in asked))
    try:
        rows = builder.build(plan)
    except Refusal as refusal:
        return Page("Build a structure", items, text=(str(refusal),))
    levels = [row for row in rows if row.is_level]
    total = hours_minutes(sum(row.length for row in rows))
    summary = f"{counted(len(levels), 'level')}, {total} in all: {levels[0].blinds} to {levels[-1].blinds}."
    big_blinds = ", ".join(f"{row.big_blind:,}" for row in levels[:8]) + ("…" if levels[8:] else "")
    question = "Replace the structure of the game in play?" if under_way else ""
    use = Item("Use it", command=f"build-structure {plan.text}", confirm=question, then=Then.BACK)
    return Page("Build a structure", items, (use,), (f"{summary} Big blinds: {big_blinds}",))


def payouts_page(visit: Visit, pool: int, places: int, shape: str, step: int, currency: str = "") -> Page:
    blanks = (
        _money("share_pool", "Prize pool", pool, currency),
        _count("share_places", "Paid places", max(places, 1), low=1),
        Field("share_shape", "Shape", Kind.CHOICE, shape, words=_SHAPES),
        replace(_money("share_step", "Round to", step, currency), low=1),
    )
    asked = [visit.drafted(blank) for blank in blanks]
    amounts = share_out(*(field.value for field in asked))
    lines = [Item(ordinal(place), money(amount, currency)) for place, amount in enumerate(amounts, 1)]
    note = "For trying figures: tonight's payouts stay as they are."
    return Page("Payout calculator", (*map(entry, asked), *lines), text=(note,))


def deal_page(
    visit: Visit, names: Sequence[str], prizes: Sequence[int], chips_in_play: int, currency: str = ""
) -> Page:
    """Asks for the stacks at the address "deal", and shows the splits at "deal splits LEAVE STACK..."."""
    if not 2 <= len(names) <= MOST_IN_A_DEAL:
        return Page("Deal", text=(f"A deal needs 2 to {MOST_IN_A_DEAL} players left, not {len(names):,}.",))
    prizes = prizes[: len(names)]
    if visit.text:
        return _splits_page(visit.text.removeprefix("splits").strip(), names, prizes, chips_in_play, currency)
    # Named after the player, so that a stack stays with its owner when somebody else busts.
    keys = [f"deal_{names[:n].count(name)}_{crc32(name.encode()):x}" for n, name in enumerate(names)]
    asked = [visit.drafted(_chips(key, name, 0, low=0)) for key, name in zip(keys, names, strict=True)]
    leave = visit.drafted(_money("deal_leave", "Left to play for", 0, currency))
    stacks = [field.value for field in asked]
    items = (*(replace(entry(field), then=Then.ONWARD) for field in asked), entry(leave))
    if not any(stacks):
        return Page("Deal", items, text=(f"Count each stack. There are {chips_in_play:,} chips in play.",))
    try:
        deals.split(stacks, prizes, leave.value).by("icm")
    except Refusal as refusal:
        return Page("Deal", items, text=(str(refusal),))
    show = Item("Show the splits", opens=" ".join(["deal splits", leave.text, *map(str, stacks)]))
    miscount = deals.stack_warning(stacks, chips_in_play)
    return Page("Deal", items, (show,), (miscount or "The stacks match the chips in play.",))


def _splits_page(
    figures: str, names: Sequence[str], prizes: Sequence[int], chips_in_play: int, currency: str
) -> Page:
    if len(figures.split()) != len(names) + 1:
        raise Refusal("The players have changed: count the stacks again.")
    _, leave, stacks = deals.parse_deal(f"icm {figures}")
    deal = deals.split(stacks, prizes, leave)
    miscount = deals.stack_warning(stacks, chips_in_play)
    outcome = "Play goes on for the rest." if deal.leave else "That ends the night."
    buttons = tuple(
        Item(
            label,
            command=f"deal {method} {figures}",
            confirm=f"{miscount} Accept this deal: {label}? {outcome}".strip(),
            then=Then.CLOCK,
        )
        for method, label in deals.METHODS.items()
    )
    kept = f"{money(deal.leave, currency)} is left to play for." if deal.leave else ""
    notes = " ".join(filter(None, (miscount, kept, *deal.warnings))) or "Choose the split that all accept."
    return Page("Deal", buttons=buttons, text=(notes,), sheet=_splits(names, stacks, deal, currency))


def chips_page(
    visit: Visit,
    chip_set: ChipSet,
    rows: Sequence[Row],
    players: int,
    stack: int,
    rebuy_chips: int,
    add_on_chips: int,
) -> Page:
    if not chip_set.chips:
        start = Item("Start from a usual set of 500", command="chips standard", opens="chip-set")
        why = "Describe your chips to get starting stacks, their colours on the TV, and colour-up notices."
        return Page("Chips", (start, Item("Start from nothing", opens="chip-set")), text=(why,))
    blanks = (
        _count("chips_players", "Players", players or 9, low=1),
        _chips("chips_stack", "Starting stack", stack),
        _count("chips_rebuys", "Rebuys expected", 0),
        _count("chips_add_ons", "Add-ons expected", 0),
    )
    asked = [visit.drafted(blank) for blank in blanks]
    players, stack, rebuys, add_ons = (field.value for field in asked)
    handout = hand_out(
        chip_set, Night(players, stack, rebuys, rebuy_chips, add_ons, add_on_chips), tuple(rows)
    )
    each = ", ".join(f"{chip.count:,} × {chip.label}" for chip in handout.stack)
    text = [f"Each player gets {each}."] if each else []
    text.append(" ".join(handout.shortages) or "There are enough chips for the whole night.")
    bank = [Item(f"Left in the bank: {chip.label}", f"{chip.count:,}") for chip in handout.bank if each]
    return Page("Chips", (*map(entry, asked), *bank), (Item("Chip set", opens="chip-set"),), tuple(text))


def chip_set_page(visit: Visit, chip_set: ChipSet) -> Page:
    """The set at the address "chip-set", one value at "chip-set 25", and a new one at "chip-set new"."""
    if visit.text == "new":
        return _new_chip_page(visit, chip_set)
    if visit.text:
        return _chip_page(visit, chip_set)
    items = tuple(
        Item(c.label, counted(c.count, "chip"), opens=f"chip-set {c.value}") for c in chip_set.chips
    )
    add = Item("Add a value", opens="chip-set new")
    forget = Item("Forget the set", command="chips none", confirm="Forget the chip set?", then=Then.BACK)
    return Page("Chip set", items, (add, forget) if items else (add,))


def _chip_page(visit: Visit, chip_set: ChipSet) -> Page:
    chip = next((chip for chip in chip_set.chips if str(chip.value) == visit.text), None)
    if chip is None:
        raise Refusal("That chip is no longer in the set.")
    items = (
        entry(_colour(chip.colour), f"chips colour {chip.value}"),
        entry(_chip_count(chip.count), f"chips count {chip.value}"),
    )
    remove = Item("Remove", command=f"chips remove {chip.value}", then=Then.BACK)
    return Page(f"Chips worth {chip.value:,}", items, (remove,))


def _new_chip_page(visit: Visit, chip_set: ChipSet) -> Page:
    suggested = min(chip_set.chips[-1].value * 5, sets.MOST_VALUE) if chip_set.chips else 25
    unused = [colour for colour in sets.COLOURS if all(chip.colour != colour for chip in chip_set.chips)]
    value = replace(_chips("chip_value", "Value", suggested), high=sets.MOST_VALUE)
    asked = [visit.drafted(blank) for blank in (value, _colour(unused[0]), _chip_count(100))]
    add = Item("Add", command=f"chips add {' '.join(field.text for field in asked)}", then=Then.BACK)
    return Page("Add a value", tuple(map(entry, asked)), (add,))


def _splits(names: Sequence[str], stacks: Sequence[int], deal: deals.Deal, currency: str) -> Sheet:
    players = zip(names, stacks, deal.icm, deal.chips, deal.even, strict=True)
    written = written_alike((*deal.icm, *deal.chips, *deal.even), currency)
    rows = tuple((name, f"{stack:,}", *map(written, gets)) for name, stack, *gets in players)
    return Sheet("", ("Player", "Stack", *deals.METHODS.values()), rows)


def _count(name: str, label: str, value: int, low: int = 0) -> Field:
    return Field(name, label, Kind.NUMBER, value, low, limits.ENTRIES)


def _chips(name: str, label: str, value: int, low: int = 1) -> Field:
    return Field(name, label, Kind.NUMBER, value, low, MOST_CHIPS, step=0)


def _money(name: str, label: str, value: int, currency: str) -> Field:
    return Field(name, label, Kind.MONEY, value, 0, _MOST_MONEY, step=0, currency=currency)


def _colour(colour: str) -> Field:
    return Field("chip_colour", "Colour", Kind.CHOICE, colour, words=_COLOURS)


def _chip_count(count: int) -> Field:
    return Field("chip_count", "How many", Kind.NUMBER, count, 1, sets.MOST_COUNT, step=25)
