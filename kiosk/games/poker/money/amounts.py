"""Amounts of money that are read together, as in a table."""

from collections.abc import Callable, Iterable

from kiosk.core.figures import money


def written_alike(amounts: Iterable[int], currency: str) -> Callable[[int], str]:
    """Writes these amounts with one number of decimals: 42.50 and 26.00, or 42 and 26."""
    with_cents = any(amount % 100 for amount in amounts)

    def written(amount: int) -> str:
        text = money(amount, currency)
        if amount % 100 or not with_cents:
            return text
        return f"{money(amount)}.00 {currency}" if text.endswith(f" {currency}") else f"{text}.00"

    return written
