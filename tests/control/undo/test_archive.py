"""The club's archive, as commands and undo use it."""

import json

from hypothesis import given
from hypothesis import strategies as st

from kiosk.club.archive import EMPTY, MOST_REGULARS
from kiosk.club.nights import Finisher, Night
from kiosk.club.table import Table
from kiosk.control.parts.backup import backup_contents
from tests.club import Club

NIGHT = ('register-list ["Ana", "Bo"]', "start", "bust Bo", "new-game")
ROWS = st.dictionaries(st.integers(1, 400), st.none() | st.text(min_size=1, max_size=1))


def with_nights(count):
    club = Club("poker")
    nights = [Night(f"Night {n}", finishers=(Finisher(1, "Ana"),)) for n in range(count)]
    club.session = club.session.with_archive(EMPTY.keeping(nights))
    return club


@given(ROWS, ROWS)
def test_a_table_is_a_mapping_that_knows_its_differences(first, second):
    old = Table().with_rows(first)
    new = old.with_rows(second)
    assert list(new.items()) == sorted((at, row) for at, row in (first | second).items() if row)
    assert list(new.with_rows(new.changes_to(old)).items()) == list(old.items())


def test_no_night_is_dropped():
    archive = with_nights(1000).do(*NIGHT).session.archive
    assert (len(archive.nights), archive.night(1).name) == (1001, "Night 0")


def test_a_night_keeps_its_id_through_undo_and_redo_and_no_id_is_used_twice():
    club = Club("poker").do(*NIGHT, "undo", "redo")
    assert [night_id for night_id, _ in club.session.archive.each_night()] == [1]
    assert [night_id for night_id, _ in club.do("undo", "new-game").session.archive.each_night()] == [2]


def test_a_forgotten_regular_who_comes_back_is_the_same_member():
    archive = Club("poker").do(*NIGHT, "forget Ana", *NIGHT).session.archive
    assert archive.night(1).finishers[0].member == archive.night(2).finishers[0].member != 0


def test_the_regulars_longest_away_give_way():
    archive = EMPTY.remembering(f"Player {n}" for n in range(MOST_REGULARS)).remembering(["Ana", "player 0"])
    assert (archive.regulars[0], archive.regulars[-2:]) == ("Player 2", ("Ana", "player 0"))


def test_a_restore_over_many_nights_can_be_undone_after_another_change():
    club, empty = with_nights(500), json.dumps(backup_contents(Club("poker").session))
    nights = list(club.session.archive.each_night())
    assert not club.do(f"restore-backup {empty}", "set entries 4").session.archive.nights
    assert list(club.restart().do("undo", "undo").session.archive.each_night()) == nights


def test_the_way_back_goes_when_undo_forgets_it():
    club = Club("poker").do(*NIGHT)
    assert len(club.session.archive.reversals) == 1
    assert len(club.do(*["rebuy"] * 260).session.archive.reversals) == 0
