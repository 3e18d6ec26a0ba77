"""The pages for the end of the night: a deal, tonight's results, and those of earlier nights."""

from kiosk.core.errors import Refusal
from kiosk.core.figures import counted, money, ordinal
from kiosk.core.game import World
from kiosk.core.pages import Item, Page, Then, Visit
from kiosk.games.poker.money import deals, results, takings
from kiosk.games.poker.money.amounts import written_alike
from kiosk.games.poker.money.awarding import dealing
from kiosk.games.poker.pages import calculators
from kiosk.games.poker.players.finding import called
from kiosk.games.poker.state import Night, PokerState


def deal_page(state: PokerState, visit: Visit, world: World) -> Page:
    setup, ledger = state.setup, state.ledger
    if ledger.deal:
        amounts = (ledger.deal.play_for, *(share.amount for share in ledger.deal.shares))
        written = written_alike(amounts, setup.currency)
        items = [
            Item(_dealt_with(state, share.entry, n), written(share.amount))
            for n, share in enumerate(ledger.deal.shares, 1)
        ]
        if ledger.deal.play_for:
            items.append(Item("Left to play for", written(ledger.deal.play_for)))
        cancel = Item("Cancel the deal", command="cancel-deal", confirm="Call the deal off?", then=Then.CLOCK)
        return Page(f"The deal: {deals.METHODS[ledger.deal.method]}", tuple(items), (cancel,))
    names = [_dealt_with(state, number, n) for n, number in enumerate(dealing(ledger), 1)]
    prizes, chips = takings.payouts(setup, ledger), takings.chips(setup, ledger)
    return calculators.deal_page(visit, names, prizes, chips, setup.currency)


def _dealt_with(state: PokerState, number: int, position: int) -> str:
    return called(state.ledger, number) if number else f"Stack {position}"


def results_page(state: PokerState, visit: Visit, world: World) -> Page:
    buttons = (
        Item("Places and names", opens="places"),
        *([Item("The deal", opens="deal")] if state.ledger.deal else []),
    )
    return _night_page("Tonight's results", results.tonight(state), buttons)


def nights_page(state: PokerState, visit: Visit, world: World) -> Page:
    nights = dict(enumerate(state.nights, 1))
    if visit.text:
        night = next((night for number, night in nights.items() if str(number) == visit.text), None)
        if night is None:
            raise Refusal("That night is not kept.")
        return _night_page(_title(night, int(visit.text)), night, ())
    items = tuple(
        Item(_title(night, number), counted(night.entries, "entry", "entries"), opens=f"nights {number}")
        for number, night in reversed(nights.items())
    )
    return Page(
        "Earlier results", items, text=() if items else ("A night is kept here once the next begins.",)
    )


def _title(night: Night, number: int) -> str:
    parts = (night.date or f"Night {number}", night.name, "" if night.finished else "unfinished")
    return " · ".join(filter(None, parts))


def _night_page(title: str, night: Night, buttons: tuple[Item, ...]) -> Page:
    items = []
    written = written_alike((finisher.prize for finisher in night.finishers), night.currency)
    for finisher in night.finishers:
        who = " ".join(filter(None, (ordinal(finisher.place) if finisher.place else "", finisher.name)))
        prize = written(finisher.prize) if finisher.prize else ""
        bounties = f"{money(finisher.bounties, night.currency)} in bounties" if finisher.bounties else ""
        items.append(Item(who or "No name", " + ".join(filter(None, (prize, bounties)))))
    if night.unclaimed:
        items.append(Item("Bounties without a name", money(night.unclaimed, night.currency)))
    return Page(title, tuple(items), buttons, (results.balance(night) or "No money has been paid in.",))
