from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pokerkit import calculate_icm

from kiosk.core.errors import Malformed, Refusal
from kiosk.games.poker.money.deals import parse_deal, split, stack_warning
from tests.english import english

PRIZES = [50000, 30000, 20000]


@pytest.mark.parametrize(
    ("stacks", "prizes", "icm"),
    [
        ([5000, 3000, 2000], [5000, 3000, 2000], (3839, 3275, 2886)),
        ([6000, 4000, 2000], PRIZES, (38500, 34000, 27500)),
        ([60000, 30000, 10000], PRIZES, (41238, 33833, 24929)),
    ],
)
def test_worked_figures(stacks, prizes, icm):
    assert split(stacks, prizes).icm == icm


def test_icm_agrees_with_pokerkit_to_the_cent():
    random = Random(31)
    for _ in range(150):
        stacks = [random.randint(1, 500_000) for _ in range(random.randint(2, 10))]
        paid = random.randint(1, min(len(stacks), 6 if len(stacks) < 8 else 4))
        prizes = sorted((random.randint(1, 10**6) for _ in range(paid)), reverse=True)
        assert split(stacks, prizes).icm == pytest.approx(calculate_icm(prizes, stacks), abs=0.999)


def test_chip_chop_gives_each_the_next_prize_then_goes_by_chips():
    assert split([2000, 5000, 3000], PRIZES).chips == (28000, 40000, 32000)
    assert split([4000, 3000, 2000, 1000], PRIZES).chips == (40000, 30000, 20000, 10000)


def test_the_odd_cent_goes_to_the_bigger_stack():
    assert split([1, 3, 2], PRIZES).even == (33333, 33334, 33333)


def test_an_empty_stack_finishes_last():
    assert split([100, 0, 100], PRIZES).icm == (40000, 20000, 40000)
    assert split([0, 0, 100], PRIZES).icm == (25000, 25000, 50000)


def test_prizes_already_won_are_left_out():
    deal = split([3, 1], PRIZES)
    assert deal.icm == (45000, 35000)
    assert "left out" in english(deal.warnings[0])


def test_the_amount_left_comes_off_the_top():
    assert split([1, 0, 0], PRIZES, 10000).icm == (40000, 25000, 25000)
    assert split([1, 0, 0], PRIZES, 30000).icm == (25000, 22500, 22500)


def test_a_chip_chop_above_first_prize_is_pointed_out():
    assert "more than first prize" in english(split([98, 1, 1], PRIZES).warnings[0])


def test_large_fields_work_with_few_prizes_and_are_refused_with_many():
    assert sum(split(range(1, 41), PRIZES).icm) == 100000
    assert sum(split(range(1, 16), range(1500, 0, -100)).icm) == 12000
    with pytest.raises(Refusal, match="15 players"):
        split(range(1, 2001), range(1, 200)).by("icm")


@pytest.mark.parametrize(
    ("stacks", "prizes", "leave"),
    [([5], [1], 0), ([0, 0], [1], 0), ([1, -1], [1], 0), ([1, 1], [0], 0), ([1, 1], [], 0), ([1, 1], [5], 5)],
)
def test_impossible_deals(stacks, prizes, leave):
    with pytest.raises(Refusal):
        split(stacks, prizes, leave)


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.integers(0, 10**12), min_size=2, max_size=8),
    st.lists(st.integers(1, 10**11), min_size=1, max_size=10),
    st.integers(0, 99),
)
def test_each_split_adds_up_and_favours_the_bigger_stack(stacks, prizes, left_percent):
    assume(any(stacks))
    total = sum(sorted(prizes)[-len(stacks) :])
    deal = split(stacks, prizes, total * left_percent // 100)
    for amounts in (deal.icm, deal.chips, deal.even):
        assert sum(amounts) + deal.leave == total
        assert min(amounts) >= 0
        pairs = list(zip(stacks, amounts, strict=True))
        assert all(a >= b for big, a in pairs for small, b in pairs if big > small)


def test_a_miscount_is_named():
    assert english(stack_warning([50, 40], 100)) == "The stacks come to 10 less than the 100 chips in play."
    assert english(stack_warning([50, 50], 100)) == ""


def test_the_command():
    assert parse_deal("ICM 12.50 5,000 300") == ("icm", 1250, (5000, 300))
    with pytest.raises(Malformed):
        parse_deal("fair 0 1 2")


def test_a_field_too_large_for_icm_can_still_split_evenly():
    deal = split([1000] * 20, [100 * place for place in range(1, 21)])
    assert deal.even == deal.chips == (1050,) * 20
