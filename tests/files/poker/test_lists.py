"""Player lists and payout tables."""

import pytest

from kiosk.core.errors import Refusal
from kiosk.files.poker.payouts.reader import read_payouts
from kiosk.files.poker.players import read_players
from tests.english import english
from tests.files.sheets import ods, xlsx

NAMES = ("Ana Ruiz", "Zoë Li", "Nick")
NAME_LISTS = [
    "Ana Ruiz\nZoë Li\nNick",
    "Ana Ruiz, Zoë Li, Nick",
    "Tonight:\n1. Ana Ruiz\n2) Zoe\u0308  Li\n- Nick\n\nana ruiz",
    "1,Ana Ruiz,20\n2,Zoë Li,20\n3,Nick,20",
    "Ana Ruiz\tana@example.org\nZoë Li\tzoe@example.org\nNick",
    "Players\nAna Ruiz\nZoë Li\nNick",
    "Players\nTown;Player name\nAyr;Ana Ruiz\nRye;Zoë Li\nEly;Nick",
    "Surname,First name\nRuiz,Ana\nLi,Zoë\n,Nick",
    "Name;Vorname\nRuiz;Ana\nLi;Zoë\n;Nick",
    "Player,Name\n1,Ana Ruiz\n2,Zoë Li\n3,Nick\n,Total",
]
TABLE = "1: 70 30; 9: 55 30 15; 19: 42.5 27.5 10x3"
PAYOUT_TABLES = [
    "Entries 1st 2nd 3rd 4th-5th\nUp to 8 70% 30% - -\n9 - 18 55% 30% 15% -\n19+ 42.5% 27.5% 10% 10%",
    "Our payouts\nPlayers,1,2,3,4,5,Total\n"
    "<9,70,30,,,,100\n9-18,55,30,15,,,100\nover 18,42.5,27.5,10,10,10,100",
    "Platz;1-8;9-18;ab 19\n1.;70 %;55 %;42,5 %\n2.;30 %;30 %;27,5 %\n3.;;15 %;10 %\n"
    "4.-5.;;;10 %\nSumme;100;100;100",
    "Place 1-8 9-18 19+\n1 70 55 42.5\n2 30 30 27.5\n3 15 10\n4-5 10",
    "|4th-5th|3rd|2nd|1st|Field|\n|20%|10%|27.5%|42.5%|19 or more|\n||15%|30%|55%|9 to 18|\n|||30%|70%|1–8|",
    "From entries,1st,2nd,3rd,4th,5th\n1,70,30\n9,55,30,15\n19,42.5,27.5,10,10,10",
    "Players,Places paid,1st,2nd,3rd,4th,5th\nUp to 8,2,70,30\nUp to 18,3,55,30,15\n19+,5,42.5,27.5,10,10,10",
]


@pytest.mark.parametrize("text", NAME_LISTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_names(text, encoding):
    assert read_players(text.encode(encoding)).value == NAMES


def test_names_that_are_left_out_are_pointed_out():
    assert english(read_players(b"Ana\nBo\nANA\n0123 456").warnings) == (
        'Line 3: "ANA" is listed twice, and was taken once.',
        'Line 4: "0123 456" is not a name, so it was left out.',
    )


def test_names_stay_as_they_are():
    assert read_players(b"Ruiz, Ana\nLi, Zoe").value == ("Ruiz, Ana", "Li, Zoe")
    assert read_players(b'Nick\n=1+1\nBo "Ace" Li\n50 Cent').value == (
        "Nick",
        "=1+1",
        'Bo "Ace" Li',
        "50 Cent",
    )


def test_names_from_spreadsheets():
    rows = [["No.", "Name"], *enumerate(NAMES)]
    assert read_players(xlsx([["Read me"]], Members=rows)).value == read_players(ods(rows)).value == NAMES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ana;Ayr\nBo;Rye", "More than one column"),
        ("Ana\n" + "x" * 81, "Line 2: .*80 characters"),
        ("Name\n", "No names"),
        ("\n".join(f"P{n}" for n in range(2001)), "2,000"),
        (",".join(f"P{n}" for n in range(2001)), "2,000"),
    ],
    ids=range(5),
)
def test_refused_lists(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_players(text.encode())


@pytest.mark.parametrize("text", PAYOUT_TABLES)
def test_payout_tables(text):
    assert read_payouts(text.encode()).value.text == TABLE


def test_percentages_that_a_spreadsheet_holds_as_fractions():
    rows = [["Players", "1st", "2nd", "3rd-5th"], ["1-8", 0.7, 0.3], ["9+", 0.425, 0.275, 0.1]]
    assert read_payouts(xlsx(rows)).value.text == "1: 70 30; 9: 42.5 27.5 10x3"


@pytest.mark.parametrize(
    "text", ["1st 55%\n2nd 30%\n3rd 15%", "Place;Share\n1;55\n2;30\n3;15", "1. 55 %\n2. 30 %\n3. 15 %"]
)
def test_one_list_serves_every_field(text):
    assert read_payouts(text.encode()).value.text == "1: 55 30 15"


def test_a_slightly_wrong_sum_and_a_gap_are_pointed_out():
    assert english(read_payouts(b"Players,1st,2nd\n2-5,70,30\n8+,59.2,40").warnings) == (
        "No field size covers 6 entries, so 2-5 is used.",
        "The shares for 8+ entries add up to 99.2%: first place makes up the difference.",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Players,1st,2nd\n2-10,70,30\n10-20,60,40", "Line 3: .*overlap"),
        ("Players,1st,2nd\n10,70,30\n20,60,40", "least or the most"),
        ("Players,1st,2nd\n2-10,70,20", "Line 2: .*90%"),
        ("Players,1st,2nd\n2-10,$70,$30", "not a percentage"),
        ("Players,1st,2nd\n2-10,30,70", "lower place"),
        ("Players,1st,3rd\n2-10,70,30", "place 2 should come"),
        ("Players,1st,2nd\n2-10,70,30\nlots,60,40", "Line 3"),
        ("Level,SB,BB\n1,10,20\n2,20,40", "o payout table"),
    ],
)
def test_refused_payout_tables(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_payouts(text.encode())
