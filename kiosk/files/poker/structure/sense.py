"""Checks that the levels make sense as one structure, since a misreading seldom does."""

from collections.abc import Sequence
from itertools import pairwise

from kiosk.files.poker.structure.drafts import Draft, Sketch
from kiosk.games.poker.structure.levels import MOST_CHIPS

_WIDEST_BLINDS = 10  # big over small
_SMALLEST_ANTE_PART = 40  # of the big blind
_STEEPEST_RISE = 5  # from one level to the next


def check_sense(sketch: Sketch) -> None:
    levels = sketch.levels
    for level in levels:
        if level.small > level.big:
            raise level.line.refusal(
                f"the small blind, {level.small:,}, is above the big blind, {level.big:,}."
            )
        if max(level.big, level.ante) > MOST_CHIPS:
            raise level.line.refusal(f"a blind or ante can be at most {MOST_CHIPS:,}.")
    if sketch.exact:
        return
    for level in levels:
        _check_level(sketch, level)
    for before, level in pairwise(levels):
        _check_step(sketch, levels[0], before, level)
    _check_numbering(sketch, sketch.rows)


def _check_level(sketch: Sketch, level: Draft) -> None:
    if level.small and level.big > _WIDEST_BLINDS * level.small:
        raise level.line.refusal(
            f"blinds of {level.small:,} and {level.big:,} are too far apart to be meant."
        )
    if level.ante > level.big:
        sketch.warnings.append(level.line.says("the ante is above the big blind."))
    elif 0 < _SMALLEST_ANTE_PART * level.ante < level.big:
        sketch.warnings.append(level.line.says(f"an ante of {level.ante:,} is very small for these blinds."))
    elif level.big > 3 * level.small or level.small < level.big < 1.3 * level.small:
        sketch.warnings.append(level.line.says(f"check the blinds, {level.small:,} / {level.big:,}."))


def _check_step(sketch: Sketch, first: Draft, before: Draft, level: Draft) -> None:
    numbered_on = None not in (before.label, level.label) and (level.label or 0) > (before.label or 0)
    if before.ante and not level.ante:
        sketch.warnings.append(level.line.says("this level has no ante, though the one before it has."))
    if level.label == 1 and (before.label or 0) > 1:
        raise level.line.refusal("the numbering starts again. Keep one structure in a file.")
    if level.big < before.big:
        restarts = level.big <= first.big or 4 * level.big <= before.big
        if restarts and not numbered_on:
            raise level.line.refusal("the blinds start again from lower down. Keep one structure in a file.")
        sketch.warnings.append(level.line.says("the blinds go down."))
    elif level.big > _STEEPEST_RISE * before.big > 0:
        sketch.warnings.append(level.line.says(f"the big blind jumps from {before.big:,} to {level.big:,}."))


def _check_numbering(sketch: Sketch, rows: Sequence[Draft]) -> None:
    last, unnumbered = 0, 0
    for row in rows:
        if row.label is None:
            unnumbered += 1  # a break may or may not use up a number
            continue
        if row.label == last != 0:
            sketch.warnings.append(row.line.says(f"level number {last} is repeated."))
        elif not last < row.label <= last + 1 + unnumbered and row.label + last:
            sketch.warnings.append(row.line.says(f"this level is numbered {row.label}, not {last + 1}."))
        last, unnumbered = row.label, 0
