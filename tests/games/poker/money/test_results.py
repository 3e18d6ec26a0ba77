from datetime import datetime

import pytest

from kiosk.games.poker.money import results
from kiosk.games.poker.players import seating
from tests.games.poker.looks import at_table, clock, nights, places, poker, register, tables


def won(club):
    return [(f.place, f.name, f.prize / 100, f.bounties / 100) for f in results.tonight(club.state).finishers]


def test_the_night_ends_on_the_results(named):
    named.do("set fee 2", "set bounty 5", "set guarantee 110")
    named.do("bust Ed by Ana", "bust Di", "knockout Bo", "bust Cy by Ana", "bust Bo")
    face = named.view.face
    assert (named.status["phase"], face.headline) == ("over", "Ana wins")
    assert face.sheet.headings == ("Place", "Player", "Prize", "Bounties")
    assert face.sheet.rows[:3] == (
        ("1st", "Ana", "60", "20"),
        ("2nd", "Bo", "30", "5"),
        ("3rd", "Cy", "20", ""),
    )
    assert face.sheet.note == "Cash in 135 + club adds 10 = prizes 110 + bounties 25 + fees 10"


def test_a_bounty_is_in_the_price_but_not_the_pool(named):
    assert poker(named.do("set bounty 5"), "prize_pool") == 100
    assert named.view.face.title == "Entry 25 (20 + 5 bounty)"


def test_the_box_asks_who_made_the_knockout(named):
    named.do("set bounty 5").press("bust").choose("Ed")
    assert named.view.panel.title == "Who knocked out Ed?"
    assert (0, "Cy", 0, 5) in won(named.choose("Cy"))
    assert named.refused("knockout Ed") == "A knockout needs another player."


def test_bounties_without_a_name_are_listed_until_given_one(named):
    named.do("set bounty 5", "bust Ed", "bust Di", "bust Cy", "bust Bo")
    assert results.tonight(named.state).unclaimed == 1500
    assert results.tonight(named.do("knockout 5 Di").state).unclaimed == 1000


def test_a_tie_shares_its_prizes_to_the_cent(named):
    named.do("payouts 50 30 20", "bust Ed", "bust Di", "tie", "bust Cy", "tie", "bust Bo")
    assert [(place, prize) for place, _, prize, _ in won(named)] == [
        (1, 50),
        (2, 30),
        (3, 6.67),
        (3, 6.67),
        (3, 6.66),
    ]
    assert named.view.face.sheet.rows[2][0] == "=3rd"


def test_a_director_who_only_counted_can_name_the_winners_afterwards(playing):
    playing.do("set players 1", "place 1 Ana", "place 3 Cy")
    assert won(playing) == [(1, "Ana", 105, 0), (2, "", 45, 0), (3, "Cy", 30, 0)]


def test_typed_prizes_that_miss_the_pool_show_in_the_balance(playing):
    note = playing.do("payouts 100 50", "set players 1").view.face.sheet.note
    assert note == "Cash in 180 · prizes 150 · 30 left over"


@pytest.mark.parametrize("command", ["new-game", "reset"])
def test_results_are_kept_as_last_corrected(named, command):
    named.set_time(datetime(2026, 3, 6, 23, 0))
    named.do("bust", "set players 1").wait("48:00:00").do("place 1 Di", "place 2 Bo", command, command)
    (night,) = nights(named.power_cut())
    assert (night.date, night.finishers[0].name, night.finishers[1].prize) == ("2026-03-06", "Di", 2500)
    assert named.page("nights 1").items[0].label == "1st Di"


def test_a_finished_night_is_put_away_at_the_next_power_on(playing):
    playing.do("set players 1").power_cut()
    assert (clock(playing), len(nights(playing))) == (("play", 1, 1200, False), 1)


def test_an_abandoned_night_is_kept_only_if_it_has_named_places(named):
    assert nights(named.do("bust", "new-game")) == ()
    assert not nights(named.do("undo", "was Ana", "new-game"))[0].finished


@pytest.fixture
def three_left(named):
    return named.do("set stack 2000", "payouts 50 30 20", "bust Ed", "bust Di")


def test_accepting_a_deal_records_it_and_ends_the_night(three_left):
    three_left.do("deal icm 0 2000 5000 3000")
    assert won(three_left)[:3] == [(1, "Bo", 38.39, 0), (2, "Cy", 32.75, 0), (3, "Ana", 28.86, 0)]
    assert (three_left.status["phase"], places(three_left)[0]) == ("over", (1, "Bo"))
    assert three_left.do("undo").status["phase"] == "play"


def test_a_deal_can_leave_an_amount_to_play_for(three_left):
    assert three_left.do("deal even 10 2000 5000 3000").status["phase"] == "play"
    assert [(line.label, line.value) for line in three_left.view.face.left.lines] == [("Play for", "10")]
    three_left.do("bust Bo", "bust Cy")
    assert won(three_left)[:3] == [(1, "Ana", 40, 0), (2, "Cy", 30, 0), (3, "Bo", 30, 0)]


def test_a_deal_warns_when_the_stacks_miss_the_chips_in_play(three_left):
    assert "100 less than the 10,000" in three_left.do("deal chips 0 1900 5000 3000").answer
    assert "2 stacks" in three_left.do("cancel-deal").refused("deal chips 0 5000 5000")


@pytest.mark.parametrize(
    "command", ["register", "bust", "void Ed", "unbust Di", "payouts auto", "set players 2"]
)
def test_nothing_can_upset_a_deal(three_left, command):
    assert "cancel the deal" in three_left.do("deal icm 0 2000 5000 3000").refused(command)


def confirm_moves(club):
    while proposal := seating.proposal(club.state):
        club.press("menu", "menu")
        if proposal.kind == "balance":
            club.choose(at_table(club, proposal.source)[0])


def test_36_players_from_registration_to_a_three_way_deal(club):
    club.do("set buy_in 22.50", "set fee 3", "set bounty 5", "set add_on_price 10", "set paid_places auto")
    register(club, 34).do("set registration_closes 5", "set rebuys_close 5", "register Mistake")
    club.choose("More", "Seats", "Draw the seats").press("start-pause").wait("10:00")
    club.do("register Late", "void Mistake", "bust P1 by P2", "re-enter P1")
    confirm_moves(club)
    assert (poker(club, "entries"), sorted(tables(club).values())) == (36, [8, 9, 9, 9])
    club.press("rebuy").choose("P3").wait("1:15:00").press("add-on").choose("P4").wait("5:00")
    assert "closed" in club.refused("rebuy P3")

    while (left := poker(club, "players")) > 3:
        loser, winner = at_table(club, min(tables(club)))[:2]
        club.wait("5:00").press("bust").choose(loser, winner)
        if left == 6:
            club.do("tie")
        if left == 20:
            club.power_cut().choose("Resume")
        confirm_moves(club)
        assert max(tables(club).values()) - min(tables(club).values()) <= 1
        assert len(tables(club)) == -(-(left - 1) // 9)

    club.choose("More", "Make a deal")
    for row, stack in zip(club.view.panel.rows, ("190000", "120000", "70000"), strict=False):
        club.choose(row.label).type(stack)
        club.press("menu")
    club.choose("Show the splits", "ICM", "Yes")
    assert club.status["phase"] == "over"
    assert [place for place, _ in places(club)] == [1, 2, 3, 4, 5, 6, 6, *range(8, 37)]

    night = nights(club.do("new-game"))[0]
    prizes, bounties = (sum(getattr(f, part) for f in night.finishers) for part in ("prize", "bounties"))
    assert night.cash_in == 36 * 3050 + 2250 + 1000 == sum(f.paid_in for f in night.finishers)
    assert night.cash_in == prizes + bounties + night.fees
    assert (bounties, night.fees, night.deal) == (36 * 500, 36 * 300, "icm")
