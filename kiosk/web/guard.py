"""Decides what a code allows, and slows whoever keeps guessing.

After a few wrong codes an address has to queue, and its codes are looked at only five a second. The right
code still works in its turn, and skips the queue from an address that has shown it before. Nobody is
turned away from the queue: it is as long as the connections that wait in it, and one that hangs up leaves it.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from kiosk.core.words import Text
from kiosk.web.errors import Denied
from kiosk.web.host import Role

FREE_GUESSES = 10
TURN = 0.2  # seconds
FORGIVEN_AFTER = 60.0
_ADDRESSES = 1024
_TOO_MANY = Text("Too many wrong codes. Check the code on the TV, under Menu, then Phones.")


@dataclass
class _Caller:
    wrong: int = 0
    last_wrong: float = 0.0
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    knows_edit_code: bool = False


class Guard:
    def __init__(
        self,
        role_of: Callable[[str], Role | None],
        greet: Callable[[str], None],
        now: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._role_of = role_of
        self._greet = greet
        self._now = now
        self._sleep = sleep
        self._callers: dict[str, _Caller] = {}

    async def admit(self, address: str, code: str) -> Role:
        if not code:
            raise Denied(401, Text("This needs a code: send the header Authorization: Bearer CODE."))
        caller = self._caller(address)
        known = caller.knows_edit_code and self._role_of(code) is Role.DIRECTOR
        slowed = caller.wrong >= FREE_GUESSES and not known
        if slowed:
            async with caller.queue:
                await self._sleep(TURN)
        role = self._role_of(code)
        if role is None:
            caller.wrong += 1
            caller.last_wrong = self._now()
            if slowed:
                raise Denied(429, _TOO_MANY)
            raise Denied(401, Text("That code is not right, or it has been replaced."))
        if role is Role.DIRECTOR and not caller.knows_edit_code:
            caller.knows_edit_code = True
            self._greet(address)
        return role

    def _caller(self, address: str) -> _Caller:
        # Taken out and put back, so that the first is always the one unheard from for longest.
        caller = self._callers.pop(address, _Caller())
        self._callers[address] = caller
        if len(self._callers) > _ADDRESSES:
            del self._callers[next(iter(self._callers))]
        if self._now() - caller.last_wrong > FORGIVEN_AFTER:
            caller.wrong = 0
        return caller
