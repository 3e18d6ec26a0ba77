"""The page that starts the box's own Wi-Fi, and lets a phone join it."""

from kiosk.control.parts.network.state import Hotspot, Mode
from kiosk.control.parts.network.verbs import facts
from kiosk.control.parts.phones import codes
from kiosk.control.session import Session
from kiosk.core.errors import Refusal
from kiosk.core.game import World
from kiosk.core.pages import Item, Page, Visit
from kiosk.core.words import Text

_TITLE = Text("The box's own Wi-Fi")


def page(session: Session, visit: Visit, world: World) -> Page:
    wifi = facts(session)
    change = wifi.change if wifi.change and wifi.change.to is Mode.HOTSPOT else None
    if change and wifi.busy:
        later = Text("The TV will show its name and password.")
        return Page(_TITLE, text=(Text("Starting…"), later))
    hotspot = wifi.radio.hotspot
    if wifi.radio.mode is Mode.HOTSPOT and hotspot:
        text = (
            Text("Scan the code on the TV with your phone's camera, or join by hand."),
            Text("Name: {name}", name=hotspot.name),
            Text("Password: {password}", password=hotspot.password.reveal()),
            Text("If the phone says that there is no internet, stay connected."),
        )
        onward = codes.edit_code_address(session) if session.box.phones.edit_code else "phones"
        buttons = (Item(Text("Next: open the remote"), opens=onward, first=True),)
        return Page(_TITLE, text=text, qr=_invitation(hotspot), buttons=buttons)
    if change and change.trouble:
        return Page(_TITLE, (Item(Text("Try again"), command="wifi-own"),), text=(change.trouble,))
    raise Refusal(Text("The box's own Wi-Fi is not on."))


def _invitation(hotspot: Hotspot) -> str:
    """What a phone's camera takes as a network to join."""
    escapes = {ord(char): f"\\{char}" for char in '\\;,:"'}
    return (
        f"WIFI:T:WPA;S:{hotspot.name.translate(escapes)};P:{hotspot.password.reveal().translate(escapes)};;"
    )
