"""Stands for the system's bus. Every message is really encoded and decoded, so a wrong signature fails."""

import asyncio
from contextlib import asynccontextmanager

from jeepney import DBusAddress, HeaderFields, Parser, new_error, new_method_return, new_signal
from jeepney.io.common import FilterHandle, MessageFilters


class ServiceError(Exception):
    """Its arguments are the error's name and its message."""


def _carried(message):
    (arrived,) = Parser().feed(message.serialise(serial=1))
    return arrived


class FakeService:
    """A method is named as on the bus, takes the object's path first, and returns a signature and a body."""

    name: str

    def __init__(self):
        self.running = True
        self.calls = []
        self._filters = MessageFilters()

    @asynccontextmanager
    async def connect(self):
        yield self

    def filter(self, rule, bufsize):
        return FilterHandle(self._filters, rule, asyncio.Queue(bufsize))

    def emit(self, path, interface, member, signature, *body):
        signal = _carried(new_signal(DBusAddress(path, interface=interface), member, signature, body))
        for listener in self._filters.matches(signal):
            listener.queue.put_nowait(signal)

    async def send_and_get_reply(self, message):
        await asyncio.sleep(0)
        call = _carried(message)
        path, member = call.header.fields[HeaderFields.path], call.header.fields[HeaderFields.member]
        if member == "AddMatch":
            return new_method_return(call)
        assert call.header.fields[HeaderFields.destination] == self.name
        try:
            if not self.running:
                raise ServiceError("org.freedesktop.DBus.Error.NameHasNoOwner", "It is not running")
            self.calls.append(member)
            signature, *body = getattr(self, member)(path, *call.body) or (None,)
            return _carried(new_method_return(call, signature, tuple(body)))
        except ServiceError as error:
            return _carried(new_error(call, error.args[0], "s", error.args[1:]))
