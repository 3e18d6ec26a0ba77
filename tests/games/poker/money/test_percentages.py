import pytest

from kiosk.core.errors import Malformed, Refusal
from kiosk.games.poker.money.percentages import BUILT_IN, WHOLE, PrizeTable, parse_prize_table, shares


def test_the_built_in_table_adds_up_and_pays_more_places_as_the_field_grows():
    assert {sum(band.shares) for band in BUILT_IN.bands} == {WHOLE}
    places = [len(shares(BUILT_IN, entries)) for entries in range(2001)]
    assert places == sorted(places)
    assert [places[n] for n in (0, 1, 4, 5, 9, 36)] == [0, 1, 1, 2, 3, 6]


@pytest.mark.parametrize("table", [BUILT_IN, PrizeTable()])
def test_the_text_reads_back(table):
    assert parse_prize_table(table.text) == table


def test_a_band_runs_until_the_next():
    table = parse_prize_table("6: 70% 30%; 11+: 50 25x2")
    assert shares(table, 3) == shares(table, 10) == (700_000, 300_000)
    assert shares(table, 11) == shares(table, 900) == (500_000, 250_000, 250_000)
    assert len(shares(table, 1)) == 1


def test_the_winner_makes_up_a_small_error():
    assert shares(parse_prize_table("2: 59.1 40"), 9) == (600_000, 400_000)


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("2: 50 30", Refusal, "80%"),
        ("2: 30 70", Refusal, "lower place"),
        ("9: 100; 9: 60 40", Refusal, "rise"),
        ("2: 100 0", Refusal, "more than 0%"),
        ("2: 1x9999", Refusal, "2,000"),
        ("0: 100", Refusal, "1 or more"),
        ("2: half", Malformed, "half"),
        ("", Malformed, "field size"),
    ],
)
def test_bad_tables(text, error, cause):
    with pytest.raises(error, match=cause):
        parse_prize_table(text)
