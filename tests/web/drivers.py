"""Debian's Firefox and WebKit, each driven by the protocol that it comes with."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp

from tests.process import eventually, virtual_screen

ENTER = "\ue007"
# Firefox would otherwise look for its maker's services.
_OFFLINE = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'


class Browser:
    """A subclass gives `open`, `evaluate` and `act`. An expression's value must be JSON."""

    def click(self, x, y, times=1):
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        steps = [*press, {"type": "pause", "duration": 150}] * (times - 1) + press
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        self.act({"type": "pointer", "id": "finger", "actions": [move, *steps]})

    def type(self, text):
        strokes = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
        self.act({"type": "key", "id": "keys", "actions": strokes})


class Firefox(Browser):
    """WebDriver BiDi."""

    def __init__(self, run, connection):
        self._run, self._connection, self._asked = run, connection, 0
        self._ask("session.new", capabilities={})
        self._context = self._ask("browsingContext.create", type="tab")["context"]

    def open(self, url, size):
        viewport = {"width": size[0], "height": size[1]}
        self._ask("browsingContext.setViewport", context=self._context, viewport=viewport)
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        found = self._ask(
            "script.evaluate", expression=script, target={"context": self._context}, awaitPromise=False
        )
        assert found["type"] == "success", found
        return json.loads(found["result"]["value"])

    def act(self, source):
        self._ask("input.performActions", context=self._context, actions=[source])

    def _ask(self, method, **params):
        self._asked += 1
        self._run(self._connection.send_json({"id": self._asked, "method": method, "params": params}))
        while (answer := self._run(self._connection.receive_json(timeout=120))).get("id") != self._asked:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(Browser):
    """Classic WebDriver."""

    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}/session"
        program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        self._url += "/" + self._ask("", capabilities={"alwaysMatch": options})["sessionId"]

    def open(self, url, size):
        self._ask("/window/rect", width=size[0], height=size[1])
        self._ask("/url", url=url)

    def evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return ({expression})", args=[])

    def act(self, source):
        self._ask("/actions", actions=[source])

    def _ask(self, path, **body):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(self._url + path, json.dumps(body).encode(), timeout=120) as answer:
            return json.load(answer)["value"]


@contextmanager
def firefox(folder):
    (folder / "user.js").write_text(_OFFLINE)
    port = _free_port()

    async def connect():
        session = aiohttp.ClientSession()
        return session, await session.ws_connect(f"ws://127.0.0.1:{port}/session")

    command = [
        "firefox-esr",
        "--headless",
        "--no-remote",
        "--profile",
        folder,
        f"--remote-debugging-port={port}",
    ]
    with _running(command, folder, port), asyncio.Runner() as runner:
        eventually((folder / "WebDriverBiDiServer.json").exists, patience=120)
        session, connection = runner.run(connect())
        try:
            yield Firefox(lambda step: runner.get_loop().run_until_complete(step), connection)
        finally:
            runner.run(session.close())


@contextmanager
def webkit(folder):
    port = _free_port()
    command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    with (
        virtual_screen("1400x900") as display,
        _running(command, folder, port, WEBKIT_DISABLE_COMPOSITING_MODE="1", no_proxy="*", **display),
    ):
        yield WebKit(port)


@contextmanager
def _running(command, home, port, **environment):
    def listens():
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", port)) == 0

    environment = os.environ | {"HOME": str(home)} | environment
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            eventually(listens, patience=120)
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
