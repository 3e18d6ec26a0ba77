"""The screens that show physical keys as they are pressed, and that give them new meanings."""

from dataclasses import replace

from kiosk.control.parts.hardware.state import Learnt
from kiosk.control.session import Session
from kiosk.core.commands import clean_text, first_word, nothing_after
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.face import Sheet
from kiosk.core.game import Done, PageMaker, Verb, World
from kiosk.core.keys import KEYS
from kiosk.core.pages import Item, Page, Visit

TEST, TEACH = "test-buttons", "teach"
PRESSES_TO_LEAVE = 3
_MOST_LEARNT = 100


def key_title(key: str) -> str:
    return "Start/Pause" if key == "start-pause" else key.capitalize() or "Nothing"


def _test(session: Session, visit: Visit, world: World) -> Page:
    rows = tuple((name, key_title(key), device) for device, name, key in session.hardware.presses)
    text = ("Press any button: the game is not affected. To leave, press one button three times.",)
    return Page(
        "Test the buttons", text=text, sheet=Sheet("", ("Button", "Means", "On"), rows) if rows else None
    )


def _meanings(session: Session, visit: Visit, world: World) -> Page:
    learnt = session.box.hardware.learnt
    items = tuple(
        Item(key_title(key), ", ".join(one.name for one in learnt if one.key == key), opens=f"{TEACH} {key}")
        for key in KEYS
    )
    forget = Item(
        "Forget them all", command="forget-buttons", confirm="Give every key its usual meaning again?"
    )
    return Page("Learn a button", items, buttons=(forget,) if learnt else ())


def _teach(session: Session, visit: Visit, world: World) -> Page:
    if visit.text not in KEYS:
        raise Refusal("That page is not there.")
    title = key_title(visit.text)
    text = (
        f"Now press the key or remote button that is to mean {title}.",
        "Start/Pause, Menu, Esc and the box's own wired buttons cancel.",
    )
    return Page(f"Learn {title}", text=text, back="Cancel")


def _learn(session: Session, text: str, world: World) -> Done[Session]:
    key, rest = first_word(text)
    name, device = first_word(rest)
    if not device:
        raise Malformed("Write learn KEY BUTTON DEVICE, such as: learn bust f9 USB Keyboard.")
    if key not in KEYS:
        raise Malformed(f"There is no key {quoted(key)}: try {', '.join(KEYS)}.")
    new = Learnt(clean_text(device, 256), clean_text(name), key)
    others = [one for one in session.box.hardware.learnt if (one.device, one.name) != (new.device, new.name)]
    if len(others) >= _MOST_LEARNT:
        raise Refusal(f"At most {_MOST_LEARNT} buttons can be learnt.")
    if first_word(session.address)[0] == TEACH:
        session = session.showing(session.places[:-1])
    return Done(_knowing(session, (*others, new)), f"{new.name} now means {key_title(key)}", "learnt button")


def _forget(session: Session, text: str, world: World) -> Done[Session]:
    nothing_after("forget-buttons", text)
    return Done(_knowing(session, ()), "Every key has its usual meaning", "forgetting the buttons")


def _knowing(session: Session, learnt: tuple[Learnt, ...]) -> Session:
    return session.with_box(hardware=replace(session.box.hardware, learnt=learnt))


VERBS: dict[str, Verb[Session]] = {"learn": _learn, "forget-buttons": _forget}
PAGES: dict[str, PageMaker[Session]] = {TEST: _test, "learn": _meanings, TEACH: _teach}
