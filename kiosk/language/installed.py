"""The languages that this box has: English, and one for each .po file in assets/locale."""

from pathlib import Path

from kiosk.core.errors import Refusal, quoted
from kiosk.core.words import ENGLISH, Language, Text
from kiosk.resources import ASSETS

LOCALE = ASSETS / "locale"


def codes(folder: Path = LOCALE) -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in folder.glob("*.po"))]


def load(code: str, folder: Path = LOCALE) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    if code not in codes(folder):
        raise Refusal(Text("This box has no language called {code}.", code=quoted(code)))
    # Only now, so that an English box spends neither time nor memory on Babel.
    from kiosk.language.catalogue import Catalogue

    return Catalogue(folder / f"{code}.po")
