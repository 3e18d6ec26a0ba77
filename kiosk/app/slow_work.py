"""Lets a thread compute for seconds without making the loop wait for it.

Python hands over between threads every 5 ms, and the loop must wait for that after each of its system calls.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL, _BRIEF = sys.getswitchinterval(), 0.0003
_lock = threading.Lock()
_working: list[None] = []


@contextmanager
def giving_way() -> Iterator[None]:
    with _lock:
        _working.append(None)
        sys.setswitchinterval(_BRIEF)
    try:
        yield
    finally:
        with _lock:
            _working.pop()
            sys.setswitchinterval(_BRIEF if _working else _USUAL)
