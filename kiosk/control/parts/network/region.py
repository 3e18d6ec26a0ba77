"""Choosing the country, which the radio obeys, and the time zone. After "join", the networks follow."""

from kiosk.control.parts.network.requests import ListCountries, SetRegion, with_wifi
from kiosk.control.parts.network.state import Country, Region
from kiosk.control.parts.network.verbs import facts, scanning
from kiosk.control.parts.phones.codes import with_phones
from kiosk.control.session import Session
from kiosk.core.commands import first_word, nothing_after
from kiosk.core.errors import Refusal, quoted
from kiosk.core.game import Done, World
from kiosk.core.pages import Item, Page, Then, Visit
from kiosk.core.words import BLANK, Text, Verbatim, joined


def link(session: Session) -> Item:
    country = session.wifi.region.country
    value = joined(" · ", (country, _city(_zone(session)))) if country else BLANK
    return Item(Text("Country and time zone"), value, command="wifi-countries", opens="wifi-country")


def _zone(session: Session) -> str:
    return session.box.phones.time_zone or session.wifi.region.zone


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def _country(session: Session, code: str) -> Country:
    found = next((country for country in facts(session).countries if country.code == code.upper()), None)
    if not found:
        raise Refusal(Text("There is no country with the code {code}.", code=quoted(code)))
    return found


def _choosing(country: Country, zone: str, joins: bool, label: str) -> Item:
    return Item(
        Verbatim(label),
        command=f"wifi-region {country.code} {zone}{' join' * joins}",
        then=Then.BACK,
        opens="wifi-list" if joins else "",
    )


def _countries_page(session: Session, visit: Visit, world: World) -> Page:
    """The likeliest comes first: the one that is set, or else the one of the time zone that a phone gave."""
    wifi, zone, joins = facts(session), _zone(session), visit.text == "join"

    def listed(country: Country) -> Item:
        if len(country.zones) == 1 or (joins and zone in country.zones):
            return _choosing(
                country, zone if zone in country.zones else country.zones[0], joins, country.name
            )
        return Item(
            Verbatim(country.name), opens=f"wifi-zone {country.code} {visit.text}".strip(), then=Then.BACK
        )

    ranked = sorted(wifi.countries, key=lambda one: (one.code != wifi.region.country, zone not in one.zones))
    text = () if ranked else (Text("Reading…"),)
    return Page(Text("Which country is the box in?"), tuple(map(listed, ranked)), text=text, searchable=True)


def _zones_page(session: Session, visit: Visit, world: World) -> Page:
    code, onward = first_word(visit.text)
    country = _country(session, code)
    zones = sorted(country.zones, key=lambda zone: zone != _zone(session))
    items = tuple(_choosing(country, zone, onward == "join", _city(zone)) for zone in zones)
    return Page(Text("Which city keeps the same time?"), items, searchable=True)


def _list_countries(session: Session, text: str, world: World) -> Done[Session]:
    nothing_after("wifi-countries", text)
    facts(session)
    return Done(session.requesting(ListCountries()), BLANK)


def _set(session: Session, text: str, world: World) -> Done[Session]:
    code, rest = first_word(text)
    country, (zone, _, onward) = _country(session, code), rest.partition(" ")
    if zone not in country.zones:
        raise Refusal(Text("That country has no time zone {zone}.", zone=quoted(zone)))
    region = Region(country.code, zone)
    after = with_wifi(with_phones(session, time_zone=zone), region=region).requesting(SetRegion(region))
    said = joined(" · ", (country.name, _city(zone)))
    return Done(scanning(after) if onward == "join" else after, said)


VERBS = {"wifi-countries": _list_countries, "wifi-region": _set}
PAGES = {"wifi-country": _countries_page, "wifi-zone": _zones_page}
