"""The machine's country and time zone. The clock sets each by starting a unit named after the value."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from kiosk.control.parts.network.state import Country, Region
from kiosk.core.errors import Refusal
from kiosk.core.words import Text
from kiosk.devices.system import systemd


class Regions:
    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root

    def current(self) -> Region:
        country = ""
        with suppress(OSError):
            country = (self._root / "var/lib/clubclock-region/country").read_text(errors="replace").strip()
        return Region(country, os.path.realpath(self._root / "etc/localtime").partition("/zoneinfo/")[2])

    def countries(self, language: str) -> tuple[Country, ...]:
        """In the order of their names."""
        from babel import Locale, UnknownLocaleError

        zones: dict[str, list[str]] = {}
        try:
            table = (self._root / "usr/share/zoneinfo/zone.tab").read_text()
        except OSError:
            raise Refusal(Text("The system has no list of countries.")) from None
        for code, zone in re.findall(r"(?m)^([A-Z]{2})\t\S+\t(\S+)", table):
            zones.setdefault(code, []).append(zone)
        try:
            names = Locale.parse(language).territories
        except (UnknownLocaleError, ValueError):
            names = Locale("en").territories
        found = (Country(code, names.get(code, code), tuple(its)) for code, its in zones.items())
        return tuple(sorted(found, key=lambda country: normalize("NFD", country.name.casefold())))

    async def set(self, region: Region) -> None:
        if not await systemd.start(f"clubclock-country@{_escaped(region.country)}.service"):
            raise Refusal(Text("The system would not set the country."))
        if not await systemd.start(f"clubclock-zone@{_escaped(region.zone)}.service"):
            raise Refusal(Text("The system would not set the time zone."))
        time.tzset()


def _escaped(value: str) -> str:
    """As systemd-escape has it."""
    return re.sub(r"[^\w/]", lambda char: f"\\x{ord(char[0]):02x}", value).replace("/", "-")
