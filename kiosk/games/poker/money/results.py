"""The night's results, worked out from the ledger whenever they are asked for, and kept at a new game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kiosk.core.commands import nothing_after
from kiosk.core.face import Sheet
from kiosk.core.figures import money, ordinal
from kiosk.core.game import Done, World
from kiosk.games.poker.clock import timing
from kiosk.games.poker.memo import keeps_last
from kiosk.games.poker.money import deals, takings
from kiosk.games.poker.money.amounts import written_alike
from kiosk.games.poker.players import places
from kiosk.games.poker.players.finding import remembering
from kiosk.games.poker.state import Deal, Finisher, Ledger, Night, PokerState, Setup

NIGHTS_KEPT = 1000


def tonight(state: PokerState) -> Night:
    """As far as it has gone."""
    return _night(state.setup, state.ledger, state.over)


def all_nights(state: PokerState) -> tuple[Night, ...]:
    """Those kept, the oldest first, and then tonight if it has anything to show."""
    worth_keeping = state.over or any(bust.entry for bust in state.ledger.busts)
    return (*state.nights, tonight(state)) if worth_keeping else state.nights


@keeps_last
def standings(ledger: Ledger, over: bool) -> list[tuple[int, list[int]]]:
    """Each place that is settled, best first, with the entries that share it."""
    top = [(place, [entry]) for place, entry in enumerate(places.survivors(ledger), 1)] if over else []
    return top + [(place, [bust.entry for bust in group]) for place, group in places.finishing_groups(ledger)]


@keeps_last
def _night(setup: Setup, ledger: Ledger, over: bool) -> Night:
    finishers = _finishers(setup, ledger, over)
    bounties = setup.bounty * (ledger.count if over else len(ledger.busts))
    collected = takings.collected(setup, ledger)
    return Night(
        name=setup.name,
        date=ledger.date,
        currency=setup.currency,
        entries=ledger.count,
        rebuys=ledger.rebuys,
        add_ons=ledger.add_ons,
        cash_in=collected + ledger.count * (setup.fee + setup.bounty),
        added=takings.pool(setup, ledger) - collected,
        prizes=sum(finisher.prize for finisher in finishers),
        bounties=bounties,
        unclaimed=bounties - sum(finisher.bounties for finisher in finishers),
        fees=ledger.count * setup.fee,
        deal=deals.METHODS[ledger.deal.method] if ledger.deal else "",
        finished=over,
        finishers=finishers,
    )


def _finishers(setup: Setup, ledger: Ledger, over: bool) -> tuple[Finisher, ...]:
    groups = standings(ledger, over)
    placed = [(place, number) for place, group in groups for number in group]
    prizes = _prizes(takings.payouts(setup, ledger), ledger, groups)
    knockouts = Counter(bust.by for bust in ledger.busts if bust.by)
    survivors = ledger.players if over else 0
    known = {number for _, number in placed}
    unplaced = [(0, n) for n, e in ledger.valid.items() if n not in known and (e.name or n in knockouts)]
    finishers = []
    for at, (place, number) in enumerate(placed + unplaced):
        entry, prize = ledger.valid.get(number), prizes[at] if place else 0
        # Only the winner can have made the last knockout, and those never knocked out keep their own bounty.
        made = knockouts[number] + (at == 0 and survivors == 1 and not ledger.busts[-1].by)
        bounties = setup.bounty * (made + (at < survivors))
        if prize or bounties or (entry and entry.name):
            extras = entry.rebuys * takings.rebuy_price(setup) if entry else 0
            extras += entry.add_ons * takings.add_on_price(setup) if entry else 0
            name = entry.name if entry else ""
            finishers.append(
                Finisher(place, name, prize, bounties, made, takings.entry_price(setup) + extras)
            )
    return tuple(finishers)


def _prizes(payouts: Sequence[int], ledger: Ledger, groups: list[tuple[int, list[int]]]) -> list[int]:
    """What each settled place wins, in order. A tie shares its prizes, the odd cents going to the first."""
    entries = [number for _, group in groups for number in group]
    first = ledger.count - len(entries)
    dealt = len(ledger.deal.shares) if ledger.deal else 0
    won = _dealt(ledger.deal, entries[: dealt - first], first == 0) if ledger.deal else []
    for place, group in groups:
        start, end = max(place - 1, dealt), place - 1 + len(group)
        if end > start:
            each, odd = divmod(sum(payouts[start:end]), end - start)
            won += [each + (n < odd) for n in range(end - start)]
    return won


def _dealt(deal: Deal, entries: Sequence[int], over: bool) -> list[int]:
    """The agreed amounts of these finishers. Where it is unknown who was who, the lowest places get least."""
    own = {share.entry: share.amount for share in deal.shares if share.entry}
    others = [share.amount for share in deal.shares if not share.entry or share.entry not in entries]
    won = [own[number] if number in own else others.pop() for number in reversed(entries)][::-1]
    return [won[0] + deal.play_for, *won[1:]] if over else won


def sheet(night: Night, with_prizes: bool = True) -> Sheet:
    placed = Counter(finisher.place for finisher in night.finishers)
    written = written_alike((a for f in night.finishers for a in (f.prize, f.bounties)), night.currency)

    def cells(finisher: Finisher) -> dict[str, str]:
        tied = "=" if placed[finisher.place] > 1 else ""
        return {
            "Place": f"{tied}{ordinal(finisher.place)}" if finisher.place else "–",
            "Player": finisher.name or "–",
            "Prize": written(finisher.prize) if finisher.prize else "",
            "Bounties": written(finisher.bounties) if finisher.bounties else "",
        }

    named = any(finisher.name for finisher in night.finishers)
    wanted = {"Place": True, "Player": named, "Prize": with_prizes, "Bounties": night.bounties > 0}
    headings = tuple(heading for heading, shown in wanted.items() if shown)
    listed = (cells(finisher) for finisher in night.finishers if finisher.place or finisher.bounties)
    rows = tuple(tuple(row[heading] for heading in headings) for row in listed)
    title = f"Results · deal ({night.deal})" if night.deal else "Results"
    return Sheet(title, headings, rows, balance(night) if with_prizes else "")


def balance(night: Night) -> str:
    """Cash in against cash out, in a line."""

    def listed(*parts: tuple[str, int]) -> str:
        return " + ".join(f"{label} {money(amount, night.currency)}" for label, amount in parts if amount)

    taken = listed(("Cash in", night.cash_in), ("club adds", max(night.added, 0)))
    paid = listed(
        ("prizes", night.prizes),
        ("bounties", night.bounties),
        ("fees", night.fees),
        ("club keeps", max(-night.added, 0)),
    )
    gap = night.cash_in + night.added - night.cash_out
    if not gap:
        return f"{taken} = {paid}" if taken else ""
    rest = "short" if gap < 0 else "left over" if night.finished else "still to pay"
    return " · ".join(filter(None, (taken, paid, f"{money(abs(gap), night.currency)} {rest}")))


def new_game(state: PokerState, text: str, world: World) -> Done[PokerState]:
    nothing_after("new-game", text)
    return Done(_put_away(state, state.setup), "New game", "new game")


def reset(state: PokerState, text: str, world: World) -> Done[PokerState]:
    nothing_after("reset", text)
    return Done(_put_away(state, Setup()), "Poker is back to its first set-up", "reset")


def _put_away(state: PokerState, setup: Setup) -> PokerState:
    ledger = state.ledger
    names = [entry.name for entry in ledger.valid.values() if entry.name]
    return replace(
        state,
        setup=setup,
        clock=timing.opening(setup),
        ledger=Ledger(),
        last_entries=ledger.count or state.last_entries,
        regulars=remembering(state.regulars, names),
        nights=all_nights(state)[-NIGHTS_KEPT:],
    )
