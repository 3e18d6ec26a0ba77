"""Every route, with the code that it needs. The table in `Routes.all` is the only way to add one."""

import asyncio
from collections.abc import Awaitable, Callable
from urllib.parse import quote, unquote

from aiohttp import web

from kiosk.core import limits
from kiosk.core.errors import Malformed
from kiosk.core.words import ENGLISH, Language, Text
from kiosk.resources import ASSETS
from kiosk.web import translation
from kiosk.web.bodies import Upload, part, read_bytes, read_json, too_large
from kiosk.web.errors import Denied
from kiosk.web.guard import Guard
from kiosk.web.host import Host, Outcome, Role
from kiosk.web.schedule import spectators_page
from kiosk.web.streams import Streams
from kiosk.web.wire import encode

LONGEST_ID = 200

Handler = Callable[[web.Request, Role], Awaitable[web.StreamResponse]]


def json_response(data: object, language: Language, status: int = 200) -> web.Response:
    return web.Response(body=encode(data, language), status=status, content_type="application/json")


class Routes:
    def __init__(self, host: Host, streams: Streams) -> None:
        self._host = host
        self._streams = streams
        self._guard = Guard(host.role_of, host.greet)
        self._one_file = asyncio.Lock()  # so that the box never holds two large uploads

    def all(self) -> list[web.AbstractRouteDef]:
        either, edit = Role.SPECTATOR, Role.DIRECTOR
        guarded: list[tuple[str, str, Role, Handler]] = [
            ("GET", "/p/{code}", either, self._watch),
            ("GET", "/p/{code}/background", either, self._background),
            ("GET", "/api/status", either, self._status),
            ("GET", "/api/events", either, self._events),
            ("GET", "/api/screens", either, self._screens),
            ("GET", "/api/schedule", either, self._schedule),
            ("POST", "/api/commands", edit, self._command),
            ("POST", "/api/remotes", edit, self._new_remote),
            ("POST", "/api/page", edit, self._page),
            ("POST", "/api/time", edit, self._time),
            ("PUT", "/api/background", edit, self._set_background),
            ("DELETE", "/api/background", edit, self._set_background),
            ("PUT", "/api/sound", edit, self._set_sound),
            ("DELETE", "/api/sound", edit, self._set_sound),
            ("POST", "/api/previews/{kind}", edit, self._preview),
            ("POST", "/api/restore", edit, self._restore),
            ("GET", "/api/exports/{kind}", edit, self._export),
            ("GET", "/api/share", edit, self._share),
        ]
        return [
            web.get("/", self._remote),
            web.static("/static", translation.PAGES),
            web.static("/fonts", ASSETS / "fonts"),
            *(web.route(method, path, self._behind(role, answer)) for method, path, role, answer in guarded),
        ]

    def _behind(
        self, needed: Role, answer: Handler
    ) -> Callable[[web.Request], Awaitable[web.StreamResponse]]:
        async def guarded(request: web.Request) -> web.StreamResponse:
            scheme, _, given = request.headers.get("Authorization", "").partition(" ")
            code = request.match_info.get("code") or (unquote(given) if scheme.lower() == "bearer" else "")
            role = await self._guard.admit(request.remote or "", code.strip())
            if needed is Role.DIRECTOR and role is not Role.DIRECTOR:
                raise Denied(
                    403, Text("That is the public code, which can only watch. This needs the edit code.")
                )
            return await answer(request, role)

        return guarded

    def _json(self, data: object) -> web.Response:
        return json_response(data, self._host.language)

    async def _remote(self, request: web.Request) -> web.StreamResponse:
        if self._host.language is ENGLISH:  # as a file, which a phone may keep
            return web.FileResponse(translation.PAGES / "remote.html")
        return web.Response(
            text=translation.page("remote.html", self._host.language), content_type="text/html"
        )

    async def _watch(self, request: web.Request, role: Role) -> web.Response:
        if role is Role.DIRECTOR:
            raise Denied(
                403, Text("That is the edit code, which must not be shared. Use the public code here.")
            )
        language = self._host.language
        page = spectators_page(translation.page("watch.html", language), self._host.schedule(), language)
        return web.Response(text=page, content_type="text/html")

    async def _background(self, request: web.Request, role: Role) -> web.FileResponse:
        picture = self._host.files.background
        if picture is None:
            raise Denied(404, Text("There is no background picture."))
        return web.FileResponse(picture, headers={"Cache-Control": "private, no-cache"})

    async def _status(self, request: web.Request, role: Role) -> web.Response:
        return self._json(self._host.status(role))

    async def _events(self, request: web.Request, role: Role) -> web.StreamResponse:
        return await self._streams.serve(request, self._host.status, role)

    async def _screens(self, request: web.Request, role: Role) -> web.StreamResponse:
        return await self._streams.serve(request, self._host.screen, role)

    async def _schedule(self, request: web.Request, role: Role) -> web.Response:
        return self._json(self._host.schedule())

    async def _command(self, request: web.Request, role: Role) -> web.Response:
        body = await read_json(request)
        line = part(body, "command", str)
        if len(line.encode(errors="replace")) > limits.COMMAND_BYTES:
            raise too_large("command")
        request_id = str(body["id"]) if type(body.get("id")) is int else part(body, "id", str, "")
        if len(request_id) > LONGEST_ID:
            raise Malformed(Text('"id" can have at most {most} characters.', most=LONGEST_ID))
        # Nothing waits between this check and the command, so no other change can come between them.
        is_stale = part(body, "revision", int, self._host.revision) != self._host.revision
        if is_stale and not self._host.has_done(request_id):
            raise Denied(409, Text("Not done: the game has just changed. Look, and try again."), stale=True)
        outcome = _saved(await self._host.command(line, request_id))
        response = self._json(self._host.status(role))
        response.headers["Clock-Reply"] = encode(outcome, self._host.language).decode()
        return response

    async def _new_remote(self, request: web.Request, role: Role) -> web.Response:
        self._host.greet(request.remote or "")
        return self._json({})

    async def _page(self, request: web.Request, role: Role) -> web.Response:
        body = await read_json(request)
        address, draft, check = part(body, "address", str), part(body, "draft", dict, {}), body.get("check")
        for name in draft:
            part(draft, name, str)
        page = self._host.page(address, draft)
        # A page passes over a bad value in its draft. Whoever has just typed it needs to hear why.
        for item in (*page.items, *page.buttons):
            if item.field and item.field.name == check:
                item.field.parse(part(draft, item.field.name, str))
        return self._json(vars(page) | {"grid": self._host.grid(address), "revision": self._host.revision})

    async def _time(self, request: web.Request, role: Role) -> web.Response:
        body = await read_json(request)
        now, zone = part(body, "now", int), part(body, "zone", str)
        return self._json(_saved(await self._host.take_time(now, zone)))

    async def _set_background(self, request: web.Request, role: Role) -> web.Response:
        async with self._one_file:
            data = await _upload(request, "picture")
            return self._json(_saved(await self._host.files.set_background(data)))

    async def _set_sound(self, request: web.Request, role: Role) -> web.Response:
        async with self._one_file:
            data = await _upload(request, "sound")
            return self._json(_saved(await self._host.files.set_sound(data)))

    async def _preview(self, request: web.Request, role: Role) -> web.Response:
        data = await read_bytes(request, "file")
        kind, name = request.match_info["kind"], request.query.get("name", "")
        async with self._one_file:
            return self._json(await self._host.files.preview(kind, data, name))

    async def _restore(self, request: web.Request, role: Role) -> web.Response:
        data = await read_bytes(request, "backup")
        async with self._one_file:
            return self._json(_saved(await self._host.files.restore(data)))

    async def _export(self, request: web.Request, role: Role) -> web.Response:
        name, data = await self._host.files.export(request.match_info["kind"])
        disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        return web.Response(body=data, headers={"Content-Disposition": disposition})

    async def _share(self, request: web.Request, role: Role) -> web.Response:
        return self._json({"code": self._host.files.share_code()})


async def _upload(request: web.Request, what: Upload) -> bytes | None:
    return None if request.method == "DELETE" else await read_bytes(request, what)


def _saved(outcome: Outcome) -> Outcome:
    if not outcome.saved:
        raise Denied(507, Text("That was applied, but not saved: the box cannot write to its card."))
    return outcome
