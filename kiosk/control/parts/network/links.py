"""The ways into the Wi-Fi pages, for other parts to offer."""

from kiosk.control.parts.network.requests import OWN
from kiosk.control.parts.network.state import Mode, Radio, WifiFacts, name_of
from kiosk.core.pages import Item
from kiosk.core.words import BLANK, Text, Verbatim, Words


def wifi_link(wifi: WifiFacts) -> tuple[Item, ...]:
    radio = wifi.radio
    values = {
        Mode.OFF: Text("Off"),
        Mode.IDLE: Text("Not joined"),
        Mode.HALL: Verbatim(name_of(radio.joined)),
        Mode.HOTSPOT: Text("The box's own"),
    }
    return (Item(Text("Wi-Fi"), values[radio.mode], opens="wifi"),) if wifi.offered else ()


def own_link(wifi: WifiFacts) -> Item:
    radio = wifi.radio
    if radio.mode is Mode.HOTSPOT or (wifi.busy and wifi.change and wifi.change.to is Mode.HOTSPOT):
        return Item(Text("Show how to join the box's Wi-Fi"), opens=OWN)
    return Item(
        Text("Start the box's own Wi-Fi"),
        hint=Text("For the directors' phones: it takes about seven. It needs no router."),
        command="wifi-own",
        confirm=leaving(radio),
        opens=OWN,
    )


def hall_link(wifi: WifiFacts) -> Item:
    """The country comes first, since it decides which channels the radio may use."""
    command, opens = (
        ("wifi-scan", "wifi-list") if wifi.region.country else ("wifi-countries", "wifi-country join")
    )
    hint = Text("For a whole room of phones. You need its password.")
    return Item(Text("Join the hall's Wi-Fi"), hint=hint, command=command, opens=opens, id="hall")


def leaving(radio: Radio) -> Words:
    """The question before the box leaves a network that phones may be on."""
    if radio.mode is Mode.HALL:
        return Text('Phones on "{name}" will lose the box.', name=name_of(radio.joined))
    return Text("Phones on the box's own Wi-Fi will lose the box.") if radio.mode is Mode.HOTSPOT else BLANK
