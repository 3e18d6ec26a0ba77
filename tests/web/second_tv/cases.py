"""The first TV's extreme faces and real ones, and those that once broke the second."""

from dataclasses import replace
from functools import cache

from kiosk.control.menus import views
from kiosk.core.face import Mood, Sheet
from tests.tv import extremes, tour
from tests.tv.extremes import BRIDGE, HUGE, LONG_NAME, MESSAGE, NAMES, POKER, SKIP, banner, worded

CALLS = (banner("Björn Åkesson: go to table 12, seat 9"), banner("Éloïse: go to table 3, seat 1"))
HAND_FOR_HAND = (banner("On the bubble"), banner("Hand for hand: wait for all tables"))
MOVES = Sheet("Please move", ("Player", "Table", "Seat"), tuple((name, "12", "9") for name in NAMES))
SEEN_TO_FAIL = {
    "cut-off-and-chips": replace(POKER, upcoming=HUGE.upcoming, chips=HUGE.chips),
    "two-seat-calls": replace(HUGE, banners=CALLS, message=MESSAGE),
    "a-long-seat-call": replace(HUGE, banners=(banner(f"{LONG_NAME}: go to table 12, seat 9"), *CALLS)),
    "every-banner": replace(HUGE, banners=(*CALLS, *HAND_FOR_HAND, SKIP, extremes.SWITCH), message=MESSAGE),
    "please-move": replace(HUGE, paused="Hand for hand", banners=HAND_FOR_HAND, message=MESSAGE, sheet=MOVES),
    "break-with-a-skip": replace(
        BRIDGE, mood=Mood.BREAK, heading="Break", headline="Round 6 of 9 is next", banners=(SKIP,),
        message=MESSAGE, title=LONG_NAME,
    ),
    "long-heading": replace(HUGE, heading=f"Level 38 · {LONG_NAME}", paused="Paused", title="W" * 80),
}  # fmt: skip


@cache
def faces():
    real = {name: views.face(club.session) for name, club in tour.moments()}
    made_up = {f"extreme-{name}": view.face for name, view in extremes.VIEWS.items() if not view.panel}
    return real | made_up | {name: worded(face) for name, face in SEEN_TO_FAIL.items()}


def worst():
    crowded = ("crowded", "105", "seats", "results", "callout", "columns", "untimed", "tea")
    return {name: face for name, face in faces().items() if name in SEEN_TO_FAIL or name.endswith(crowded)}
