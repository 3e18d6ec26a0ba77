"""The pages about players: registering them, taking their money, and putting the record right."""

from dataclasses import replace

from kiosk.core.figures import Figure, Ordinal
from kiosk.core.game import World
from kiosk.core.pages import Item, Page, Then, Visit, no_such_page, settings
from kiosk.core.words import BLANK, Plural, Text, Verbatim, Words, capitalised
from kiosk.games.poker.clock import position
from kiosk.games.poker.pages.choosing import LATER, choices, long_list, typed_name
from kiosk.games.poker.players import finding, places
from kiosk.games.poker.players.entering import PAYING
from kiosk.games.poker.players.finding import called, seat_of
from kiosk.games.poker.players.purchases import ADD_ON, REBUY
from kiosk.games.poker.settings import fields
from kiosk.games.poker.state import Ledger, PokerState

_PURCHASES = {purchase.verb: purchase for purchase in (REBUY, ADD_ON)}
_BACK_IN = Text("Back in with a rebuy")
_LATEST_BUSTS = 3
_OVERRULE = {
    "registration_closes": Text("Registration closed earlier. Allow this one?"),
    "rebuys_close": Text("Rebuys closed earlier. Allow this one?"),
    "add_ons_close": Text("Add-ons closed earlier. Allow this one?"),
}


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
            Text("List of players"),
            hint=Text("Bust, rebuy, re-enter, rename or void one."),
            opens="entries",
            id="list",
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
        typed_name(Text("Type a name"), verb),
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
        typed_name(Text("Type a name"), verb, state.ledger.valid[number].name, Then.BACK),
        *(
            Item(Verbatim(name), command=f"{verb} {name}", then=Then.BACK)
            for name in finding.absent_regulars(state.ledger, world.archive)
        ),
    )
    return Page(
        Text("Who is {player}?", player=called(state.ledger, number)), items, back=LATER, searchable=True
    )


def regulars_page(state: PokerState, visit: Visit, world: World) -> Page:
    names = sorted(world.archive.regulars, key=str.casefold)
    items = tuple(
        Item(Verbatim(name), command=f"forget {name}", confirm=Text("Forget {player}?", player=name))
        for name in names
    )
    return Page(Text("Regulars"), items, text=(Text("Choose one to take off the list."),), searchable=True)


@long_list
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


@long_list
def whose_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    if visit.text not in _PURCHASES:
        raise no_such_page()
    named = (number for number, player in ledger.standing.items() if player.name)
    still_in = choices(ledger, named, f"{visit.text}-was")
    out = _just_out(ledger) if visit.text == REBUY.verb else ()
    # The focus starts below those who are out, so that a double press brings nobody back.
    items = (*out, *(replace(item, first=True) for item in still_in[:1]), *still_in[1:])
    return Page(_PURCHASES[visit.text].whose, items, back=LATER, searchable=True)


def _just_out(ledger: Ledger) -> tuple[Item, ...]:
    latest = (bust.entry for bust in ledger.busts[-_LATEST_BUSTS:] if bust.entry)
    return tuple(
        Item(called(ledger, number), _BACK_IN, command=f"rebuy-back-was #{number}", then=Then.BACK)
        for number in latest
        if not places.re_entered(ledger, number)
    )
