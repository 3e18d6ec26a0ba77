"""A night's results, and the compact text in which a kept night waits until somebody looks at it."""

import json
from dataclasses import dataclass, fields
from datetime import date
from operator import attrgetter


@dataclass(frozen=True, slots=True)
class Finisher:
    place: int  # 0 for a player whose place nobody has given
    name: str = ""  # as it was written that night
    prize: int = 0
    bounties: int = 0  # as money
    knockouts: int = 0
    paid_in: int = 0
    member: int = 0  # the player's lasting id, once the night is kept; 0 for one with no name


@dataclass(frozen=True, slots=True)
class Night:
    """When all is paid, cash in + added = prizes + bounties + fees."""

    name: str = ""
    date: str = ""  # as 2026-12-25; empty where the box did not know it
    currency: str = ""
    entries: int = 0
    rebuys: int = 0
    add_ons: int = 0
    cash_in: int = 0
    added: int = 0  # by the club, to meet a guarantee or a typed pool
    prizes: int = 0
    bounties: int = 0
    unclaimed: int = 0  # the part of the bounties for which nobody was named
    fees: int = 0
    deal: str = ""  # the method of any deal, as the `deal` command names it
    finished: bool = True
    finishers: tuple[Finisher, ...] = ()  # only those with a name or something to collect

    @property
    def cash_out(self) -> int:
        return self.prizes + self.bounties + self.fees


def is_date(text: str) -> bool:
    """Whether a night could bear it."""
    try:
        return not text or date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


_HEAD = attrgetter(*(field.name for field in fields(Night)[:-1]))
_FINISHER = attrgetter(*(field.name for field in fields(Finisher)))


def packed(night: Night) -> str:
    """Two lines of JSON: the night's own figures, then a list for each finisher. Both are in field order."""
    lines = (_HEAD(night), [_FINISHER(finisher) for finisher in night.finishers])
    return "\n".join(json.dumps(line, separators=(",", ":")) for line in lines)


def unpacked(text: str, with_finishers: bool = True) -> Night:
    head, finishers = text.split("\n")
    listed = [Finisher(*row) for row in json.loads(finishers)] if with_finishers else []
    figures = json.loads(head)
    figures.append(tuple(listed))
    return Night(*figures)
