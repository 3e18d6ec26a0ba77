"""A name that is accepted can be read, or the box says that it cannot."""

import os
import subprocess
import sys
import threading
from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from kiosk.app.screen import Screen
from kiosk.core.view import View
from kiosk.core.words import BLANK
from kiosk.tv.drawing import fonts, system_fonts
from kiosk.tv.painter import Painter
from tests.app.fakes import on_a_loop, running, turn
from tests.process import eventually
from tests.tv import rules
from tests.tv.extremes import POKER, SEATS, worded

SIZE = (800, 480)


@pytest.fixture(autouse=True)
def afresh(monkeypatch):
    monkeypatch.setattr(fonts, "SYSTEM", system_fonts.SystemFonts())
    fonts.forget()
    yield
    fonts.forget()


@pytest.fixture
def no_fonts(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))


def seated(name):
    return worded(View(replace(POKER, sheet=replace(SEATS, rows=((name, "1", "2"),)))))


def settled(name):
    """The picture once the system has answered."""
    painter = Painter(SIZE)
    painter.paint(seated(name))
    eventually(lambda: painter.paint(seated(name)) and not fonts.SYSTEM.searching)
    return painter.paint(seated(name))


def pixels(name):
    picture = settled(name)
    assert rules.faults(picture) == []
    return pygame.image.tobytes(picture.surface, "RGB")


def test_the_four_suits_differ_and_need_no_font(no_fonts):
    assert len({pixels(f"The {suit} Club") for suit in "♠♥♦♣"}) == 4
    assert fonts.SYSTEM.take_unreadable() == []


@pytest.mark.system
@pytest.mark.parametrize(
    "names", [("李小龙", "王小明"), ("김민준", "이서연"), ("さくら", "ひなた"), ("გიორგი", "დავითი")]
)
def test_names_in_other_scripts_differ(names):
    assert pixels(names[0]) != pixels(names[1])
    assert fonts.SYSTEM.take_unreadable() == []


@pytest.mark.system
def test_a_name_that_is_written_leftwards_is_drawn_so_or_warned_of():
    (text,) = (text for text in settled("דוד לוי").texts if "דוד" in text.text)
    if hasattr(pygame, "DIRECTION_RTL"):
        assert [run.text for run in text.line.runs] == ["דוד לוי"]
    else:
        assert fonts.SYSTEM.take_unreadable() == ["דוד", "לוי"]


@pytest.mark.system
@pytest.mark.skipif(not hasattr(pygame, "DIRECTION_RTL"), reason="only pygame-ce joins letters")
def test_arabic_letters_are_joined():
    settled("محمد")
    assert fonts.measure("محمد", 40).width < sum(fonts.measure(char, 40).width for char in "محمد")


def test_a_name_that_no_font_has_is_reported_once(no_fonts):
    for name in ("Bruce 李小龙", "Łucja Γιώργος", "李小龙", "Dave🎲"):
        settled(name)
    assert fonts.SYSTEM.take_unreadable() == ["李小龙", "Dave🎲"]


def test_the_clock_is_painted_while_the_system_is_still_being_asked(monkeypatch):
    slow = threading.Event()
    monkeypatch.setattr(system_fonts, "_matching", lambda letter: slow.wait(60) and [])
    picture = Painter(SIZE).paint(seated("李"))
    assert "".join(digit.text for digit in rules.clock_digits(picture)) == "1207"
    assert (fonts.SYSTEM.searching, fonts.SYSTEM.take_unreadable()) == (True, [])
    slow.set()


def test_a_font_that_cannot_be_opened_does_not_stop_the_clock(monkeypatch, tmp_path):
    (tmp_path / "bad.ttf").write_bytes(b"no font")
    found = system_fonts._Found(str(tmp_path / "bad.ttf"), (range(0x10000),))
    monkeypatch.setattr(system_fonts, "_matching", lambda letter: [found])
    assert "李" in rules.words(settled("李"))


def test_european_names_start_no_thread():
    script = (
        "import threading; from kiosk.tv.drawing import fonts\n"
        "fonts.fit('Łucja Γιώργος Дмитрий Nguyễn ♠', 900, 30, 20); print(threading.active_count())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], env=os.environ, text=True) == "1\n"


@on_a_loop
async def test_the_box_warns_by_name(no_fonts, tmp_path):
    window = SimpleNamespace(is_open=True, fault=BLANK, quit_asked=False, events=list, fileno=lambda: None)
    async with running(tmp_path) as app:
        app.attachments.append(Screen(app, window))
        settled("李小龙")
        await turn(app)
        await turn(app)
        told = [str(notice.text) for notice in app.current().notices]
    assert told == ["The TV has no font for 李小龙. Spell it in other letters."]
