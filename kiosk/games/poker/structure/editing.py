"""Editing the structure. Rows are addressed by id, which stays with a row as others come, go and move."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kiosk.core.commands import first_word
from kiosk.core.durations import MINUTE, SECOND, in_words
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.fields import Field, Kind
from kiosk.core.figures import parse_count
from kiosk.core.game import Done, World
from kiosk.core.words import BLANK, Plural, Text, Words, capitalised, joined
from kiosk.games.poker.clock import timing
from kiosk.games.poker.clock.position import CUT_OFFS, aside, find_row, index, last_level, row_title
from kiosk.games.poker.state import PokerState, Setup
from kiosk.games.poker.structure import levels, sentences
from kiosk.games.poker.structure.builder import BREAK_LENGTH, build, parse_plan
from kiosk.games.poker.structure.levels import LONGEST_ROW, MOST_CHIPS, Row, level_numbers

STAKES = ("small_blind", "big_blind", "ante")
_ROUND_TENTHS = (10, 15, 20, 30, 40, 60, 80)
_KINDS = {"level": Text("Level", context="of the blinds"), "break": Text("Break", context="a pause in play")}


def row_at(state: PokerState, text: str) -> int:
    if not text:
        raise Malformed(Text("Say which row, by its id."))
    at = find_row(state.setup.rows, parse_count(text))
    if at is None:
        raise Refusal(Text("That row is not in the structure."))
    return at


def length_field(name: str, label: Words, length: int, hint: Words = BLANK) -> Field:
    return Field(name, label, Kind.DURATION, length, SECOND, LONGEST_ROW, MINUTE, hint=hint)


def row_fields(row: Row) -> tuple[Field, ...]:
    chips = (
        {"small_blind": Text("Small blind"), "big_blind": Text("Big blind"), "ante": Text("Ante")}
        if row.is_level
        else {}
    )
    return (
        length_field("length", Text("Length", context="of time"), row.length),
        *(
            Field(name, label, Kind.NUMBER, getattr(row, name), 0, MOST_CHIPS, 0)
            for name, label in chips.items()
        ),
        Field("name", Text("Name", context="of a level or break"), Kind.TEXT, row.name),
        Field(
            "kind",
            Text("Kind", context="level or break"),
            Kind.CHOICE,
            row.kind,
            words={"level": "level", "break": "break"},
            captions=_KINDS,
        ),
    )


def change_row(state: PokerState, text: str, world: World) -> Done[PokerState]:
    row_id, rest = first_word(text)
    name, value = first_word(rest)
    rows = list(state.setup.rows)
    at = row_at(state, row_id)
    field = _part(rows[at], name)
    field = replace(field, value=field.parse(value))
    rows[at] = _in_order(_with_part(state.setup.rows, at, rows[at], name, field.value), name)
    return _edited(
        state,
        rows,
        Text("{label}: {value}", label=field.label, value=field.shown),
        sentences.changing(rows, at),
    )


def edit_row(state: PokerState, text: str, world: World) -> Done[PokerState]:
    """Takes a row's form as a whole, or not at all. No part changes unless it is given."""
    row_id, written = first_word(text)
    rows, at, form = list(state.setup.rows), row_at(state, row_id), read_json("edit-row", written)
    if not (isinstance(form, dict) and form and all(type(value) in (str, int) for value in form.values())):
        raise Malformed(Text("edit-row takes a row's id, and then its parts as a JSON object."))
    # The kind comes first, since it decides which other parts there are.
    for name in sorted(form, key=lambda name: name != "kind"):
        field, typed = _part(rows[at], name), str(form[name]).strip()
        if not typed and field.numeric and name != "ante":
            raise Refusal(Text("{label} cannot be empty.", label=field.label))
        value = field.parse(typed or ("0" if field.numeric else ""))
        rows[at] = _with_part(state.setup.rows, at, rows[at], name, value)
    if form.keys() & set(STAKES) and (reason := unplayable(rows[at])):
        raise Refusal(reason)
    saved = (rows[at].stakes if rows[at].is_level else BLANK, in_words(rows[at].length), rows[at].name)
    said = joined(": ", (capitalised(row_title(rows, at)), joined(" · ", saved)))
    return _edited(state, rows, said, sentences.changing(rows, at))


def unplayable(level: Row) -> Words:
    """Why these blinds make no sense, if they do not."""
    if level.small_blind > level.big_blind:
        return Text("The small blind cannot be above the big blind.")
    return BLANK if level.big_blind or level.ante else Text("A level needs a big blind.")


def _part(row: Row, name: str) -> Field:
    fields = {field.name: field for field in row_fields(row)}
    if name in fields:
        return fields[name]
    parts = ", ".join(fields)
    if row.is_level:
        raise Malformed(Text("A level has {parts}, but no {text}.", parts=parts, text=quoted(name)))
    raise Malformed(Text("A break has {parts}, but no {text}.", parts=parts, text=quoted(name)))


def _with_part(rows: Sequence[Row], at: int, row: Row, name: str, value: Any) -> Row:
    """A break that becomes a level gets likely blinds."""
    row = replace(row, **{name: value})
    if name == "kind" and row.is_level and not row.big_blind:
        guess = _level_after(rows, at)
        return replace(row, small_blind=guess.small_blind, big_blind=guess.big_blind, ante=guess.ante)
    return row


def _in_order(row: Row, changed: str) -> Row:
    """The other blind gives way, so that the two can be typed in either order."""
    if row.small_blind <= row.big_blind:
        return row
    if changed == "small_blind":
        return replace(row, big_blind=min(2 * row.small_blind, MOST_CHIPS))
    return replace(row, small_blind=row.big_blind // 2)


def add_level(state: PokerState, text: str, world: World) -> Done[PokerState]:
    at = row_at(state, text) + 1 if text else len(state.setup.rows)
    return _inserted(state, at, _level_after(state.setup.rows, at))


def add_break(state: PokerState, text: str, world: World) -> Done[PokerState]:
    at = row_at(state, text) + 1 if text else len(state.setup.rows)
    return _inserted(state, at, Row("break", BREAK_LENGTH))


def _inserted(state: PokerState, at: int, row: Row) -> Done[PokerState]:
    rows = list(state.setup.rows)
    rows.insert(at, replace(row, id=max(other.id for other in rows) + 1))
    return _edited(
        state, rows, sentences.added(rows, at), Text("new level") if row.is_level else Text("new break")
    )


def _level_after(rows: Sequence[Row], at: int) -> Row:
    """A likely level for this place: the next round blinds after those before it."""
    earlier = [row for row in rows[:at] if row.is_level]
    later = [row for row in rows[at:] if row.is_level]
    if not earlier:
        return replace(later[0], name="")
    last = earlier[-1]
    blinds = (tenths * 10**power // 10 for power in range(13) for tenths in _ROUND_TENTHS)
    big = next(
        (blind for blind in blinds if last.big_blind < blind <= MOST_CHIPS and blind % 2 == 0), MOST_CHIPS
    )
    big = min(big, max(later[0].big_blind, last.big_blind)) if later else big
    return Row("level", last.length, big // 2, big, big if last.ante == last.big_blind > 0 else last.ante)


def move_row(state: PokerState, text: str, world: World) -> Done[PokerState]:
    row_id, way = first_word(text)
    rows = list(state.setup.rows)
    at = row_at(state, row_id)
    if way.lower() not in ("up", "down"):
        raise Malformed(Text("A row moves up or down."))
    to = at - 1 if way.lower() == "up" else at + 1
    if not 0 <= to < len(rows):
        raise Refusal(
            Text("That row is already the first.") if to < 0 else Text("That row is already the last.")
        )
    rows[at], rows[to] = rows[to], rows[at]
    return _edited(state, rows, sentences.moved(rows, to), Text("moving a row"))


def delete_row(state: PokerState, text: str, world: World) -> Done[PokerState]:
    rows = list(state.setup.rows)
    at = row_at(state, text)
    said, label = sentences.deleted(rows, at), sentences.deleting(rows, at)
    gone = rows.pop(at)
    orphans = [name for name in CUT_OFFS if getattr(state.setup, name) == gone.id]
    if orphans and rows:
        state = state.with_setup(**dict.fromkeys(orphans, rows[max(at - 1, 0)].id))
    return _edited(state, rows, said, label)


def level_length(state: PokerState, text: str, world: World) -> Done[PokerState]:
    """Gives every level from the one in play onward the same length."""
    length = length_field("length", Text("A level's length"), 0).parse(text)
    now = index(state.setup.rows, state.clock)
    rows = [
        replace(row, length=length) if row.is_level and at >= now and row.length != length else row
        for at, row in enumerate(state.setup.rows)
    ]
    return _edited(
        state, rows, Text("Levels: {length}", length=in_words(length)), Text("length of the levels")
    )


def _edited(state: PokerState, rows: Sequence[Row], said: Words, label: Words) -> Done[PokerState]:
    levels.check(rows)
    return Done(state.with_setup(rows=tuple(rows)), said, label)


def load_structure(state: PokerState, text: str, world: World) -> Done[PokerState]:
    return _replaced(state, levels.from_json(read_json("load-structure", text)))


def build_structure(state: PokerState, text: str, world: World) -> Done[PokerState]:
    return _replaced(state, build(parse_plan(text)))


def _replaced(state: PokerState, rows: tuple[Row, ...]) -> Done[PokerState]:
    after = with_new_setup(state, with_structure(state.setup, rows))
    return Done(
        after,
        Plural("New structure: {count} row", "New structure: {count} rows", len(rows)),
        Text("new structure"),
    )


def read_json(verb: str, text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Malformed(Text("{verb} needs JSON after it.", verb=verb)) from None


def with_structure(setup: Setup, rows: tuple[Row, ...]) -> Setup:
    """With other rows, and each cut-off after the same level as before."""
    places = {name: find_row(setup.rows, getattr(setup, name)) for name in CUT_OFFS}
    cut_offs: dict[str, Any] = {
        name: 0 if at is None else rows[_counterpart(setup.rows, at, rows)].id for name, at in places.items()
    }
    return replace(setup, rows=rows, **cut_offs)


def with_new_setup(state: PokerState, setup: Setup) -> PokerState:
    """With a whole new set-up. The clock stays at the same level, and keeps the time played in it."""
    old, clock = state.setup.rows, state.clock
    if setup.rows == old:
        return replace(state, setup=setup)
    if timing.at_opening(state):
        return replace(state, setup=setup, clock=timing.opening(setup))
    now = index(old, clock)
    at = _counterpart(old, now, setup.rows)
    row = setup.rows[at]
    if aside(clock):
        clock = replace(clock, row=row.id, laps=0)
    elif row.kind == old[now].kind:
        kept = replace(timing.entering(clock, row), played=clock.played, added=clock.added)
        clock = kept.resized(row.length)
    else:
        clock = timing.held(setup.rows, timing.onward(setup.rows, timing.entering(clock, row)))
    return replace(state, setup=setup, clock=clock)


def _counterpart(old: Sequence[Row], at: int, new: Sequence[Row]) -> int:
    """The level of the same number, or for a break the one after that level, if there is one."""
    numbers, number = level_numbers(new), level_numbers(old)[at]
    if number not in numbers:
        return last_level(new) if number else 0
    same = numbers.index(number)
    break_follows = number > 0 and same + 1 < len(new) and not new[same + 1].is_level
    return same + 1 if break_follows and not old[at].is_level else same
