"""Finds the page at an address, and makes the ones that frame every game: the main menu and the questions."""

from collections.abc import Mapping
from dataclasses import replace

from kiosk.control.parts.catalogue import PARTS
from kiosk.control.session import OLD, Session
from kiosk.core.commands import first_word
from kiosk.core.durations import MINUTE, hours_minutes_seconds, minutes_seconds
from kiosk.core.errors import Refusal
from kiosk.core.game import PageMaker, Stage, World
from kiosk.core.pages import Item, Page, Then, Visit

_SETTLED = MINUTE


def page(session: Session, address: str, draft: Mapping[str, str] | None = None) -> Page:
    """Raises a Refusal where there is no such page, or no longer."""
    name, text = first_word(address)
    visit = Visit(text, draft or {})
    if name in session.game.pages:
        return session.game.pages[name](session.state, visit, session.world)
    if name in _PAGES:
        return _PAGES[name](session, visit, session.world)
    raise Refusal("That page is not there.")


def question(item: Item) -> Page:
    """No has the focus, so that a double press cannot answer yes."""
    no = Item("No, leave it as it is", then=Then.BACK, first=True)
    yes = replace(item, label=f"Yes: {item.label}", value="", hint="", confirm="", first=False)
    return Page("Are you sure?", (no, yes), text=(item.confirm,))


def start_or_pause(session: Session) -> str:
    return "pause" if session.game.reading(session.state).running else "start"


def undo_item(session: Session) -> Item:
    """Well into a game, a stray Undo must not take back the set-up, or bring back last week's game."""
    item = Item("Undo", command="undo", then=Then.CLOCK)
    if not session.box.history.undo:
        return item
    last = session.box.history.undo[-1]
    playing = session.game.stage(session.state) is Stage.UNDER_WAY
    doubtful = playing and last.before_play and session.box.now - last.at > _SETTLED
    question = f"Undo: {last.label}? That was before this game began." if doubtful else ""
    return replace(item, value=last.label, confirm=question)


def resume_offer(session: Session) -> str:
    reading = session.game.reading(session.state)
    time = "" if reading.remaining is None else f" at {minutes_seconds(reading.remaining)}"
    return f"Resume {reading.place}{time}"


def _main(session: Session, visit: Visit, world: World) -> Page:
    history, verb, own = session.box.history, start_or_pause(session), session.game.menu(session.state)
    redo = tuple(Item("Redo", entry.label, command="redo", then=Then.CLOCK) for entry in history.redo[-1:])
    switches = tuple(
        Item(f"Switch to {name}", hint="This game is paused and kept as it is.", command=f"game {name}")
        for name in session.games
        if name != session.box.game
    )
    items = (
        undo_item(session),
        *redo,
        Item(verb.capitalize(), command=verb, then=Then.CLOCK, first=not any(item.first for item in own)),
        *own,
        *(link for part in PARTS for link in part.links(session)),
        *switches,
    )
    return Page("Menu", items, buttons=(Item("Help", opens="help"),), back="Close")


def _choose(session: Session, visit: Visit, world: World) -> Page:
    games = session.games.values()
    items = tuple(Item(game.title, command=f"game {game.name}", opens=game.welcome) for game in games)
    return Page(f"{' or '.join(session.games).capitalize()}?", items, back="")


def _resume(session: Session, visit: Visit, world: World) -> Page:
    found = session.interruption
    if not found:
        raise Refusal("No game is waiting to be resumed.")
    away = session.stopped_for
    old = away is not None and away > OLD
    ask = "" if old else "End the game that was under way, and begin a new one?"
    items = [
        Item(resume_offer(session), command="resume", then=Then.CLOCK),
        Item("New game", command="new-game", confirm=ask, opens=session.game.welcome, first=old),
    ]
    # Last, since it can appear while the director is choosing.
    if found.was_running and away is not None and not old:
        label = f"Resume, counting the {hours_minutes_seconds(away)} since it stopped"
        items.append(Item(label, command="catch-up", then=Then.CLOCK))
    text = ("A game was under way when the box was switched off. It is paused where it stopped.",)
    return Page("Welcome back", tuple(items), text=text, back="Show the clock")


_PAGES: dict[str, PageMaker[Session]] = {"menu": _main, "choose": _choose, "resume": _resume} | {
    name: maker for part in PARTS for name, maker in part.pages.items()
}
