"""Places, field sizes and percentages, as payout tables write them."""

import re
from dataclasses import dataclass
from decimal import Decimal

from kiosk.core import limits
from kiosk.files.tables import folded

_NO_TOP = 10**9
_COUNT = r"([0-9]{1,3}(?:[,.][0-9]{3})|[0-9]{1,6})"
_TO = r" ?(?:-|to|bis|a|tot) ?"
_PEOPLE = r"(?: ?(?:players?|entries|entrants|runners|spieler|joueurs|jugadores))?"
_ENDING = r"(?:st|nd|rd|th|er|eme|e|o|°|\.)"
_PLACE_WORD = "(?:places?|platz|pos|position|rank|puesto|lugar|plaats)"
_PLACES = re.compile(
    rf"(?:{_PLACE_WORD} ?|#)?([0-9]{{1,4}}){_ENDING}?(?:{_TO}([0-9]{{1,4}}){_ENDING}?)?"
    rf"(?: {_PLACE_WORD})?(?: ?\(?%\)?)?[:)]?"
)
_WORDS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_UP_TO = r"(?:up to|<=|≤|bis(?: zu)?|max\.?|hasta|jusqu'a)"
_UNDER = r"(?:<|under|less than|fewer than|unter)"
_FROM = r"(?:>=|≥|from|ab|min\.?)"
_OVER = r"(?:>|over|more than|above|uber)"
_OR_MORE = r"(?:\+|or more|and (?:up|over|above|more)|plus)"
_OR_LESS = r"(?:or (?:less|fewer)|and (?:under|below))"
_SIZE = (
    rf"(?:(?:(?P<up_to>{_UP_TO})|(?P<under>{_UNDER})|(?P<from>{_FROM})|(?P<over>{_OVER})) ?)?"
    rf"{_COUNT}(?:{_TO}{_COUNT})?{_PEOPLE}(?: ?(?:(?P<more>{_OR_MORE})|(?P<less>{_OR_LESS})))?{_PEOPLE}:?"
)
_CORNER = rf"^{_PLACE_WORD}(?= \S+ [0-9]+[-+])"  # "Place 1-8 9-18" heads field sizes
_PIECE = re.compile(rf"{_CORNER}|(?:{_PLACES.pattern}|{_SIZE}|[0-9.,]+ %)(?!\S)(?! %)|\S+")


@dataclass(frozen=True)
class Span:
    low: int
    high: int
    text: str  # as the file has it

    @property
    def count(self) -> int:
        return self.high - self.low + 1


ANY_SIZE = Span(1, limits.ENTRIES, "")


def places(text: str) -> Span | None:
    plain = _plain(text)
    if (word := plain.removesuffix(":").removesuffix(" place")) in _WORDS:
        plain = str(_WORDS.index(word) + 1)
    match = None if re.fullmatch(r"[0-9]+ ?%", plain) else _PLACES.fullmatch(plain)
    if not match or not 0 < int(match[1]) <= int(match[2] or match[1]):
        return None
    return Span(int(match[1]), int(match[2] or match[1]), text)


def is_ordinal(text: str) -> bool:
    return places(text) is not None and field_size(text) is None


def field_size(text: str) -> Span | None:
    match = re.fullmatch(_SIZE, _plain(text))
    if not match:
        return None
    low, high = (int(re.sub("[,.]", "", figure or match[5])) for figure in match.group(5, 6))
    if match["up_to"] or match["less"] or match["under"]:
        low, high = 1, high - bool(match["under"])
    elif match["over"] or match["more"] or (match["from"] and not match[6]):
        low, high = low + bool(match["over"]), _NO_TOP
    return Span(low, high, text) if low <= high else None


def share(text: str) -> Decimal | None:
    match = re.fullmatch(r"([0-9]{0,4}[.,]?[0-9]{1,16}) ?%?(?: each)?", _plain(text))
    return Decimal(match[1].replace(",", ".")) if match else None


def words_apart(text: str) -> tuple[str, ...]:
    """A line cut at its spaces, but not inside "Up to 10" or "1st place"."""
    return tuple(
        match[0] for match in _PIECE.finditer(re.sub(r"(?<=[a-z]) [-=] (?=[0-9.,]+ ?%)", " ", _plain(text)))
    )


def _plain(text: str) -> str:
    return " ".join(folded(text).replace("–", "-").replace("—", "-").replace("*", "").split())
