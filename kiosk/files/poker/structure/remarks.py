"""Takes lengths from the lines that are not rows, such as "Levels 1-6: 20 min"."""

import re
from itertools import pairwise

from kiosk.core.errors import quoted
from kiosk.core.words import Text
from kiosk.files.poker.structure import figures, words
from kiosk.files.poker.structure.drafts import Draft, Sketch
from kiosk.files.poker.structure.words import BLINDS, LENGTH, LEVEL, MENTIONS_BREAK, TIME, Role, plain
from kiosk.files.reading.account import tokens
from kiosk.files.tables import Line

_MARK = "\0"  # stands for a length that names its unit
_LINK = (
    rf"(?:[-:=(), ]|\b(?:{LENGTH}|{TIME}|{LEVEL}|{BLINDS}|are|is|will|be|lasts?|of|go|up|increases?"
    r"|raises?|rise|change|every|each|all|at|a|de|di|da|du|del|van|von|je|sind|alle|dauern|steigen|cada|now)\b)"
)
_SUBJECT = rf"(?:{LEVEL}|{BLINDS}|{LENGTH})"
_OF_LEVELS = re.compile(
    rf"{_MARK}[- ]*(?:(?:per|each|a|pro|par|por|je) )?{_SUBJECT}\b|\b{_SUBJECT}\b{_LINK}{{0,24}}{_MARK}"
)
_OF_RANGE = re.compile(
    rf"\b([0-9]{{1,3}})(?: ?(?:-|to|bis) ?([0-9]{{1,3}})|\+| onwards?| on){_LINK}{{0,24}}{_MARK}"
)
_OF_BREAKS = re.compile(
    rf"{_MARK}[- ]*{MENTIONS_BREAK.pattern}|{MENTIONS_BREAK.pattern}{_LINK}{{0,24}}{_MARK}"
)
_CONDITIONAL = re.compile(
    rf"\b(?:first|until|then|thereafter|except|final|rest|or|erste\w*|danach)\b|{LEVEL} ?[0-9]"
)
_BARE_LENGTH = re.compile(
    rf"((?:{LEVEL}|{BLINDS}) (?:{LENGTH}|{TIME})|{LENGTH}|minutes per level)"
    rf"(?: \(min\w*\))?\W+([0-9]{{1,3}})\W*"
)
_PART_OF_IT = re.compile(rf"{_LINK}|to|bis|on|onwards?|per|pro|par|por|and|{words.MINUTES}")
_GARBLED = re.compile(
    rf"\W*(?:{LEVEL} ?)?\d(?:{LEVEL}|{words.ANTE}|{words.MINUTES}|[\W\d]|[^\W\d](?![^\W\d]{{2}}))*+"
)
_NO_LINE = Draft(Line(0, ()), "remark")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}")


def apply_remarks(sketch: Sketch) -> dict[int, str]:
    """Checks each remark. Returns the lengths that remarks give, by the row's place among the rows."""
    _join_lone_lengths(sketch)
    rows = sketch.rows
    places = [place for place, row in enumerate(rows) if row.kind == "level"]
    wanting = any(not rows[place].length and not rows[place].time for place in places)
    given: dict[int, str] = {}
    above, said_here = 0, ""
    for before, draft in pairwise((_NO_LINE, *sketch.drafts)):
        if draft.kind != "remark":
            above, said_here = above + 1, ""
            continue
        text, lengths = _marked(draft.line, before.line if before.kind == "remark" else _NO_LINE.line)
        ranges = list(_OF_RANGE.finditer(text)) if re.search(rf"\b{LEVEL}\b", text) else []
        general = _OF_LEVELS.search(text)
        if ranges and len(ranges) == len(lengths):
            for match, length in zip(ranges, lengths, strict=True):
                first, last = max(int(match[1]), 1), int(match[2] or len(places))
                given |= dict.fromkeys(places[first - 1 : last], length)
        elif general and wanting:
            twice = said_here and figures.STATED_LENGTH.fullmatch(said_here) and said_here not in lengths
            if len(set(lengths)) > 1 or _CONDITIONAL.search(text) or twice:
                raise draft.line.refusal(
                    Text("It is unclear which levels have this length. Give each level its own.")
                )
            said_here = lengths[0]
            below = [place for place in places if place >= above] or [p for p in places if p not in given]
            given |= dict.fromkeys(below, said_here)
        elif general and not all(rows[place].length for place in places):
            given = dict.fromkeys(places, lengths[0]) | given
        else:
            _refuse_garbled_row(draft.line, before.kind != "remark", above < len(rows))
            lengths = []
        said = plain(draft.line.text)
        if lengths:
            used = tokens(" ".join((*lengths, *(match[0] for match in ranges))))
            spare = [
                token for token in tokens(said) if token not in used and not _PART_OF_IT.fullmatch(token)
            ]
            sketch.account.claim_sentence(draft.line, spare, plain)
        if MENTIONS_BREAK.search(said) and len(places) == len(rows):
            sketch.warn(Text("Breaks are mentioned, but none was added. Add them in the editor."), draft.line)
    return given


def _join_lone_lengths(sketch: Sketch) -> None:
    """A length on a line of its own is that of the row above, unless such lines come before their rows."""
    pairs = pairwise((_NO_LINE, *sketch.drafts))
    lone = [(row, draft.line) for row, draft in pairs if draft.kind == "remark" and _is_length(draft.line)]
    if len(lone) < len(sketch.levels) or all(row.kind != "remark" for row, _ in lone):
        for row, line in lone:
            if row.kind != "remark" and not row.length:
                row.length = line.text
                sketch.account.claim(line)


def _is_length(line: Line) -> bool:
    return bool(figures.STATED_LENGTH.fullmatch(plain(line.text).strip("() ")))


def _marked(line: Line, above: Line) -> tuple[str, list[str]]:
    """The remark with a mark in place of each length of levels, and those lengths."""
    text = plain(", ".join(filter(None, line.cells)))
    for heading, cell in zip(above.cells, map(plain, line.cells), strict=False):  # a summary, as a table
        if words.role_of(heading) in (Role.BLINDS, Role.LABEL) and figures.STATED_LENGTH.fullmatch(cell):
            text = f"levels {cell}"
    if bare := _BARE_LENGTH.fullmatch(text):
        text = f"levels {bare[2]} min"
    lengths = [match[0] for match in figures.STATED_LENGTH.finditer(text)]
    text = figures.STATED_LENGTH.sub(_MARK, text)
    for match in reversed(list(_OF_BREAKS.finditer(text))):
        del lengths[text.count(_MARK, 0, match.start())]
        text = f"{text[: match.start()]};{text[match.end() :]}"
    return text, lengths


def _refuse_garbled_row(line: Line, follows_a_row: bool, rows_follow: bool) -> None:
    """Figures with hardly a word, just where a row would be."""
    text = _DATE.sub("", plain(line.text))
    garbled = _GARBLED.fullmatch(text) and not _is_length(line)
    if follows_a_row and garbled and len(re.findall("[0-9]+", text)) > (not rows_follow):
        raise line.refusal(Text("{text} cannot be read as a level or a break.", text=quoted(line.text)))
