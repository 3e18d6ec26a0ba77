import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.core.durations import MINUTE
from kiosk.core.errors import Rejection
from kiosk.games.poker.chips.sets import STANDARD, Chip, ChipSet, colour_ups, edit, in_use, parse_chip_set
from kiosk.games.poker.chips.stacks import Night, hand_out
from kiosk.games.poker.structure.levels import Row, with_ids
from tests.english import english

BREAK = Row("break", MINUTE)


def level(small, ante=0):
    return Row("level", MINUTE, small, 2 * small, ante)


ROWS = with_ids([level(25), BREAK, level(100), level(200, 25), BREAK, level(300), BREAK, level(1000), BREAK])


def values(chips):
    return [chip.value for chip in chips]


def test_the_text_reads_back():
    assert parse_chip_set(STANDARD.text) == STANDARD
    assert parse_chip_set(ChipSet().text) == ChipSet()
    assert parse_chip_set("1,000 Light Blue x50; 5 gray 1,200").text == "5 grey 1200, 1000 light-blue 50"


@pytest.mark.parametrize("text", ["", "25 green", "25 plaid 9", "0 red 9", "5 red 0", "5 red 1, 5 blue 1"])
def test_bad_sets(text):
    with pytest.raises(Rejection):
        parse_chip_set(text)


def test_one_value_can_be_edited():
    chip_set = parse_chip_set("5 red 100, 25 green 100")
    for command in ("add 1 white 50", "remove 25", "count 5 80", "colour 1 blue"):
        chip_set, _ = edit(chip_set, command)
    assert chip_set.text == "1 blue 50, 5 red 80"
    with pytest.raises(Rejection, match="no chip worth 7"):
        edit(chip_set, "remove 7")


def test_a_chip_goes_at_the_first_break_after_its_last_blind_or_ante():
    assert {row: values(chips) for row, chips in colour_ups(STANDARD, ROWS).items()} == {
        5: [25],
        7: [100, 500],
    }
    assert [in_use(STANDARD, ROWS, n)[0].value for n in range(9)] == [25] * 5 + [100, 100, 1000, 1000]


def test_no_set_means_no_colour_ups():
    assert not colour_ups(ChipSet(), ROWS)
    assert in_use(ChipSet(), ROWS, 3) == ()


def test_a_usual_night():
    handout = hand_out(STANDARD, Night(9, 10_000, 9, 10_000), ROWS)
    assert [(chip.value, chip.count) for chip in handout.stack] == [(25, 8), (100, 8), (500, 4), (1000, 7)]
    assert handout.shortages == ()


def test_chips_that_no_blind_needs_stay_in_the_case():
    assert values(hand_out(STANDARD, Night(9, 10_000), (level(100),)).stack)[0] == 100


@pytest.mark.parametrize(
    ("night", "rows", "shortage"),
    [
        (Night(40, 10_000), ROWS, "Each stack is 2,125 short: add at least 30 of 5,000 orange."),
        (Night(9, 10_010), ROWS, "These values cannot add up to a stack of 10,010."),
        (Night(9, 10_000), (level(10),), "These chips cannot pay a blind or ante of 10."),
        (Night(9, 10_000, 40, 10_000), ROWS, "The bank covers 30 of 40 rebuys: 100,000 in chips is unmet."),
        (
            Night(9, 10_000, 27, 10_000),
            ROWS,
            "Colouring up 500 purple is 10,000 short: add 2 of 5,000 orange.",
        ),
    ],
)
def test_it_says_what_is_short(night, rows, shortage):
    assert english(hand_out(STANDARD, night, rows).shortages[0]) == shortage


@settings(derandomize=True, deadline=None)
@given(
    st.dictionaries(st.sampled_from([1, 5, 25, 100, 500, 1000, 5000]), st.integers(1, 60), min_size=1),
    st.integers(1, 40),
    st.randoms(use_true_random=False),
)
def test_a_stack_that_can_be_made_is_found(each, players, random):
    chip_set = ChipSet(tuple(Chip(value, "red", n * players) for value, n in sorted(each.items())))
    stack = sum(value * random.randint(1, n) for value, n in each.items())
    handout = hand_out(chip_set, Night(players, stack))
    assert sum(chip.value * chip.count for chip in handout.stack) == stack
    assert min(chip.count for chip in handout.bank) >= 0
