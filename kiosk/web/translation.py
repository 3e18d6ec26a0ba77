"""The phones' pages in the box's language. Each holds its scripts' words, so no catalogue is fetched."""

import json
from functools import cache, lru_cache

from kiosk.core.words import ENGLISH, Language
from kiosk.language.messages import COUNTS, Message
from kiosk.resources import ASSETS

PAGES = ASSETS / "web"


@lru_cache(maxsize=8)
def page(name: str, language: Language) -> str:
    source = (PAGES / name).read_text(encoding="utf-8")
    if language is ENGLISH:
        return source
    from kiosk.language.sources import markup

    words = json.dumps(dict(_entry(message, language) for message in _in_scripts()), ensure_ascii=False)
    # No translation may end the element, or be taken for a place in the page's template.
    words = words.replace("<", r"\u003c").replace("$", r"\u0024")
    element = f'<script type="application/json" id="catalogue">{words}</script>'
    return markup.translated(source, language).replace("</head>", f"{element}</head>")


@cache
def _in_scripts() -> list[Message]:
    from kiosk.language.sources import javascript

    scripts = (path.read_text(encoding="utf-8") for path in PAGES.rglob("*.js"))
    return sorted({use.message for script in scripts for use in javascript.uses(script) if not use.fault})


def _entry(message: Message, language: Language) -> tuple[str, object]:
    """As dom.js reads it. A phone may not evaluate the plural rule, so it is told each count's form."""
    english, plural, context = message
    if not plural:
        return f"{context}|{english}", language.template(context, english)
    by_count = [language.plural(english, plural, count) for count in COUNTS]
    forms = list(dict.fromkeys(by_count))
    return f"{english}|{plural}", {
        "forms": forms,
        "chosen": "".join(str(forms.index(form)) for form in by_count),
    }
