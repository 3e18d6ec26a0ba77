import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.web.browser import fill, shows
from tests.web.running import RunningBox

# Not a secure context, as on a club's network: the browser withholds the clipboard and other APIs.
PLAIN_HOST = "clock.test"
FINGER = Path(__file__).with_name("finger.js")


@pytest.fixture
def boxes(tmp_path_factory):
    """Starts clocks, and ends them after the test."""
    started = []

    def start(**options):
        started.append(RunningBox(tmp_path_factory.mktemp("box"), **options))
        return started[-1]

    yield start
    for box in started:
        box.kill()


@pytest.fixture(scope="module")
def shared_box(tmp_path_factory):
    box = RunningBox(tmp_path_factory.mktemp("box"))
    yield box
    box.kill()
    assert "Traceback" not in box.log.read_text()


@pytest.fixture
def box(shared_box):
    """A new box with poker, nine players and codes."""
    return shared_box.send("erase-everything", "game poker", "set entries 9").create_codes()


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND"
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[rules, "--no-proxy-server"]
        )


@pytest.fixture
def phones(chromium):
    """Opens pages. None may throw, run a name as a script, or ask anything of another host."""
    faults = []

    def open_page(url, size=(360, 640), **options):
        page = chromium.new_context(viewport={"width": size[0], "height": size[1]}, **options).new_page()
        page.add_init_script(path=FINGER)
        page.set_default_timeout(15_000)
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("request", lambda sent: f"//{PLAIN_HOST}:" in sent.url or faults.append(sent.url))
        page.goto(url.replace("127.0.0.1", PLAIN_HOST))
        return page

    yield open_page
    for context in chromium.contexts:
        context.close()
    assert not faults


@pytest.fixture
def remote_for(phones):
    def connect(box, url=None, **options):
        page = phones(url or box.url, **options)
        fill(page, "Edit code", box.edit.lower())
        shows(page, "#mode", "Edit mode")
        return page

    return connect
