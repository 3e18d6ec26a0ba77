"""The one dispatcher. Keys, fingers, phones, `send` and rehearsals all change the box through `command`."""

from dataclasses import replace
from typing import Any

from kiosk.control.box import new_box
from kiosk.control.parts.catalogue import PARTS
from kiosk.control.session import Session
from kiosk.control.undo import reverting
from kiosk.control.undo.entries import History
from kiosk.core.commands import first_word, nothing_after
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.fields import Field
from kiosk.core.game import Done, Stage, Verb, World

_MARKED = ("start", "pause")
_SHOW_THE_CLOCK = ("start", "resume", "catch-up")
_GO_HOME = ("game", "new-game", "reset", "erase-everything")
_UNRECORDED = frozenset({"undo", "redo", "resume", "catch-up", "erase-everything"}).union(
    *(p.unrecorded for p in PARTS)
)


def command(session: Session, line: str) -> Done[Session]:
    """Carries out one line, or raises a Rejection and changes nothing."""
    verb, text = first_word(line)
    done = _handler(session, verb)(session, text, session.world)
    # A clock that the command left running at 0:00 ends its segment now.
    after = passing(done.state.sounding(done.cues), 0)
    if after.box != session.box:
        after = _remembered(session, after, verb, done.label or done.said[:1].lower() + done.said[1:])
    if verb in _SHOW_THE_CLOCK or (after.interruption and after.game.reading(after.state).running):
        after = replace(after.showing(()), interruption=None)
    elif verb in _GO_HOME or _situation(after) != _situation(session):
        after = after.at_home()
    return replace(done, state=after.answering(done.said))


def passing(session: Session, elapsed: int) -> Session:
    """Lets time pass for the game in play."""
    game, box = session.game, session.box
    state, cues = game.advance(box.state, elapsed)
    after = session.with_box(states=box.states | {box.game: state}, now=box.now + elapsed).sounding(cues)
    if elapsed and game.stage(state) is Stage.NEW and game.stage(box.state) is not Stage.NEW:
        # The game has put itself away. Only a last move of its clock, perhaps a mistake, can be undone.
        last = tuple(entry for entry in box.history.undo[-1:] if entry.clocks and entry.patch == "[]")
        return after.with_box(history=History(last, (), box.history.marks if last else ())).at_home()
    return after


def _situation(session: Session) -> tuple[str, bool, str]:
    return session.box.game, session.box.chosen, session.game.home(session.state)


def _remembered(before: Session, after: Session, verb: str, label: str) -> Session:
    box = after.box
    if verb in _MARKED:
        box = reverting.marked(box, verb)
    elif verb not in _UNRECORDED and (before.box.chosen or verb != "game"):
        box = reverting.recorded(
            replace(before.box, chosen=box.chosen), box, label, after.games, before.joining
        )
    return replace(after, box=replace(box, revision=before.box.revision + 1), changed_at=box.now)


def _handler(session: Session, verb: str) -> Verb[Session]:
    if verb in _VERBS:
        return _VERBS[verb]
    if verb in session.game.verbs:
        return lambda session, text, world: _played(
            session, session.game.verbs[verb](session.state, text, world)
        )
    for game in session.games.values():
        if verb in game.verbs:
            raise Refusal(f"{verb} is for {game.name}, and this is {session.box.game}.")
    raise Malformed(f"There is no command {quoted(verb)}." if verb else "The command is empty.")


def _played(session: Session, done: Done[Any]) -> Done[Session]:
    state = session.game.replan(session.state, done.state)
    return replace(done, state=session.with_state(state).with_box(chosen=True))


def _set(session: Session, text: str, world: World) -> Done[Session]:
    name, written = first_word(text)
    name = name.replace("-", "_")
    if setting := _named(session.game.fields(session.state), name):
        value = setting.parse(written)
        state = session.game.change(session.state, name, value)
        return _played(session, _changed(state, _named(session.game.fields(state), name) or setting))
    for part in PARTS:
        if setting := _named(part.fields(session), name):
            value = setting.parse(written)
            record = replace(getattr(session.box, part.record), **{name: value})
            return _changed(session.with_box(**{part.record: record}), replace(setting, value=value))
    for other, game in session.games.items():
        if _named(game.fields(session.box.states[other]), name):
            raise Refusal(f"{name} is a setting for {other}, and this is {session.box.game}.")
    raise Malformed(f"There is no setting {quoted(name)}." if name else "Write set NAME VALUE.")


def _named(fields: tuple[Field, ...], name: str) -> Field | None:
    return next((setting for setting in fields if setting.name == name), None)


def _changed(state: Any, setting: Field) -> Done[Any]:
    return Done(state, f"{setting.label}: {setting.shown or 'none'}", f"change to {setting.label}")


def _game(session: Session, text: str, world: World) -> Done[Session]:
    name = text.lower()
    if name not in session.games:
        raise Malformed(f"The game can be {' or '.join(session.games)}, not {quoted(text)}.")
    if name != session.box.game and session.state.clock.running:
        session = session.with_state(session.game.verbs["pause"](session.state, "", world).state)
    return Done(session.with_box(game=name, chosen=True), session.games[name].title, f"switch to {name}")


def _undo(session: Session, text: str, world: World) -> Done[Session]:
    nothing_after("undo", text)
    box, label = reverting.undone(session.box, session.games)
    return Done(replace(session, box=box), f"Undone: {label}")


def _redo(session: Session, text: str, world: World) -> Done[Session]:
    nothing_after("redo", text)
    box, label = reverting.redone(session.box, session.games)
    return Done(replace(session, box=box), f"Redone: {label}")


def _resume(session: Session, text: str, world: World) -> Done[Session]:
    """Goes back to how things stood. That is `start`, unless `start` would end a break or a hold."""
    nothing_after("resume", text)
    state = session.state
    if session.game.verbs["start"](state, "", world).state == replace(state, clock=state.clock.resumed()):
        session = command(session, "start").state
    return Done(session, "Resumed")


def _catch_up(session: Session, text: str, world: World) -> Done[Session]:
    """Resumes an interrupted game as if it had never stopped."""
    nothing_after("catch-up", text)
    away = session.stopped_for
    if not (session.interruption and session.interruption.was_running) or away is None:
        raise Refusal("The box does not know of any time to catch up.")
    after = passing(_resume(session, "", world).state, away)
    return Done(replace(after, cues=session.cues), "Resumed, counting the time since it stopped")


def _erase(session: Session, text: str, world: World) -> Done[Session]:
    nothing_after("erase-everything", text)
    box = replace(new_box(session.games), now=session.box.now)
    return Done(replace(session, box=box).requesting("erase-files"), "Everything is erased")


_VERBS: dict[str, Verb[Session]] = {
    "set": _set,
    "game": _game,
    "undo": _undo,
    "redo": _redo,
    "resume": _resume,
    "catch-up": _catch_up,
    "erase-everything": _erase,
} | {verb: handler for part in PARTS for verb, handler in part.verbs.items()}
