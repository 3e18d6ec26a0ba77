"""Every poker setting and count, declared once, and the checks on a set-up that comes from outside."""

from dataclasses import fields as declared
from dataclasses import replace
from typing import Any

from kiosk.core import limits
from kiosk.core.durations import MINUTE
from kiosk.core.errors import Refusal, Rejection
from kiosk.core.fields import Field, Kind
from kiosk.core.figures import money
from kiosk.games.poker.chips import sets
from kiosk.games.poker.clock.position import CUT_OFFS, find_row, row_title
from kiosk.games.poker.money import percentages, takings
from kiosk.games.poker.money.sharing import SHAPES
from kiosk.games.poker.players import entering, places
from kiosk.games.poker.state import MOST_MONEY, MOST_PLACES, MOST_PURCHASES, Ledger, PokerState, Setup
from kiosk.games.poker.structure import levels
from kiosk.games.poker.structure.levels import LONGEST_ROW, MOST_CHIPS

NOTICE_CHARACTERS = 160
LARGEST_TABLE = 12
_AUTO = {"auto": None}
_OF_THE_SETUP = frozenset(field.name for field in declared(Setup))


def fields(state: PokerState) -> tuple[Field, ...]:
    setup, ledger = state.setup, state.ledger
    return (*_counts(ledger), *_tonight(setup, ledger), *_of_setup(setup, ledger))


def change(state: PokerState, name: str, value: Any) -> PokerState:
    if name == "entries":
        return replace(state, ledger=entering.with_count(state.ledger, value))
    if name == "players":
        return replace(state, ledger=places.with_players(state.ledger, value))
    if name in CUT_OFFS and value:
        value = state.setup.rows[value - 1].id
    return state.with_setup(**{name: value}) if name in _OF_THE_SETUP else state.with_ledger(**{name: value})


def check(setup: Setup) -> None:
    """Refuses a set-up that no run of commands could have made."""
    ids = [row.id for row in setup.rows]
    try:
        levels.check(setup.rows)
        sets.check(setup.chip_set)
        percentages.check(setup.prize_table)
        if len(set(ids)) < len(ids) or not 0 < min(ids) <= max(ids) < MOST_CHIPS:
            raise Refusal("Each row needs an id of its own.")
        if any(getattr(setup, name) not in (0, *ids) for name in CUT_OFFS):
            raise Refusal("A cut-off names a row that is not in the structure.")
        if setup.payout_shape not in SHAPES or setup.payout_step < 1 or (setup.paid_places or 0) < 0:
            raise Refusal("Its payout settings make no sense.")
        for setting in _of_setup(setup, Ledger()):
            if setting.parse(setting.text) != setting.value:
                raise Refusal(f"{setting.label} is not written as the box writes it.")
    except Rejection as reason:
        raise Refusal(f"That set-up cannot be used. {reason}") from None


def _of_setup(setup: Setup, ledger: Ledger) -> tuple[Field, ...]:
    cut_offs = (_cut_off(setup, name) for name in CUT_OFFS)
    return (*_prices(setup), *_payouts(setup, ledger), *cut_offs, *_floor(setup), *_screen(setup))


def _counts(ledger: Ledger) -> tuple[Field, ...]:
    for_players = len(ledger.busts) + 1 if ledger.busts else 0
    for_names = ledger.count - len(entering.spare_entries(ledger))
    most_players = ledger.players + len(places.revivable(ledger))
    entries = replace(
        Field("entries", "Entries", Kind.NUMBER, ledger.count, max(for_players, for_names), limits.ENTRIES),
        hint="Changes the players left by as many.",
        too_low="That would leave no players: raise the players left first." if for_players else "",
    )
    if for_names > for_players:
        entries = replace(entries, too_low="Those entries are known players: void them one by one.")
    players = replace(
        Field("players", "Players left", Kind.NUMBER, ledger.players, min(ledger.count, 1), most_players),
        too_low="The last player cannot bust." if ledger.count else "",
        too_high="There cannot be more players than entries."
        if most_players == ledger.count
        else "There cannot be more players than entries, less the re-entries.",
    )
    return entries, players, _purchases(ledger, entering.REBUY), _purchases(ledger, entering.ADD_ON)


def _purchases(ledger: Ledger, kind: entering.Purchase) -> Field:
    owned, label = kind.owned(ledger), f"{kind.word.capitalize()}s"
    why = f"The other {kind.word}s have names on them: cancel those player by player." if owned else ""
    return Field(
        kind.field, label, Kind.NUMBER, getattr(ledger, kind.field), owned, MOST_PURCHASES, too_low=why
    )


def _tonight(setup: Setup, ledger: Ledger) -> tuple[Field, ...]:
    pool = _money(setup, "prize_pool", "Prize pool", ledger.prize_pool, "Auto adds up what has been paid.")
    return (
        replace(pool, words=_AUTO, standing=takings.pool(setup, ledger)),
        _chips("bonus_chips", "Bonus chips", ledger.bonus_chips, "Given free, in all."),
        _chips("forfeited_chips", "Forfeited chips", ledger.forfeited_chips, "Taken out of play, in all."),
    )


def _prices(setup: Setup) -> tuple[Field, ...]:
    total = f"An entry costs {money(takings.entry_price(setup), setup.currency)} in all."
    extras = (
        _money(setup, "rebuy_price", "Rebuy price", setup.rebuy_price, "Auto is the buy-in."),
        _money(setup, "add_on_price", "Add-on price", setup.add_on_price, "Auto is the buy-in."),
        _chips("rebuy_chips", "Rebuy chips", setup.rebuy_chips, "Auto is the starting stack."),
        _chips("add_on_chips", "Add-on chips", setup.add_on_chips, "Auto is the starting stack."),
    )
    currency = Field("currency", "Currency", Kind.TEXT, setup.currency, high=8, hint="Such as £, $, € or kr.")
    return (
        Field("name", "Name of the game", Kind.TEXT, setup.name),
        replace(currency, words={"none": ""}, labels={"": "None"}),
        _money(setup, "buy_in", "Buy-in", setup.buy_in, f"The part that goes to prizes. {total}"),
        _money(setup, "fee", "Fee", setup.fee, f"For the club, on top of the buy-in. {total}"),
        _money(setup, "bounty", "Bounty", setup.bounty, f"For each knockout, on top of the buy-in. {total}"),
        _money(setup, "guarantee", "Guarantee", setup.guarantee, "The club tops the pool up to this."),
        replace(_chips("stack", "Starting stack", setup.stack), low=1),
        *(
            replace(f, words=_AUTO, standing=setup.buy_in if f.kind is Kind.MONEY else setup.stack)
            for f in extras
        ),
    )


def _payouts(setup: Setup, ledger: Ledger) -> tuple[Field, ...]:
    typed = "Typed amounts are in use, so this has no effect." if ledger.payouts else ""
    paid = replace(
        Field("paid_places", "Paid places", Kind.NUMBER, setup.paid_places, 1, MOST_PLACES, words=_AUTO),
        standing=max(len(takings.payouts(setup, ledger)), 1),
        hint=typed or "Auto follows the size of the field.",
    )
    by_table = "The payout table is in use, so this has no effect." if setup.paid_places is None else ""
    shape = typed or by_table or "Flat pays the lower places more; steep pays the winner more."
    return (
        paid,
        _choice(setup, "payout_shape", "Payout shape", tuple(SHAPES), shape),
        replace(_money(setup, "payout_step", "Round prizes to", setup.payout_step, typed), low=1),
        _switch(setup, "show_payouts", "Show payouts", "Off hides them from the TV and from spectators."),
        _switch(
            setup, "payouts_after_close", "Hide payouts until then", "They show once all of these close."
        ),
    )


def _cut_off(setup: Setup, name: str) -> Field:
    """Stored as a row's id, so that it follows edits, and set by the row's place in the structure."""
    at = find_row(setup.rows, getattr(setup, name))
    number, shown = (0, "Never") if at is None else (at + 1, f"After {row_title(setup.rows, at)}")
    label = f"{CUT_OFFS[name]} {name.rpartition('_')[2]}"
    field = Field(name, label, Kind.NUMBER, number, 0, len(setup.rows), words={"never": 0})
    return replace(field, labels={number: shown}, hint="Counts rows, breaks included.")


def _floor(setup: Setup) -> tuple[Field, ...]:
    countdown = Field(
        "countdown", "Countdown to the start", Kind.DURATION, setup.countdown, 0, LONGEST_ROW, MINUTE
    )
    antes = "Auto means the big blind, where the ante is that large."
    return (
        replace(countdown, words={"off": 0}, labels={0: "Off"}, hint="Start runs this before level 1."),
        _switch(setup, "hold_breaks", "Breaks wait for Start", "Play resumes only when you press Start."),
        _choice(setup, "ante_paid_by", "Ante paid by", ("auto", "big-blind", "everyone"), antes),
        Field("table_size", "Seats at a table", Kind.NUMBER, setup.table_size, 2, LARGEST_TABLE),
        _switch(setup, "ask_names", "Ask who it was", "After Bust or Rebuy, when players have names."),
        Field(
            "notice", "Club notice", Kind.TEXT, setup.notice, high=NOTICE_CHARACTERS, hint="A line on the TV."
        ),
    )


def _screen(setup: Setup) -> tuple[Field, ...]:
    bubble = "Auto marks it when names or seats are in use."
    return (
        _switch(setup, "show_left_column", "Payouts column"),
        _switch(setup, "show_right_column", "Levels column"),
        _switch(setup, "show_borders", "Borders"),
        _switch(setup, "show_finish", "Estimated finish", "When about 20 big blinds will be left in play."),
        _choice(setup, "show_bubble", "Mark the bubble", ("auto", "on", "off"), bubble),
    )


def _money(setup: Setup, name: str, label: str, value: int | None, hint: str = "") -> Field:
    return Field(name, label, Kind.MONEY, value, 0, MOST_MONEY, 0, hint=hint, currency=setup.currency)


def _chips(name: str, label: str, value: int | None, hint: str = "") -> Field:
    return Field(name, label, Kind.NUMBER, value, 0, MOST_CHIPS, 0, hint=hint)


def _switch(setup: Setup, name: str, label: str, hint: str = "") -> Field:
    return Field(name, label, Kind.SWITCH, getattr(setup, name), hint=hint)


def _choice(setup: Setup, name: str, label: str, words: tuple[str, ...], hint: str) -> Field:
    return Field(
        name, label, Kind.CHOICE, getattr(setup, name), words={word: word for word in words}, hint=hint
    )
