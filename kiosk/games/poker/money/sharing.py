"""Shares a prize pool among the paid places, in whole numbers throughout."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import lcm

# Place k's share is proportional to 1/k to the power of this many tenths.
SHAPES = {"standard": 10, "flat": 7, "steep": 14}
_BITS = 160


@lru_cache(maxsize=16)
def share_out(pool: int, places: int, shape: str, step: int) -> tuple[int, ...]:
    """Each place's prize in cents, best first. They add up to the pool."""
    return by_weight(pool, _weights(places, SHAPES[shape]), step)


def by_weight(pool: int, weights: Sequence[int], step: int) -> tuple[int, ...]:
    """Shares in proportion to weights that never rise, leaving out the places that would get nothing."""
    if pool <= 0 or not weights:
        return ()
    totals = list(accumulate(weights))
    unpaid = bisect_left(range(len(weights)), True, lo=1, key=lambda k: pool * weights[k] < step * totals[k])
    whole = totals[unpaid - 1] * step
    others = [pool * weight // whole * step for weight in weights[1:unpaid]]
    return (pool - sum(others), *others)


@lru_cache(maxsize=2)
def _weights(places: int, tenths: int) -> list[int]:
    if tenths == 10:
        common = lcm(*range(1, places + 1))
        return [common // place for place in range(1, places + 1)]
    return [_root_weight(place, tenths) for place in range(1, places + 1)]


@cache
def _root_weight(place: int, tenths: int) -> int:
    """The weight to 48 digits. A share of such weights is irrational, so it never sits on a step."""
    tenth_power: int = (1 << 10 * _BITS) // place**tenths
    root = int(2.0**_BITS / place ** (tenths / 10))
    for _ in range(2):  # Newton's method doubles a float's 53 good bits each time
        root = (9 * root + tenth_power // root**9) // 10
    return root
