"""Small shapes with smooth edges, drawn large and scaled down. No font is trusted to have them."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

Colour = tuple[int, int, int]
Point = tuple[float, float]
Polygon = tuple[Point, ...]
# Polygons in a square of 100, painted in order. False cuts one out of what came before.
Shape = tuple[tuple[bool, Polygon], ...]


def _box(left: float, top: float, right: float, bottom: float) -> Polygon:
    return ((left, top), (right, top), (right, bottom), (left, bottom))


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Polygon:
    angles = map(math.radians, range(start, end + 1, 5))
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


def _solid(*polygons: Polygon) -> Shape:
    return tuple((True, polygon) for polygon in polygons)


def _cut(*polygons: Polygon) -> Shape:
    return tuple((False, polygon) for polygon in polygons)


def _four_ways(name: str, rightwards: Shape) -> Iterator[tuple[str, Shape]]:
    shape = rightwards
    for way in ("right", "down", "left", "up"):
        yield f"{name}-{way}", shape
        shape = tuple((solid, tuple((100 - y, x) for x, y in polygon)) for solid, polygon in shape)


def _chevron(x: float) -> Polygon:
    return ((x, 8), (x + 24, 8), (x + 56, 50), (x + 24, 92), (x, 92), (x + 32, 50))


def _rim_spot(degrees: int) -> Polygon:
    return _arc(50, 50, 47, degrees, degrees + 25) + _arc(50, 50, 33, degrees, degrees + 25)[::-1]


def _heart(top: float, tip: float) -> Polygon:
    """Upside down, where the tip is above the top."""
    outline = (*_arc(27, 26, 24, 140, 345), *_arc(73, 26, 24, 195, 400), (50, 100))
    return tuple((x, top + y * (tip - top) / 100) for x, y in outline)


_STEM = ((46, 56), (54, 56), (57, 84), (68, 100), (32, 100), (43, 84))
_CROSS = (((22, 12), (88, 78), (78, 88), (12, 22)), ((78, 12), (88, 22), (22, 88), (12, 78)))
_SMALL_CROSS = tuple(tuple((38 + x * 0.46, 27 + y * 0.46) for x, y in bar) for bar in _CROSS)
_CHEQUERS = (_box(16 + x * 20, 6 + y * 20, 36 + x * 20, 26 + y * 20) for x in range(4) for y in range(3))

SHAPES: dict[str, Shape] = {
    **dict(_four_ways("arrow", _solid(_box(4, 41, 60, 59), ((52, 14), (98, 50), (52, 86))))),
    **dict(_four_ways("point", _solid(((18, 8), (90, 50), (18, 92))))),
    **dict(_four_ways("chevron", _solid(_chevron(22)))),
    "minus": _solid(_box(8, 41, 92, 59)),
    "plus": _solid(_box(8, 41, 92, 59), _box(41, 8, 59, 92)),
    "cross": _solid(*_CROSS),
    "tick": _solid(((4, 56), (17, 43), (37, 63), (83, 14), (96, 27), (37, 89))),
    "erase": _solid(((0, 50), (28, 12), (100, 12), (100, 88), (28, 88))) + _cut(*_SMALL_CROSS),
    "shift": _solid(((50, 6), (96, 56), (70, 56), (70, 92), (30, 92), (30, 56), (4, 56))),
    "pause": _solid(_box(14, 6, 42, 94), _box(58, 6, 86, 94)),
    "spade": _solid(_heart(82, 0), _STEM),
    "heart": _solid(_heart(2, 100)),
    "diamond": _solid(((50, 0), (90, 50), (50, 100), (10, 50))),
    "club": _solid(_arc(50, 23, 22), _arc(24, 58, 22), _arc(76, 58, 22), _arc(50, 50, 12), _STEM),
    "disc": _solid(_arc(50, 50, 50)),
    "chip-spots": _solid(*map(_rim_spot, range(0, 360, 60)), _arc(50, 50, 26)) + _cut(_arc(50, 50, 22)),
    "move": _solid(_chevron(2), _chevron(42)),
    "warning": _solid(((50, 2), (100, 94), (0, 94)))
    + _cut(((44, 34), (56, 34), (54, 68), (46, 68)), _arc(50, 80, 6.5)),
    "hourglass": _solid(_box(14, 2, 86, 12), _box(14, 88, 86, 98))
    + _solid(
        ((22, 16), (78, 16), (76, 28), (56, 50), (76, 72), (78, 84), (22, 84), (24, 72), (44, 50), (24, 28))
    )
    + _cut(((33, 22), (67, 22), (64, 30), (36, 30))),
    "cup": _solid(_arc(78, 52, 19))
    + _cut(_arc(78, 52, 10))
    + _solid(((8, 30), (74, 30), *_arc(50, 58, 24, 0, 90), *_arc(32, 58, 24, 90, 180)), _box(2, 88, 82, 96))
    + _solid(_box(22, 4, 29, 22), _box(38, 4, 45, 22), _box(54, 4, 61, 22)),
    "clock": _solid(_arc(50, 50, 48))
    + _cut(_arc(50, 50, 37))
    + _solid(_box(45, 22, 55, 55), _box(45, 46, 74, 56)),
    "flag": _solid(_box(6, 2, 14, 100), _box(12, 2, 100, 70))
    + _cut(*(square for index, square in enumerate(_CHEQUERS) if index % 2)),
    "skip": _solid(_arc(46, 62, 42, 180, 340) + _arc(46, 62, 28, 180, 340)[::-1])
    + _solid(((58, 54), (100, 38), (90, 78)), _box(33, 64, 61, 92)),
    "switch": _solid(_box(4, 20, 68, 36), ((62, 4), (98, 28), (62, 52)))
    + _solid(_box(32, 64, 96, 80), ((38, 48), (2, 72), (38, 96))),
    "stripes": _solid(*(((x, 100), (x + 36, 0), (x + 52, 0), (x + 16, 100)) for x in (-8, 24, 56))),
}


@lru_cache(maxsize=48)
def sprite(name: str, side: int, colour: Colour) -> pygame.Surface:
    large = side * (4 if side < 150 else 2)
    surface = pygame.Surface((large, large), pygame.SRCALPHA, 32)
    surface.fill((*colour, 0))
    for solid, polygon in SHAPES[name]:
        points = [(x * large / 100, y * large / 100) for x, y in polygon]
        pygame.draw.polygon(surface, (*colour, 255 * solid), points)
    smooth = pygame.transform.smoothscale(surface, (side, side))
    # Scaling rounds the colour down a little, which would show where a corner meets a filled box.
    if name == "disc":
        smooth.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return smooth
