from dataclasses import replace

import pytest

from kiosk.core.durations import hours_minutes_seconds, minutes_seconds, parse_duration
from kiosk.core.errors import Malformed, Refusal
from kiosk.core.fields import Field, Kind
from kiosk.core.figures import Ordinal, money, parse_money
from tests.english import english

ROUNDS = Field("rounds", "Rounds", Kind.NUMBER, 9, low=1, high=40)
PRICE = Field("price", "Price", Kind.MONEY, None, high=10**8, step=0, words={"auto": None}, standing=2000)
NAME = Field("name", "Name", Kind.TEXT, "")


@pytest.mark.parametrize(("text", "ms"), [("0:15", 15_000), ("105:00", 6_300_000), ("1:20:00", 4_800_000)])
def test_durations_are_read(text, ms):
    assert parse_duration(text) == ms


@pytest.mark.parametrize(
    "text", ["", "20", "1:5", "1:60", "1:60:00", "-1:00", "٣:٠٠", "1:2:03", "9" * 5000 + ":00"]
)
def test_what_is_no_duration_is_turned_away(text):
    with pytest.raises(Malformed):
        parse_duration(text)


def test_a_countdown_rounds_up():
    assert [minutes_seconds(ms) for ms in (0, 1, 1000, 1001, 6_300_000)] == [
        "0:00",
        "0:01",
        "0:01",
        "0:02",
        "105:00",
    ]
    assert hours_minutes_seconds(3_599_001) == "1:00:00"


@pytest.mark.parametrize(("text", "cents"), [("20", 2000), ("12.5", 1250), (".05", 5), ("1,080.00", 108_000)])
def test_money_is_exact(text, cents):
    assert parse_money(text) == cents


@pytest.mark.parametrize("text", ["", ".", "12,50", "1.234", "1e3", "nan", "£5"])
def test_doubtful_money_is_turned_away(text):
    with pytest.raises(Malformed):
        parse_money(text)


def test_figures_are_written_for_the_room():
    assert english([money(108_000, "£"), money(1250, "kr"), money(5)]) == ["£1,080", "12.50 kr", "0.05"]
    assert [str(Ordinal(n)) for n in (1, 2, 3, 11, 21, 112)] == ["1st", "2nd", "3rd", "11th", "21st", "112th"]


def test_out_of_range_is_a_refusal_and_nonsense_is_malformed():
    with pytest.raises(Refusal, match="from 1 to 40"):
        ROUNDS.parse("41")
    with pytest.raises(Malformed):
        ROUNDS.parse("many")


def test_a_lock_says_why_but_takes_the_value_that_it_already_has():
    locked = replace(ROUNDS, locked="The game has begun.")
    assert locked.parse("9") == 9
    with pytest.raises(Refusal, match="has begun"):
        locked.parse("8")


def test_steps_stop_at_the_ends_and_start_from_the_figure_in_force():
    assert [ROUNDS.stepped(50), ROUNDS.stepped(-50)] == ["40", "1"]
    assert [str(PRICE.shown), PRICE.stepped(1), PRICE.parse("AUTO")] == ["20 (auto)", "21", None]


def test_text_is_one_clean_line_of_limited_length():
    assert NAME.parse("  Jose\u0301 \n Ruiz ") == "José Ruiz"
    assert NAME.parse("x" * 80) == "x" * 80
    with pytest.raises(Refusal):
        NAME.parse("x" * 81)
    with pytest.raises(Malformed):
        NAME.parse("a\x00b")
