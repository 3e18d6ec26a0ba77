"""What a backup of the whole box holds, and how it is put back.

Codes, the undo history and the settings that belong to one TV stay out of it.
"""

from dataclasses import replace
from typing import Any

from kiosk.control.box import Box, box_from_plain
from kiosk.control.parts.presets import MOST_PRESETS
from kiosk.control.parts.sound import PART as SOUND
from kiosk.control.session import Session
from kiosk.control.stored.codec import from_plain, loads, to_plain
from kiosk.core.commands import clean_text
from kiosk.core.errors import Malformed, Refusal
from kiosk.core.game import Done, Game, World

_PARTS = ("game", "states", "presets", "sound")
_DAMAGED = "That backup is damaged, or was not made by Club Clock."


def backup_contents(box: Box) -> dict[str, Any]:
    return {name: to_plain(getattr(box, name)) for name in _PARTS}


def restore_backup(session: Session, text: str, world: World) -> Done[Session]:
    """Replaces each game, paused. Presets of the box's own stay, unless the backup has their names."""
    plain = loads(text)
    if not isinstance(plain, dict) or not all(name in plain for name in _PARTS):
        raise Malformed(_DAMAGED)
    found = box_from_plain({name: plain[name] for name in _PARTS}, session.games)
    if found.game not in plain["states"]:
        raise Malformed(_DAMAGED)
    # A game that the backup has never heard of is left as it is.
    states = session.box.states | {
        name: _checked(game, found.states[name], world)
        for name, game in session.games.items()
        if name in plain["states"]
    }
    brought = [preset for preset in found.presets if preset.game in session.games]
    for preset in brought:
        from_plain(loads(preset.setup), type(states[preset.game].setup))
        clean_text(preset.name)
    presets = {(preset.game, preset.name.casefold()): preset for preset in (*session.box.presets, *brought)}
    if len(presets) > MOST_PRESETS:
        raise Refusal(f"The box holds at most {MOST_PRESETS} presets: delete some first.")
    after = session.with_box(
        game=found.game,
        chosen=True,
        states=states,
        presets=tuple(presets.values()),
        sound=found.sound,
    )
    for setting in SOUND.fields(after):
        setting.parse(setting.text)
    return Done(replace(after, interruption=None), "Backup restored", "restoring a backup")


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
