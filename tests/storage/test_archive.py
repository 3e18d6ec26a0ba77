"""The archive's own tables."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from kiosk.games.catalogue import GAMES
from kiosk.storage.formats import FOLDER
from kiosk.storage.store import Store
from tests.club import Club
from tests.storage.test_store import STAMP

NIGHT = ('register-list ["Ana", "Bo"]', "start", "bust Bo", "new-game")


def play(store, club, *lines):
    for line in lines:
        store.save(club.do(line).session.box, STAMP, club.session.archive)


def test_each_save_holds_the_archive_as_it_then_was(tmp_path):
    store, club = Store(tmp_path), Club("poker")
    for line in (*NIGHT, "undo", "redo", *NIGHT, "forget Bo", "undo", "erase-everything"):
        play(store, club, line)
        assert Store(tmp_path).load(GAMES).saved.archive == club.session.archive


def test_no_night_is_in_the_live_record_or_its_undo(tmp_path):
    store, club = Store(tmp_path), Club("poker")
    play(store, club, *NIGHT)
    store.copy()
    assert b"cash_in" not in (tmp_path / FOLDER / "last-good.json").read_bytes()
    assert len(club.session.archive.nights) == 1


def test_the_archives_copy_is_written_only_when_it_has_changed(tmp_path):
    store, club, copies = Store(tmp_path), Club("poker"), []
    for lines in (NIGHT, ("set entries 5",), ("undo", "undo")):
        play(store, club, *lines)
        store.copy()
        store.close()
        copies += [(path.name, path.stat().st_ino) for path in (tmp_path / FOLDER).glob("archive-*")]
        store = Store(tmp_path)
        club.session = club.session.with_archive(store.load(GAMES).saved.archive)
    assert (len(copies), copies[0] == copies[1], copies[1] == copies[2]) == (3, True, False)


@pytest.mark.parametrize("damage", ["DELETE FROM nights", "UPDATE members SET record = x'00'"])
def test_a_lost_or_spoilt_row_is_told_and_the_copy_has_it(tmp_path, damage):
    store, club = Store(tmp_path), Club("poker")
    play(store, club, *NIGHT)
    store.copy()
    store.close()
    with closing(sqlite3.connect(tmp_path / FOLDER / "state.db")) as database, database:
        database.execute(damage)
    found = Store(tmp_path).load(GAMES)
    assert (found.saved.archive, "damaged" in str(found.trouble)) == (club.session.archive, True)


def test_an_archive_deleted_under_a_running_clock_is_written_again(tmp_path):
    store, club = Store(tmp_path / "state"), Club("poker")
    play(store, club, *NIGHT)
    shutil.rmtree(tmp_path / "state")
    play(store, club, "set entries 5")
    assert Store(tmp_path / "state").load(GAMES).saved.archive == club.session.archive


def with_a_spoilt_copy(folder):
    store, club = Store(folder), Club("poker")
    play(store, club, *NIGHT, *NIGHT, "set entries 7")
    store.copy()
    store.close()
    (copy,) = (folder / FOLDER).glob("archive-*")
    whole = copy.read_bytes()
    copy.write_bytes(whole.replace(b"nights 1 ", b"nights 1 x"))
    return copy, whole


def test_a_spoilt_copy_of_the_archive_is_mended_at_the_next_start(tmp_path):
    copy, whole = with_a_spoilt_copy(tmp_path)
    store = Store(tmp_path)
    saved = store.load(GAMES).saved
    store.save(saved.box, STAMP, saved.archive)
    store.copy()
    assert copy.read_bytes() == whole


def test_with_the_database_bad_too_the_game_and_the_sound_nights_are_kept(tmp_path):
    with_a_spoilt_copy(tmp_path)
    (tmp_path / FOLDER / "state.db").write_bytes(bytes(8192))
    found = Store(tmp_path).load(GAMES)
    assert (found.saved.box.clocks["A"].state.ledger.count, len(found.saved.archive.nights)) == (7, 1)
    assert str(found.trouble).endswith("1 night's results are lost.")
