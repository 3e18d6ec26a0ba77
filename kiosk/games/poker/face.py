"""What the room sees."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from kiosk.core.durations import MINUTE, SECOND, hours_minutes_seconds, in_words, minutes_seconds, round_up
from kiosk.core.face import Banner, Chip, Column, Face, Layout, Line, Mood, Sheet, Stat
from kiosk.core.figures import money, ordinal
from kiosk.core.game import World
from kiosk.games.poker.chips import sets
from kiosk.games.poker.clock import outlook, position, timing
from kiosk.games.poker.memo import keeps_last
from kiosk.games.poker.money import results, takings
from kiosk.games.poker.players import seating
from kiosk.games.poker.players.finding import called, in_order, seat_of
from kiosk.games.poker.state import Ledger, PokerState, Setup
from kiosk.games.poker.structure.levels import Row, level_numbers

_ROWS_LISTED = 24
_MOVES_SHOW = 2 * MINUTE
_SHEET_SHOWS = MINUTE
_MOVES_AS_BANNERS = 2
_DASH = "–"


def face(state: PokerState, world: World) -> Face:
    setup = state.setup
    around = Face(
        Layout.BOARD,
        Mood.OVER,
        "Game over",
        "",
        title=_title(setup),
        message=setup.notice,
        stats=_stats(state),
        borders=setup.show_borders,
    )
    if state.over:
        night = results.tonight(state)
        winner = next((f.name for f in night.finishers if f.place == 1 and state.ledger.players == 1), "")
        sheet = _results(night, takings.payouts_shown(state))
        tells = sheet.rows and len(sheet.headings) > 1
        return replace(around, headline=f"{winner} wins" if winner else "", sheet=sheet if tells else None)
    moves = _recent_moves(state)
    return replace(
        _with_clock(around, state),
        banners=tuple(map(Banner, _banners(state, moves))),
        callout=_callout(state.clock.call),
        sheet=_seats(state, moves),
        upcoming=tuple(_upcoming(state, world)),
        left=_payouts(state) if setup.show_left_column else None,
        right=_levels(state) if setup.show_right_column else None,
        chips=_chips(setup, position.index(setup.rows, state.clock))[0] if setup.chip_set.chips else (),
    )


_results = keeps_last(results.sheet)


def _with_clock(around: Face, state: PokerState) -> Face:
    setup, clock = state.setup, state.clock
    left, phase = clock.remaining or 0, position.phase(setup.rows, clock)
    number, level = position.level(setup.rows, clock)
    name = "" if position.aside(clock) else setup.rows[position.index(setup.rows, clock)].name
    if phase == "play":
        mood = Mood.WARNING if left <= MINUTE and clock.started else Mood.PLAY
        heading, headline = " · ".join(filter(None, (f"Level {number}", name))), level.blinds
        detail = ante_words(setup, level)
    else:
        mood, heading = (Mood.BREAK, name or "Break") if phase == "break" else (Mood.COUNTDOWN, "Starting in")
        heading = heading if "break" in heading.lower() or phase != "break" else f"Break · {heading}"
        headline = f"Next: {level.blinds}"
        detail = " · ".join(filter(None, (f"Level {number}", ante_words(setup, level))))
    return replace(
        around,
        mood=mood,
        heading=heading,
        headline=headline,
        detail=detail,
        time=minutes_seconds(left),
        progress=clock.progress(round_up(left)),
        paused=_standing_still(state),
    )


def _standing_still(state: PokerState) -> str:
    clock = state.clock
    if clock.running:
        return ""
    if timing.waiting(state):
        return "Waiting"
    return "Ready" if not clock.started else "Hand for hand" if clock.hand_for_hand else "Paused"


def ante_words(setup: Setup, row: Row) -> str:
    if not row.ante:
        return ""
    return f"{'Big blind ante' if position.big_blind_antes(setup, row) else 'Ante'} {row.ante:,}"


def _title(setup: Setup) -> str:
    """The name, and the price where it has parts."""
    parts = [(setup.buy_in, ""), (setup.bounty, " bounty"), (setup.fee, " fee")]
    price = " + ".join(f"{money(amount, setup.currency)}{word}" for amount, word in parts if amount)
    total = f"Entry {money(takings.entry_price(setup), setup.currency)} ({price})"
    return " · ".join(filter(None, (setup.name, total if setup.fee or setup.bounty else "")))


def _stats(state: PokerState) -> tuple[Stat, ...]:
    setup, ledger = state.setup, state.ledger
    stack, big_blinds = takings.average(state)
    average = (
        _DASH if stack is None else f"{stack:,}" + ("" if big_blinds is None else f" · {big_blinds:,} BB")
    )
    to_go = outlook.from_the_money(state)
    paid = to_go is not None and to_go <= 0 and not state.over
    pool = Stat("Prize pool", money(takings.pool(setup, ledger), setup.currency))
    counts = (
        Stat("In the money" if paid else "Players", f"{ledger.players:,} of {ledger.count:,}"),
        Stat("Rebuys", f"{ledger.rebuys:,}"),
        Stat("Add-ons", f"{ledger.add_ons:,}"),
    )
    if state.over:
        return (*counts, pool)
    in_play = (Stat("Chips in play", f"{takings.chips(setup, ledger):,}"), Stat("Average stack", average))
    return (*counts, *(() if setup.show_left_column else (pool,)), *in_play)


def _upcoming(state: PokerState, world: World) -> Iterator[Stat]:
    rows, clock = state.setup.rows, state.clock
    if position.phase(rows, clock) == "play":
        following = position.next_level(rows, clock)
        ante = f" ({following.ante:,})" if following and following.ante else ""
        yield Stat("Next", f"{following.blinds}{ante}" if following else "Same blinds")
        if (until := position.break_in(state)) is not None:
            yield Stat("Break in", hours_minutes_seconds(until))
    closing = {what: position.closes_in(state, name) for name, what in position.CUT_OFFS.items()}
    if (soonest := min((left for left in closing.values() if left is not None), default=None)) is not None:
        first = [what for what, left in closing.items() if left == soonest]
        label = "Registration closes" if first == ["Registration"] else f"{', '.join(first)} close"
        label = label.replace("Registration,", "Entries,").capitalize()
        yield Stat(f"{label} in", hours_minutes_seconds(soonest))
    if state.setup.show_finish and (finish := outlook.finish(state, world)):
        yield Stat("Finish", finish)


def _payouts(state: PokerState) -> Column:
    setup, ledger = state.setup, state.ledger
    amounts = takings.payouts(setup, ledger) if takings.payouts_shown(state) else ()
    pool = money(takings.pool(setup, ledger), setup.currency)
    lines = _payout_lines(amounts, setup.currency)
    if ledger.deal and lines:
        # The deal has taken the place of the top prizes, and what each player agreed is their own business.
        rest = Line("Play for", money(ledger.deal.play_for, setup.currency))
        lines = (rest, *lines[len(ledger.deal.shares) :])
    return Column("Prize pool", pool, lines, paged=True)


@lru_cache(maxsize=2)
def _payout_lines(amounts: tuple[int, ...], currency: str) -> tuple[Line, ...]:
    return tuple(Line(ordinal(place), money(amount, currency)) for place, amount in enumerate(amounts, 1))


def _levels(state: PokerState) -> Column:
    rows, clock = state.setup.rows, state.clock
    now, numbers, aside = position.index(rows, clock), level_numbers(rows), position.aside(clock)
    extra = clock.segment == position.EXTRA_BREAK
    lines = [Line("", f"Break · {in_words(clock.length or 0)}", current=True, rest=True)] if extra else []
    for at, row in enumerate(rows[now : now + (1 if clock.laps else _ROWS_LISTED)], now):
        label, value = (
            (str(numbers[at]), row.blinds) if row.is_level else ("", f"Break · {in_words(row.length)}")
        )
        lines.append(Line(label, value, current=at == now and not aside, rest=not row.is_level))
    return Column("Coming up", lines=tuple(lines))


def _banners(state: PokerState, moves: list[int]) -> Iterator[str]:
    setup, ledger, clock = state.setup, state.ledger, state.clock
    if timing.waiting(state):
        yield "Please take your seats"
    if proposal := seating.proposal(state):
        yield f"{proposal.words} · press Menu"
    if len(moves) <= _MOVES_AS_BANNERS:
        yield from (f"{called(ledger, number)}: go to {seat_of(ledger, number)}" for number in moves)
    if position.phase(setup.rows, clock) == "break" and not position.aside(clock) and setup.chip_set.chips:
        yield from _chips(setup, position.index(setup.rows, clock))[1]
    to_go = outlook.from_the_money(state)
    if ledger.deal:
        yield "Deal made: play goes on"
    elif to_go in (0, 1):
        yield "On the bubble" if to_go else "In the money"
    if clock.hand_for_hand:
        yield "Hand for hand: wait for all tables"
    if clock.laps:
        yield "Last level: the blinds stay the same"


@lru_cache(maxsize=2)
def _chips(setup: Setup, at: int) -> tuple[tuple[Chip, ...], tuple[str, ...]]:
    """The chips on the tables in this row, and any notice to colour some up."""
    going = sets.colour_ups(setup.chip_set, setup.rows).get(setup.rows[at].id, ())
    notice = (f"Colour up the {' and '.join(chip.label for chip in going)} chips",) if going else ()
    return tuple(Chip(f"{c.value:,}", c.hex) for c in sets.in_use(setup.chip_set, setup.rows, at)), notice


def _callout(call: int) -> Stat | None:
    left = call - timing.TIME_UP_SHOWN
    if left > timing.FINAL_COUNTDOWN:
        return Stat("Time called", str(round_up(left - timing.FINAL_COUNTDOWN) // SECOND))
    if left > 0:
        return Stat("Final countdown", str(round_up(left) // SECOND))
    return Stat("Time is up", "0") if call else None


def _recent_moves(state: PokerState) -> list[int]:
    ledger = state.ledger
    recent = (move.entry for move in ledger.moves if 0 <= state.clock.ran - move.at < _MOVES_SHOW)
    return [number for number in recent if number in ledger.standing and ledger.standing[number].table]


def _seats(state: PokerState, moves: list[int]) -> Sheet | None:
    ledger, clock = state.ledger, state.clock
    if not ledger.drawn:
        return None
    if ledger.drawn_at is None:
        fresh = not clock.started or clock.segment == position.COUNTDOWN
    else:
        fresh = 0 <= clock.ran - ledger.drawn_at < _SHEET_SHOWS
    if fresh or ledger.show_seats:
        return seat_sheet(ledger)
    return _listed("Please move", ledger, moves) if len(moves) > _MOVES_AS_BANNERS else None


@keeps_last
def seat_sheet(ledger: Ledger) -> Sheet:
    seated = [number for number, entry in ledger.standing.items() if entry.table]
    final = len(ledger.tables) == 1 and ledger.busts
    return _listed("Final table" if final else "Seats", ledger, seated)


def _listed(title: str, ledger: Ledger, numbers: list[int]) -> Sheet:
    # Those without a name are known by their number, and look for that.
    named = in_order(ledger, (number for number in numbers if ledger.valid[number].name))
    order = named + sorted(number for number in numbers if not ledger.valid[number].name)
    rows = tuple((called(ledger, n), str(ledger.valid[n].table), str(ledger.valid[n].seat)) for n in order)
    return Sheet(title, ("Player", "Table", "Seat"), rows)
