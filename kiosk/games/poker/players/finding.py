"""Who is who: finding an entry from a command's words, and naming it for the room."""

import re
from collections.abc import Iterable

from kiosk.core import limits
from kiosk.core.commands import clean_text
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.games.poker.state import Ledger, PokerState

_NUMBERED = re.compile(r"#([0-9]{1,9})")


def look_up(ledger: Ledger, text: str) -> int | None:
    """The entry that a name, or a number such as #7, stands for."""
    if numbered := _NUMBERED.fullmatch(text):
        return int(numbered[1]) if int(numbered[1]) in ledger.valid else None
    return ledger.by_name.get(clean_text(text, limits.COMMAND_BYTES).casefold())


def find(ledger: Ledger, text: str) -> int:
    if not text:
        raise Malformed("Say which player.")
    number = look_up(ledger, text)
    if number is None:
        raise Refusal(f"{quoted(text)} is not registered.")
    return number


def find_standing(ledger: Ledger, text: str) -> int:
    number = find(ledger, text)
    if number not in ledger.standing:
        raise Refusal(f"{called(ledger, number)} is already out.")
    return number


def called(ledger: Ledger, number: int) -> str:
    return ledger.entries[number - 1].name or f"Player {number}"


def seat_of(ledger: Ledger, number: int) -> str:
    entry = ledger.entries[number - 1]
    return f"table {entry.table}, seat {entry.seat}" if entry.table else ""


def as_name(text: str) -> str:
    name = clean_text(text)
    if not name:
        raise Malformed("A name cannot be empty.")
    if _NUMBERED.fullmatch(name):
        raise Refusal(f"{quoted(name)} is how entries are numbered, so it cannot be a name.")
    return name


def new_name(ledger: Ledger, text: str) -> str:
    name = as_name(text)
    number = ledger.by_name.get(name.casefold())
    if number in ledger.standing:
        raise Refusal(f"{name} is already registered: two players cannot share a name.")
    if number is not None:
        raise Refusal(f"{name} is already registered, and is out: use re-enter.")
    return name


def in_order(ledger: Ledger, numbers: Iterable[int]) -> list[int]:
    """By name, and then those without one by seat."""

    def key(number: int) -> tuple[bool, str, int, int]:
        entry = ledger.entries[number - 1]
        return not entry.name, entry.name.casefold(), entry.table, entry.seat

    return sorted(numbers, key=key)


def remembering(regulars: Iterable[str], names: Iterable[str]) -> tuple[str, ...]:
    """The regulars with these names as the latest. Beyond the limit, those longest away are forgotten."""
    latest = {name.casefold(): name for name in names if name}
    earlier = [name for name in regulars if name.casefold() not in latest]
    return (*earlier, *latest.values())[-limits.ENTRIES :]


def absent_regulars(state: PokerState) -> list[str]:
    here = state.ledger.by_name
    return sorted((name for name in state.regulars if name.casefold() not in here), key=str.casefold)
