from hypothesis import given
from hypothesis import strategies as st

from kiosk.core.keys import Stroke
from kiosk.devices.input.guard import FAULTY_QUIET_MS, QUIET_MS, STUCK_MS, Guard
from tests.english import english


class Finger:
    def __init__(self, key="bust", char=""):
        self.guard, self.stroke, self.now, self.seen = Guard(), Stroke(key, char=char), 0, []

    def tap(self, times=1, down=80, up=300, on_clock=True):
        """How many of these presses got through."""
        before = len(self.seen)
        for _ in range(times):
            self.seen += self.guard.press("box", "pin", self.stroke, self.now, on_clock)
            self.seen += self.guard.release("box", "pin", self.now + down)
            self.now += down + up
        return (len(self.seen) - before) // 2


def test_a_press_that_bounces_at_both_ends_counts_once():
    finger = Finger()
    assert finger.tap(5, 1, 2) + finger.tap(1, 150, 2) + finger.tap(5, 1, 2) == 1


def test_the_000_key_types_three_noughts():
    assert Finger("", "0").tap(3, 8, 8, on_clock=False) == 3


def test_a_director_may_bust_five_at_once_and_more_after_a_rest():
    finger = Finger()
    assert finger.tap(7) == 5
    assert (
        english(finger.guard.complaint(finger.now)) == "Bust was pressed many times: leave it for 10 seconds"
    )
    finger.now += QUIET_MS
    assert english(finger.guard.complaint(finger.now)) == ""
    assert finger.tap(5) == 5


def test_menus_and_registrations_take_many_quick_presses():
    assert Finger().tap(200, 60, 60, on_clock=False) == 200
    assert Finger("register").tap(60, 60, 60) == 60


def test_a_chattering_button_is_ignored_everywhere_until_it_has_long_been_quiet():
    finger = Finger()
    assert finger.tap(100, 50, 900) == 5
    assert "seems faulty" in english(finger.guard.complaint(finger.now))
    assert finger.tap(20, 50, 60_000) + finger.tap(on_clock=False) == 0
    finger.now += FAULTY_QUIET_MS
    assert finger.tap() == 1


def test_a_stuck_button_is_let_go_and_named():
    guard, down = Guard(), Stroke("down")
    assert guard.press("box", "pin", down, 0, True) == [down]
    assert guard.release_stuck(STUCK_MS - 1) == []
    assert guard.release_stuck(STUCK_MS) == [Stroke("down", down=False)]
    assert english(guard.complaint(STUCK_MS)) == "The Down button is stuck down, and is ignored"
    assert guard.release("box", "pin", 2 * STUCK_MS) == []
    assert english(guard.complaint(2 * STUCK_MS)) == ""


@given(st.lists(st.tuples(st.sampled_from(("press", "release", "check")), st.integers(0, 20_000))))
def test_downs_and_ups_alternate_whatever_the_switch_does(events):
    guard, now, seen = Guard(), 0, []
    for event, gap in events:
        now += gap
        if event == "press":
            seen += guard.press("box", "pin", Stroke("bust"), now, True)
        else:
            seen += guard.release("box", "pin", now) if event == "release" else guard.release_stuck(now)
    seen += guard.unplug("box")
    assert [stroke.down for stroke in seen] == [True, False] * (len(seen) // 2)
