"""Answers the command line over a Unix socket in the state folder.

A request is one line of JSON, {"command": LINE} or {"ask": NAME}. The reply is one line too:
{"exit": 0, "answer": ...} or {"exit": CODE, "error": SENTENCE}.
"""

import asyncio
import json
import os
import socket
from contextlib import suppress
from typing import Any

from kiosk.app.attachment import Attachment
from kiosk.app.loop import App
from kiosk.control.stored.codec import loads
from kiosk.core import limits
from kiosk.core.commands import command_too_long, within_limit
from kiosk.core.errors import Malformed, Refusal, Rejection
from kiosk.core.json_size import MOST_IN_A_REQUEST, holds_over
from kiosk.core.words import Text
from kiosk.socket_address import NAME, peer_user, socket_address, spare_address

UNFINISHED = 128
_PATIENCE = 10.0
_LONGEST_REQUEST = 7 * limits.COMMAND_BYTES  # JSON can spell one byte with six


class CommandSocket(Attachment):
    def __init__(self, app: App) -> None:
        self._app = app
        self._server: asyncio.Task[None] | None = None
        self._on_spare_address = False
        self._unfinished: list[asyncio.StreamWriter] = []

    async def start(self) -> None:
        self._server = asyncio.create_task(self._serve())

    async def stop(self) -> None:
        if self._server:
            self._server.cancel()
        with suppress(OSError):
            (self._app.state_dir / NAME).unlink()

    async def _serve(self) -> None:
        while not (listener := self._bound()):
            await asyncio.sleep(2)
        server = await asyncio.start_unix_server(self._converse, sock=listener, limit=_LONGEST_REQUEST)
        try:
            await asyncio.Event().wait()
        finally:
            server.close()

    def _bound(self) -> socket.socket | None:
        """None while there is no state folder."""
        folder, listener = self._app.state_dir, socket.socket(socket.AF_UNIX)
        with suppress(OSError):
            (folder / NAME).unlink(missing_ok=True)
            with socket_address(folder) as address:
                listener.bind(address)
            (folder / NAME).chmod(0o660)
            return listener
        with suppress(OSError):
            listener.bind(spare_address(folder))
            self._on_spare_address = True
            return listener
        listener.close()
        return None

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            try:
                reply = await self._reply(await self._request(reader, writer))
            except Rejection as error:
                reply = {"exit": 2 if isinstance(error, Malformed) else 1, "error": str(error)}
            writer.write(json.dumps(reply).encode() + b"\n")
            await asyncio.wait_for(writer.drain(), _PATIENCE)
        writer.close()

    async def _request(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Any:
        """When too many callers have yet to finish their line, the one that has taken longest makes way."""
        self._unfinished.append(writer)
        if len(self._unfinished) > UNFINISHED:
            self._unfinished.pop(0).transport.abort()
        try:
            line = await asyncio.wait_for(reader.readline(), _PATIENCE)
        except ValueError:
            raise command_too_long() from None
        finally:
            with suppress(ValueError):
                self._unfinished.remove(writer)
        if self._on_spare_address and peer_user(writer.get_extra_info("socket")) not in (0, os.getuid()):
            raise Refusal(Text("This user may not reach the clock: try sudo."))
        return None if holds_over(MOST_IN_A_REQUEST, line.decode(errors="replace")) else loads(line)

    async def _reply(self, request: Any) -> dict[str, Any]:
        match request:
            case {"command": str(line)}:
                reply = await self._app.command(within_limit(line))
                if reply.saved:
                    return {"exit": 0, "answer": str(reply.said)}
                return {"exit": 3, "error": "The change was applied, but not saved: the clock keeps trying."}
            case {"ask": str(name)} if name in self._app.questions:
                return {"exit": 0, "answer": self._app.questions[name]()}
        raise Malformed(Text("The clock does not understand that request."))
