"""The pages of a box on the card, in each of their states: Wi-Fi, updates and the report."""

from dataclasses import replace

from kiosk.control.menus import views
from kiosk.control.parts.hardware.state import HardwareFacts
from kiosk.control.parts.network import wifi
from kiosk.control.parts.network.requests import Failure, with_wifi
from kiosk.control.parts.network.state import Country, Hotspot, Mode, Network, Radio, Security
from kiosk.control.parts.phones.state import NetworkFacts
from kiosk.control.parts.update import updating
from kiosk.control.parts.update.requests import with_installation, with_update
from kiosk.control.parts.update.state import Bundle
from kiosk.control.parts.usb.state import StickFacts
from kiosk.core.fields import Secret
from kiosk.core.view import Notice
from kiosk.core.words import Text
from tests.club import Club

HALL = "St Mary's Village Hall Guests 5G"
OLD, NEW = "1.0.0-20261201.0900", "1.1.0-20270105.1200"
_OWN = Hotspot("Club Clock 4821", Secret("wmkd-hqmw-zaxe"))
_HEARD = {
    HALL: Security.WPA2,
    "Library": Security.OPEN,
    "Council": Security.UNSUPPORTED,
    "Flat 2": Security.WPA2,
}
_COUNTRIES = (
    Country("DE", "Germany", ("Europe/Berlin", "Europe/Busingen")),
    Country("GB", "United Kingdom", ("Europe/London",)),
)
_NAMED, _AT_HOME, _AT_THE_HALL = "http://clubclock.local/", "http://10.42.0.1/", "http://192.168.178.154/"
_FILES = (f"clubclock-{NEW}.raucb", "other.raucb", "clubclock-report.txt")
_OTHER_KEY = Text("That update was not signed with this box's key. Get one from whoever made the card.")
_DAMAGED = Text("That update is damaged, or the stick was taken out. Copy it to the stick again.")
# What is the same in every language, or is given by the system in the club's own.
OWN_WORDS = (
    *_HEARD,
    *_FILES,
    updating.ENDING,
    *(country.name for country in _COUNTRIES),
    *("GB", "London", "Berlin", "Busingen"),
    *(_OWN.name, _OWN.password.reveal(), _NAMED, f"{_AT_HOME}p/", _AT_HOME, _AT_THE_HALL),
)


def _on_the_card():
    club = Club("poker").wait("0:10")
    session = replace(club.session, hardware=HardwareFacts(True), sticks=StickFacts(True))
    club.session = with_update(with_wifi(session, radio=Radio(Mode.OFF)), version=OLD)
    return club


def _reply(club, reply):
    club.session = club.session.requests[-1].replied(replace(club.session, requests=()), reply)
    return club


def _failure(club, why):
    club.session = club.session.requests[-1].failed(replace(club.session, requests=()), why)
    return club


def _now_on(club, radio, url):
    public = f"{url}p/{club.session.box.phones.public_code}"
    network = NetworkFacts(url, public, few_phones=url == _AT_HOME, named_url=_NAMED)
    club.session = replace(with_wifi(club.session, radio=radio), network=network)
    return club


def _over_the_clock(club):
    session = club.session.showing(())
    notices = (Notice("", words) for words in (wifi.notice(session), updating.notice(session)) if words)
    club.session = replace(session, notices=tuple(notices))
    return club


def _wifi():
    club, own = _on_the_card(), Radio(Mode.HOTSPOT, hotspot=_OWN, prefers_hotspot=True)
    yield "box", club.choose("This box")
    yield "wifi-off", club.choose("Wi-Fi")
    yield "phones-no-network", club.press("back", "back").choose("Phones", "Create codes").wait("0:10")
    yield "own-starting", club.choose("Start the box's own")
    yield "own-failed", _reply(club, Failure.OTHER)
    yield "own", _reply(_now_on(club.choose("Try again"), own, _AT_HOME), None).wait("0:10")
    yield "own-edit-code", club.choose("Next")
    yield "phones-own", club.press("back", "back")
    yield "wifi-own", club.choose("Wi-Fi")
    yield "countries", _reply(club.choose("Join the hall's"), _COUNTRIES)
    yield "zones", club.choose("Germany")
    yield "looking", _reply(club.press("back").choose("Join the hall's"), _COUNTRIES).choose("United")
    yield "none-found", _reply(club, ()).wait("0:10")
    heard = (Network(name.encode(), kind, 90 - 20 * at) for at, (name, kind) in enumerate(_HEARD.items()))
    yield "list", _reply(club.choose("Look again"), tuple(heard))
    yield "list-unusable", club.focus("Council")
    yield "open-question", club.choose("Library")
    yield "by-name", club.press("back").choose("Type a name")
    yield "password", club.press("back").choose(HALL)
    club.press("menu").type("open sesame")
    yield "password-typed", club
    yield "joining", club.press("menu")
    joining = club.session
    for failure in Failure:
        club.session = joining
        yield f"failed-{failure.name.lower()}", _reply(club, failure)
    club.session = joining
    hall = Radio(Mode.HALL, HALL.encode(), (HALL.encode(),), _OWN)
    yield "joined", _reply(_now_on(club, hall, _AT_THE_HALL), None)
    yield "wifi-hall", club.press("back", "back")
    yield "forget", club.choose("Forget a network", HALL)
    club.session = joining
    yield "notice-joining", _over_the_clock(club)
    yield "notice-failed", _over_the_clock(_reply(club, Failure.NO_ADDRESS))
    club.session = joining.showing(())
    yield "notice-joined", _over_the_clock(_reply(_now_on(club, hall, _AT_THE_HALL), None))
    standing_in = replace(hall, mode=Mode.HOTSPOT, joined=b"")
    yield "notice-standing-in", _over_the_clock(_now_on(club.wait("5:00"), standing_in, _AT_HOME))


def _updates():
    club = _on_the_card().choose("This box", "Update")
    yield "update-no-stick", _reply(club, ())
    bundles = Bundle("1", _FILES[0], NEW), Bundle("2", _FILES[1], fault=_OTHER_KEY)
    yield "update-list", _reply(club.choose("Look again"), bundles)
    yield "update-refused", club.choose(_FILES[1])
    yield "update-question", club.press("back").choose("Version")
    club.session = installing = with_installation(club.choose("Yes").session, percent=46)
    yield "update-progress", club
    yield "update-restarting", _reply(club, None)
    club.session = installing
    yield "update-failed", _failure(club, _DAMAGED)
    club.session = installing
    yield "notice-updating", _over_the_clock(club)
    club = _on_the_card().do("start").choose("This box", "Update")
    setback = Text("Version {version} did not start, so the box went back to the one before.", version=NEW)
    club.session = with_update(club.session, setback=setback)
    yield "update-in-a-game", club.wait("0:10")


def _report():
    club = _on_the_card().choose("This box", "Save a report")
    yield "report-no-stick", _failure(club, Text("Put a USB stick into the box, and try again."))
    yield "report-saved", _reply(club.choose("Try again"), _FILES[2])


def upkeep_views():
    return {
        f"card-{name}": views.view(club.session)
        for walk in (_wifi, _updates, _report)
        for name, club in walk()
    }
