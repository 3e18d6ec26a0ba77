"""The Wi-Fi page, and what the TV says of a change that was asked for from elsewhere."""

from kiosk.control.parts.network import hall, own, region, verbs
from kiosk.control.parts.network.links import hall_link, leaving, own_link
from kiosk.control.parts.network.requests import FOLLOWED_ON, OWN
from kiosk.control.parts.network.state import Change, Mode, name_of
from kiosk.control.session import Part, Session
from kiosk.core.durations import MINUTE
from kiosk.core.game import World
from kiosk.core.pages import Item, Page, Visit
from kiosk.core.words import BLANK, Text, Words

_OUTCOME_SHOWS = 3 * MINUTE  # time to move a phone to another network


def _page(session: Session, visit: Visit, world: World) -> Page:
    wifi = verbs.facts(session)
    radio, change = wifi.radio, wifi.change
    items = [own_link(wifi), hall_link(wifi), region.link(session)]
    if radio.mode is Mode.HOTSPOT:
        again = Text("Every phone will have to join again.")
        items.append(Item(Text("Replace its password"), command="wifi-own anew", confirm=again, opens=OWN))
    if radio.known:
        items.append(Item(Text("Forget a network"), opens="wifi-known"))
    if radio.mode is not Mode.OFF:
        items.append(Item(Text("Switch Wi-Fi off"), command="wifi-off", confirm=leaving(radio)))
    standing = Text("Changing…") if wifi.busy else hall.whereabouts(radio)
    trouble = change.trouble if change and _is_recent(session, change) else BLANK
    return Page(Text("Wi-Fi"), tuple(items), text=tuple(filter(None, (trouble, standing))))


def _is_recent(session: Session, change: Change) -> bool:
    return change.ended_at is None or session.box.now - change.ended_at < _OUTCOME_SHOWS


def notice(session: Session) -> Words:
    """A phone that asked for a change is cut off by it, so the TV tells the outcome over the clock."""
    radio, change = session.wifi.radio, session.wifi.change
    if not change or change.seen or not _is_recent(session, change):
        return Text("The hall's Wi-Fi is out of reach: the box's own is on") if radio.standing_in else BLANK
    if session.address == FOLLOWED_ON.get(change.to):
        return BLANK
    if change.trouble:
        return change.trouble
    if change.to is Mode.HOTSPOT and radio.mode is Mode.HOTSPOT:
        return Text("The box's own Wi-Fi is on: see Menu, then Phones")
    if change.to is not Mode.HALL:
        return BLANK
    name = name_of(change.ssid)
    if change.ended_at is None:
        return Text('Joining "{name}"', name=name)
    if url := session.network.url:
        return Text('Joined "{name}": open {url}', name=name, url=url)
    return Text('Joined "{name}"', name=name)


_VERBS = verbs.VERBS | region.VERBS
PART = Part(
    verbs=_VERBS,
    unrecorded=frozenset(_VERBS),
    pages={"wifi": _page, OWN: own.page, **hall.PAGES, **region.PAGES},
)
