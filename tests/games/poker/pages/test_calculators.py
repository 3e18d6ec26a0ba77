"""The calculators, worked with the box's keys."""

from tests.club import Club


def fill(club, label, text):
    club.choose(label)
    club.type(text)
    club.press("menu")


def test_the_builder_shows_its_result_and_then_uses_it():
    club = Club("poker")
    assert "15 levels, 5:30 in all" in club.page("builder").text[0]
    page = club.page("builder", build_big_blind="200", build_level="15:00")
    assert club.do(page.buttons[0].command).status["remaining"] == 900
    assert club.status["poker"]["big_blind"] == 200


def test_a_bad_plan_says_why_and_cannot_be_used():
    page = Club("poker").page("builder", build_chip="7")
    assert "cannot make round blinds" in page.text[0]
    assert not page.buttons


def test_the_payout_calculator():
    page = Club("poker").page("payout-calculator", share_pool="1080", share_places="5")
    assert [item.value for item in page.items[4:]] == ["485", "235", "155", "115", "90"]


def test_a_deal_from_the_count_to_the_results():
    club = Club("poker").do("register Ana", "register Bo", "register Cy", "payouts 50 30 20", "start")
    club.choose("More", "Make a deal")
    for name, stack in (("Ana", "5000"), ("Bo", "3000"), ("Cy", "2000")):
        fill(club, name, stack)
    club.choose("Show the splits")
    page = club.page(club.session.address)
    assert page.sheet.rows[0] == ("Ana", "5,000", "38.39", "40.00", "33.34")
    assert "20,000 less than the 30,000 chips in play" in page.text[0]
    club.choose("ICM", "Yes")
    assert [share.amount for share in club.state.ledger.deal.shares] == [3839, 3275, 2886]


def test_the_splits_go_when_the_players_change():
    club = Club("poker").do("set entries 3", "start").choose("More", "Make a deal")
    fill(club, club.page("deal").items[0].label, "5000")
    club.choose("Show the splits").do("bust").wait("0:01").press("down")
    assert club.session.address == "deal"


def test_a_large_field_is_told_why_there_is_no_deal():
    assert "2 to 10 players left, not 11" in Club("poker").do("set entries 11").page("deal").text[0]


def test_a_chip_set_is_described_and_shared_out():
    club = Club("poker").choose("More", "Chips", "Start from a usual set", "Add a value", "Add")
    club.choose("500 purple", "Remove", "25 green")
    fill(club, "How many", "40")
    assert club.state.setup.chip_set.text == (
        "25 green 40, 100 black 150, 1000 yellow 100, 5000 orange 50, 25000 white 100"
    )
    assert club.page("chips").text[0].startswith("Each player gets 4 × 25 green, 9 × 100 black")
