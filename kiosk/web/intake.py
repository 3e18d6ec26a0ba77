"""Shares the memory for large request bodies. One that has stalled gives way to one that is waiting."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from kiosk.core import limits

ROOM = 32 * limits.MIB  # a picture, a sound and a few files, but never two of the largest pictures
PATIENCE = 2.0  # seconds
_HEADWAY = 16 * 1024  # the least that an upload must bring in that time, while another waits
_SMALL = 16 * 1024  # a press never waits


class Intake:
    def __init__(self) -> None:
        self._held: list[tuple[web.Request, int]] = []
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def holding(self, request: web.Request, size: int) -> AsyncIterator[None]:
        while size > _SMALL and sum(held for _, held in self._held) + size > ROOM:
            await self._make_room()
        self._held.append((request, size))
        try:
            yield
        finally:
            self._held = [held for held in self._held if held[0] is not request]
            if size > _SMALL:
                self._freed.set()
                self._freed = asyncio.Event()

    async def _make_room(self) -> None:
        before = [(request, request.content.total_bytes) for request, size in self._held if size > _SMALL]
        try:
            await asyncio.wait_for(self._freed.wait(), PATIENCE)
        except TimeoutError:
            for request, had in before:
                body = request.content
                if request.transport and not body.is_eof() and body.total_bytes - had < _HEADWAY:
                    request.transport.abort()


INTAKE = web.AppKey("intake", Intake)
