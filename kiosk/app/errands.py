"""Takes each request to whoever serves its type, and brings the reply back to the session."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from kiosk.control.requests import Request
from kiosk.control.session import Session
from kiosk.core.errors import Refusal, Rejection
from kiosk.core.words import Text

log = logging.getLogger(__name__)

Handler = Callable[[Any], Awaitable[Any]]


class Errands:
    def __init__(self, update: Callable[[Callable[[Session], Session]], None]) -> None:
        self._update = update
        self._handlers: dict[type, list[Handler]] = {}
        self._running: set[asyncio.Task[None]] = set()

    def serve(self, kind: type, handler: Handler) -> None:
        self._handlers.setdefault(kind, []).append(handler)

    def send(self, request: Request[Any]) -> None:
        for handler in self._handlers.get(type(request), [_unserved]):
            task = asyncio.create_task(self._run(handler, request))
            self._running.add(task)
            task.add_done_callback(self._running.discard)

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    async def _run(self, handler: Handler, request: Request[Any]) -> None:
        try:
            reply = await handler(request)
        except Rejection as rejection:
            why = rejection.words
        except Exception:
            log.exception("%s failed", type(request).__name__)
            why = Text("Something went wrong. Nothing was changed.")
        else:
            self._update(lambda session: request.replied(session, reply))
            return
        self._update(lambda session: request.failed(session, why))


async def _unserved(request: Request[Any]) -> None:
    raise Refusal(Text("This box cannot do that."))
