"""Names as people look for them."""

import unicodedata
from functools import lru_cache

# Unicode takes these for letters of their own, with no plain one inside.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def folded(text: str) -> str:
    """Without capitals or accents: for sorting and finding, never for telling two players apart."""
    return text.lower() if text.isascii() else _unaccented(text)


@lru_cache(maxsize=2048)
def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in letters if not unicodedata.combining(char)).translate(_PLAIN)
