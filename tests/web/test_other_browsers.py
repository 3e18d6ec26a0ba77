"""The remote's and the spectators' main flows in Firefox and in WebKit, with real waits and clicks."""

import json

import pytest

from tests.process import eventually
from tests.web import drivers
from tests.web.drivers import ENTER

pytestmark = pytest.mark.system

PHONE, TV = (412, 780), (1280, 720)
# The middle of the control with this label, once a tap there would reach it.
SPOT = """((label) => {
    const named = (one) => (one.getAttribute("aria-label") ?? one.labels?.[0]?.textContent
        ?? (one.querySelector(".name") ?? one).textContent) === label;
    for (const one of [...document.querySelectorAll("button, input, textarea")].filter(named)) {
        one.scrollIntoView({ block: "center" });
        const { x, y, width, height } = one.getBoundingClientRect();
        const spot = [x + width / 2, y + height / 2];
        if (width && one.contains(document.elementFromPoint(...spot))) return spot;
    }
})"""


class Director:
    def __init__(self, browser):
        self.browser = browser

    def open(self, url, size):
        self.browser.open(url, size)
        self.browser.evaluate(
            "(window.faults = [], onerror = onunhandledrejection = (e) => faults.push(`${e.reason ?? e}`), 0)"
        )

    def tap(self, *labels, times=1):
        for label in labels:
            find = f"{SPOT}({json.dumps(label)})"
            self.browser.click(*eventually(lambda find=find: self.browser.evaluate(find)), times)

    def dismiss(self, label, until):
        """A question that comes up just under a tap rightly ignores it, so a director taps again."""

        def gone():
            if spot := self.browser.evaluate(f"{SPOT}({json.dumps(label)})"):
                self.browser.click(*spot, 1)
            return not spot and self.browser.evaluate(f"{SPOT}({json.dumps(until)})")

        eventually(gone)

    def type(self, label, text):
        self.tap(label)
        self.browser.evaluate("document.activeElement.select()")
        self.browser.type(text)

    def sees(self, selector, words):
        read = f"[...document.querySelectorAll({json.dumps(selector)})].map((one) => one.textContent).join()"
        try:
            eventually(lambda: words in self.browser.evaluate(read), patience=20)
        except AssertionError:
            typed = '[...document.querySelectorAll("input")].map((one) => one.value)'
            shown = self.browser.evaluate(f"[faults, {typed}, document.body.innerText]")
            pytest.fail(f"{selector} lacks {words!r}: {shown}")
        assert self.browser.evaluate("faults") == []


@pytest.fixture(params=[drivers.firefox, drivers.webkit])
def director(request, tmp_path):
    with request.param(tmp_path) as browser:
        yield Director(browser)


def test_a_night_of_each_game_and_the_spectators_page(boxes, director):
    box = boxes().create_codes()
    director.open(box.url, PHONE)
    director.type("Edit code", box.edit.lower() + ENTER)
    director.tap("Poker", "Skip", "Set-up", "Players", "Register by name")
    for count, name in enumerate(("Ana", "Bo", "Cy", "Di"), 1):
        director.type("Type a name", name + ENTER)
        director.sees("#page h1", f"Register: {count}")
        eventually(lambda: director.browser.evaluate("document.activeElement.value") == "")
    director.tap("Done", "Back", "Structure")
    director.type("Level 1: big", "120" + ENTER)
    director.sees("#answer", "120")
    director.tap("Back", "Close", "Start", "Bust", "Bo")
    eventually(lambda: [one["name"] for one in box.status["poker"]["finishers"]] == ["Bo"])
    director.tap("Rebuy", times=2)
    eventually(lambda: box.status["poker"]["rebuys"] == 2)
    director.sees("#page h1", "Whose rebuy")
    director.dismiss("Not now", until="Undo")
    director.tap("Undo")
    eventually(lambda: box.status["poker"]["rebuys"] == 1)

    director.tap("Set-up", "Switch to bridge", "Set-up", "Settings")
    director.type("Rounds", "99" + ENTER)
    director.sees(".error", "from 1 to 40")
    director.type("Rounds", "3")
    director.tap("Start", "Call move", "Yes")
    director.sees(".heading", "Round 2 of 3")
    box.kill()
    director.sees("#lost", "Lost the box")
    director.tap("Next")
    director.sees("#staying", "Not sent")
    box.start()
    director.sees("#mode", "Edit mode")
    director.tap("Next")
    director.sees(".heading", "Round 3 of 3")

    director.open(box.codes["public_url"], TV)
    director.sees("#face", "Round 3 of 3")
    box.send("game poker")
    director.sees("#face", "50 / 120")
    director.sees("#schedule", "7,500")
    box.create_codes()
    director.sees("#lost", "replaced")
