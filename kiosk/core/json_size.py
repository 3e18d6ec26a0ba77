"""How much a JSON text would become, told without parsing it: two bytes of it can make a list of sixty."""

import re

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)

MOST_IN_A_REQUEST = 2000
MOST_IN_A_FILE = 120_000  # beside its nights; a game of 2,000 seated entries has a third of that


def values_in(text: str) -> int:
    """No fewer than it holds."""
    return _marks(_STRING.sub("", text))


def holds_over(most: int, text: str) -> bool:
    return _marks(text) > most and values_in(text) > most


def _marks(text: str) -> int:
    return 1 + sum(map(text.count, ",[{"))
