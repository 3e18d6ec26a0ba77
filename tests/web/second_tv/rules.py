"""The first TV's rules, for the text that a browser has laid out."""

import re
from itertools import combinations
from pathlib import Path

from tests.tv.rules import contrast

_MEASURE = (Path(__file__).parent / "measure.js").read_text().replace("export ", "")
_SLACK = 1.5  # pixels; the ink's bounds are rounded outwards


def texts(page, selector="#face"):
    found = page.evaluate(f"(selector) => {{ {_MEASURE} return texts(selector); }}", selector)
    for text in found:
        ellipses = [clip["box"] for clip in text["clips"] if clip["ellipsis"]]
        text["cut"] = bool(ellipses)
        for left, top, right, bottom in ellipses:
            lines = (line for line in text["lines"] if top < (line[1] + line[3]) / 2 < bottom)
            text["lines"] = [[max(line[0], left), line[1], min(line[2], right), line[3]] for line in lines]
    return found


def faults(found, size, least):
    """In words; empty for a good screen."""
    said = [
        f"{one['text']!r} overlaps {other['text']!r}"
        for one, other in combinations(found, 2)
        if any(_overlap(a, b) for a in one["lines"] for b in other["lines"])
    ]
    for text in found:
        name, lines = repr(text["text"]), text["lines"]
        if not all(_inside(line, (0, 0, *size)) for line in lines):
            said.append(f"{name} leaves the screen")
        # An accent or a tail may touch the edge of its own line.
        spare = text["size"] * 0.06
        if not lines or not all(_inside(line, c["box"], spare) for line in lines for c in text["clips"]):
            said.append(f"{name} is clipped")
        if text["size"] < least:
            said.append(f"{name} is too small")
        if contrast(_mixed([text["colour"]]), _mixed(text["behind"])) < 4.5:
            said.append(f"{name} is too faint")
    return said


def digit_height(found):
    ((_, top, _, bottom),) = next(text["lines"] for text in found if "time" in text["place"].split())
    return bottom - top


def _overlap(a, b):
    return min(a[2], b[2]) - max(a[0], b[0]) > _SLACK and min(a[3], b[3]) - max(a[1], b[1]) > _SLACK


def _inside(line, box, spare=0):
    slack = _SLACK + spare
    return all(line[at] >= box[at] - slack and line[at + 2] <= box[at + 2] + slack for at in (0, 1))


def _mixed(layers):
    colour = (0, 0, 0)
    for layer in layers:
        *channels, alpha = [*map(float, re.findall(r"[\d.]+", layer)), 1][:4]
        colour = tuple(new * alpha + old * (1 - alpha) for new, old in zip(channels, colour, strict=True))
    return colour
