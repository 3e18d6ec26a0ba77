"""Who is who: finding an entry from a command's words, and naming it for the room."""

import re
from collections.abc import Iterable

from kiosk.club.archive import Archive
from kiosk.core import limits
from kiosk.core.commands import clean_text, stored_text
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.names import folded
from kiosk.core.words import BLANK, Text, Verbatim, Words
from kiosk.games.poker.state import Ledger

_LONGEST_FOLDED = 3 * limits.NAME_CHARACTERS  # a letter in another case can be three
NUMBERED = re.compile(r"#([0-9]{1,9})")


def look_up(ledger: Ledger, text: str) -> int | None:
    """The entry that a name, or a number such as #7, stands for."""
    if numbered := NUMBERED.fullmatch(text):
        return int(numbered[1]) if int(numbered[1]) in ledger.valid else None
    try:
        return ledger.by_name.get(stored_text(text, _LONGEST_FOLDED).casefold())
    except Refusal:  # longer than any name
        return None


def find(ledger: Ledger, text: str) -> int:
    if not text:
        raise Malformed(Text("Say which player."))
    number = look_up(ledger, text)
    if number is None:
        raise Refusal(Text("{text} is not registered.", text=quoted(text)))
    return number


def find_standing(ledger: Ledger, text: str) -> int:
    number = find(ledger, text)
    if number not in ledger.standing:
        raise Refusal(Text("{player} is already out.", player=called(ledger, number)))
    return number


def called(ledger: Ledger, number: int) -> Words:
    name = ledger.entries[number - 1].name
    return Verbatim(name) if name else Text("Player {number}", number=str(number))


def seat_of(ledger: Ledger, number: int) -> Words:
    entry = ledger.standing.get(number)
    if not (entry and entry.table):
        return BLANK
    return Text("table {table}, seat {seat}", table=str(entry.table), seat=entry.seat)


def players_left(ledger: Ledger) -> Words:
    return Text("{left} of {entries}", context="players", left=ledger.players, entries=ledger.count)


def as_name(text: str) -> str:
    name = clean_text(text)
    if not name:
        raise Malformed(Text("A name cannot be empty."))
    if NUMBERED.fullmatch(name):
        raise Refusal(Text("{text} is how entries are numbered, so it cannot be a name.", text=quoted(name)))
    return name


def new_name(ledger: Ledger, text: str) -> str:
    name = as_name(text)
    number = ledger.by_name.get(name.casefold())
    if number in ledger.standing:
        raise Refusal(Text("{player} is already registered: two players cannot share a name.", player=name))
    if number is not None:
        raise Refusal(Text("{player} is already registered, and is out: use re-enter.", player=name))
    return name


def in_order(ledger: Ledger, numbers: Iterable[int]) -> list[int]:
    """By name, and then those without one by seat."""

    def key(number: int) -> tuple[bool, str, int, int]:
        entry = ledger.entries[number - 1]
        return not entry.name, folded(entry.name), entry.table, entry.seat

    return sorted(numbers, key=key)


def absent_regulars(ledger: Ledger, archive: Archive) -> list[str]:
    here = ledger.by_name
    return sorted((name for name in archive.regulars if name.casefold() not in here), key=folded)
