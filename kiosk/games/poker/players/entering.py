"""Coming in and paying: entries, re-entries, rebuys and add-ons, and putting mistakes in them right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from kiosk.core import limits
from kiosk.core.commands import first_word
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.figures import counted
from kiosk.core.game import Done, Verb, World
from kiosk.games.poker.clock.position import CUT_OFFS, closed
from kiosk.games.poker.players import finding, places, seating
from kiosk.games.poker.players.finding import called, find, find_standing, seat_of
from kiosk.games.poker.state import MOST_PURCHASES, Entry, Ledger, PokerState
from kiosk.games.poker.structure.editing import read_json

_UNNAMED = Entry()


def register(state: PokerState, text: str, world: World) -> Done[PokerState]:
    name = finding.new_name(state.ledger, text) if text else ""
    after = _entered(state, [name], world)
    number = len(after.ledger.entries)
    asks = not name and state.setup.ask_names and bool(state.ledger.by_name)
    said = f"{name or 'Registered'}: {_welcome(after, number)}"
    return Done(
        after, said, f"registering {name}" if name else "entry", opens=f"name #{number}" if asks else ""
    )


def register_list(state: PokerState, text: str, world: World) -> Done[PokerState]:
    """Passes over those who are registered already, so that a longer list can follow a shorter one."""
    listed = [finding.as_name(name) for name in _names("register-list", text)]
    seen = set()
    for name in listed:
        if name.casefold() in seen:
            raise Refusal(f"{name} is in the list twice: two players cannot share a name.")
        seen.add(name.casefold())
    names = [name for name in listed if name.casefold() not in state.ledger.by_name]
    if not names:
        raise Refusal("Everyone in that list is registered already.")
    passed = f"; {len(listed) - len(names):,} already registered" if len(names) < len(listed) else ""
    said = f"Registered {counted(len(names), 'player')}{passed}"
    return Done(_entered(state, names, world), said, "list of players")


def re_enter(state: PokerState, text: str, world: World) -> Done[PokerState]:
    ledger = state.ledger
    number = find(ledger, text)
    name = ledger.valid[number].name
    if ledger.by_name.get(name.casefold(), number) in ledger.standing:
        why = "first say who went out" if ledger.unknown_busts else "only a player who is out can re-enter"
        raise Refusal(f"{called(ledger, number)} is still in: {why}.")
    after = _entered(state, [name], world)
    return Done(
        after, f"{name or 'Player'} re-enters: {_welcome(after, len(after.ledger.entries))}", "re-entry"
    )


def _entered(state: PokerState, names: Sequence[str], world: World) -> PokerState:
    ledger = _with_more(state.ledger, [Entry(name) if name else _UNNAMED for name in names])
    numbers = range(len(state.ledger.entries) + 1, len(ledger.entries) + 1)
    return seating.seat_newcomers(replace(state, ledger=ledger), numbers, world)


def _with_more(ledger: Ledger, entries: Sequence[Entry]) -> Ledger:
    if (
        ledger.count + len(entries) > limits.ENTRIES
        or len(ledger.entries) + len(entries) > 2 * limits.ENTRIES
    ):
        raise Refusal(f"A game can have at most {limits.ENTRIES:,} entries.")
    return replace(ledger, entries=(*ledger.entries, *entries), winner=0)


def _welcome(state: PokerState, number: int) -> str:
    return seat_of(state.ledger, number) or counted(state.ledger.count, "entry", "entries")


def _names(verb: str, text: str) -> list[str]:
    names = read_json(verb, text)
    if not isinstance(names, list) or not names or not all(isinstance(name, str) for name in names):
        raise Malformed(f'{verb} takes a list of names, such as ["Ana", "Bo"].')
    if len(names) > limits.ENTRIES:
        raise Refusal(f"A list can have at most {limits.ENTRIES:,} names.")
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
        raise Refusal("The last player's entry cannot be voided.")
    said = f"Voided {name}: {counted(ledger.count, 'entry', 'entries')}"
    return Done(replace(state, ledger=ledger), said, f"voiding {name}")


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
    return Done(after, f"{name}: {_welcome(after, number)}", f"naming {name}")


@dataclass(frozen=True)
class Purchase:
    """A rebuy or an add-on. They differ only in their names."""

    word: str
    field: str  # of an entry, and of the ledger

    def owned(self, ledger: Ledger) -> int:
        """How many have been put to a player."""
        return sum(getattr(entry, self.field) for entry in ledger.valid.values())

    def buy(self, state: PokerState, text: str, world: World) -> Done[PokerState]:
        ledger = state.ledger
        total = getattr(ledger, self.field) + 1
        if total > MOST_PURCHASES:
            raise Refusal(f"A game can have at most {MOST_PURCHASES:,} {self.word}s.")
        state = state.with_ledger(**{self.field: total})
        if text:
            return self._put_to(state, find_standing(ledger, text), 1)
        opens = f"whose {self.word}" if state.setup.ask_names and ledger.by_name else ""
        return Done(state, f"{self.word.capitalize()}: {total:,} in all", self.word, opens=opens)

    def claim(self, state: PokerState, text: str, world: World) -> Done[PokerState]:
        """Says who made one that was counted without a name."""
        number = find(state.ledger, text)
        if self.owned(state.ledger) == getattr(state.ledger, self.field):
            raise Refusal(f"Every {self.word} already has a name.")
        return replace(self._put_to(state, number, 1), label=f"name on the {self.word}")

    def cancel(self, state: PokerState, text: str, world: World) -> Done[PokerState]:
        number = find(state.ledger, text)
        if not getattr(state.ledger.valid[number], self.field):
            raise Refusal(f"{called(state.ledger, number)} has no {self.word}.")
        state = state.with_ledger(**{self.field: getattr(state.ledger, self.field) - 1})
        return replace(self._put_to(state, number, -1), label=f"cancelling the {self.word}")

    def _put_to(self, state: PokerState, number: int, more: int) -> Done[PokerState]:
        own = getattr(state.ledger.valid[number], self.field) + more
        ledger = state.ledger.with_entry(number, **{self.field: own})
        name = called(ledger, number)
        return Done(
            replace(state, ledger=ledger), f"{name}: {counted(own, self.word)}", f"{self.word} for {name}"
        )


REBUY = Purchase("rebuy", "rebuys")
ADD_ON = Purchase("add-on", "add_ons")


def rebuy(state: PokerState, text: str, world: World) -> Done[PokerState]:
    ledger = state.ledger
    number = find(ledger, text) if text else 0
    if number and number not in ledger.standing and not places.re_entered(ledger, number):
        how = 'use rebuy-back, or "Back in with a rebuy" in the list of players'
        raise Refusal(f"{called(ledger, number)} is already out: {how}.")
    return REBUY.buy(state, text, world)


def back_in(pay: Verb[PokerState], state: PokerState, text: str, world: World) -> Done[PokerState]:
    """Takes back a player's bust and puts a rebuy to them, as one step."""
    number = find(state.ledger, text)
    after = pay(places.unbust(state, text, world).state, text, world).state
    name, where = called(after.ledger, number), seat_of(after.ledger, number)
    said = f"{name} is back in with a rebuy: {where or f'{after.ledger.players:,} left'}"
    return Done(after, said, f"bringing back {name} with a rebuy")


# The verbs that take money, each with the cut-off that closes it.
PAYING: dict[str, tuple[Verb[PokerState], str]] = {
    "register": (register, "registration_closes"),
    "register-list": (register_list, "registration_closes"),
    "re-enter": (re_enter, "registration_closes"),
    "rebuy": (rebuy, "rebuys_close"),
    "rebuy-back": (partial(back_in, REBUY.buy), "rebuys_close"),
    "add-on": (ADD_ON.buy, "add_ons_close"),
}


def while_open(verb: str, state: PokerState, text: str, world: World) -> Done[PokerState]:
    pay, cut_off = PAYING[verb]
    if closed(state, cut_off):
        have = "has" if cut_off == "registration_closes" else "have"
        raise Refusal(f"{CUT_OFFS[cut_off]} {have} closed: the director can overrule that from the menu.")
    return pay(state, text, world)


def overrule(state: PokerState, text: str, world: World) -> Done[PokerState]:
    verb, rest = first_word(text)
    if verb not in PAYING:
        raise Malformed(f"overrule goes before one of {', '.join(PAYING)}.")
    return PAYING[verb][0](state, rest, world)


def add_regulars(state: PokerState, text: str, world: World) -> Done[PokerState]:
    names = [finding.as_name(name) for name in _names("add-regulars", text)]
    regulars = finding.remembering(state.regulars, names)
    return Done(replace(state, regulars=regulars), counted(len(regulars), "regular"), "list of regulars")


def forget(state: PokerState, text: str, world: World) -> Done[PokerState]:
    name = finding.as_name(text)
    kept = tuple(regular for regular in state.regulars if regular.casefold() != name.casefold())
    if len(kept) == len(state.regulars):
        raise Refusal(f"{quoted(name)} is not one of the regulars.")
    return Done(replace(state, regulars=kept), f"Forgot {name}", f"forgetting {name}")
