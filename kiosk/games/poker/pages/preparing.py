"""The pages for setting a game up: settings, the structure editor and the prizes."""

from dataclasses import replace

from kiosk.core import limits
from kiosk.core.durations import hours_minutes, in_words
from kiosk.core.errors import Refusal
from kiosk.core.fields import Field, Kind
from kiosk.core.figures import Figure, money
from kiosk.core.game import World
from kiosk.core.pages import Item, Page, Then, Visit, entry, settings
from kiosk.core.words import BLANK, Plural, Text, Words, capitalised, joined
from kiosk.games.poker.clock import position
from kiosk.games.poker.money import percentages, takings
from kiosk.games.poker.money.awarding import payout_field
from kiosk.games.poker.pages import calculators
from kiosk.games.poker.settings import fields
from kiosk.games.poker.state import MOST_PLACES, PokerState
from kiosk.games.poker.status import summary
from kiosk.games.poker.structure import editing, sentences
from kiosk.games.poker.structure.levels import level_numbers, start_times

_GROUPS = {
    "rebuys": (Text("Rebuys and add-ons"), ("rebuy_price", "rebuy_chips", "add_on_price", "add_on_chips")),
    "extras": (
        Text("Bounties and extras"),
        ("bounty", "guarantee", "bonus_chips", "forfeited_chips", "ante_paid_by", "ask_names"),
    ),
    "cut-offs": (Text("Cut-offs"), (*position.CUT_OFFS, "payouts_after_close")),
    "screen": (
        Text("Screen", context="what the TV shows"),
        ("show_left_column", "show_right_column", "show_borders", "show_finish", "show_bubble", "notice"),
    ),
}


def settings_page(state: PokerState, visit: Visit, world: World) -> Page:
    if visit.text in _GROUPS:
        title, names = _GROUPS[visit.text]
        return Page(title, settings(fields(state), *names))
    question = Text(
        "Clear this game, and put poker's settings and structure back as they came? Results are kept."
    )
    items = (
        *settings(fields(state), "entries", "buy_in", "fee", "stack", "paid_places", "currency", "name"),
        Item(Text("Structure"), summary(state.setup.rows), opens="structure"),
        Item(Text("Prizes"), opens="payouts"),
        *(Item(title, opens=f"settings {group}") for group, (title, _) in _GROUPS.items()),
        Item(Text("Reset poker"), command="reset", confirm=question, then=Then.CLOCK),
    )
    return Page(Text("Poker settings"), items)


def structure_page(state: PokerState, visit: Visit, world: World) -> Page:
    rows = state.setup.rows
    now = position.index(rows, state.clock)
    items = []
    for at, (row, number, start) in enumerate(
        zip(rows, level_numbers(rows), start_times(rows), strict=False)
    ):
        what = (
            Text("Level {level}: {blinds}", level=number, blinds=row.stakes)
            if row.is_level
            else Text("Break", context="a pause in play")
        )
        label = joined(
            " · ",
            (
                what,
                row.name,
                Text("now", context="the row in play") if at == now and state.clock.started else BLANK,
            ),
        )
        value = Text("{length} · at {time}", length=in_words(row.length), time=hours_minutes(start))
        items.append(Item(label, value, opens=f"row {row.id}", first=at == now))
    buttons = (
        Item(Text("Add level"), command="add-level"),
        Item(Text("Add break"), command="add-break"),
        Item(Text("Rebuild"), opens="rebuild"),
    )
    return Page(Text("Structure: {summary}", summary=summary(rows)), tuple(items), buttons)


def rebuild_page(state: PokerState, visit: Visit, world: World) -> Page:
    level = position.level(state.setup.rows, state.clock)[1]
    length = editing.length_field(
        "length", Text("Length of every level"), level.length, Text("From the level in play on.")
    )
    items = (
        entry(length, "level-length"),
        Item(
            Text("Build one for tonight"),
            hint=Text("From the players and the time you have."),
            opens="builder",
        ),
        Item(Text("Presets"), opens="presets"),
    )
    return Page(
        Text("Rebuild the structure"),
        items,
        text=(Text("Now {summary}.", summary=summary(state.setup.rows)),),
    )


def row_page(state: PokerState, visit: Visit, world: World) -> Page:
    rows = state.setup.rows
    at = editing.row_at(state, visit.text)
    row, title = rows[at], position.row_title(rows, at)
    items = (
        *(entry(field, f"row {row.id} {field.name}") for field in editing.row_fields(row)),
        Item(Text("Move up"), command=f"move-row {row.id} up"),
        Item(Text("Move down"), command=f"move-row {row.id} down"),
        Item(Text("Add a level after it"), command=f"add-level {row.id}", then=Then.BACK),
        Item(Text("Add a break after it"), command=f"add-break {row.id}", then=Then.BACK),
        Item(Text("Put the clock here"), command=f"go-to {row.id}", then=Then.CLOCK),
        Item(
            Text("Delete"),
            command=f"delete-row {row.id}",
            confirm=sentences.ask_to_delete(rows, at),
            then=Then.BACK,
        ),
    )
    return Page(
        Text("{row}, at {time}", row=capitalised(title), time=hours_minutes(start_times(rows)[at])), items
    )


def payouts_page(state: PokerState, visit: Visit, world: World) -> Page:
    places = len(takings.payouts(state.setup, state.ledger))
    paid = Plural("{count} place", "{count} places", places)
    items = (
        *settings(fields(state), "prize_pool", "paid_places"),
        Item(
            Text("Each place's prize"),
            Plural("{count} place, typed", "{count} places, typed", places) if state.ledger.payouts else paid,
            opens="amounts",
        ),
        *settings(fields(state), "payout_shape", "payout_step", "show_payouts"),
        Item(
            Text("Places by size of field"),
            Text("In use") if state.setup.paid_places is None else BLANK,
            opens="prize-table",
        ),
    )
    return Page(Text("Prizes"), items)


def amounts_page(state: PokerState, visit: Visit, world: World) -> Page:
    setup, ledger = state.setup, state.ledger
    amounts, pool = takings.payouts(setup, ledger), takings.pool(setup, ledger)
    text = _against_the_pool(sum(amounts) - pool, pool, setup.currency)
    items = [entry(payout_field(setup, n, amount), f"payout {n}") for n, amount in enumerate(amounts, 1)]
    buttons = (
        *(
            [Item(Text("Add a place"), command=f"payout {len(amounts) + 1} 0", id="add")]
            if len(amounts) < MOST_PLACES
            else []
        ),
        *([Item(Text("Remove last"), command="remove-payout")] if len(amounts) > 1 else []),
        *([Item(Text("Automatic"), command="payouts auto")] if ledger.payouts else []),
    )
    return Page(
        Text("Typed prizes") if ledger.payouts else Text("Each place's prize"), tuple(items), buttons, (text,)
    )


def _against_the_pool(gap: int, pool: int, currency: str) -> Words:
    amount, whole = money(abs(gap), currency), money(pool, currency)
    if gap > 0:
        return Text("These add up to {amount} more than the pool of {pool}.", amount=amount, pool=whole)
    if gap < 0:
        return Text("These add up to {amount} less than the pool of {pool}.", amount=amount, pool=whole)
    return Text("These add up to the pool of {pool}.", pool=whole)


def prize_table_page(state: PokerState, visit: Visit, world: World) -> Page:
    setup = state.setup
    table = setup.prize_table if setup.prize_table.bands else percentages.BUILT_IN
    if visit.text:
        return _band_page(table, visit)
    use = Item(Text("Use it"), command="set paid_places auto", then=Then.BACK)
    stop = Item(Text("Stop using it"), command=f"set paid_places {_places(state)}", then=Then.BACK, id="stop")
    own = table != percentages.BUILT_IN
    built_in = Item(
        Text("Built-in"), command="prize-table built-in", confirm=Text("Replace the club's own table?")
    )
    items = tuple(
        Item(
            Plural("From {count} entry", "From {count} entries", band.entries),
            _percents(band),
            opens=f"prize-table {n}",
        )
        for n, band in enumerate(table.bands, 1)
    )
    add = Item(Text("Add a size"), opens=f"prize-table {len(table.bands) + 1}", id="add")
    buttons = (stop if setup.paid_places is None else use, add, *([built_in] if own else []))
    return Page(Text("The club's payout table") if own else Text("Places by size of field"), items, buttons)


def _percents(band: percentages.Band) -> Words:
    if len(band.shares) > 5:
        return Plural("{count} place", "{count} places", len(band.shares))
    shares = joined(" / ", (Figure(percentages.percent(share)) for share in band.shares))
    return Text("{percent}%", percent=shares)


def _band_page(table: percentages.PrizeTable, visit: Visit) -> Page:
    """One size of field, or a new one. Its button gives the whole table, with this change."""
    at = int(visit.text) - 1 if visit.text.isdecimal() and len(visit.text) < 4 else -1
    if not 0 <= at <= len(table.bands):
        raise Refusal(Text("That size of field is not in the table."))
    last = table.bands[-1]
    band = table.bands[at] if at < len(table.bands) else replace(last, entries=last.entries + 1)
    size = visit.drafted(
        Field("band_entries", Text("From entries"), Kind.NUMBER, band.entries, 1, limits.ENTRIES)
    )
    shares = Field("band_shares", Text("Percentages"), Kind.TEXT, percentages.written(band.shares), high=400)
    shares = visit.drafted(replace(shares, hint=Text("First place first, with spaces: 50 30 20.")))
    others = {b.entries: percentages.written(b.shares) for n, b in enumerate(table.bands) if n != at}

    def command(bands: dict[int, str]) -> str:
        return "prize-table " + "; ".join(f"{entries}: {bands[entries]}" for entries in sorted(bands))

    save = Item(Text("Save"), command=command(others | {size.value: shares.value}), then=Then.BACK, id="save")
    remove = (
        [Item(Text("Remove"), command=command(others), then=Then.BACK, id="remove")]
        if others and at < len(table.bands)
        else []
    )
    return Page(Text("Shares for a size of field"), (entry(size), entry(shares)), (save, *remove))


def _places(state: PokerState) -> int:
    return min(max(len(takings.payouts(state.setup, state.ledger)), 1), MOST_PLACES)


def builder_page(state: PokerState, visit: Visit, world: World) -> Page:
    players = state.ledger.count or state.last_entries
    return calculators.builder_page(visit, players, state.setup.stack, state.clock.started)


def payout_calculator_page(state: PokerState, visit: Visit, world: World) -> Page:
    setup = state.setup
    pool, places = takings.pool(setup, state.ledger), setup.paid_places or _places(state)
    return calculators.payouts_page(
        visit, pool, places, setup.payout_shape, setup.payout_step, setup.currency
    )


def chips_page(state: PokerState, visit: Visit, world: World) -> Page:
    setup, players = state.setup, state.ledger.count or state.last_entries
    extras = takings.rebuy_chips(setup), takings.add_on_chips(setup)
    return calculators.chips_page(visit, setup.chip_set, setup.rows, players, setup.stack, *extras)


def chip_set_page(state: PokerState, visit: Visit, world: World) -> Page:
    return calculators.chip_set_page(visit, state.setup.chip_set)
