"""The settings and pages for the box itself: key lock, picture, health, and switching off."""

from kiosk.control.parts.hardware import buttons
from kiosk.control.parts.hardware.state import LARGEST_MARGIN, ROTATIONS
from kiosk.control.session import Part, Session
from kiosk.core.commands import nothing_after
from kiosk.core.errors import Refusal
from kiosk.core.fields import Field, Kind
from kiosk.core.game import Done, Verb, World
from kiosk.core.pages import Item, Page, Then, Visit, settings

CHECK_UP = "check-up"
SHUT_DOWN, RESTART = "shut-down", "restart-box"

_TURNS = dict(zip(ROTATIONS, ("None", "A quarter right", "Upside down", "A quarter left"), strict=True))


def _fields(session: Session) -> tuple[Field, ...]:
    chosen, facts = session.box.hardware, session.hardware
    lock = "Ignores stray presses. Hold Start/Pause or Menu to unlock."
    return (
        Field("key_lock", "Key lock", Kind.SWITCH, chosen.key_lock, hint=lock),
        Field(
            "margin",
            "Margin, %",
            Kind.NUMBER,
            chosen.margin,
            high=LARGEST_MARGIN,
            words={"auto": None},
            standing=facts.margin,
            hint="Raise it until all four corners show.",
        ),
        Field(
            "rotation",
            "Turn the picture",
            Kind.CHOICE,
            chosen.rotation,
            words={"auto": None} | {str(degrees): degrees for degrees in ROTATIONS},
            labels={None: f"{_TURNS[facts.rotation]} (auto)", **_TURNS},
            hint="For a screen on its side. Touch turns with it.",
        ),
    )


def _page(session: Session, visit: Visit, world: World) -> Page:
    question = "Erase every game, setting, preset, result and code? This cannot be undone."
    items = [
        *settings(_fields(session), "key_lock"),
        Item("Fit the picture", opens="picture"),
        Item("Check the box", hint="The display, sound, buttons, storage and time.", opens=CHECK_UP),
    ]
    if session.hardware.appliance:
        again = "Restart the box? The game is kept, paused where it is now."
        items += [
            Item("Test the buttons", opens=buttons.TEST),
            Item("Learn a button", hint="Gives any key or remote button a meaning.", opens="learn"),
            Item("Restart the box", command=RESTART, confirm=again, then=Then.CLOCK),
        ]
    return Page("This box", (*items, Item("Erase everything", command="erase-everything", confirm=question)))


def _picture(session: Session, visit: Visit, world: World) -> Page:
    text = ('If the edges are cut off, first try the TV\'s own "Just Scan" or "Screen Fit" setting.',)
    return Page(
        "Fit the picture", settings(_fields(session), "margin", "rotation"), text=text, test_card=True
    )


def _check_up(session: Session, visit: Visit, world: World) -> Page:
    checks = session.hardware.checks
    for check in checks:
        if check.name == visit.text:
            return Page(check.name.capitalize(), text=tuple(filter(None, (check.detail, check.fix))))
    items = tuple(
        Item(
            check.name.capitalize(),
            "OK" if check.ok else "Needs a look",
            check.detail,
            opens=f"{CHECK_UP} {check.name}",
        )
        for check in checks
    )
    return Page("Check the box", items, text=() if checks else ("Checking…",))


def _switching_off(request: str, said: str) -> Verb[Session]:
    def verb(session: Session, text: str, world: World) -> Done[Session]:
        nothing_after(request, text)
        if not session.hardware.appliance:
            raise Refusal("Only an installed box can be switched off from here.")
        return Done(session.requesting(request), said)

    return verb


def _links(session: Session) -> tuple[Item, ...]:
    question = "Switch the box off? The game is kept, paused where it is now."
    off = Item("Shut down", command=SHUT_DOWN, confirm=question, then=Then.CLOCK)
    return (Item("This box", opens="box"), *([off] if session.hardware.appliance else []))


PART = Part(
    verbs={
        SHUT_DOWN: _switching_off(SHUT_DOWN, "Shutting down: unplug it once the picture has gone"),
        RESTART: _switching_off(RESTART, "Restarting the box"),
        **buttons.VERBS,
    },
    pages={"box": _page, "picture": _picture, CHECK_UP: _check_up, **buttons.PAGES},
    fields=_fields,
    record="hardware",
    links=_links,
)
