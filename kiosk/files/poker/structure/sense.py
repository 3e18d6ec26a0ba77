"""Checks that the levels make sense as one structure, since a misreading seldom does."""

from collections.abc import Sequence
from itertools import pairwise

from kiosk.core.words import Text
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
                Text(
                    "The small blind, {small}, is above the big blind, {big}.",
                    small=level.small,
                    big=level.big,
                )
            )
        if max(level.big, level.ante) > MOST_CHIPS:
            raise level.line.refusal(Text("A blind or ante can be at most {most}.", most=MOST_CHIPS))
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
            Text(
                "Blinds of {small} and {big} are too far apart to be meant.", small=level.small, big=level.big
            )
        )
    if level.ante > level.big:
        sketch.warnings.append(level.line.says(Text("The ante is above the big blind.")))
    elif 0 < _SMALLEST_ANTE_PART * level.ante < level.big:
        sketch.warnings.append(
            level.line.says(Text("An ante of {ante} is very small for these blinds.", ante=level.ante))
        )
    elif level.big > 3 * level.small or level.small < level.big < 1.3 * level.small:
        sketch.warnings.append(
            level.line.says(Text("Check the blinds, {small} / {big}.", small=level.small, big=level.big))
        )


def _check_step(sketch: Sketch, first: Draft, before: Draft, level: Draft) -> None:
    numbered_on = None not in (before.label, level.label) and (level.label or 0) > (before.label or 0)
    if before.ante and not level.ante:
        sketch.warnings.append(level.line.says(Text("This level has no ante, though the one before it has.")))
    if level.label == 1 and (before.label or 0) > 1:
        raise level.line.refusal(Text("The numbering starts again. Keep one structure in a file."))
    if level.big < before.big:
        restarts = level.big <= first.big or 4 * level.big <= before.big
        if restarts and not numbered_on:
            raise level.line.refusal(
                Text("The blinds start again from lower down. Keep one structure in a file.")
            )
        sketch.warnings.append(level.line.says(Text("The blinds go down.")))
    elif level.big > _STEEPEST_RISE * before.big > 0:
        sketch.warnings.append(
            level.line.says(
                Text("The big blind jumps from {before} to {after}.", before=before.big, after=level.big)
            )
        )


def _check_numbering(sketch: Sketch, rows: Sequence[Draft]) -> None:
    last, unnumbered = 0, 0
    for row in rows:
        if row.label is None:
            unnumbered += 1  # a break may or may not use up a number
            continue
        if row.label == last != 0:
            sketch.warnings.append(row.line.says(Text("Level number {number} is repeated.", number=last)))
        elif not last < row.label <= last + 1 + unnumbered and row.label + last:
            sketch.warnings.append(
                row.line.says(
                    Text(
                        "This level is numbered {number}, not {expected}.",
                        number=row.label,
                        expected=str(last + 1),
                    )
                )
            )
        last, unnumbered = row.label, 0
