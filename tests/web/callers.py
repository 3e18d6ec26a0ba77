"""Callers that do not behave as a browser does. Each has an address of its own on loopback."""

import http.client
import socket
from contextlib import ExitStack, suppress


class Callers(ExitStack):
    """Hangs them all up at the end."""

    def __init__(self, port):
        super().__init__()
        self.port = port

    def idle(self, host=1):
        return self.enter_context(
            socket.create_connection(("127.0.0.1", self.port), 30, source_address=(f"127.0.0.{host}", 0))
        )

    def sending(self, data, host=1):
        caller = self.idle(host)
        with suppress(ConnectionError):
            caller.sendall(data)
        return caller

    def asking(self, request, code=None, body=b"", host=1, **headers):
        return self.sending(head(request, code, **({"Content-Length": len(body)} | headers)) + body, host)


def head(request, code=None, **headers):
    headers |= {"Authorization": f"Bearer {code}"} if code else {}
    lines = (f"{name.replace('_', '-')}: {value}" for name, value in headers.items())
    return "\r\n".join((f"{request} HTTP/1.1", "Host: clock", *lines, "", "")).encode()


def status(caller):
    """Of the next answer, which is read to its end unless it is a stream. None if the box has hung up."""
    with http.client.HTTPResponse(caller) as response:
        try:
            response.begin()
        except ConnectionError:
            return None
        if response.length:
            response.read()
        return response.status
