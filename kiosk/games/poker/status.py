"""What programs and phones are told."""

from functools import lru_cache
from typing import Any

from kiosk.core.durations import hours_minutes, in_seconds, in_words
from kiosk.core.face import Sheet
from kiosk.core.figures import Figure, in_units
from kiosk.core.game import Reading
from kiosk.core.words import BLANK, Plural, Text, Verbatim, Words, joined
from kiosk.games.poker.clock import position
from kiosk.games.poker.clock.verbs import place
from kiosk.games.poker.memo import keeps_last
from kiosk.games.poker.money import results, takings
from kiosk.games.poker.state import Ledger, PokerState
from kiosk.games.poker.structure.levels import Row, level_numbers, start_times


def reading(state: PokerState) -> Reading:
    rows, clock = state.setup.rows, state.clock
    number = position.level(rows, clock)[0]
    if state.over:
        return Reading("over", False, number, None, Text("the results"))
    return Reading(position.phase(rows, clock), clock.running, number, clock.remaining, place(state))


def status(state: PokerState, spectator: bool) -> dict[str, Any]:
    setup, ledger = state.terms, state.ledger
    level = position.level(state.setup.rows, state.clock)[1]
    stack, big_blinds = takings.average(state)
    hidden = spectator and not takings.payouts_shown(state)
    return {
        "small_blind": level.small_blind,
        "big_blind": level.big_blind,
        "ante": level.ante,
        "break_in": in_seconds(position.break_in(state)),
        "entries": ledger.count,
        "players": ledger.players,
        "rebuys": ledger.rebuys,
        "add_ons": ledger.add_ons,
        "prize_pool": in_units(takings.pool(setup, ledger)),
        "payouts": None if hidden else [in_units(amount) for amount in results.paid_out(state)],
        "chips": takings.chips(setup, ledger),
        "average_stack": stack,
        "average_big_blinds": big_blinds,
        "seats": _seats(ledger),
        "finishers": _finishers(ledger, state.over),
    }


@keeps_last
def _seats(ledger: Ledger) -> list[dict[str, Any]]:
    seated = [entry for entry in ledger.standing.values() if entry.table] if ledger.drawn else []
    seated.sort(key=lambda entry: (entry.table, entry.seat))
    return [{"name": entry.name or None, "table": entry.table, "seat": entry.seat} for entry in seated]


@keeps_last
def _finishers(ledger: Ledger, over: bool) -> list[dict[str, Any]]:
    return [
        {"name": (ledger.entries[number - 1].name or None) if number else None, "place": place}
        for place, group in results.standings(ledger, over)
        for number in group
    ]


def summary(rows: tuple[Row, ...]) -> Words:
    return Plural(
        "{count} row, {length} in all",
        "{count} rows, {length} in all",
        len(rows),
        length=hours_minutes(start_times(rows)[-1]),
    )


@lru_cache(maxsize=2)
def schedule(rows: tuple[Row, ...]) -> Sheet:
    lines = tuple(
        (
            joined(" · ", (number if row.is_level else Text("Break", context="a pause in play"), row.name)),
            row.blinds if row.is_level else BLANK,
            Figure(row.ante) if row.is_level and row.ante else BLANK,
            in_words(row.length),
            Verbatim(hours_minutes(start)),
        )
        for row, number, start in zip(rows, level_numbers(rows), start_times(rows), strict=False)
    )
    return Sheet(
        Text("Structure"),
        (
            Text("Level", context="of the blinds"),
            Text("Blinds"),
            Text("Ante"),
            Text("Length", context="of time"),
            Text("Starts at"),
        ),
        lines,
        summary(rows),
    )
