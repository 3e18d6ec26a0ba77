"""The pages for drawing seats and confirming moves."""

from collections.abc import Iterable

from kiosk.core import limits
from kiosk.core.errors import Refusal
from kiosk.core.fields import Field, Kind
from kiosk.core.game import World
from kiosk.core.pages import Item, Page, Then, Visit, entry, settings
from kiosk.core.words import Plural, Text, Words, capitalised
from kiosk.games.poker.pages.choosing import long_list
from kiosk.games.poker.pages.finishing import who_went_out
from kiosk.games.poker.players import finding, seating
from kiosk.games.poker.players.finding import called
from kiosk.games.poker.settings import fields
from kiosk.games.poker.state import Ledger, PokerState

_CONFIRMED = {"seat": Text("Seat them"), "break": Text("Break a table"), "final": Text("Final table")}


def proposed(state: PokerState) -> tuple[Item, ...]:
    """The item that carries out what the box proposes, if it proposes anything."""
    proposal = seating.proposal(state)
    if proposal is None:
        return ()
    if proposal.kind == "who":
        return who_went_out(state)
    if proposal.kind == "balance":
        return (Item(Text("Move a player"), hint=proposal.words, opens=f"move {proposal.key}", first=True),)
    label = _CONFIRMED[proposal.kind]
    return (
        Item(label, hint=proposal.words, command=f"move-was {proposal.key}", then=Then.CLOCK, first=True),
    )


def move_page(state: PokerState, visit: Visit, world: World) -> Page:
    proposal, ledger = seating.still_due(state, visit.text), state.ledger
    if proposal.kind != "balance":
        raise Refusal(Text("Nobody needs to move."))
    seated = sorted(ledger.tables[proposal.source].items())
    free_to_go = [(seat, number) for seat, number in seated if not ledger.valid[number].locked]
    items = tuple(
        Item(
            called(ledger, number),
            Text("Seat {seat}", seat=seat),
            command=f"move-was {proposal.key} #{number}",
            then=Then.CLOCK,
        )
        for seat, number in free_to_go or seated
    )
    text = (Text("That player moves to table {table}.", table=str(proposal.target)),)
    title = Text("Who is next big blind at table {table}?", table=str(proposal.source))
    return Page(title, items, text=text, back=Text("Not now"), searchable=True)


def moved_page(state: PokerState, visit: Visit, world: World) -> Page:
    return _where(Text("Please move"), state.ledger, seating.last_moved(state.ledger))


@long_list
def seat_list_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    return _where(Text("Who sits where"), ledger, (n for n, entry in ledger.standing.items() if entry.table))


def _where(title: Words, ledger: Ledger, numbers: Iterable[int]) -> Page:
    items = tuple(
        Item(called(ledger, n), capitalised(finding.seat_of(ledger, n)), id=f"#{n}")
        for n in finding.in_order(ledger, numbers)
    )
    return Page(title, items, back=Text("Done"), searchable=True, phones_only=True)


def seats_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    size = settings(fields(state), "table_size")
    if not ledger.drawn:
        draw = Item(
            Text("Draw the seats"),
            Plural("{count} player", "{count} players", ledger.players),
            command="draw-seats",
            then=Then.CLOCK,
        )
        lock = Item(
            Text("Lock a player's seat"), hint=Text("For someone who needs a certain seat."), opens="seat"
        )
        return Page(Text("Seats"), (draw, *size, lock))
    items = (
        *proposed(state),
        Item(Text("Show the seats on the TV"), command="show-seats on", then=Then.CLOCK),
        Item(Text("Take the seats off the TV"), command="show-seats off", then=Then.CLOCK),
        Item(Text("Who sits where"), opens="seat-list"),
        *(
            Item(
                Text("Table {table}", table=str(table)),
                Plural("{count} player", "{count} players", len(seats)),
                opens=f"table {table}",
            )
            for table, seats in sorted(ledger.tables.items())
        ),
        *size,
        Item(
            Text("Draw again"),
            command="draw-seats",
            confirm=Text("Give everyone a new seat?"),
            then=Then.CLOCK,
        ),
        Item(Text("Stop using seats"), command="clear-seats", confirm=Text("Forget where everyone sits?")),
    )
    return Page(Text("Seats"), items)


def table_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger = state.ledger
    seats = next((seats for table, seats in ledger.tables.items() if str(table) == visit.text), None)
    if seats is None:
        raise Refusal(Text("That table is not in play."))
    items = tuple(
        Item(
            Text("Seat {seat}, locked", seat=seat)
            if ledger.valid[n].locked
            else Text("Seat {seat}", seat=seat),
            called(ledger, n),
            opens=f"player #{n}",
        )
        for seat, n in sorted(seats.items())
    )
    return Page(Text("Table {table}", table=visit.text), items)


def seat_page(state: PokerState, visit: Visit, world: World) -> Page:
    ledger, size = state.ledger, state.setup.table_size
    if not visit.text:
        players = finding.in_order(ledger, ledger.standing)
        listed = tuple(Item(called(ledger, n), opens=f"seat #{n}") for n in players)
        return Page(Text("Whose seat?"), listed, searchable=True)
    number = finding.find_standing(ledger, visit.text)
    own = ledger.valid[number]
    table = visit.drafted(
        Field(
            "seat_table",
            Text("Table", context="a card table"),
            Kind.NUMBER,
            own.table or 1,
            1,
            limits.ENTRIES,
        )
    )
    chair = visit.drafted(
        Field(
            "seat_seat",
            Text("Seat", context="a player's chair"),
            Kind.NUMBER,
            min(own.seat or 1, size),
            1,
            size,
        )
    )
    where = f"{table.value} {chair.value} #{number}"
    items = (
        entry(table),
        entry(chair),
        *(
            [Item(Text("Move there"), command=f"seat {where}", then=Then.BACK, id="move")]
            if ledger.drawn
            else []
        ),
        Item(
            Text("Lock that seat"),
            hint=Text("No draw takes it away."),
            command=f"lock-seat {where}",
            then=Then.BACK,
            id="lock",
        ),
        *([Item(Text("Unlock"), command=f"unlock-seat #{number}", then=Then.BACK)] if own.locked else []),
    )
    return Page(Text("Seat for {player}", player=called(ledger, number)), items)
