"""What the director's remote offers: its buttons, from the game's own keys, and its set-up menu."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from kiosk.control.menus import pages, views
from kiosk.control.session import Session
from kiosk.core.commands import first_word
from kiosk.core.face import Sheet
from kiosk.core.game import Binding
from kiosk.core.pages import Item, Page

# Where two remotes give one of these at once, both count. Anything else might be the same thought twice.
_ADDS_UP = ("start", "pause", "adjust", "bust", "rebuy", "add-on", "register")
_COUNTS = ("register", "rebuy", "add-on")
_HAS_ITS_OWN_PLACE = ("start-pause", "start", "pause", "undo", "bust", "left", "right", "up", "down", "menu")
_ON_THE_CLOCK = (*_ADDS_UP, "overrule", "undo", "next", "previous", "restart", "round-down", "call-move")


@dataclass(frozen=True)
class Key:
    label: str
    command: str = ""
    opens: str = ""
    confirm: str = ""
    guarded: bool = False  # refused if the game has changed since the phone last saw it
    detail: str = ""
    style: str = ""


def buttons(session: Session) -> dict[str, list[Key]]:
    """By the name of their row."""
    game, state = session.game, session.state
    bindings, menu = game.bindings(state), {item.label: item for item in game.menu(state)}
    history = session.box.history
    undo = replace(_giving("undo"), detail=history.undo[-1].label if history.undo else "")
    dock = [undo, replace(_giving(pages.start_or_pause(session)), style="primary")]
    if "bust" in bindings:
        dock.append(replace(_bound(bindings["bust"]), style="bust"))
    counts = [_as_in(menu, _bound(bindings[key])) for key in _COUNTS if key in bindings]
    others = [
        replace(_bound(binding), label=control.label)
        for control in game.controls(state)
        if control.key not in (*_HAS_ITS_OWN_PLACE, *_COUNTS)
        and (binding := control.binding or bindings.get(control.key))
        and binding.opens != "settings"  # beside the Set-up button, it would be a second door to one room
    ]
    pressing = [key for key in others if key.label in menu and menu[key.label].first]
    own_step = bindings.get("up", Binding()).command.partition("adjust +")[2]
    steps = list(dict.fromkeys(filter(None, (own_step, "1:00", "2:00"))))
    changes = [*(f"-{step}" for step in reversed(steps)), *(f"+{step}" for step in steps)]
    return {
        "prompts": [replace(key, detail=menu[key.label].value) for key in pressing],
        "extras": counts + [key for key in others if key not in pressing],
        "times": [replace(_giving(f"adjust {change}"), label=change.replace("-", "−")) for change in changes],
        "jumps": [_giving(line) for line in ("previous", "restart", "next")],
        "dock": dock,
    }


def question(session: Session) -> str:
    """The page that the box needs answered before anything else, if any."""
    return "choose" if not session.box.chosen else "resume" if session.interruption else ""


def page(session: Session, address: str, draft: Mapping[str, str], has_files: bool) -> Page:
    """The box's page. The main menu trades what the remote has buttons for, for what only a phone can do."""
    shown = pages.page(session, address, draft)
    if address != "menu":
        return shown
    kept = [item for item in shown.items if first_word(item.command)[0] not in _ON_THE_CLOCK]
    own = (
        *((Item("Import and export", opens="@files"),) if has_files else ()),
        Item("Background picture", opens="@picture"),
        Item("Share and back up", opens="@share"),
    )
    at = next(at for at, item in enumerate(kept) if item.opens == "phones")
    return replace(shown, title="Set-up", items=(*kept[:at], *own, *kept[at:], *shown.buttons), buttons=())


def schedule(session: Session) -> Sheet:
    """The game's plan, under the event's name where it has one."""
    plan = session.game.schedule(session.state)
    return replace(plan, title=views.face(session).title or plan.title)


def _giving(line: str) -> Key:
    verb, _ = first_word(line)
    label = verb.capitalize() if verb == "add-on" else verb.replace("-", " ").capitalize()
    return Key(label, line, guarded=verb not in _ADDS_UP)


def _as_in(menu: Mapping[str, Item], key: Key) -> Key:
    """Where the menu would ask first, as for a rebuy after the cut-off, so does the button."""
    item = menu.get(key.label)
    return replace(key, command=item.command, confirm=item.confirm) if item and item.confirm else key


def _bound(binding: Binding) -> Key:
    """What takes a long press on the box takes a question on the phone."""
    if binding.opens:
        return replace(_giving(binding.opens), command="", opens=binding.opens)
    if binding.command:
        return _giving(binding.command)
    key = _giving(binding.held)
    return replace(key, confirm=f"{key.label} now?")
