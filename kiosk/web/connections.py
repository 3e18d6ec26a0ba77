"""Stands between each socket and aiohttp, and bounds what a caller can make the box hold or do.

aiohttp limits each header, but not their sum, and parses whatever one read brings before anything else runs.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from aiohttp import StreamReader, web

# Well under the 1,024 open files that a process usually gets: the clock needs some for saving and sound.
CONNECTIONS = 600
HEAD_BYTES = 32 * 1024
BODY_READ = 32 * 1024
_OTHER_READ = 2 * 1024
_LINE_COST = 64  # a parsed header takes far more memory than its bytes
_GRACE = 0.5  # seconds for aiohttp to take up a request whose body is what filled the allowance
_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


class Connections:
    """When full, the address with the most loose connections loses its oldest, so a newcomer gets in.

    A connection is loose unless it is carrying a stream, or a request of the director's.
    """

    def __init__(self) -> None:
        self.buffer = memoryview(bytearray(BODY_READ))  # shared, since each read is copied out at once
        self._open: set[Connection] = set()
        self._loose: dict[str, dict[Connection, None]] = {}

    def opened(self, connection: "Connection") -> None:
        self._open.add(connection)
        self.loosen(connection)
        if len(self._open) > CONNECTIONS:
            most = max(self._loose.values(), key=len)
            oldest = next(iter(most))
            self.closed(oldest)
            oldest.transport.abort()

    def closed(self, connection: "Connection") -> None:
        self._open.discard(connection)
        self.hold(connection)

    def hold(self, connection: "Connection") -> None:
        own = self._loose.get(connection.address, {})
        own.pop(connection, None)
        if not own:
            self._loose.pop(connection.address, None)

    def loosen(self, connection: "Connection") -> None:
        if connection in self._open:
            self._loose.setdefault(connection.address, {})[connection] = None


class Connection(asyncio.BufferedProtocol):
    transport: asyncio.Transport

    def __init__(self, among: Connections, http: Callable[[], asyncio.Protocol]) -> None:
        self.address = ""
        self._among, self._http = among, http()
        self._body: StreamReader | None = None
        self._body_length = 0
        self._answering = False
        self._unproven: asyncio.Task[Any] | None = None
        self._backlog = 0  # the cost of what has arrived, and belongs to no request that has been taken up
        self._verdict: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        self._http.connection_made(transport)
        self._among.opened(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._among.closed(self)
        self._http.connection_lost(error)
        for waiting in (self._verdict, self._unproven):
            if waiting:
                waiting.cancel()
        self._body = self._verdict = None

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def get_buffer(self, sizehint: int) -> memoryview:
        """Only a body of known length is cheap to take in large reads."""
        to_come = self._body_length - self._body_bytes
        return self._among.buffer[: max(to_come, _OTHER_READ)]

    def buffer_updated(self, nbytes: int) -> None:
        data, before = bytes(self._among.buffer[:nbytes]), self._body_bytes
        self._http.data_received(data)
        grew = self._body_bytes > before
        self._backlog = 0 if grew else self._backlog + nbytes + _LINE_COST * data.count(b"\n")
        if self._backlog > HEAD_BYTES and self.transport.is_reading():
            self.transport.pause_reading()
            self._verdict = self._verdict or asyncio.get_running_loop().call_later(_GRACE, self._refuse)

    @contextmanager
    def answering(self, request: web.Request) -> Iterator[None]:
        self._body, self._body_length = request.content, request.content_length or 0
        # Until a body has ended, nothing can have arrived behind it.
        self._backlog = max(self._backlog - _cost(request), 0) if request.content.is_eof() else 0
        if self._verdict and self._backlog <= HEAD_BYTES:
            self._verdict.cancel()
            self._verdict = None
            self.transport.resume_reading()
        self._answering, self._unproven = True, asyncio.current_task()
        try:
            yield
        finally:
            self._answering, self._unproven = False, None
            self._among.loosen(self)

    def keep(self) -> None:
        """This request is neither dropped to make room, nor given up when its caller goes."""
        self._unproven = None
        self._among.hold(self)

    @property
    def _body_bytes(self) -> int:
        return self._body.total_bytes if self._body else 0

    def _refuse(self) -> None:
        if not self._answering:
            self.transport.write(_TOO_LARGE)
        self.transport.abort()


def connection_of(request: web.Request) -> Connection | None:
    """None once the caller has gone."""
    protocol = request.transport.get_protocol() if request.transport else None
    return protocol if isinstance(protocol, Connection) else None


def keep(request: web.Request) -> None:
    if connection := connection_of(request):
        connection.keep()


def _cost(request: web.Request) -> int:
    """No less than a request that has all arrived added to the backlog."""
    lines = [len(request.raw_path) + 32, *(len(name + value) + 4 for name, value in request.raw_headers), 2]
    return sum(lines) + _LINE_COST * len(lines) + (1 + _LINE_COST) * request.content.total_bytes
