"""Chips and lengths of time, in the spellings that people use. Anything doubtful is refused."""

import re
from decimal import Decimal

from kiosk.core.durations import HOUR, MINUTE, SECOND
from kiosk.core.errors import Refusal, quoted
from kiosk.core.words import Text, Words
from kiosk.files.poker.structure.words import ANTE, HOURS, MINUTES, NOTHING, SECONDS, plain

_SIGN = r"(?:r?\$|[€£¥₽]|t\$?)"
_GROUPED = r"[1-9][0-9]{0,2}(?P<gap>[,.' ])[0-9]{3}(?:(?P=gap)[0-9]{3}){0,3}"
_CHIPS = re.compile(
    rf"(?:{_SIGN} ?)?(?P<whole>{_GROUPED}(?!e\+?[0-9])|0|[1-9][0-9]{{0,14}})"
    r"(?:[.,](?P<part>[0-9]{1,2}|[0-9]{4,15}|[0-9]{3}(?=e\+?[0-9])))?"
    rf"(?: ?(?P<scale>[kк]|m|mio|e\+?0?[0-9]))?(?:[.,]-| ?(?:{_SIGN}|chips|kr|eur|usd))?"
)
# These two find a figure in a longer text; `chips` has the last word on it.
FIGURE = rf"(?:{_SIGN} ?)?[0-9]++(?:[,.'][0-9]++)*+(?: ?[kк]\b|m\b)?+[$€£]?"
SPACED_FIGURE = rf"(?:{_SIGN} ?)?[1-9][0-9]{{0,2}}(?: [0-9]{{3}}){{1,3}}(?![0-9])[$€£]?"
_ANTE_WORDS = re.compile(rf"\b(?:{ANTE}|bb|big blind)\b|[():]|(?<=[0-9k])a$")
_BLINDS = re.compile(
    r"(?P<small>[^-/\\(]+)[-/\\](?P<big>[^-/\\(+]+?)"
    rf"(?:[-/\\(+](?P<ante>[^/\\]+)|,? {ANTE}(?P<named>.+))?"
)

_AMOUNT = r"[0-9]{1,8}(?:[.,][0-9]{1,9})?"
_END = r"(?![^\W_])\.?"
# A length that names its unit: 20m, 20-minute, 1 h 30, 7 min 30 s, 20'.
STATED_LENGTH = re.compile(
    rf"(?<![\w:.,'/$])(?:(?P<hours>{_AMOUNT})[ -]?{HOURS}(?![^\W\d_])\.?(?: ?(?P<past>[0-5]?[0-9])"
    rf"(?: ?{MINUTES})?{_END})?|(?P<minutes>{_AMOUNT})[ -]?(?:{MINUTES}(?![^\W\d_]|[0-9]+\b)\.?|'(?![0-9]))"
    rf"(?: ?(?P<odd>[0-5]?[0-9]) ?{SECONDS}{_END})?|(?P<seconds>{_AMOUNT}) ?{SECONDS}{_END})"
)
COLONS = re.compile(rf"([0-9]{{1,3}}):([0-5][0-9])(?::([0-5][0-9]))?(?: ?(?:({MINUTES})|{HOURS})\.?)?")
TIME_OF_DAY = re.compile(
    r"(?<![0-9:.,])([0-9]{1,3})(?:[:.h]([0-5][0-9])(?::([0-5][0-9]))?(?![0-9])|(?= ?(?:[ap]\.?m|uhr)\b))"
    r"(?: ?(?:([ap])\.?m?\b\.?|uhr|uur|h\b))?"
)


def chips(text: str) -> int:
    match = _CHIPS.fullmatch(plain(text))
    if not match:
        raise unreadable(text, Text("{text} is not a number of chips.", text=quoted(text)))
    scale = match["scale"] or ""
    if scale and match["gap"] in (".", ","):
        raise Refusal(Text("{text} could be read in two ways: write the number in full.", text=quoted(text)))
    power = int(scale[1:]) if scale.startswith("e") else 6 if scale.startswith("m") else 3 if scale else 0
    amount = Decimal(f"{re.sub('[^0-9]', '', match['whole'])}.{match['part'] or 0}").scaleb(power)
    if amount != int(amount):
        raise Refusal(Text("{text} is not a whole number of chips.", text=quoted(text)))
    return int(amount)


def is_chips(text: str) -> bool:
    return bool(_CHIPS.fullmatch(plain(text)))


def is_pair(text: str) -> bool:
    match = _BLINDS.fullmatch(plain(text))
    return bool(match and is_chips(match["small"]) and is_chips(match["big"]))


def ante(text: str, big_blind: int) -> int:
    figure = _ANTE_WORDS.sub("", plain(text)).strip()
    if not figure and re.search(r"bb|big blind", plain(text)):
        return big_blind
    if figure == "1" and re.search(r"1 ?(?:bb\b|big blind)", plain(text)):
        return big_blind
    return 0 if figure.strip("$€£ ") in NOTHING else chips(figure)


def blinds(text: str) -> tuple[int, int, int | None]:
    """Both blinds, and the ante if there is one, from a single cell."""
    match = None if _is_date(text) else _BLINDS.fullmatch(plain(text))
    if not match:
        raise unreadable(
            text, Text("{text} is not a small and a big blind, such as 25/50.", text=quoted(text))
        )
    big = chips(match["big"])
    extra = match["ante"] or match["named"]
    return chips(match["small"]), big, ante(extra, big) if extra else None


def stated_length(match: re.Match[str]) -> int:
    units = {"hours": HOUR, "past": MINUTE, "minutes": MINUTE, "odd": SECOND, "seconds": SECOND}
    return _whole_seconds(
        sum((_decimal(match[name] or "0") * unit for name, unit in units.items()), Decimal())
    )


def bare_length(text: str, unit: int) -> int | None:
    return _whole_seconds(_decimal(text) * unit) if re.fullmatch(rf"{_AMOUNT}(?:e\+0[0-9])?", text) else None


def unreadable(text: str, usually: Words) -> Refusal:
    if _is_date(text):
        return Refusal(
            Text("{text} is a date: format the cell as text and type it again.", text=quoted(text))
        )
    return Refusal(usually if text else Text("An empty cell should hold a figure."))


def _is_date(text: str) -> bool:
    return bool(re.fullmatch(r"(?:19|20)[0-9]{2}-[01][0-9]-[0-3][0-9]", text))


def _decimal(text: str) -> Decimal:
    return Decimal(text.replace(",", "."))


def _whole_seconds(ms: Decimal) -> int:
    return round(ms / SECOND) * SECOND
