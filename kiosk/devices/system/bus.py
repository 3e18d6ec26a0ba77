"""Calls the system's services over D-Bus. Unlike a program's arguments, a call is in no process list."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, MessageFlag, message_bus, new_method_call
from jeepney.io.asyncio import open_dbus_router
from jeepney.io.common import RouterClosed
from jeepney.wrappers import unwrap_msg

_PATIENCE = 60  # seconds
_PROPERTIES = "org.freedesktop.DBus.Properties"


class BusError(Exception):
    """The service said no, or could not be reached. It never holds the call's arguments."""

    def __init__(self, name: str, detail: str = "") -> None:
        super().__init__(f"{name}: {detail}")
        self.name, self.detail = name, detail


class Remote:
    """One interface of one of a service's objects."""

    def __init__(self, router: Any, service: str, path: str, interface: str, starts: bool = False) -> None:
        """With `starts`, a service that is not running is started."""
        self._router, self._service, self._interface, self._starts = router, service, interface, starts
        self.path = path

    async def call(self, member: str, signature: str = "", *arguments: Any) -> tuple[Any, ...]:
        return await self._call(self._interface, member, signature, arguments)

    async def properties(self) -> dict[str, Any]:
        (found,) = await self._call(_PROPERTIES, "GetAll", "s", (self._interface,))
        return plain(found)

    async def set(self, name: str, signature: str, value: Any) -> None:
        await self._call(_PROPERTIES, "Set", "ssv", (self._interface, name, (signature, value)))

    @asynccontextmanager
    async def signals(self, member: str) -> AsyncIterator[Callable[[], Awaitable[tuple[Any, ...]]]]:
        """Gives a function that waits for the next one. None is missed from here on."""
        rule = MatchRule(type="signal", path=self.path, interface=self._interface, member=member)
        with self._router.filter(rule, bufsize=0) as queue:

            async def following() -> tuple[Any, ...]:
                return tuple((await queue.get()).body)

            await self._send(message_bus.AddMatch(rule))
            yield following

    async def _call(
        self, interface: str, member: str, signature: str, body: tuple[Any, ...]
    ) -> tuple[Any, ...]:
        message = new_method_call(
            DBusAddress(self.path, self._service, interface), member, signature or None, body
        )
        if not self._starts:
            message.header.flags |= MessageFlag.no_auto_start
        return await self._send(message)

    async def _send(self, message: Any) -> tuple[Any, ...]:
        try:
            async with asyncio.timeout(_PATIENCE):
                return tuple(unwrap_msg(await self._router.send_and_get_reply(message)))
        except DBusErrorResponse as error:
            raise BusError(error.name, str(error.data[0]) if error.data else "") from None
        except (OSError, RouterClosed) as error:
            raise BusError(type(error).__name__) from None


Connect = Callable[[], AbstractAsyncContextManager[Any]]


@asynccontextmanager
async def connected(address: str = "SYSTEM") -> AsyncIterator[Any]:
    """A connection for one job, so that there is none to mend when a service or the bus restarts."""
    try:
        async with open_dbus_router(address) as router:
            yield router
    except (OSError, EOFError) as error:
        raise BusError(type(error).__name__, str(error)) from None


def plain(variants: dict[str, tuple[str, Any]]) -> dict[str, Any]:
    return {name: value for name, (_, value) in variants.items()}
