import pytest

from tests.games.poker.looks import at_table, poker, register, seat_of, tables


@pytest.fixture
def seated(club):
    """Three tables of seven."""
    return register(club, 21).do("draw-seats", "start")


def bust_at(club, table, count=1):
    return club.do(*(f"bust {name}" for name in at_table(club, table)[:count]))


@pytest.mark.parametrize(
    ("players", "sizes"), [(2, [2]), (9, [9]), (10, [5, 5]), (19, [6, 6, 7]), (36, [9] * 4)]
)
def test_the_draw_uses_the_fewest_tables_within_one_player(club, players, sizes):
    club.do(f"set entries {players}", "draw-seats")
    assert sorted(tables(club).values()) == sizes


def test_a_director_who_has_only_counted_can_draw_in_mid_game(playing):
    assert tables(playing.do("set entries 14", "set players 10", "draw-seats")) == {1: 5, 2: 5}


def test_anyone_can_draw_any_seat(club):
    register(club, 4).do("set table_size 3")
    assert len({seat_of(club.do("draw-seats"), "P1") for _ in range(60)}) == 6


def test_the_tv_shows_the_draw_until_the_start_and_on_request(club):
    sheet = register(club, 12).do("draw-seats").view.face.sheet
    assert sheet.rows[0] == ("P1", *map(str, seat_of(club, "P1")))
    assert club.do("start").view.face.sheet is None
    assert club.do("show-seats").view.face.sheet == sheet
    assert club.do("show-seats off").view.face.sheet is None


def test_a_locked_seat_outlasts_every_draw_and_its_table_does_not_break(club):
    register(club, 19).do("lock-seat 3 1 P5", "draw-seats", "draw-seats", "bust P1", "confirm-move")
    assert (seat_of(club, "P5"), tables(club)) == ((3, 1), {1: 9, 3: 9})
    assert "locked for P5" in club.refused("seat 3 1 P6")
    club.do(*(f"bust P{number}" for number in range(11, 20)), "confirm-move")
    assert (seat_of(club, "P5"), tables(club)) == ((3, 1), {3: 9})


def test_a_late_entry_draws_a_free_seat_at_a_shortest_table(seated):
    bust_at(seated, 2).do("register Late")
    table, seat = seat_of(seated, "Late")
    assert (table, seated.status["notices"]) == (2, [f"Late: go to table 2, seat {seat}"])
    assert seated.wait("2:00").status["notices"] == []


def test_a_re_entry_draws_a_new_seat(seated):
    table = seat_of(seated, "P1")[0]
    assert "P1" not in at_table(seated.do("bust P1"), table)
    assert "P1" in at_table(seated.do("re-enter P1"), table)


def test_a_late_entry_to_a_full_room_opens_a_table(club):
    register(club, 9).do("draw-seats", "register Late")
    while "next big blind" in " ".join(club.status["notices"]):
        club.do(f"confirm-move {at_table(club, 1)[0]}")
    assert tables(club) == {1: 5, 2: 5}


def test_entries_added_by_number_are_seated_once_confirmed(seated):
    assert seated.do("set entries 23").status["notices"] == ["2 players to be seated · press Menu"]
    assert sorted(tables(seated.press("menu", "menu")).values()) == [7, 8, 8]


def test_a_short_table_is_named_and_the_director_says_who_is_next_big_blind(seated):
    assert bust_at(seated, 1).status["notices"] == []
    assert bust_at(seated, 1).status["notices"] == ["Table 3: next big blind moves to table 1 · press Menu"]
    assert tables(seated) == {1: 5, 2: 7, 3: 7}
    assert "next big blind" in seated.refused("confirm-move")
    assert "not at table 3" in seated.refused(f"confirm-move {at_table(seated, 1)[0]}")
    mover = at_table(seated, 3)[2]
    seated.press("menu", "menu").choose(mover)
    assert (seat_of(seated, mover)[0], tables(seated)) == (1, {1: 6, 2: 7, 3: 6})
    assert tables(seated.do("undo")) == {1: 5, 2: 7, 3: 7}


def test_a_table_breaks_in_two_presses_and_the_tv_does_not_say_which_beforehand(seated):
    for table in (1, 2, 3):
        bust_at(seated, table)
    assert seated.status["notices"] == ["Time to break a table · press Menu"]
    moving, staying = at_table(seated, 3), {name: seat_of(seated, name) for name in at_table(seated, 1)}
    assert tables(seated.press("menu", "menu")) == {1: 9, 2: 9}
    assert {row[0] for row in seated.view.face.sheet.rows} == set(moving)
    assert staying == {name: seat_of(seated, name) for name in staying}


def test_the_final_table_is_drawn_afresh(club):
    register(club, 10).do("draw-seats", "start", "bust P1")
    assert club.status["notices"] == ["Time to draw for the final table · press Menu"]
    before = {name: seat_of(club, name) for name in at_table(club, 1)}
    assert tables(club.do("confirm-move")) == {1: 9}
    assert before != {name: seat_of(club, name) for name in before}
    assert club.view.face.sheet.title == "Final table"
    assert club.wait("1:00").view.face.sheet is None


def test_moves_wait_until_the_box_knows_who_went_out(seated):
    seated.do("bust")
    assert seated.status["notices"] == ["Say who went out · press Menu"]
    assert "who went out" in seated.refused("draw-seats")
    seated.press("menu", "menu").choose("P7")
    assert (len(poker(seated, "seats")), seated.status["notices"]) == (20, [])


def test_two_players_can_change_seats(seated):
    first, second = seat_of(seated, "P1"), seat_of(seated, "P2")
    seated.do(f"seat {second[0]} {second[1]} P1")
    assert (seat_of(seated, "P1"), seat_of(seated, "P2")) == (second, first)


def test_seats_survive_a_power_cut_and_can_be_cleared(seated):
    seats = poker(seated, "seats")
    assert poker(seated.power_cut(), "seats") == seats
    assert poker(seated.do("clear-seats"), "seats") == []
