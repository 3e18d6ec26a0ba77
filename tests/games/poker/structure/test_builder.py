from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.core.durations import MINUTE
from kiosk.core.errors import Refusal
from kiosk.games.poker.structure.builder import PRESETS, Plan, build

STANDARD = PRESETS["standard"]


def levels(plan):
    return [row for row in build(plan) if row.is_level]


def test_standard_is_the_published_table():
    rows = build(STANDARD)
    assert [row.big_blind for row in rows] == [
        *(100, 150, 200, 300, 0),
        *(400, 600, 800, 1000, 0),
        *(1500, 2500, 3000, 5000, 0),
        *(6000, 10000, 15000),
    ]
    assert sum(row.length for row in rows) == 330 * MINUTE
    assert [row.id for row in rows] == list(range(1, 19))


def test_the_big_blind_ante_starts_at_level_five():
    assert [row.ante for row in levels(STANDARD)[:6]] == [0, 0, 0, 0, 400, 600]


@pytest.mark.parametrize(("name", "first", "count"), [("turbo", 200, 17), ("deep", 50, 15)])
def test_the_other_presets(name, first, count):
    built = levels(PRESETS[name])
    assert (built[0].big_blind, len(built)) == (first, count)


@pytest.mark.parametrize(("minutes", "regular"), [(79, 4), (80, 5), (85, 5), (109, 5), (110, 6)])
def test_the_last_regular_level_is_in_play_at_the_target(minutes, regular):
    assert len(levels(replace(STANDARD, length=minutes * MINUTE))) == regular + 3


def test_no_breaks():
    assert all(row.is_level for row in build(replace(STANDARD, break_every=0)))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": 1}, "players"),
        ({"players": 2001}, "players"),
        ({"stack": 0}, "stack"),
        ({"stack": 10**400}, "stack"),
        ({"big_blind": 25}, "smallest chip"),
        ({"big_blind": 20_000}, "more than the stack"),
        ({"chip": 0}, "smallest chip"),
        ({"chip": 7}, "round blinds"),
        ({"level": 0}, "level must last"),
        ({"length": MINUTE}, "target length"),
        ({"break_every": -1}, "Breaks"),
        ({"level": MINUTE, "break_every": 0}, "too many levels"),
        ({"level": 1000, "break_every": 0}, "500 rows"),
    ],
)
def test_a_bad_plan_is_refused(change, cause):
    with pytest.raises(Refusal, match=cause):
        build(replace(STANDARD, **change))


@settings(derandomize=True, deadline=None)
@given(
    players=st.integers(2, 2000),
    stack=st.integers(2000, 10**6),
    big_blind=st.integers(200, 2000),
    level=st.integers(15, 60),
    length=st.integers(60, 600),
    break_every=st.integers(0, 8),
    chip=st.sampled_from([1, 5, 10, 25, 100]),
)
def test_blinds_always_rise_and_can_be_paid(players, stack, big_blind, level, length, break_every, chip):
    plan = Plan(players, stack, big_blind, level * MINUTE, length * MINUTE, break_every, chip)
    try:
        built = levels(plan)
    except Refusal as refusal:
        assert "too many levels" in str(refusal)
        return
    assert build(plan)[-1].is_level
    assert all(a.big_blind < b.big_blind for a, b in pairwise(built))
    assert all(row.small_blind * 2 == row.big_blind and row.small_blind % chip == 0 for row in built)
