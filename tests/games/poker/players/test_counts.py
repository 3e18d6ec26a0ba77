import pytest

from tests.english import english
from tests.games.poker.looks import clock, poker, shown

COUNTS = ("entries", "players", "rebuys", "add_ons")


def test_the_defaults(club):
    values = {field.name: english(field.shown) for field in club.session.game.fields(club.state)}
    assert (
        values.items()
        >= {
            "name": "",
            "currency": "None",
            "buy_in": "20",
            "fee": "0",
            "stack": "10,000",
            "rebuy_price": "20 (auto)",
            "add_on_chips": "10,000 (auto)",
            "paid_places": "3",
            "payout_shape": "Standard",
            "payout_step": "5",
            "show_payouts": "On",
            "entries": "0",
            "table_size": "9",
        }.items()
    )


def test_nine_entries_on_the_standard_preset(playing):
    assert poker(playing, "prize_pool", "payouts") == (180, [105, 45, 30])
    assert shown(playing) == {
        "Players": "9 of 9",
        "Rebuys": "0",
        "Add-ons": "0",
        "Chips in play": "90,000",
        "Average stack": "10,000 · 100 BB",
        "Next": "75 / 150",
        "Break in": "1:20:00",
    }


def test_each_key_counts_one_at_once_and_opens_nothing(playing):
    playing.press("register", "bust", "bust", "rebuy", "add-on", "add-on")
    assert (poker(playing, *COUNTS), playing.status["screen"]) == ((10, 8, 1, 2), "clock")
    assert poker(playing.hold("bust", "0:05"), "players") == 7


def test_counts_can_be_set_and_entries_move_the_players(playing):
    playing.do("set players 6", "set entries 12", "set rebuys 4", "set add_ons 3")
    assert poker(playing, *COUNTS) == (12, 9, 4, 3)
    assert poker(playing.do("set entries 5", "set players 5"), *COUNTS) == (5, 5, 4, 3)


def test_players_never_exceed_entries_and_the_last_cannot_bust(playing):
    assert playing.refused("set players 10") == "There cannot be more players than entries."
    assert playing.refused("set players 0") == "The last player cannot bust."
    assert playing.do("set players 1").refused("bust") == "The last player cannot bust."
    assert "no players" in playing.refused("set entries 8")


def test_there_are_at_most_2000_entries(club):
    assert "2,000" in club.refused("set entries 2001")
    assert "2,000" in club.do("set entries 2000").refused("register")


def test_a_command_leaves_the_other_entries_the_same_objects(named):
    before = named.state.ledger.entries
    after = named.do("rebuy Bo").state.ledger.entries
    assert [old is new for old, new in zip(before, after, strict=True)] == [True, False, True, True, True]


def test_the_fee_is_shown_with_the_total_but_is_not_in_the_pool(playing):
    playing.do("set currency £", "set fee 2.50", "set name Friday", "rebuy")
    assert playing.view.face.title == "Friday · Entry £22.50 (£20 + £2.50 fee)"
    assert poker(playing, "prize_pool") == 200


def test_rebuys_and_add_ons_follow_the_buy_in_and_stack_until_set(playing):
    playing.do("rebuy", "add-on", "set buy_in 10", "set stack 5000")
    assert poker(playing, "prize_pool", "chips") == (110, 55_000)
    playing.do("set rebuy_price 5", "set rebuy_chips 2000", "set add_on_price 7.50", "set add_on_chips 8000")
    assert poker(playing, "prize_pool", "chips") == (102.5, 55_000)


def test_a_typed_pool_stands_until_auto(playing):
    assert poker(playing.do("set prize_pool 500", "rebuy"), "prize_pool") == 500
    assert poker(playing.do("set prize_pool auto"), "prize_pool") == 200


def test_a_guarantee_tops_up_the_pool(playing):
    assert poker(playing.do("set guarantee 250"), "prize_pool") == 250
    assert poker(playing.do("set entries 20"), "prize_pool") == 400


def test_bonus_and_forfeited_chips_change_the_chips_alone(playing):
    playing.do("set bonus_chips 3000", "set forfeited_chips 500")
    assert poker(playing, "chips", "prize_pool") == (92_500, 180)


@pytest.mark.parametrize(("players", "stack", "big_blinds"), [(7, 12_857, 129), (8, 11_250, 113)])
def test_the_average_is_to_the_nearest_chip(playing, players, stack, big_blinds):
    playing.do(f"set players {players}")
    assert poker(playing, "average_stack", "average_big_blinds") == (stack, big_blinds)


def test_in_a_break_the_average_is_in_the_next_levels_big_blinds(playing):
    assert poker(playing.do("go-to 5"), "average_big_blinds") == 25


def test_with_no_players_the_average_is_a_dash(club):
    assert (shown(club)["Average stack"], poker(club, "average_stack")) == ("–", None)


def test_a_new_game_clears_the_night_and_keeps_the_set_up(playing):
    playing.do(
        "set buy_in 50", "add-level", "rebuy", "add-on", "set prize_pool 99", "payouts 60 39", "create-codes"
    )
    setup, phones = playing.state.setup, playing.session.box.phones
    playing.wait("45:00").do("new-game")
    assert clock(playing) == ("play", 1, 1200, False)
    assert poker(playing, *COUNTS, "prize_pool", "payouts") == (0, 0, 0, 0, 0, [])
    assert (playing.state.setup, playing.session.box.phones) == (setup, phones)


def test_reset_also_restores_the_set_up_but_keeps_the_codes(playing):
    phones = playing.do("set buy_in 50", "preset deep", "create-codes").session.box.phones
    playing.choose("Settings", "Reset poker")
    assert playing.state.setup.buy_in == 5000
    playing.choose("Yes")
    assert (playing.state.setup, playing.session.box.phones) == (playing.session.game.fresh().setup, phones)


def test_a_double_press_cannot_start_a_new_game(playing):
    assert poker(playing.choose("New game").press("menu"), "entries") == 9


def test_a_new_game_offers_the_last_games_number(playing):
    playing.choose("New game", "Yes")
    assert playing.view.panel.title == "How many are playing?"
    assert (poker(playing.press("menu"), "entries"), playing.status["screen"]) == (9, "clock")


def test_the_question_can_be_answered_or_skipped(playing):
    playing.choose("New game", "Yes", "Players").type("14")
    playing.press("menu").choose("Go to the settings")
    assert (poker(playing, "entries"), playing.status["screen"]) == (14, "settings")
    playing.press("undo").choose("New game", "Yes", "Skip")
    assert (poker(playing, "entries"), playing.status["screen"]) == (0, "clock")
