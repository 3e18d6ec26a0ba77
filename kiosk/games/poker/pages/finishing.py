"""The pages about going out: who it was, who knocked them out, and the finishing places."""

from collections.abc import Iterable

from kiosk.core.figures import Ordinal, parse_count
from kiosk.core.game import World
from kiosk.core.pages import Item, Page, Then, Visit
from kiosk.core.words import BLANK, Text, Verbatim
from kiosk.games.poker.money import results
from kiosk.games.poker.pages.choosing import LATER, choices, long_list, typed_name
from kiosk.games.poker.players import finding, places
from kiosk.games.poker.players.finding import called
from kiosk.games.poker.state import Ledger, PokerState


def _recognisable(ledger: Ledger, numbers: Iterable[int]) -> list[int]:
    """Those with a name or a seat, and one to stand for all the others."""
    numbers = list(numbers)
    known = [n for n in numbers if ledger.valid[n].name or ledger.valid[n].table]
    return known + [n for n in numbers if not (ledger.valid[n].name or ledger.valid[n].table)][:1]


def who_went_out(state: PokerState) -> tuple[Item, ...]:
    """The item that names the latest bust without a name, where names or seats are in use."""
    ledger = state.ledger
    if not (ledger.tracks_players and ledger.unknown_busts):
        return ()
    at = max(at for at, bust in enumerate(ledger.busts) if not bust.entry)
    wanted = ledger.drawn or (state.setup.ask_names and any(own.name for own in ledger.standing.values()))
    return (
        Item(
            Text("Who went out?"),
            opens=f"who {places.place_of(ledger, at)}",
            then=Then.CLOCK,
            first=wanted,
            id="who",
        ),
    )


def _placed(state: PokerState, text: str) -> tuple[int, int]:
    """A settled place, and the entry in it."""
    ledger, place = state.ledger, parse_count(text)
    if state.over and 1 <= place <= ledger.players:
        return place, places.survivors(ledger)[place - 1]
    return place, ledger.busts[places.bust_at(ledger, text or "0")].entry


@long_list
def who_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    place, _ = _placed(state, visit.text)
    on_top = places.survivors(ledger) if state.over and ledger.unknown_busts else []
    candidates = _recognisable(ledger, (number for number in ledger.standing if number not in on_top))
    verb = f"place {place}"
    items = choices(ledger, candidates, verb)
    if not ledger.drawn and any(not ledger.valid[number].name for number in candidates):
        regulars = (
            Item(Verbatim(name), command=f"{verb} {name}", then=Then.BACK)
            for name in finding.absent_regulars(state.ledger, world.archive)
        )
        items = (*items, typed_name(Text("Type a name"), verb, then=Then.BACK), *regulars)
    return Page(Text("Who was {place}?", place=Ordinal(place)), items, back=LATER, searchable=True)


@long_list
def knockout_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    at = places.bust_at(ledger, visit.text)
    victim, place = ledger.busts[at].entry, places.place_of(ledger, at)
    then_in = [*ledger.standing, *(bust.entry for bust in ledger.busts[at + 1 :] if bust.entry)]
    items = choices(ledger, _recognisable(ledger, then_in), f"knockout {place}")
    title = (
        Text("Who knocked out {player}?", player=called(ledger, victim))
        if victim
        else Text("Who knocked out {place}?", place=Ordinal(place))
    )
    return Page(title, items, back=LATER, searchable=True)


@long_list
def places_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    items = tuple(
        Item(
            Text("{place}, tied", place=Ordinal(place)) if len(group) > 1 else Ordinal(place),
            called(ledger, number) if number else Text("Say who"),
            opens=f"place {place + n}" if number else f"who {place + n}",
        )
        for place, group in results.standings(ledger, state.over)
        for n, number in enumerate(group)
    )
    tie = (
        (Item(Text("Tie the last two"), hint=Text("They went out on one hand."), command="tie"),)
        if ledger.busts[1:]
        else ()
    )
    return Page(Text("Finishing places"), items, tie, () if items else (Text("Nobody has gone out yet."),))


def place_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    place, number = _placed(state, visit.text)
    items = [
        Item(Text("Player"), called(ledger, number) if number else Text("Say who"), opens=f"who {place}")
    ]
    best = 1 if state.over else ledger.players + 1
    items += [
        Item(
            Text("Change places with {place}", place=Ordinal(other)),
            command=f"place {other} #{number}",
            then=Then.BACK,
        )
        for other in (place - 1, place + 1)
        if number and best <= other <= ledger.count
    ]
    if place > ledger.players:
        at = places.bust_at(ledger, str(place))
        by, tied = ledger.busts[at].by, places.tied_with(ledger, at)
        items.append(
            Item(Text("Knocked out by"), called(ledger, by) if by else BLANK, opens=f"knockout {place}")
        )
        if at and at - 1 not in tied:
            items.append(
                Item(
                    Text("Tie with {place}", place=Ordinal(place + 1)), command=f"tie {place}", then=Then.BACK
                )
            )
        if len(tied) > 1:
            items.append(Item(Text("End the tie"), command=f"untie {place}", then=Then.BACK))
        if number:
            items.append(Item(Text("Re-enter, void and more"), opens=f"player #{number}"))
    return Page(Text("{place} place", place=Ordinal(place)), tuple(items))
