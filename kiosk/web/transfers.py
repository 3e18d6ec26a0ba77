"""The routes that take a file from the director, or hand one over."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from urllib.parse import quote

from aiohttp import web

from kiosk.web.answers import Handler, json_response, saved
from kiosk.web.bodies import Upload, upload
from kiosk.web.host import Host, Role


class Transfers:
    def __init__(self, host: Host) -> None:
        self._host = host
        # Taken once a file has arrived, so that a stalled one holds up nobody.
        self._one_file = asyncio.Lock()

    def all(self) -> list[tuple[str, str, Handler]]:
        return [
            ("PUT", "/api/background", self._set_background),
            ("DELETE", "/api/background", self._set_background),
            ("PUT", "/api/sound", self._set_sound),
            ("DELETE", "/api/sound", self._set_sound),
            ("POST", "/api/previews/{kind}", self._preview),
            ("POST", "/api/restore", self._restore),
            ("GET", "/api/exports/{kind}", self._export),
            ("GET", "/api/share", self._share),
        ]

    def _json(self, data: object) -> web.Response:
        return json_response(data, self._host.language)

    async def _set_background(self, request: web.Request, role: Role) -> web.Response:
        async with _unless_deleted(request, "picture") as data, self._one_file:
            return self._json(saved(await self._host.files.set_background(data)))

    async def _set_sound(self, request: web.Request, role: Role) -> web.Response:
        async with _unless_deleted(request, "sound") as data, self._one_file:
            return self._json(saved(await self._host.files.set_sound(data)))

    async def _preview(self, request: web.Request, role: Role) -> web.Response:
        kind, name = request.match_info["kind"], request.query.get("name", "")
        answers = dict(request.query) if request.query.get("ask") else None
        async with upload(request, "file") as data, self._one_file:
            return self._json(await self._host.files.preview(kind, data, name, answers))

    async def _restore(self, request: web.Request, role: Role) -> web.Response:
        async with upload(request, "backup") as data, self._one_file:
            return self._json(saved(await self._host.files.restore(data)))

    async def _export(self, request: web.Request, role: Role) -> web.Response:
        async with self._one_file:
            name, data = await self._host.files.export(request.match_info["kind"])
        disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        return web.Response(body=data, headers={"Content-Disposition": disposition})

    async def _share(self, request: web.Request, role: Role) -> web.Response:
        return self._json({"code": self._host.files.share_code()})


def _unless_deleted(request: web.Request, what: Upload) -> AbstractAsyncContextManager[bytes | None]:
    return nullcontext() if request.method == "DELETE" else upload(request, what)
