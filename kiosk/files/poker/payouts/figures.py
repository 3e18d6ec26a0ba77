"""Places, field sizes and percentages, as payout tables write them."""

import re
from dataclasses import dataclass
from decimal import Decimal

from kiosk.core import limits
from kiosk.files.tables import folded, phrases

_NO_TOP = 10**9
_COUNT = r"([0-9]{1,3}(?:[,.][0-9]{3})|[0-9]{1,6})"
_TO = r" ?(?:-|to|bis|a|al|tot|do|t/m) ?"
PEOPLE = (
    r"(?:players?|entr(?:y|ies|ants)|runners|people|spieler|teilnehmer|joueurs|inscrits|jugadores|jogadores|"
    r"giocatori|iscritti|spelers|graczy)"
)
_PEOPLE = rf"(?: ?{PEOPLE})?"
_ENDING = r"(?:st|nd|rd|th|ere?|eme|ste|de|e|o|\.?°|\.)"
_PLACE_WORD = "(?:places?|platz|pos|position|rank|puesto|lugar|plaats|posto|miejsce|prize)"
_PLACES = re.compile(
    rf"(?:{_PLACE_WORD} ?|#)?([0-9]{{1,4}}){_ENDING}?(?:{_TO}([0-9]{{1,4}}){_ENDING}?)?"
    rf"(?: {_PLACE_WORD})?(?: ?\(?%\)?)?[:)]?"
)
_WORDS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_OTHER_WORDS = {"winner": "1", "runner-up": "2", "runner up": "2"}
_UP_TO = r"(?:up to|<=|≤|bis(?: zu)?|max\.?|hasta|jusqu'a|ate|fino a|tot|do)"
_UNDER = r"(?:<|under|less than|fewer than|unter|moins de|menos de|meno di)"
_FROM = r"(?:>=|≥|from|ab|min\.?|de|da|von|od|vanaf|desde|a partir de)"
_OVER = r"(?:>|over|more than|above|uber|mehr als|plus de|mas de|mais de|piu di|oltre|meer dan)"
_AND = r"(?:and|or|&|et|ou|und|oder|y|o|e|en|of|i|lub)"
_OR_MORE = rf"(?:{_AND} ?)?(?:\+|more|up|over|above|plus|mehr|mas|mais|piu|oltre|meer|wiecej)"
_OR_LESS = rf"{_AND} (?:less|fewer|under|below|moins|weniger|menos|meno|minder)"
_SIZE = (
    rf"(?:(?:(?P<up_to>{_UP_TO})|(?P<under>{_UNDER})|(?P<from>{_FROM})|(?P<over>{_OVER})) ?)?"
    rf"{_COUNT}(?:{_TO}{_COUNT})?{_PEOPLE}(?: ?(?:(?P<more>{_OR_MORE})|(?P<less>{_OR_LESS})))?{_PEOPLE}:?"
)
_CORNER = rf"^{_PLACE_WORD}(?= \S+ (?:[0-9]+[-+]|{PEOPLE}))"  # "Place 1-8 9-18" heads field sizes
_PIECE = re.compile(
    rf"{_CORNER}|(?:{_SIZE}(?! {_PLACE_WORD})|{_PLACES.pattern}|"
    r"[0-9.,]+ ?% each|[0-9.,]+ [%€]|\w+ place:?)(?!\S)(?! [%€])"
)
# In a sentence, a place must show that it is one, and so must a field size.
IN_A_SENTENCE = re.compile(
    r"(?P<share>(?<![0-9.])(?<![0-9],)[0-9]{1,3}(?:[.,][0-9]{1,4})? ?%|(?<=,)[0-9]{1,3} ?%)"
    r"|(?P<cash>[$€£] ?[0-9][0-9.,]*|[0-9][0-9.,]* ?[€$£](?! ?[0-9]))"
    rf"|(?P<place>(?:{_PLACE_WORD} ?|#)[0-9]{{1,4}}(?:-[0-9]{{1,4}})?(?![0-9%])"
    rf"|(?:[0-9]{{1,4}}{_ENDING}?{_TO})?[0-9]{{1,4}}(?:{_ENDING}(?![^\W_])|\))(?: {_PLACE_WORD})?"
    rf"|\b(?:{'|'.join((*_WORDS, *_OTHER_WORDS))})\b(?: place)?)"
    r"|(?P<split>(?<![\w.,])[0-9.]{1,5}(?: ?[-/] ?[0-9.]{1,5})+(?: ?%)?(?![\w%.,]))"
)
_OPENING_SIZE = re.compile(rf"\W*?(?:(?:for|with|bei|pour) )?((?:{PEOPLE}:? )?{_SIZE})(?![\w%/.]| ?%)")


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
    said = _OTHER_WORDS.get(plain(text).removesuffix(":"), plain(text))
    if (word := said.removesuffix(":").removesuffix(" place")) in _WORDS:
        said = str(_WORDS.index(word) + 1)
    match = None if re.fullmatch(r"[0-9]+ ?%", said) else _PLACES.fullmatch(said)
    if not match or not 0 < int(match[1]) <= int(match[2] or match[1]):
        return None
    return Span(int(match[1]), int(match[2] or match[1]), text)


def is_ordinal(text: str) -> bool:
    return places(text) is not None and field_size(text) is None


def field_size(text: str) -> Span | None:
    match = re.fullmatch(_SIZE, plain(text))
    if not match:
        return None
    low, high = (int(re.sub("[,.]", "", figure or match[5])) for figure in match.group(5, 6))
    if match["up_to"] or match["less"] or match["under"]:
        low, high = 1, high - bool(match["under"])
    elif match["over"] or match["more"] or (match["from"] and not match[6]):
        low, high = low + bool(match["over"]), _NO_TOP
    return Span(low, high, text) if low <= high else None


def opening_size(sentence: str) -> tuple[Span | None, str]:
    """The field size with which a plain sentence opens, as in "2-9 players: 60/40", and the rest of it."""
    match = _OPENING_SIZE.match(sentence)
    text = match[1].removesuffix(":") if match else ""
    marked = re.search(PEOPLE, text) or (match and re.search(r"[^\W\d]|[-+<>]", text) and match[1][-1] == ":")
    size = field_size(re.sub(rf"^{PEOPLE}:? ", "", text)) if marked else None
    return (size, sentence[match.end() :]) if match and size else (None, sentence)


def share(text: str) -> Decimal | None:
    match = re.fullmatch(r"([0-9]{0,4}[.,]?[0-9]{1,16}(?:e[-+]0[0-9])?) ?%?(?: each)?", plain(text))
    return Decimal(match[1].replace(",", ".")) if match else None


def words_apart(text: str) -> tuple[str, ...]:
    """A line cut at its spaces, but not inside "Up to 10" or "1st place"."""
    return phrases(re.sub(r"=|(?<=[a-z]) [-–] (?=[0-9.,]+ ?%)", " ", text), _PIECE, plain)


def plain(text: str) -> str:
    return " ".join(
        folded(text).replace("–", "-").replace("—", "-").replace("*", "").replace("’", "'").split()
    )
