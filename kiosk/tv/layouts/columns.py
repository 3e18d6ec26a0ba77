"""The board's side columns, its rows of figures, and the colours of the chips."""

import math
from collections.abc import Sequence

from pygame import Rect

from kiosk.core.face import Chip, Column, Line, Stat
from kiosk.core.words import Language
from kiosk.tv.drawing.items import Area, Item
from kiosk.tv.drawing.palette import BLACK, MINT, WHITE, Palette, is_light, rgb
from kiosk.tv.drawing.scene import SMALLEST, Scene, across, area_of, down, take
from kiosk.tv.layouts.recent import remembering

LABEL = 3.4


def column(scene: Scene, shown: Column, room: Rect, palette: Palette) -> None:
    turn = scene.turn if shown.paged else 0
    scene.items += _remembered(
        scene.screen, scene.margin, turn, scene.language, shown, area_of(room), palette
    )


@remembering(4)
def _remembered(
    screen: tuple[int, int],
    margin: int,
    turn: int,
    language: Language,
    shown: Column,
    room: Area,
    palette: Palette,
) -> tuple[Item, ...]:
    """The columns are half the work of laying out the board, and seldom change from second to second."""
    scene = Scene(screen, margin, turn, language)
    _column(scene, shown, Rect(room), palette)
    return tuple(scene.items)


def _column(scene: Scene, shown: Column, room: Rect, palette: Palette) -> None:
    title = take(room, "top", scene.px(5.5))
    if shown.headline:
        headline = scene.say(shown.headline)
        scene.text(headline, take(room, "top", scene.px(12)), palette.accent, 10, "left", bold=True)
    fit = max(0, room.h // scene.px(5.6 if shown.paged else 7))
    lines = shown.lines[:fit]
    if shown.paged and 0 < fit < len(shown.lines):
        pages = math.ceil(len(shown.lines) / fit)
        fit = math.ceil(len(shown.lines) / pages)
        lines = shown.lines[scene.turn % pages * fit :][:fit]
        counter = take(title, "right", scene.width(f"{pages}/{pages}", LABEL) + scene.px(1))
        scene.text(f"{scene.turn % pages + 1}/{pages}", counter, palette.muted, LABEL, "right")
    scene.text(scene.capitals(shown.title), title, palette.muted, LABEL, "left")
    pitch = min(scene.px(8.5), room.h // max(1, min(fit, len(shown.lines))))
    figures = [(scene.say(line.label), scene.say(line.value)) for line in lines if not line.rest]
    size = scene.shared_size(
        figures, room.w - scene.px(2.5), min(6.4 if shown.headline else 5.2, pitch / 1.3 / scene.unit)
    )
    for line in lines:
        _line(scene, line, take(room, "top", pitch), palette, size)


def _line(scene: Scene, line: Line, rect: Rect, palette: Palette, size: float) -> None:
    label, value = scene.say(line.label), scene.say(line.value)
    label_ink, value_ink = (MINT, MINT) if line.rest else (palette.muted, palette.ink)
    if line.current:
        scene.box(scene.inset(rect, -1, 0.3), MINT if line.rest else palette.accent, 1)
        label_ink = value_ink = BLACK
    size = scene.shared_size([(label, value)], rect.w - scene.px(1), size)
    wanted = scene.width(label, size)
    spare = rect.w - scene.width(value, size) - scene.px(1)
    # The figure matters more than its label: a label with no room at all is left off.
    if spare >= min(wanted, scene.px(6)) or spare < -scene.px(1):
        left = take(rect, "left", min(wanted, spare if spare > 0 else rect.w // 3), scene.px(0.8))
        scene.text(label, left, label_ink, size, "left")
    scene.text(value, rect, value_ink, size, "right")


def _said(scene: Scene, stats: Sequence[Stat]) -> list[tuple[str, str]]:
    return [(scene.capitals(stat.label), scene.say(stat.value)) for stat in stats]


def _line_widths(scene: Scene, said: Sequence[tuple[str, str]], size: float) -> list[int]:
    return [
        scene.width(label, size * 0.62) + scene.width(value, size) + scene.px(size) for label, value in said
    ]


def fit_in_line(scene: Scene, stats: Sequence[Stat], width: int) -> bool:
    return sum(_line_widths(scene, _said(scene, stats), 4.6)) <= width


def in_line(scene: Scene, stats: Sequence[Stat], rect: Rect, palette: Palette) -> None:
    """Spread along a row, each label before its value."""
    said, size = _said(scene, stats), min(7, rect.h / 1.2 / scene.unit)
    while sum(widths := _line_widths(scene, said, size)) > rect.w and size > SMALLEST:
        size *= 0.92
    spare = max(0, rect.w - sum(widths)) / len(stats)
    for (label, value), width, cell in zip(
        said, widths, across(rect, [width + spare for width in widths]), strict=True
    ):
        take(cell, "left", (cell.w - width + scene.px(size * 0.7)) // 2)
        written = scene.text(label, cell, palette.muted, size * 0.62, "left")
        take(cell, "left", written.w, scene.px(size * 0.3))
        scene.text(value, cell, palette.ink, size, "left")


def figures(scene: Scene, stats: Sequence[Stat], rect: Rect, palette: Palette) -> None:
    """Spread along a row, each label over its value. Too many for the row take turns, half at a time."""
    said, gap = _said(scene, stats), scene.px(3)
    least = sum(
        max(scene.width(label, SMALLEST), scene.width(value, SMALLEST)) + gap for label, value in said
    )
    if len(said) > 1 and least - gap > rect.w:
        half = (len(said) + 1) // 2
        said = said[half:] if scene.turn % 2 else said[:half]
    room = rect.w - gap * (len(said) - 1)
    label_size = LABEL if rect.h > scene.px(10) else SMALLEST
    labels = take(rect, "top", math.ceil(scene.type_size(label_size) * 1.2))
    size = min(7, rect.h / 1.2 / scene.unit)
    while True:
        widths = [max(scene.width(label, label_size), scene.width(value, size)) for label, value in said]
        if sum(widths) <= room or size <= SMALLEST:
            break
        size, label_size = size * 0.92, min(label_size, size * 0.7)
    spare = max(0, room - sum(widths)) / len(said)
    cells = across(rect.inflate(gap, 0), [width + spare + gap for width in widths])
    for (label, value), cell in zip(said, cells, strict=True):
        cell = scene.inset(cell, 1)
        scene.text(label, Rect(cell.x, labels.y, cell.w, labels.h), palette.muted, label_size)
        scene.text(value, cell, palette.ink, size)


def chips_per_row(scene: Scene, shown: Sequence[Chip], width: int) -> int:
    widest = max(scene.width(scene.say(chip.value), SMALLEST) for chip in shown)
    return max(1, width // (widest + scene.px(6.5)))


def chips(scene: Scene, shown: Sequence[Chip], rect: Rect, palette: Palette) -> None:
    rows = math.ceil(len(shown) / chips_per_row(scene, shown, rect.w))
    count = math.ceil(len(shown) / rows)
    rect = rect.inflate(min(0, count * scene.px(20) - rect.w), 0)
    cells = [cell for line in down(rect, [1] * rows) for cell in across(line, [1] * count)]
    size = scene.shared_size([[scene.say(chip.value)] for chip in shown], cells[0].w - scene.px(6.4), 4.2)
    for chip, cell in zip(shown, cells, strict=False):
        disc, colour = take(cell, "left", scene.px(4.8), scene.px(0.8)), rgb(chip.colour)
        scene.icon("disc", disc, palette.muted, 0.96)  # a rim, or a black chip would vanish
        scene.icon("disc", disc, colour, 0.88)
        scene.icon("chip-spots", disc, BLACK if is_light(colour) else WHITE, 0.88)
        scene.text(scene.say(chip.value), cell, palette.ink, size, "left")
