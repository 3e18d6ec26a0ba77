"""Typing on a list of names: the letters find one, and never act as the clock's keys."""

from dataclasses import replace

from kiosk.control.menus import navigation
from kiosk.control.session import Session, Typing
from kiosk.core.errors import quoted
from kiosk.core.fields import Kind
from kiosk.core.keys import ERASE, Stroke
from kiosk.core.names import folded
from kiosk.core.words import BLANK, Text


def types(session: Session, stroke: Stroke) -> bool:
    place, char = session.places[-1], stroke.char
    if stroke.pad or not char or not navigation.current(session).page.searchable:
        return False
    if place.typed:
        return char == ERASE or char.isprintable()
    # On a page that was only offered, B again is another bust and Z takes it back. A capital begins a name.
    still_a_key = place.offered and char.islower() and stroke.key in (place.offered_by, "undo")
    return char.isalpha() and not still_a_key


def typed(session: Session, char: str) -> Session:
    """Moves to the first name that fits. Letters that fit none begin the page's text field, if it has one."""
    shown, text = navigation.current(session), session.places[-1].typed
    text = text[:-1] if char == ERASE else text + char
    rows = [(at, folded(str(item.label))) for at, item in enumerate(shown.page.items) if not item.field]
    found = [at for at, label in rows if label.startswith(folded(text))]
    found += [at for at, label in rows if f" {folded(text)}" in label]
    if found:
        *under, top = navigation.focused(session, found[0]).places
        return replace(session, places=(*under, replace(top, typed=text))).answering(
            Text("Finding: {text}", text=text) if text else BLANK
        )
    for item in (*shown.page.items, *shown.buttons):
        if item.field and item.field.kind is Kind.TEXT:
            typing = Typing(item, item.field, text, selected=False)
            return navigation.editing(navigation.focused(session, shown.focus), typing)
    # The page is taken up all the same, so that the rest of the name stays off the clock.
    reason = Text("No name here begins with {text}.", text=quoted(text))
    return navigation.focused(session, shown.focus).answering(reason, refused=True)
