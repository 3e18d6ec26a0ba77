"""The words of an HTML page: every text, and every attribute that a person reads. $name is not a word."""

import re
from collections.abc import Callable, Iterator
from html import escape
from html.parser import HTMLParser

from kiosk.core.words import Language
from kiosk.language.messages import Message
from kiosk.language.sources.uses import Use

_READ = ("alt", "aria-label", "placeholder", "title")
_WORD = re.compile(r"(?<![$\w])[^\W\d]")


def uses(source: str) -> Iterator[Use]:
    return iter(_Page(source, lambda english: english, "").uses)


def translated(source: str, language: Language) -> str:
    return "".join(_Page(source, lambda english: language.template("", english), language.code).written)


class _Page(HTMLParser):
    """Writes the page out again, with its words put through `say`."""

    def __init__(self, source: str, say: Callable[[str], str], code: str) -> None:
        super().__init__()
        self._say, self._code = say, code
        self.uses: list[Use] = []
        self.written: list[str] = []
        self.feed(source)
        self.close()

    def handle_decl(self, decl: str) -> None:
        self.written.append(f"<!{decl}>")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = "".join(self._attribute(name, value or "") for name, value in attrs)
        self.written.append(f"<{tag}{attributes}>")

    def handle_endtag(self, tag: str) -> None:
        self.written.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        self.written.append(self._said(data))

    def _attribute(self, name: str, value: str) -> str:
        written = self._said(value) if name in _READ else escape(self._code if name == "lang" else value)
        return f' {name}="{written}"'

    def _said(self, text: str) -> str:
        if not _WORD.search(text):
            return escape(text)
        english = " ".join(text.split())
        self.uses.append(Use(self.getpos()[0], Message(english)))
        # A translation's own dollar must not become a place to fill in.
        return escape(text.replace(text.strip(), self._say(english))).replace("$", "&#36;")
