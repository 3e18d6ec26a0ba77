"""Repainting only what changed, turning the picture, and surviving any text."""

import random
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from threading import Event

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.core.view import View
from kiosk.core.words import Verbatim, Words
from kiosk.resources import ASSETS
from kiosk.tv.drawing import fonts
from kiosk.tv.painter import Painter, screenshot
from tests.tv import rules
from tests.tv.extremes import BRIDGE, NAMES, POKER, VIEWS

SMALL = (640, 360)


def pixels(surface):
    return surface.get_buffer().raw


@pytest.fixture
def photo(tmp_path):
    noise = pygame.image.frombuffer(random.Random(1).randbytes(90 * 70 * 3), (90, 70), "RGB")
    pygame.image.save(noise, str(tmp_path / "photo.jpg"))
    return tmp_path / "photo.jpg"


@pytest.mark.parametrize(("rotation", "background"), [(0, ""), (0, "1"), (90, "")])
def test_repainting_what_changed_equals_painting_afresh(rotation, background, photo):
    painter, shown = Painter(SMALL), pygame.Surface(SMALL, 0, 32)
    painter.set_background(photo)
    for name, first in VIEWS.items():
        ticked = replace(first, face=replace(first.face, time="9:59", progress=0.7), turn=first.turn + 1)
        for view in (first, ticked):
            view = replace(view, rotation=rotation, background=background)
            picture, fresh = painter.paint(view), Painter(SMALL)
            fresh.set_background(photo)
            for rect in picture.changed:
                shown.blit(picture.surface, rect, rect)
            same = pixels(shown) == pixels(fresh.paint(view).surface)
            assert same, name


@pytest.mark.parametrize("face", [POKER, BRIDGE], ids=["board", "timer"])
def test_a_tick_repaints_one_digit_and_the_same_view_nothing(face):
    painter = Painter(SMALL)
    painter.paint(View(face))
    assert painter.paint(View(face)).changed == []
    (changed,) = painter.paint(View(replace(face, time=face.time[:-1] + "6"))).changed
    assert changed.w * changed.h < 0.15 * SMALL[0] * SMALL[1]


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_turned_picture_is_turned_clockwise_and_touch_follows(rotation):
    view = VIEWS["menu-settings"]
    upright = Painter(SMALL if rotation == 180 else SMALL[::-1]).paint(view)
    turned = Painter(SMALL).paint(replace(view, rotation=rotation))
    same = pixels(turned.surface) == pixels(pygame.transform.rotate(upright.surface, -rotation))
    assert same
    for rect, target in upright.targets[-5:]:
        upright.surface.fill("black")
        upright.surface.set_at(rect.topleft, "white")
        spot = pygame.transform.rotate(upright.surface, -rotation)
        (pos,) = pygame.mask.from_threshold(spot, (255, 255, 255), (1, 1, 1)).get_bounding_rects()
        assert turned.target_at(pos.topleft) == target


def test_a_background_is_shown_removed_and_left_out_when_unreadable(photo):
    painter = Painter(SMALL)
    plain = pixels(painter.paint(View(POKER)).surface)
    painter.set_background(photo)
    assert pixels(painter.paint(View(POKER, background="1")).surface) != plain
    assert pixels(painter.paint(View(POKER)).surface) == plain
    photo.write_bytes(b"not a picture")
    assert pixels(painter.paint(View(POKER, background="2")).surface) == plain


def test_a_screenshot_is_a_png_whatever_its_name(tmp_path):
    screenshot(View(BRIDGE), SMALL, tmp_path / "shot")
    assert (tmp_path / "shot").read_bytes().startswith(b"\x89PNG")
    assert pygame.image.load(str(tmp_path / "shot")).get_size() == SMALL


def with_text(value, text):
    """The same view, with every string in it replaced."""
    if is_dataclass(value):
        return replace(value, **{f.name: with_text(getattr(value, f.name), text) for f in fields(value)})
    if isinstance(value, tuple):
        return tuple(with_text(item, text) for item in value[:12])
    if isinstance(value, Words):
        return Verbatim(text) if value else value
    return text if value and isinstance(value, str) and not isinstance(value, Enum) else value


AWKWARD = [
    "",
    " ",
    "\0",
    "a\nb\tc",
    "\ud800",
    "🂡🎉",
    "\u200b",
    "e" + "\u0301" * 90,
    "日本語",
    "שלום",
    "W" * 5000,
]


@pytest.mark.parametrize("text", AWKWARD, ids=lambda text: ascii(text[:4]))
def test_awkward_text_everywhere_still_makes_a_picture(text):
    painter = Painter(SMALL)
    for name in (
        "poker-crowded",
        "poker-seats",
        "poker-callout",
        "bridge-crowded",
        "menu-deal",
        "menu-keyboard",
    ):
        picture = painter.paint(with_text(VIEWS[name], text))
        assert not [fault for fault in rules.faults(picture) if "leaves" in fault], name


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(sorted(VIEWS)),
    st.text(st.characters(), max_size=90),
    st.tuples(st.integers(1, 700), st.integers(1, 700)),
)
def test_any_text_at_any_size_makes_a_picture(name, text, size):
    assert Painter(size).paint(with_text(VIEWS[name], text)).surface.get_size() == size


def test_european_greek_and_cyrillic_letters_are_all_in_the_font_that_draws_them():
    blocks = (
        range(0x21, 0x7F),
        range(0xC0, 0x250),
        range(0x391, 0x3A2),
        range(0x3A3, 0x3CF),
        range(0x400, 0x460),
    )
    letters = [chr(code) for block in blocks for code in block] + [*"".join(NAMES), *"£€¥₹₽₺₴–−·×…’≈≥≤"]
    pygame.font.init()
    names = (fonts.REGULAR, fonts.BOLD, fonts.FALLBACK)
    faces = {name: pygame.font.Font(str(ASSETS / "fonts" / name), 20) for name in names}

    def drawn(name, char):
        return pixels(faces[name].render(char, True, "white"))

    for bold in (False, True):
        for letter in letters:
            (run,) = fonts.measure(letter, 20, bold).runs
            assert drawn(run.font, letter) != drawn(run.font, "日"), letter


def test_no_frame_waits_for_a_background_to_be_decoded(photo, monkeypatch):
    plain, ready, may_decode = pixels(Painter((640, 360)).paint(View(POKER)).surface), Event(), Event()
    load = pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda path: may_decode.wait(30) and load(path))
    painter, view = Painter((640, 360)), View(POKER, background="1")
    painter.set_background(photo, ready.set)
    assert pixels(painter.paint(view).surface) == plain
    may_decode.set()
    assert ready.wait(30) and painter.background.arrived
    assert pixels(painter.paint(view).surface) != plain
