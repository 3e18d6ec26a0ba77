"""Whole set-ups for any game: the built-in presets, the club's named ones, and ones from another box."""

from typing import Any

from kiosk.control.box import SavedPreset
from kiosk.control.session import Part, Session
from kiosk.control.stored.codec import dumps, from_plain, loads, to_plain
from kiosk.core.commands import clean_text
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.fields import Field, Kind
from kiosk.core.game import Done, World
from kiosk.core.pages import Item, Page, Then, Visit

MOST_PRESETS = 100


def _saved(session: Session) -> list[SavedPreset]:
    return [preset for preset in session.box.presets if preset.game == session.box.game]


def _find(session: Session, name: str) -> SavedPreset | None:
    return next((saved for saved in _saved(session) if saved.name.casefold() == name.casefold()), None)


def _name(text: str) -> str:
    if not text:
        raise Malformed("Give the preset's name.")
    return clean_text(text)


def _adopting(session: Session, setup: Any) -> Session:
    game, state = session.game, session.state
    return session.with_state(game.replan(state, game.adopt(state, setup)))


def _load(session: Session, text: str, world: World) -> Done[Session]:
    name, game = _name(text), session.game
    if saved := _find(session, name):
        name, setup = saved.name, from_plain(loads(saved.setup), type(session.state.setup))
    elif name.lower() in game.presets:
        setup = game.preset(session.state, name.lower())
    else:
        raise Refusal(f"{game.title} has no preset {quoted(name)}: try {', '.join(game.presets)}.")
    return Done(_adopting(session, setup), f"Preset: {name}", f"preset {name}")


def _save(session: Session, text: str, world: World) -> Done[Session]:
    name = _name(text)
    if name.lower() in session.game.presets:
        raise Refusal(f"{quoted(name)} is a built-in preset: choose another name.")
    old = _find(session, name)
    others = tuple(preset for preset in session.box.presets if preset is not old)
    if len(others) >= MOST_PRESETS:
        raise Refusal(f"The box holds at most {MOST_PRESETS} presets: delete one first.")
    preset = SavedPreset(session.box.game, name, dumps(to_plain(session.state.setup)))
    said = f"{'Replaced' if old else 'Saved'} preset: {name}"
    return Done(session.with_box(presets=(*others, preset)), said, f"saving preset {name}")


def _delete(session: Session, text: str, world: World) -> Done[Session]:
    old = _find(session, _name(text))
    if not old:
        raise Refusal(f"There is no saved preset {quoted(text)}.")
    others = tuple(preset for preset in session.box.presets if preset is not old)
    return Done(session.with_box(presets=others), f"Deleted preset: {old.name}", f"deleting {old.name}")


def _load_setup(session: Session, text: str, world: World) -> Done[Session]:
    """Takes {"game": NAME, "setup": {...}} for the game in play."""
    given = loads(text)
    if not isinstance(given, dict) or not isinstance(given.get("game"), str) or "setup" not in given:
        raise Malformed("A set-up needs its game and its settings.")
    if given["game"] != session.box.game:
        raise Refusal(f"That set-up is for {quoted(given['game'])}: switch to that game first.")
    setup = from_plain(given["setup"], type(session.state.setup))
    return Done(_adopting(session, setup), "Set-up loaded", "loading a set-up")


def _page(session: Session, visit: Visit, world: World) -> Page:
    saved = _saved(session)
    choices = {preset.name: "" for preset in saved} | dict(session.game.presets)
    items = tuple(
        Item(name if not about else name.capitalize(), about, command=f"preset {name}", then=Then.BACK)
        for name, about in choices.items()
    )
    name = Field("name", "Name for this set-up", Kind.TEXT, "", hint="Such as Tuesday Pairs.")
    save = Item(
        "Save this set-up", hint="Keeps every setting under a name.", command="save-preset", field=name
    )
    delete = (Item("Delete a preset", opens="delete-preset"),) if saved else ()
    return Page("Presets", (*items, save, *delete))


def _delete_page(session: Session, visit: Visit, world: World) -> Page:
    items = (
        Item(
            saved.name, command=f"delete-preset {saved.name}", confirm=f"Delete {saved.name}?", then=Then.BACK
        )
        for saved in _saved(session)
    )
    return Page("Delete a preset", tuple(items))


PART = Part(
    verbs={"preset": _load, "save-preset": _save, "delete-preset": _delete, "load-setup": _load_setup},
    pages={"presets": _page, "delete-preset": _delete_page},
    links=lambda session: (Item("Presets", opens="presets"),),
)
