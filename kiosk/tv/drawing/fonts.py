"""Measures, fits, wraps and renders any text, in Barlow with Fira for the letters that Barlow lacks."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from kiosk.resources import ASSETS
from kiosk.tv.drawing.icons import Colour, sprite

# As fractions of the font's size.
CAP_HEIGHT = 0.7
LINE_HEIGHT = 1.2
DIGIT_CELL = 0.518
COLON_CELL = 0.255

REGULAR = "BarlowSemiCondensed-SemiBold.ttf"
BOLD = "BarlowSemiCondensed-Bold.ttf"
FALLBACK = "FiraSansCondensed-SemiBold.ttf"
ICON = "icon"

LONGEST = 1000  # characters; more than any screen has room for in one paragraph
IN_BARLOW = re.compile(
    "[ -~\xa1-\u0113\u0116-\u012b\u0141-\u0148\u014f-\u017e\u0218-\u021b–—‘’‚“”„•…‹›€₺₽−≈≤≥]"
)
SYMBOLS = {
    **dict(zip("→↓←↑", ("arrow-right", "arrow-down", "arrow-left", "arrow-up"), strict=True)),
    **dict(zip("▶▼◀▲", ("point-right", "point-down", "point-left", "point-up"), strict=True)),
    "✓": "tick",
    "✕": "cross",
    "⌫": "erase",
    "⇧": "shift",
    "⏸": "pause",
    "●": "disc",
    "⚠": "warning",
}
_TIME = re.compile(r"(\d+(?::\d\d)+)", re.ASCII)


class Run(NamedTuple):
    """A stretch of a line in one font, `x` pixels from the line's start."""

    text: str
    font: str
    x: int


class Line(NamedTuple):
    text: str
    size: int
    runs: tuple[Run, ...]
    width: int
    above: int  # how far the ink can reach above and below the baseline
    below: int


@lru_cache(maxsize=16)
def _font(name: str, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(str(ASSETS / "fonts" / name), size)


def clean(text: str) -> str:
    """One line that SDL can draw: it raises on NUL and lone surrogates, and older versions on emoji."""
    text = text[:LONGEST]
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_drawable, unicodedata.normalize("NFC", text)))


def _drawable(char: str) -> str:
    if char.isspace():
        return " "
    # Accents that NFC could not join to a letter can be piled up without end, over the line above.
    if unicodedata.category(char) in ("Cc", "Cf", "Mn", "Me"):
        return ""
    return char if char.isprintable() and char <= "\uffff" else "?"


def _pieces(text: str, font: str, still: bool) -> Iterator[tuple[str, str, float]]:
    """Each piece with its font and the width of its fixed cell, or 0."""

    def font_of(char: str) -> str:
        return font if IN_BARLOW.match(char) else ICON if char in SYMBOLS else FALLBACK

    for index, part in enumerate(_TIME.split(text) if still else [text]):
        if index % 2:
            yield from ((char, font, COLON_CELL if char == ":" else DIGIT_CELL) for char in part)
            continue
        for name, chars in groupby(part, font_of):
            if name == ICON:
                yield from ((char, ICON, 0.85) for char in chars)
            else:
                yield "".join(chars), name, 0


@lru_cache(maxsize=512)
def _extent(text: str, font: str, size: int) -> tuple[int, int, int]:
    if font == ICON:
        side = round(size * 0.76)
        return side, side, 1
    face = _font(font, size)
    glyphs = [glyph for glyph in face.metrics("".join(set(text))) if glyph]
    above = max((glyph[3] for glyph in glyphs), default=size)
    below = max((-glyph[2] for glyph in glyphs), default=size // 4)
    return face.size(text)[0], max(above, 0), max(below, 0)


@lru_cache(maxsize=512)
def measure(text: str, size: int, bold: bool = False, still: bool = False) -> Line:
    """Sets clean text. With `still`, the digits of any time in it stand in cells of one width."""
    runs, x, above, below = [], 0, 0, 0
    for piece, font, cell in _pieces(text, BOLD if bold else REGULAR, still):
        width, up, down = _extent(piece, font, size)
        advance = round(cell * size) if cell else width
        if width:
            runs.append(Run(piece, font, x + (advance - width) // 2))
        x, above, below = x + advance, max(above, up), max(below, down)
    return Line(text, size, tuple(runs), x, above, below)


def step_down(size: float) -> int:
    """The next size down a ladder of about 6% steps. Each size in use costs an open font."""
    whole = max(1, int(size))
    step = 1 << max(0, whole.bit_length() - 4)
    return whole - whole % step


@lru_cache(maxsize=512)
def fit(text: str, room: int, size: int, least: int, bold: bool = False, still: bool = False) -> Line:
    """The text within `room` pixels: shrunk as far as `least`, and then cut with an ellipsis."""
    text, room = clean(text), max(0, room)
    line = measure(text, size, bold, still)
    while line.width > room and size > least:
        size = max(least, step_down(min(size - 1, size * room / line.width)))
        line = measure(text, size, bold, still)
    keep = len(text)
    while line.width > room and keep:
        keep = max(0, min(keep - 1, keep * room // line.width + 1))
        line = measure(text[:keep].rstrip() + "…", size, bold, still)
    return line if line.width <= room else measure("", size)


@lru_cache(maxsize=64)
def wrap(text: str, room: int, size: int, bold: bool = False) -> tuple[str, ...]:
    """Breaks at spaces, and inside a word that is wider than the room, such as an address."""
    room, space = max(0, room), _extent(" ", REGULAR, size)[0]
    lines: list[str] = []
    used = room + 1
    for word in clean(text).split():
        while word:
            part, width = word, measure(word, size, bold).width
            while width > room and len(part) > 1:
                part = part[: max(1, min(len(part) - 1, len(part) * room // width))]
                width = measure(part, size, bold).width
            word = word[len(part) :]
            # One pixel a word is kept in hand, since the widths of words are rounded.
            used += space + width + 1
            if used > room:
                lines.append(part)
                used = width
            else:
                lines[-1] += " " + part
            if word:
                used = room + 1
    return tuple(lines)


def render(run: Run, size: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """The run's picture, and how far its top is above the baseline."""
    if run.font == ICON:
        side = _extent(run.text, ICON, size)[0]
        return sprite(SYMBOLS[run.text], side, colour), side - 1
    face = _font(run.font, size)
    return face.render(run.text, True, colour), max(face.get_ascent(), _extent(run.text, run.font, size)[1])
