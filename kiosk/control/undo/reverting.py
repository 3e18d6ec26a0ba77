"""Undo and redo. Each restores only what a command changed, and is silent.

Whatever lies outside a clock is restored by a patch, so undoing a bust leaves the time alone. A clock that
the command moved is put back and then lives again through the time, starts and pauses since. It lands where
it would be had the command never been given.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from kiosk.control.box import Box, Games
from kiosk.control.stored.codec import dumps, from_plain, loads, to_plain
from kiosk.control.stored.patches import difference, patched
from kiosk.control.undo.entries import Entry, Mark
from kiosk.core.errors import Refusal
from kiosk.core.game import Game, Stage, World


def recorded(before: Box, after: Box, label: str, games: Games, join: bool) -> Box:
    """`after`, remembering the way back. With `join`, it extends the last entry: a held key is one step."""
    before_play = games[after.game].stage(after.state) is Stage.NEW
    # Two set-ups can open with the same clock and then part, so a change before play is always replayed.
    replayed = (after.game,) if before_play and after.state.setup != before.states[after.game].setup else ()
    entry = replace(_way_back(before, after, label, replayed), before_play=before_play)
    history = before.history
    if join and history.undo and history.undo[-1].clocks.keys() >= entry.clocks.keys():
        *earlier, first = history.undo
        entry = replace(first, label=label, patch=dumps(loads(entry.patch) + loads(first.patch)))
        history = replace(history, undo=tuple(earlier))
    return replace(after, history=history.recording(entry))


def marked(box: Box, verb: str) -> Box:
    """Notes a start or pause of the game in play."""
    return replace(box, history=box.history.marking(Mark(box.revision, box.now, box.game, verb)))


def undone(box: Box, games: Games) -> tuple[Box, str]:
    history = box.history
    if not history.undo:
        raise Refusal("There is nothing to undo.")
    after, inverse = _reverted(box, history.undo[-1], games)
    history = replace(history, undo=history.undo[:-1], redo=(*history.redo, inverse))
    return replace(after, history=history), inverse.label


def redone(box: Box, games: Games) -> tuple[Box, str]:
    history = box.history
    if not history.redo:
        raise Refusal("There is nothing to redo.")
    after, inverse = _reverted(box, history.redo[-1], games)
    history = replace(history, undo=(*history.undo, inverse), redo=history.redo[:-1])
    return replace(after, history=history), inverse.label


def _way_back(before: Box, after: Box, label: str, also: tuple[str, ...] = ()) -> Entry:
    steps = difference(after, replace(before, history=after.history, revision=after.revision))
    moved = {step[0][1] for step in steps if _in_a_clock(step[0])} | set(also)
    clocks = {name: dumps(to_plain(before.states[name].clock)) for name in sorted(moved)}
    patch = dumps([step for step in steps if not _in_a_clock(step[0])])
    return Entry(label, before.revision, before.now, patch, clocks)


def _in_a_clock(path: list[Any]) -> bool:
    return path[0] == "states" and path[2:3] == ["clock"]


def _reverted(box: Box, entry: Entry, games: Games) -> tuple[Box, Entry]:
    after = patched(box, loads(entry.patch))
    for name, game in games.items():
        state = after.states[name]
        if name in entry.clocks:
            clock = from_plain(loads(entry.clocks[name]), type(state.clock))
            state = _relived(game, replace(state, clock=clock), entry, box)
        elif state is not box.states[name]:
            state, _ = game.advance(game.replan(box.states[name], state), 0)
        if name != after.game and state.clock.running:
            state = game.verbs["pause"](state, "", World()).state
        after = after.with_state(state, name)
    return after, _way_back(box, after, entry.label, also=tuple(entry.clocks))


def _relived(game: Game[Any], state: Any, entry: Entry, box: Box) -> Any:
    at = entry.at
    for mark in box.history.marks:
        if mark.revision > entry.revision and mark.game == game.name:
            state, _ = game.advance(state, mark.at - at)
            at = mark.at
            with suppress(Refusal):
                state = game.verbs[mark.verb](state, "", World()).state
    return game.advance(state, box.now - at)[0]
