"""What the box does with the game it finds at start. Nothing here makes a sound."""

from dataclasses import dataclass, replace

from kiosk.control import dispatch
from kiosk.control.box import Box, Games
from kiosk.control.session import OLD, Interruption, Place, Session
from kiosk.control.undo.entries import History
from kiosk.core.durations import MINUTE
from kiosk.core.game import Stage, World

_BRIEF = 2 * MINUTE


@dataclass(frozen=True)
class Absence:
    same_boot: bool
    length: int | None  # since the last save; across a boot, known only where both times can be trusted


def recovered(games: Games, box: Box, absence: Absence) -> Session:
    session = _recovered(Session(games, box if absence.same_boot else _put_away(box, games)), absence)
    if session.game.stage(box.state) is Stage.FINISHED and not absence.same_boot:
        session = session.showing((Place(session.game.welcome),))
    return replace(session, cues=(), answer=None)


def _recovered(session: Session, absence: Absence) -> Session:
    away, stage = absence.length, session.game.stage(session.state)
    running = session.state.clock.running
    recent = absence.same_boot and away is not None and away <= OLD
    if recent and running and stage is not Stage.FINISHED and away is not None:
        if away <= _BRIEF or session.game.catches_up:
            return dispatch.passing(session, away).at_home()
        return _switched_on(_paused(session)).at_home()
    session = _switched_on(session)
    if recent or session.game.stage(session.state) is not Stage.UNDER_WAY:
        return session.at_home()
    found = Interruption(session.game.reading(session.state).running, None)
    return dated(replace(_paused(session), interruption=found, places=(Place("resume"),)), away)


def dated(session: Session, away: int | None) -> Session:
    """Tells an interruption how long ago its game stopped. A box often learns the time late."""
    if not session.interruption or away is None:
        return session
    return replace(session, interruption=replace(session.interruption, stopped_at=session.box.now - away))


def _paused(session: Session) -> Session:
    """A game that is waiting for `start` is already standing still, and stays as it is."""
    return (
        dispatch.command(session, "pause").state if session.game.reading(session.state).running else session
    )


def _put_away(box: Box, games: Games) -> Box:
    """With a new game in place of each finished one."""
    for name, game in games.items():
        if game.stage(state := box.states[name]) is Stage.FINISHED:
            fresh = game.replan(state, game.verbs["new-game"](state, "", World()).state)
            box = replace(box.with_state(fresh, name), history=History())
    return box


def _switched_on(session: Session) -> Session:
    box = session.box
    states = box.states | {name: game.switched_on(box.states[name]) for name, game in session.games.items()}
    return session if states == box.states else session.with_box(states=states, history=History())
