"""What a backup of the whole box holds, and how it is put back.

Codes, the undo history and the settings that belong to one TV stay out of it. In a backup, the club's nights
and regulars sit inside the state of the game that keeps them.
"""

from dataclasses import replace
from typing import Any

from kiosk.control.box import box_from_plain
from kiosk.control.clock import FIRST
from kiosk.control.parts.presets import MOST_PRESETS
from kiosk.control.parts.sound import PART as SOUND
from kiosk.control.session import Session
from kiosk.control.stored import inline_nights
from kiosk.control.stored.codec import from_plain, loads, to_plain, to_portable
from kiosk.core.commands import stored_text
from kiosk.core.errors import Malformed, Refusal
from kiosk.core.game import Done, Game, World
from kiosk.core.words import Text

_PARTS = ("game", "states", "presets", "sound")
_DAMAGED = Text("That backup is damaged, or was not made by Club Clock.")


def backup_contents(session: Session) -> dict[str, Any]:
    states = to_portable(session.clock.states)
    for name, game in session.games.items():
        if game.keeps_nights:
            states[name] |= inline_nights.written(session.archive)
    presets, sound = to_plain(session.box.presets), to_plain(session.box.sound)
    return {"game": session.clock.game, "states": states, "presets": presets, "sound": sound}


def restore_backup(session: Session, text: str, world: World) -> Done[Session]:
    """Replaces each game, paused. Presets of the box's own stay, unless the backup has their names."""
    plain = loads(text)
    if not isinstance(plain, dict) or not all(name in plain for name in _PARTS):
        raise Malformed(_DAMAGED)
    given, archive = from_plain(plain["states"], dict[str, dict[str, Any]]), session.archive
    for name, game in session.games.items():
        if game.keeps_nights and name in given:
            archive = inline_nights.read(given[name], archive)
            given[name] = inline_nights.without(given[name])
    clocks = {FIRST: {"id": FIRST, "game": plain["game"], "states": given}}
    found = box_from_plain(
        {"clocks": clocks, "presets": plain["presets"], "sound": plain["sound"]}, session.games
    )
    clock = found.clocks[FIRST]
    if clock.game not in given:
        raise Malformed(_DAMAGED)
    # A game that the backup has never heard of is left as it is.
    states = session.clock.states | {
        name: _checked(game, clock.states[name], world)
        for name, game in session.games.items()
        if name in given
    }
    brought = [preset for preset in found.presets if preset.game in session.games]
    for preset in brought:
        from_plain(loads(preset.setup), type(states[preset.game].setup))
        stored_text(preset.name)
    presets = {(preset.game, preset.name.casefold()): preset for preset in (*session.box.presets, *brought)}
    if len(presets) > MOST_PRESETS:
        raise Refusal(Text("The box holds at most {most} presets: delete some first.", most=MOST_PRESETS))
    after = session.with_box(presets=tuple(presets.values()), sound=found.sound).with_archive(archive)
    after = after.with_clock(game=clock.game, chosen=True, states=states)
    for setting in SOUND.fields(after):
        setting.parse(setting.text)
    return Done(replace(after, interruption=None), Text("Backup restored"), Text("restoring a backup"))


def _checked(game: Game[Any], state: Any, world: World) -> Any:
    """A state that the game cannot show must never reach the box, where it would be saved."""
    try:
        state = game.switched_on(state)
        game.check(state)
        if state.clock.running:
            state = game.verbs["pause"](state, "", world).state
        game.face(state, world)
        game.status(state, False)
        game.advance(state, 0)
    except (ArithmeticError, LookupError, StopIteration, TypeError, ValueError) as error:
        raise Malformed(_DAMAGED) from error
    return state
