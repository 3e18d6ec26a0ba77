"""Remembers the last few results of laying out something long."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from kiosk.tv.drawing import fonts

P = ParamSpec("P")
R = TypeVar("R")


def remembering(count: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """`lru_cache` would hash every cell in every frame. This compares, which is free for the same rows."""

    def decorate(work: Callable[P, R]) -> Callable[P, R]:
        recent: deque[tuple[object, R]] = deque(maxlen=count)

        @wraps(work)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> R:
            asked = (fonts.SYSTEM.edition, args, kwargs)
            for index, (known, kept) in enumerate(recent):
                if known == asked:
                    result = kept
                    del recent[index]
                    break
            else:
                result = work(*args, **kwargs)
            recent.appendleft((asked, result))
            return result

        return remembered

    return decorate
