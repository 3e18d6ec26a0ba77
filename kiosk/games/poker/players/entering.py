"""Coming in and paying: entries, re-entries, the regulars, the cut-offs, and putting mistakes right."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kiosk.core import limits
from kiosk.core.commands import first_word
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.game import Done, Verb, World
from kiosk.core.words import BLANK, Plural, Text, Words, joined
from kiosk.games.poker.clock.position import closed
from kiosk.games.poker.players import finding, places, seating
from kiosk.games.poker.players.finding import called, find, seat_of
from kiosk.games.poker.players.purchases import ADD_ON, REBUY
from kiosk.games.poker.state import Entry, Ledger, PokerState
from kiosk.games.poker.structure.editing import read_json

_UNNAMED = Entry()


def register(state: PokerState, text: str, world: World) -> Done[PokerState]:
    name = finding.new_name(state.ledger, text) if text else ""
    after = _entered(state, [name], world)
    number = len(after.ledger.entries)
    asks = not name and state.setup.ask_names and bool(state.ledger.by_name)
    said = _welcome(after, number, name or Text("Registered", context="a player with no name"))
    return Done(
        after,
        said,
        Text("registering {player}", player=name) if name else Text("entry", context="into the tournament"),
        opens=f"name #{number}" if asks else "",
    )


def register_list(state: PokerState, text: str, world: World) -> Done[PokerState]:
    """Passes over those who are registered already, so that a longer list can follow a shorter one."""
    listed = [finding.as_name(name) for name in _names("register-list", text)]
    seen = set()
    for name in listed:
        if name.casefold() in seen:
            raise Refusal(
                Text("{player} is in the list twice: two players cannot share a name.", player=name)
            )
        seen.add(name.casefold())
    names = [name for name in listed if name.casefold() not in state.ledger.by_name]
    if not names:
        raise Refusal(Text("Everyone in that list is registered already."))
    known = len(listed) - len(names)
    passed = Plural("{count} already registered", "{count} already registered", known) if known else BLANK
    said = joined(
        "; ", (Plural("Registered {count} player", "Registered {count} players", len(names)), passed)
    )
    return Done(_entered(state, names, world), said, Text("list of players"))


def re_enter(state: PokerState, text: str, world: World) -> Done[PokerState]:
    ledger = state.ledger
    number = find(ledger, text)
    name = ledger.valid[number].name
    if ledger.by_name.get(name.casefold(), number) in ledger.standing:
        player = called(ledger, number)
        if ledger.unknown_busts:
            raise Refusal(Text("{player} is still in: first say who went out.", player=player))
        raise Refusal(Text("{player} is still in: only a player who is out can re-enter.", player=player))
    after = _entered(state, [name], world)
    news = Text("{player} re-enters", player=name) if name else Text("Player re-enters")
    return Done(after, _welcome(after, len(after.ledger.entries), news), Text("re-entry"))


def _entered(state: PokerState, names: Sequence[str], world: World) -> PokerState:
    ledger = _with_more(state.ledger, [Entry(name) if name else _UNNAMED for name in names])
    numbers = range(len(state.ledger.entries) + 1, len(ledger.entries) + 1)
    return seating.seat_newcomers(replace(state, ledger=ledger), numbers, world)


def _with_more(ledger: Ledger, entries: Sequence[Entry]) -> Ledger:
    if (
        ledger.count + len(entries) > limits.ENTRIES
        or len(ledger.entries) + len(entries) > 2 * limits.ENTRIES
    ):
        raise Refusal(
            Plural(
                "A game can have at most {count} entry.",
                "A game can have at most {count} entries.",
                limits.ENTRIES,
            )
        )
    return replace(ledger, entries=(*ledger.entries, *entries), winner=0)


def _welcome(state: PokerState, number: int, news: Words | str) -> Words:
    """The news, and then the player's seat or else the size of the field."""
    return joined(
        ": ",
        (
            news,
            seat_of(state.ledger, number) or Plural("{count} entry", "{count} entries", state.ledger.count),
        ),
    )


def _names(verb: str, text: str) -> list[str]:
    names = read_json(verb, text)
    if not isinstance(names, list) or not names or not all(isinstance(name, str) for name in names):
        raise Malformed(Text('{verb} takes a list of names, such as ["Ana", "Bo"].', verb=verb))
    if len(names) > limits.ENTRIES:
        raise Refusal(
            Plural(
                "A list can have at most {count} name.",
                "A list can have at most {count} names.",
                limits.ENTRIES,
            )
        )
    return names


def spare_entries(ledger: Ledger) -> list[int]:
    """Those of which nothing is known, so that lowering the count may take them away."""
    known = {bust.by for bust in ledger.busts}
    return [
        number
        for number, entry in ledger.standing.items()
        if not (entry.name or entry.rebuys or entry.add_ons or number in known)
    ]


def with_count(ledger: Ledger, count: int) -> Ledger:
    if count >= ledger.count:
        return _with_more(ledger, [_UNNAMED] * (count - ledger.count))
    return _without(ledger, spare_entries(ledger)[count - ledger.count :])


def void(state: PokerState, text: str, world: World) -> Done[PokerState]:
    ledger = state.ledger
    number = find(ledger, text)
    entry, name = ledger.valid[number], called(ledger, number)
    busts = tuple(replace(b, by=0) if b.by == number else b for b in ledger.busts if b.entry != number)
    rebuys, add_ons = ledger.rebuys - entry.rebuys, ledger.add_ons - entry.add_ons
    ledger = _without(replace(ledger, busts=busts, rebuys=rebuys, add_ons=add_ons), [number])
    if busts and not ledger.players:
        raise Refusal(Text("The last player's entry cannot be voided."))
    said = Plural(
        "Voided {player}: {count} entry", "Voided {player}: {count} entries", ledger.count, player=name
    )
    return Done(replace(state, ledger=ledger), said, Text("voiding {player}", player=name))


def _without(ledger: Ledger, numbers: Sequence[int]) -> Ledger:
    entries = list(ledger.with_entries(dict.fromkeys(numbers, Entry(void=True))).entries)
    while entries and entries[-1].void:
        entries.pop()
    gone = set(numbers)
    moves = tuple(move for move in ledger.moves if move.entry not in gone)
    winner = 0 if ledger.winner in gone else ledger.winner
    return replace(ledger, entries=tuple(entries), moves=moves, winner=winner)


def rename(state: PokerState, text: str, world: World) -> Done[PokerState]:
    """Names an entry, and any other entries of the same player."""
    who, words = first_word(text)
    ledger = state.ledger
    number = find(ledger, who)
    old = ledger.valid[number].name.casefold()
    name = finding.as_name(words)
    name = name if name.casefold() == old else finding.new_name(ledger, name)
    same = [n for n, entry in ledger.valid.items() if entry.name.casefold() == old] if old else [number]
    after = replace(state, ledger=ledger.with_entries({n: replace(ledger.valid[n], name=name) for n in same}))
    return Done(after, _welcome(after, number, name), Text("naming {player}", player=name))


def rebuy(state: PokerState, text: str, world: World) -> Done[PokerState]:
    ledger = state.ledger
    number = find(ledger, text) if text else 0
    if number and number not in ledger.standing and not places.re_entered(ledger, number):
        raise Refusal(
            Text(
                '{player} is already out: use rebuy-back, or "Back in with a rebuy" in the list of players.',
                player=called(ledger, number),
            )
        )
    return REBUY.buy(state, text, world)


def back_in(pay: Verb[PokerState], state: PokerState, text: str, world: World) -> Done[PokerState]:
    """Takes back a player's bust and puts a rebuy to them, as one step."""
    number = find(state.ledger, text)
    after = pay(places.unbust(state, text, world).state, text, world).state
    name, where = called(after.ledger, number), seat_of(after.ledger, number)
    said = joined(
        ": ",
        (
            Text("{player} is back in with a rebuy", player=name),
            where or Text("{left} left", left=after.ledger.players),
        ),
    )
    return Done(after, said, Text("bringing back {player} with a rebuy", player=name))


# The verbs that take money, each with the cut-off that closes it.
PAYING: dict[str, tuple[Verb[PokerState], str]] = {
    "register": (register, "registration_closes"),
    "register-list": (register_list, "registration_closes"),
    "re-enter": (re_enter, "registration_closes"),
    "rebuy": (rebuy, "rebuys_close"),
    "rebuy-back": (partial(back_in, REBUY.buy), "rebuys_close"),
    "add-on": (ADD_ON.buy, "add_ons_close"),
}


_CLOSED = {
    "registration_closes": Text("Registration has closed: the director can overrule that from the menu."),
    "rebuys_close": Text("Rebuys have closed: the director can overrule that from the menu."),
    "add_ons_close": Text("Add-ons have closed: the director can overrule that from the menu."),
}


def while_open(verb: str, state: PokerState, text: str, world: World) -> Done[PokerState]:
    pay, cut_off = PAYING[verb]
    if closed(state, cut_off):
        raise Refusal(_CLOSED[cut_off])
    return pay(state, text, world)


def overrule(state: PokerState, text: str, world: World) -> Done[PokerState]:
    verb, rest = first_word(text)
    if verb not in PAYING:
        raise Malformed(Text("overrule goes before one of {verbs}.", verbs=", ".join(PAYING)))
    return PAYING[verb][0](state, rest, world)


def add_regulars(state: PokerState, text: str, world: World) -> Done[PokerState]:
    names = [finding.as_name(name) for name in _names("add-regulars", text)]
    archive = world.archive.remembering(names)
    said = Plural("{count} regular", "{count} regulars", len(archive.regulars))
    changed = archive.regulars != world.archive.regulars
    return Done(state, said, Text("list of regulars"), archive=archive if changed else None)


def forget(state: PokerState, text: str, world: World) -> Done[PokerState]:
    name = finding.as_name(text)
    if name.casefold() not in map(str.casefold, world.archive.regulars):
        raise Refusal(Text("{text} is not one of the regulars.", text=quoted(name)))
    return Done(
        state,
        Text("Forgot {player}", player=name),
        Text("forgetting {player}", player=name),
        archive=world.archive.forgetting([name]),
    )
