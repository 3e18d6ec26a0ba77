"""Double-taps every control on every page of the remote. None may do anything but its own action."""

import json
import os
from pathlib import Path

import pytest

from tests.web.browser import shows

pytestmark = pytest.mark.system

WALKER = Path(__file__).with_name("walker.js")
ALIKE = int(os.environ.get("CLUBCLOCK_ALIKE", "1"))  # of a page's controls that differ only in a figure
NAMES = json.dumps([f"Ana {number}" for number in range(1, 6)])
# Each game in play and then over, with some pages that must have been reached.
NIGHTS = {
    "poker": (
        (f"register-list {NAMES}", "set bounty 5", "chips standard", "draw-seats", "start", "bust Ana 5"),
        ("bust Ana 4", "bust Ana 3", "bust Ana 2"),
        {"Poker settings", "Who was 0th?", "Deal", "Tonight's results", "Delete Friday?", "Check the box"},
    ),
    "bridge": (
        ("set rounds 3", "set break_after 2", "start"),
        ("next", "next", "call-move"),
        {"Bridge settings", "Call move now?", "Presets", "Share and back up"},
    ),
}


def walker(remote_for, box, width):
    page = remote_for(box, size=(width, 640))
    page.add_init_script(path=WALKER)
    return page


def walk(page, **how):
    page.reload()
    shows(page, "#mode", "Edit mode")
    return page.evaluate("(how) => walk(how)", {"known": [], "alike": ALIKE} | how)


@pytest.mark.parametrize("width", [360, 412])
@pytest.mark.parametrize("game", NIGHTS)
def test_a_double_tap_does_only_its_own_action(box, remote_for, game, width):
    playing, ending, wanted = NIGHTS[game]
    box.send("set entries 0", f"game {game}", "save-preset Friday", *playing)
    page = walker(remote_for, box, width)
    in_play = walk(page)
    assert box.send(*ending).status["phase"] == "over"
    over = walk(page, known=in_play["pages"])
    print(f"{len(over['pages'])} pages, {in_play['taps'] + over['taps']} controls")
    assert in_play["faults"] + over["faults"] == []
    assert wanted <= set(over["pages"])
    assert in_play["atRisk"] > 10


def test_the_walk_would_notice_a_second_tap_that_got_through(box, remote_for):
    found = walk(walker(remote_for, box.send("start"), 360), known=["Set-up"], gaps=[5000])
    assert "clock > Next: also gave next" in found["faults"]
