import json
from decimal import Decimal, localcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.cli.main import main
from kiosk.games.poker.money.sharing import SHAPES, share_out
from tests.games.poker.looks import poker


@pytest.mark.parametrize(
    ("entries", "pool", "places", "payouts"),
    [
        (9, "auto", 3, [105, 45, 30]),
        (54, "auto", 5, [485, 235, 155, 115, 90]),
        (0, "1080", 5, [485, 235, 155, 115, 90]),
        (9, "110", 3, [60, 30, 20]),
        (2, "auto", 3, [30, 10]),
        (9, "20", 3, [15, 5]),
        (9, "3", 3, [3]),
        (0, "auto", 3, []),
    ],
)
def test_worked_payouts(club, entries, pool, places, payouts):
    club.do(f"set entries {entries}", f"set prize_pool {pool}", f"set paid_places {places}")
    assert poker(club, "payouts") == payouts


def test_a_share_of_125_never_shows_as_124():
    assert share_out(37_500, 2, "standard", 100) == (25_000, 12_500)
    assert share_out(68_750, 3, "standard", 100)[2] == 12_500


def slowly(pool, places, shape, step):
    """The rule, word for word, in 80 digits."""
    with localcontext(prec=80):
        weights = [Decimal(k) ** (Decimal(-SHAPES[shape]) / 10) for k in range(1, places + 1)]
        while True:
            rest = [int(round(pool * w / sum(weights), 50) // step) * step for w in weights[1:]]
            if all(rest):
                return (pool - sum(rest), *rest)
            weights.pop()


pools, steps = st.integers(1, 10**11), st.sampled_from([1, 50, 100, 500, 10_000])


@given(pools, st.integers(1, 15), st.sampled_from(list(SHAPES)), steps)
def test_shares_follow_the_rule(pool, places, shape, step):
    assert share_out(pool, places, shape, step) == slowly(pool, places, shape, step)


@given(pools, st.integers(1, 500), st.sampled_from(list(SHAPES)), steps)
def test_payouts_add_up_to_the_pool_and_never_rise(pool, places, shape, step):
    amounts = share_out(pool, places, shape, step)
    assert sum(amounts) == pool
    assert list(amounts) == sorted(amounts, reverse=True)
    assert amounts[-1] > 0 and len(amounts) <= places


def test_payouts_follow_every_change(playing):
    assert poker(playing.do("rebuy"), "payouts") == [115, 50, 35]
    assert poker(playing.do("set payout_shape steep"), "payouts") == [130, 45, 25]
    assert poker(playing.do("set payout_shape flat", "set payout_step 0.50"), "payouts") == [96.5, 59, 44.5]


def test_typed_amounts_stay_as_typed_and_the_editor_shows_the_gap(playing):
    playing.do("payout 2 47.50", "register")
    assert poker(playing, "payouts") == [105, 47.5, 30]
    assert playing.page("amounts").text == ("These add up to 17.50 less than the pool of 200.",)
    assert "2.50 more than" in playing.do("payout 4 20").page("amounts").text[0]
    assert poker(playing.do("remove-payout", "remove-payout"), "payouts") == [105, 47.5]
    assert poker(playing.do("payouts auto"), "payouts") == [115, 50, 35]


def test_a_prize_is_typed_on_the_box(playing):
    playing.choose("Prizes", "Each place's prize", "1st").type("99")
    assert poker(playing.press("menu"), "payouts") == [99, 45, 30]


def test_paid_places_follow_the_field(club):
    club.do("set paid_places auto")
    assert [len(poker(club.do(f"set entries {n}"), "payouts")) for n in (4, 9, 36)] == [1, 3, 6]
    club.do("prize-table 1: 100; 10: 60 40")
    assert poker(club, "payouts") == [435, 285]


def test_the_clubs_percentages_can_be_edited_on_the_box(playing):
    playing.do("prize-table 1: 100")
    playing.do(playing.page("prize-table 2", band_entries="6", band_shares="75 25").buttons[0].command)
    assert poker(playing, "payouts") == [135, 45]


def test_the_command_line_shares_a_pool(capsys):
    assert main(["payouts", "--pool", "1080", "--places", "5", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"prize_pool": 1080, "payouts": [485, 235, 155, 115, 90]}
    assert main(["payouts", "--entries", "9", "--table", "built-in"]) == 0
    assert capsys.readouterr().out.split()[2:] == ["1st", "95", "2nd", "50", "3rd", "35", "Pool", "180"]


@pytest.mark.parametrize(
    ("words", "code"),
    [("", 2), ("--pool x", 2), ("--pool -5", 1), ("--pool 5 --places 0", 1), ("--pool 5 --step 0", 1)],
)
def test_the_command_line_says_no_in_one_line(capsys, words, code):
    assert main(["payouts", *words.split()]) == code
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
