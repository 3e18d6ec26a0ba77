"""Amounts of money that are read together, as in a table."""

from collections.abc import Callable, Iterable

from kiosk.core.figures import money
from kiosk.core.words import Words


def written_alike(amounts: Iterable[int], currency: str) -> Callable[[int], Words]:
    """Writes these amounts with one number of decimals: 42.50 and 26.00, or 42 and 26."""
    with_cents = any(amount % 100 for amount in amounts)
    return lambda amount: money(amount, currency, with_cents)
