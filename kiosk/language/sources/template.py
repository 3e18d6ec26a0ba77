"""The template catalogue: every message in a checkout, for a translator to fill in."""

from pathlib import Path

from babel.messages import Catalog

from kiosk.language.sources import javascript, markup, python

_READERS = {
    "kiosk/**/*.py": python.uses,
    "assets/web/**/*.js": javascript.uses,
    "assets/web/**/*.html": markup.uses,
}


def extract(root: Path) -> tuple[Catalog, list[str]]:
    """With the faults that keep a message out of it, each as FILE:LINE: FAULT."""
    catalogue, faults = Catalog(project="Club Clock", charset="utf-8"), []
    plurals: dict[tuple[str, str], str] = {}
    for pattern, uses in _READERS.items():
        for path in sorted(root.glob(pattern)):
            name = path.relative_to(root).as_posix()
            for line, (english, plural, context), fault in sorted(uses(path.read_text(encoding="utf-8"))):
                if plural and plurals.setdefault((context, english), plural) != plural:
                    fault = "this singular has another plural elsewhere"
                if fault:
                    faults.append(f"{name}:{line}: {fault}")
                else:
                    key = (english, plural) if plural else english
                    catalogue.add(key, locations=[(name, line)], context=context or None)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "10% of" for one
    return catalogue, faults
