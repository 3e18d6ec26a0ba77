"""The pages about players: registering them, saying who it was, and putting the record right."""

from collections.abc import Iterable
from dataclasses import replace

from kiosk.core.fields import Field, Kind
from kiosk.core.figures import Figure, Ordinal, parse_count
from kiosk.core.game import PageMaker, World
from kiosk.core.pages import Item, Page, Then, Visit, entry, no_such_page, settings
from kiosk.core.words import BLANK, Plural, Text, Verbatim, Words, capitalised
from kiosk.games.poker.clock import position
from kiosk.games.poker.memo import keeps_last
from kiosk.games.poker.money import results
from kiosk.games.poker.players import finding, places
from kiosk.games.poker.players.entering import PAYING
from kiosk.games.poker.players.finding import called, seat_of
from kiosk.games.poker.players.purchases import ADD_ON, REBUY
from kiosk.games.poker.settings import fields
from kiosk.games.poker.state import Ledger, PokerState

_PURCHASES = {purchase.verb: purchase for purchase in (REBUY, ADD_ON)}
_LATER = Text("Not now")
_BACK_IN = Text("Back in with a rebuy")
_LATEST_BUSTS = 3
_OVERRULE = {
    "registration_closes": Text("Registration closed earlier. Allow this one?"),
    "rebuys_close": Text("Rebuys closed earlier. Allow this one?"),
    "add_ons_close": Text("Add-ons closed earlier. Allow this one?"),
}


def _long(make: PageMaker[PokerState]) -> PageMaker[PokerState]:
    """For a list of players, which the clock does not affect: it is asked for several times at each key."""

    @keeps_last
    def made(*inputs: object) -> dict[str, Page]:
        return {}

    def page(state: PokerState, visit: Visit, world: World) -> Page:
        pages = made(state.ledger, world.archive.members, state.over)
        if visit.text not in pages:
            pages.clear()
            pages[visit.text] = make(state, visit, world)
        return pages[visit.text]

    return page


def paying(
    state: PokerState, label: Words, command: str, value: Words = BLANK, then: Then = Then.CLOCK
) -> Item:
    """An item that takes money. After its cut-off, it asks whether to overrule that."""
    verb = command.split()[0]
    cut_off = PAYING[verb][1]
    if not position.closed(state, cut_off):
        return Item(label, value, command=command, then=then, id=verb)
    return Item(
        label,
        Text("Closed", context="past its cut-off"),
        command=f"overrule {command}",
        confirm=_OVERRULE[cut_off],
        then=then,
        id=verb,
    )


def choices(ledger: Ledger, numbers: Iterable[int], command: str, then: Then = Then.BACK) -> tuple[Item, ...]:
    """An item for each of these players, giving the command with their number."""
    return tuple(
        Item(called(ledger, n), capitalised(seat_of(ledger, n)), command=f"{command} #{n}", then=then)
        for n in finding.in_order(ledger, numbers)
    )


def _recognisable(ledger: Ledger, numbers: Iterable[int]) -> list[int]:
    """Those with a name or a seat, and one to stand for all the others."""
    numbers = list(numbers)
    known = [n for n in numbers if ledger.valid[n].name or ledger.valid[n].table]
    return known + [n for n in numbers if not (ledger.valid[n].name or ledger.valid[n].table)][:1]


def _typed_name(label: Words, command: str, name: str = "", then: Then = Then.STAY) -> Item:
    return replace(entry(Field("player_name", label, Kind.TEXT, name), command), then=then)


def players_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    unnamed = (
        Text("{busts} without a name", busts=ledger.unknown_busts)
        if ledger.tracks_players and ledger.unknown_busts
        else BLANK
    )
    items = (
        *settings(fields(state), "entries", "players", "rebuys", "add_ons"),
        Item(Text("Register by name"), opens="register"),
        Item(
            Text("List of players"), hint=Text("Bust, rebuy, re-enter, rename or void one."), opens="entries"
        ),
        Item(Text("Finishing places"), unnamed, opens="places"),
        *(
            [Item(Text("Regulars"), Figure(len(world.archive.regulars)), opens="regulars")]
            if world.archive.regulars
            else []
        ),
    )
    return Page(Text("Players"), items)


def register_page(state: PokerState, visit: Visit, world: World) -> Page:
    late = position.closed(state, "registration_closes")
    verb = "overrule register" if late else "register"
    items = (
        _typed_name(Text("Type a name"), verb),
        *(
            Item(Verbatim(name), command=f"{verb} {name}")
            for name in finding.absent_regulars(state.ledger, world.archive)
        ),
    )
    text = (Text("Registration has closed. Choosing a name here overrules that."),) if late else ()
    title = Plural("Register: {count} entry", "Register: {count} entries", state.ledger.count)
    return Page(title, items, text=text, back=Text("Done"), searchable=True)


def name_page(state: PokerState, visit: Visit, world: World) -> Page:
    number = finding.find(state.ledger, visit.text)
    verb = f"rename #{number}"
    items = (
        _typed_name(Text("Type a name"), verb, state.ledger.valid[number].name, Then.BACK),
        *(
            Item(Verbatim(name), command=f"{verb} {name}", then=Then.BACK)
            for name in finding.absent_regulars(state.ledger, world.archive)
        ),
    )
    return Page(
        Text("Who is {player}?", player=called(state.ledger, number)), items, back=_LATER, searchable=True
    )


def regulars_page(state: PokerState, visit: Visit, world: World) -> Page:
    names = sorted(world.archive.regulars, key=str.casefold)
    items = tuple(
        Item(Verbatim(name), command=f"forget {name}", confirm=Text("Forget {player}?", player=name))
        for name in names
    )
    return Page(Text("Regulars"), items, text=(Text("Choose one to take off the list."),), searchable=True)


@_long
def entries_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    playing = [
        Item(called(ledger, n), capitalised(seat_of(ledger, n)), opens=f"player #{n}")
        for n in finding.in_order(ledger, ledger.standing)
    ]
    out = [
        Item(
            called(ledger, bust.entry),
            Text("Out: {place}", place=Ordinal(place)),
            opens=f"player #{bust.entry}",
        )
        for place, group in places.finishing_groups(ledger)
        for bust in group
        if bust.entry
    ]
    text = () if playing else (Text("Nobody is registered yet."),)
    return Page(Text("List of players"), (*playing, *out), text=text, searchable=True)


def player_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    number = finding.find(ledger, visit.text)
    name, who, own = called(ledger, number), f"#{number}", ledger.valid[number]
    items: list[Item] = []
    if number in ledger.standing:
        items += [
            Item(Text("Bust", context="a player goes out"), command=f"bust {who}", then=Then.CLOCK),
            paying(state, Text("Rebuy"), f"rebuy {who}", Figure(own.rebuys)),
            paying(state, Text("Add-on"), f"add-on {who}", Figure(own.add_ons)),
            Item(
                Text("Seat", context="a player's chair"),
                capitalised(seat_of(ledger, number)),
                opens=f"seat {who}",
            ),
        ]
    elif not places.re_entered(ledger, number):
        items += [
            paying(state, Text("Re-enter"), f"re-enter {who}"),
            paying(state, _BACK_IN, f"rebuy-back {who}"),
            Item(Text("Not out after all"), command=f"unbust {who}"),
        ]
    items.append(Item(Text("Name", context="of a player"), Verbatim(own.name), opens=f"name {who}"))
    items += [
        Item(purchase.cancel_one, command=f"cancel-{verb} {who}")
        for verb, purchase in _PURCHASES.items()
        if getattr(own, purchase.field)
    ]
    question = Text("Void the entry of {player}? Its money and chips leave the game.", player=name)
    items.append(Item(Text("Void this entry"), command=f"void {who}", confirm=question, then=Then.BACK))
    return Page(name, tuple(items))


@_long
def whose_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    if visit.text not in _PURCHASES:
        raise no_such_page()
    named = (number for number, player in ledger.standing.items() if player.name)
    still_in = choices(ledger, named, f"{visit.text}-was")
    out = _just_out(ledger) if visit.text == REBUY.verb else ()
    # The focus starts below those who are out, so that a double press brings nobody back.
    items = (*out, *(replace(item, first=True) for item in still_in[:1]), *still_in[1:])
    return Page(_PURCHASES[visit.text].whose, items, back=_LATER, searchable=True)


def _just_out(ledger: Ledger) -> tuple[Item, ...]:
    latest = (bust.entry for bust in ledger.busts[-_LATEST_BUSTS:] if bust.entry)
    return tuple(
        Item(called(ledger, number), _BACK_IN, command=f"rebuy-back-was #{number}", then=Then.BACK)
        for number in latest
        if not places.re_entered(ledger, number)
    )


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


@_long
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
        items = (*items, _typed_name(Text("Type a name"), verb, then=Then.BACK), *regulars)
    return Page(Text("Who was {place}?", place=Ordinal(place)), items, back=_LATER, searchable=True)


@_long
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
    return Page(title, items, back=_LATER, searchable=True)


@_long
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
