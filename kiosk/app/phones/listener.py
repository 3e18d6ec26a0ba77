"""Joins phones to the loop: listens while there are codes, and tells the TV where phones can find the box."""

import asyncio
import errno
import logging
import socket
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any

from kiosk.app.attachment import Attachment
from kiosk.app.loop import App
from kiosk.app.options import Options
from kiosk.app.sounds import OWN_SOUNDS
from kiosk.control.parts.phones.codes import RemoveBackground
from kiosk.control.requests import EraseFiles
from kiosk.core.durations import SECOND
from kiosk.core.words import BLANK, Text, Words
from kiosk.devices.sound.upload import own_end_sounds
from kiosk.web import address

if TYPE_CHECKING:
    from kiosk.web.server import Server

log = logging.getLogger(__name__)

BACKGROUND = "background.jpg"
DEFAULT_LISTEN = ("0.0.0.0", 8080)
_EVERYWHERE = ("", "0.0.0.0", "::")
_LOOK_EVERY = 3 * SECOND


def attach(app: App, options: Options) -> None:
    app.attachments.append(Phones(app, *(options.listen or DEFAULT_LISTEN)))


def report_network(app: App, **facts: Any) -> None:
    if (network := replace(app.session.network, **facts)) != app.session.network:
        app.report(network=network)


class Phones(Attachment):
    def __init__(self, app: App, host: str, port: int) -> None:
        self._app = app
        self._host, self._port = host, port
        self._code = ""
        self._next_look = 0
        self._listener: socket.socket | None = None
        self._server: Server | None = None
        self._serving: set[asyncio.Task[None]] = set()
        app.serve(RemoveBackground, self._delete_background)
        app.serve(EraseFiles, self._erase)
        app.questions["codes"] = self._codes
        if app.window:
            app.window.set_background(app.state_dir / BACKGROUND)

    async def start(self) -> None:
        report_network(self._app, own_end_sound=bool(own_end_sounds(self._app.state_dir / OWN_SOUNDS)))

    async def stop(self) -> None:
        self._hang_up()
        await asyncio.gather(*self._serving, return_exceptions=True)

    def changed(self) -> None:
        code, now = self._app.session.box.phones.edit_code, self._app.clocks.boot_ms()
        replaced, self._code = code != self._code, code
        if replaced and self._server:
            self._server.streams.end_all()
        if replaced and not code:
            self._hang_up()
            self._report("", BLANK)
        if code and (replaced or now >= self._next_look):
            self._next_look = now + _LOOK_EVERY
            self._look()
        if self._server:
            self._server.streams.changed()

    async def _erase(self, request: EraseFiles) -> None:
        report_network(self._app, own_end_sound=False)
        await self._delete_background(request)

    async def _delete_background(self, request: object) -> None:
        with suppress(OSError):
            await asyncio.to_thread((self._app.state_dir / BACKGROUND).unlink)

    def _look(self) -> None:
        """Tries again for the port, and follows the box's address as networks come and go."""
        try:
            self._listener = self._listener or self._listen()
        except OSError as error:
            taken = error.errno == errno.EADDRINUSE
            in_use = Text("Phones cannot connect: port {port} is in use", port=str(self._port))
            other = Text(
                "Phones cannot connect: cannot listen on {address}", address=f"{self._host}:{self._port}"
            )
            self._report("", in_use if taken else other)
            return
        host = address.own_address() if self._host in _EVERYWHERE else self._host
        self._report(
            self._url(host) if host else "", BLANK if host else Text("Phones cannot connect: no network")
        )

    def _listen(self) -> socket.socket:
        """The port is taken at once, and callers wait in its queue while the web server loads."""
        family = socket.AF_INET6 if ":" in self._host else socket.AF_INET
        listener = socket.create_server(
            (self._host, self._port), family=family, dualstack_ipv6=self._host == "::"
        )
        self._port = listener.getsockname()[1]
        task = asyncio.create_task(self._serve(listener))
        self._serving.add(task)
        task.add_done_callback(self._serving.discard)
        return listener

    async def _serve(self, listener: socket.socket) -> None:
        with listener:
            try:
                # On a small computer these take seconds to import, and the TV must not wait.
                hosts = await asyncio.to_thread(import_module, "kiosk.app.phones.host")
                servers = await asyncio.to_thread(import_module, "kiosk.web.server")
                if self._listener is listener:
                    self._server = server = servers.Server(hosts.PhoneHost(self._app))
                    await server.serve(listener)
            except Exception:
                log.exception("The web server failed")
                self._app.notice("web server", Text("Phones cannot connect: the web server has failed"))

    def _hang_up(self) -> None:
        if self._server:
            self._server.stop()
        elif self._listener:
            self._listener.close()
        self._server = self._listener = None

    def _report(self, url: str, trouble: Words) -> None:
        public_url = url and f"{url}p/{self._app.session.box.phones.public_code}"
        report_network(self._app, url=url, public_url=public_url)
        self._app.notice("phones", trouble)

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}{'' if self._port == 80 else f':{self._port}'}/"

    def _codes(self) -> dict[str, str] | None:
        session = self._app.current()
        phones = session.box.phones
        if not phones.edit_code:
            return None
        url = session.network.url or self._url("localhost" if self._host in _EVERYWHERE else self._host)
        codes = {"edit_code": phones.edit_code, "public_code": phones.public_code}
        return codes | {"url": url, "public_url": f"{url}p/{phones.public_code}"}
