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
        if (small := level.small) > (big := level.big):
            said = Text("The small blind, {small}, is above the big blind, {big}.", small=small, big=big)
            raise level.line.refusal(said)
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
    small, big = level.small, level.big
    if small and big > _WIDEST_BLINDS * small:
        said = Text("Blinds of {small} and {big} are too far apart to be meant.", small=small, big=big)
        raise level.line.refusal(said)
    if level.ante > level.big:
        sketch.warn(Text("The ante is above the big blind."), level.line)
    elif 0 < _SMALLEST_ANTE_PART * level.ante < level.big:
        sketch.warn(Text("An ante of {ante} is very small for these blinds.", ante=level.ante), level.line)
    elif level.big > 3 * level.small or level.small < level.big < 1.3 * level.small:
        sketch.warn(Text("Check the blinds, {small} / {big}.", small=small, big=big), level.line)


def _check_step(sketch: Sketch, first: Draft, before: Draft, level: Draft) -> None:
    numbered_on = None not in (before.label, level.label) and (level.label or 0) > (before.label or 0)
    if before.ante and not level.ante:
        sketch.warn(Text("This level has no ante, though the one before it has."), level.line)
    if level.label == 1 and (before.label or 0) > 1:
        raise level.line.refusal(Text("The numbering starts again. Read one structure at a time."))
    if level.big < before.big:
        restarts = level.big <= first.big or 4 * level.big <= before.big
        if restarts and not numbered_on:
            raise level.line.refusal(
                Text("The blinds start again from lower down. Read one structure at a time.")
            )
        sketch.warn(Text("The blinds go down."), level.line)
    elif level.big > _STEEPEST_RISE * before.big > 0:
        said = Text("The big blind jumps from {before} to {after}.", before=before.big, after=level.big)
        sketch.warn(said, level.line)


def _check_numbering(sketch: Sketch, rows: Sequence[Draft]) -> None:
    last, unnumbered = 0, 0
    for row in rows:
        if row.label is None:
            unnumbered += 1  # a break may or may not use up a number
            continue
        if row.label == last != 0:
            sketch.warn(Text("Level number {number} is repeated.", number=last), row.line)
        elif not last < row.label <= last + 1 + unnumbered and row.label + last:
            said = Text("This level is numbered {number}, not {due}.", number=row.label, due=str(last + 1))
            sketch.warn(said, row.line)
        last, unnumbered = row.label, 0
