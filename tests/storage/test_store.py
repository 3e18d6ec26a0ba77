import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from kiosk.control.recovery import Absence
from kiosk.games.catalogue import GAMES
from kiosk.storage import formats
from kiosk.storage.formats import FOLDER
from kiosk.storage.records import checksummed
from kiosk.storage.stamp import Stamp
from kiosk.storage.store import Store
from tests.club import Club

STAMP = Stamp("boot", 1000, None)


def fill(store, saves=30, copy_at=20):
    """Gives each box that was saved."""
    club, boxes = Club("poker"), []
    for number in range(saves):
        boxes.append(club.do(f"register Player {number}").session.box)
        store.save(boxes[-1], STAMP)
        if number == copy_at:
            store.copy()
    return boxes


@pytest.fixture(params=["unplugged", "closed"])
def stored(request, tmp_path):
    """A state folder as a pulled plug leaves it, with its log, or as a clean stop does."""
    store = Store(tmp_path / "live")
    boxes = fill(store)
    if request.param == "closed":
        store.close()
    shutil.copytree(tmp_path / "live", tmp_path / "found")
    store.close()
    return tmp_path / "found", boxes


def test_an_empty_folder_is_a_new_box_and_nothing_is_written(tmp_path):
    found = Store(tmp_path).load(GAMES)
    assert (found.saved, str(found.trouble), list(tmp_path.iterdir())) == (None, "", [])


def test_what_was_saved_is_what_is_found(stored):
    folder, boxes = stored
    found = Store(folder).load(GAMES)
    assert (found.saved.box, found.saved.stamp, str(found.trouble)) == (boxes[-1], STAMP, "")


def test_a_counter_that_lags_or_is_lost_is_no_trouble(stored):
    folder, boxes = stored
    for content in (checksummed(b"3"), b"\0" * 29):
        (folder / FOLDER / "last-save").write_bytes(content)
        found = Store(folder).load(GAMES)
        assert (found.saved.box, str(found.trouble)) == (boxes[-1], "")


def test_the_journal_does_not_grow_for_ever(tmp_path):
    store = Store(tmp_path)
    boxes = fill(store, saves=620)
    store.close()
    with closing(sqlite3.connect(tmp_path / FOLDER / "state.db")) as database:
        assert database.execute("SELECT count(*) FROM journal").fetchone()[0] < 200
    assert Store(tmp_path).load(GAMES).saved.box == boxes[-1]


def flipped(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :]


DAMAGE = {
    "truncated": lambda data, chance: data[: chance.randrange(len(data))],
    "emptied": lambda data, chance: b"",
    "zeroed": lambda data, chance: bytes(len(data)),
    "bit-flipped": flipped,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_costs_no_more_than_the_copy_and_is_told_and_the_bad_file_is_kept(stored, damage, tmp_path):
    original, boxes = stored
    chance, told = random.Random(damage), 0
    for attempt in range(25):
        folder = shutil.copytree(original, tmp_path / str(attempt))
        victim = chance.choice(
            [path for path in sorted((folder / FOLDER).glob("state.db*")) if "shm" not in path.name]
        )
        bad = DAMAGE[damage](victim.read_bytes(), chance)
        victim.write_bytes(bad)
        store = Store(folder)
        found = store.load(GAMES)
        assert found.saved.box in (boxes[20:] if found.trouble else boxes[-1:])
        store.save(boxes[-1], STAMP)
        store.close()
        if found.trouble:
            told += 1
            assert (folder / "set-aside-1" / victim.name).read_bytes() == bad
        again = Store(folder).load(GAMES)
        assert (again.saved.box, str(again.trouble)) == (boxes[-1], "")
    assert told


def test_with_the_copy_bad_too_the_box_starts_afresh_and_keeps_both(stored):
    folder, boxes = stored
    for path in (folder / FOLDER).iterdir():
        path.write_bytes(b"rubbish" * 999)
    store = Store(folder)
    found = store.load(GAMES)
    assert (found.saved, "afresh" in str(found.trouble)) == (None, True)
    store.save(boxes[0], STAMP)
    assert {"state.db", "last-good.json"} <= {path.name for path in (folder / "set-aside-1").iterdir()}


def test_a_store_of_a_newer_format_is_never_overwritten(stored):
    folder, boxes = stored
    with closing(sqlite3.connect(folder / FOLDER / "state.db")) as database:
        database.execute(f"PRAGMA user_version={formats.FORMAT + 1}")
    newer = (folder / FOLDER / "state.db").read_bytes()
    store = Store(folder)
    found = store.load(GAMES)
    assert (found.saved.box, "newer" in str(found.trouble)) == (boxes[20], True)
    store.save(boxes[20], STAMP)
    assert (folder / "set-aside-1" / "state.db").read_bytes() == newer


def test_a_store_deleted_under_a_running_clock_is_written_again(tmp_path):
    store = Store(tmp_path / "state")
    boxes = fill(store)
    shutil.rmtree(tmp_path / "state")
    store.save(boxes[-1], STAMP)
    assert Store(tmp_path / "state").load(GAMES).saved.box == boxes[-1]


@pytest.mark.parametrize(
    ("then", "now", "absence"),
    [
        (Stamp("a", 1000, 5), Stamp("a", 61_000, 9), Absence(True, 60_000)),
        (Stamp("a", 1000, 5000), Stamp("b", 9000, 7000), Absence(False, 2000)),
        (Stamp("a", 1000, None), Stamp("b", 9000, 7000), Absence(False, None)),
        (Stamp("a", 1000, 9000), Stamp("b", 9000, 7000), Absence(False, None)),
        (Stamp("", 1000, None), Stamp("", 9000, None), Absence(False, None)),
    ],
)
def test_an_absence_is_measured_only_by_clocks_that_can_be_trusted(then, now, absence):
    assert then.absence(now) == absence
