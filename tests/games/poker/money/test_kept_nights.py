"""Poker's use of the club's archive."""

from dataclasses import replace

import pytest

from kiosk.club.archive import EMPTY
from kiosk.club.nights import Finisher, Night
from kiosk.club.table import Table
from kiosk.core.errors import Refusal
from kiosk.core.game import World
from kiosk.core.pages import Visit
from kiosk.games.poker.game import Poker
from kiosk.games.poker.money import results
from tests.english import english
from tests.games.poker.looks import nights

GAME = Poker()


def kept(count):
    return EMPTY.keeping([Night(entries=n, finishers=(Finisher(1, f"P{n}"),)) for n in range(1, count + 1)])


def page(archive, text=""):
    return GAME.pages["nights"](GAME.fresh(), Visit(text), World(archive=archive))


@pytest.mark.parametrize("verb", ["new-game", "reset"])
def test_a_night_is_added_without_reading_or_dropping_any(named, verb):
    archive = replace(EMPTY, nights=Table().with_rows(dict.fromkeys(range(1, 1201), "unreadable")))
    after = GAME.verbs[verb](named.do("bust Ed").state, "", World(archive=archive)).archive
    assert (len(after.nights), after.night(1201).finishers[0].name) == (1201, "Ed")
    assert after.regulars == ("Ana", "Bo", "Cy", "Di", "Ed")


def test_undo_takes_back_the_night_and_its_regulars(named):
    assert len(nights(named.do("bust Ed", "new-game"))) == 1
    assert (nights(named.do("undo")), named.session.archive.regulars) == ((), ())
    assert (len(nights(named.do("redo"))), len(named.session.archive.regulars)) == (1, 5)


def test_a_change_to_the_regulars_can_be_undone(club):
    assert club.do('add-regulars ["Ana", "Bo"]').answer == "2 regulars"
    assert club.do("forget ANA").session.archive.regulars == ("Bo",)
    assert "not one of the regulars" in club.refused("forget Ana")
    assert club.do("undo").session.archive.regulars == ("Ana", "Bo")


@pytest.mark.parametrize("line", ["new-game", "reset", 'add-regulars ["Bo"]'])
def test_a_command_that_changes_nothing_leaves_nothing_to_undo(club, line):
    assert club.do('add-regulars ["Ana", "Bo"]', line, "undo").session.archive.regulars == ()


def test_a_night_is_found_by_its_id_and_titled_by_its_position():
    archive = kept(3)
    archive = replace(archive, nights=archive.nights.with_rows({1: None}))
    listed = [(item.label, item.opens) for item in english(page(archive)).items]
    assert listed == [("Night 2", "nights 3"), ("Night 1", "nights 2")]
    shown = english(page(archive, "2"))
    assert (shown.title, shown.items[0].label) == ("Night 1", "1st P2")


@pytest.mark.parametrize("text", ["0", "4", "01", "-1", "x", "²", "9" * 30])
def test_a_night_that_is_not_kept(text):
    with pytest.raises(Refusal, match="not kept"):
        page(kept(3), text)


def test_the_list_reads_no_finishers_and_is_made_once():
    heads = {at: text.split("\n")[0] + "\nunreadable" for at, text in kept(1500).nights.items()}
    archive = replace(EMPTY, nights=Table().with_rows(heads))
    listed = page(archive)
    assert (len(listed.items), english(listed.items[0].label)) == (1500, "Night 1500")
    assert page(archive.remembering(["Ana"])) is listed
    assert len(page(archive.keeping([Night()])).items) == 1501


def test_tonight_follows_the_kept_nights_once_it_has_a_result(named):
    assert [night.entries for night in results.all_nights(named.state, kept(2))] == [1, 2]
    assert [night.entries for night in results.all_nights(named.do("bust Ed").state, kept(2))] == [1, 2, 5]
