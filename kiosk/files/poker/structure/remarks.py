"""Accounts for the lines that are not rows: each gives a length, is harmless, or is pointed out."""

import re
from collections.abc import Sequence

from kiosk.core.errors import quoted
from kiosk.core.words import Text
from kiosk.files.poker.structure import figures, words
from kiosk.files.poker.structure.drafts import Draft, Sketch
from kiosk.files.poker.structure.prose import count_pairs
from kiosk.files.poker.structure.words import BLINDS, LENGTH, LEVEL, MENTIONS_BREAK, TIME, plain
from kiosk.files.tables import left_out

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
_FIGURES_ONLY = re.compile(rf"(?:{LEVEL}\b|[-0-9k$€£/\\.,;:'()| ])+")
_ABOUT_CHIPS = re.compile(rf"\b{words.ANTE}\b|[0-9] ?/|/ ?[0-9]")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}")


def apply_remarks(sketch: Sketch) -> dict[int, str]:
    """Checks each remark. Returns the lengths that remarks give, by the row's place among the rows."""
    rows = sketch.rows
    places = [place for place, row in enumerate(rows) if row.kind == "level"]
    wanting = any(not rows[place].length and not rows[place].time for place in places)
    given: dict[int, str] = {}
    above, said_here = 0, ""
    for draft in sketch.drafts:
        if draft.kind != "remark":
            above, said_here = above + 1, ""
            continue
        text, lengths = _marked(draft)
        ranges = list(_OF_RANGE.finditer(text)) if re.search(rf"\b{LEVEL}\b", text) else []
        general = _OF_LEVELS.search(text)
        if ranges and len(ranges) == len(lengths):
            for match, length in zip(ranges, lengths, strict=True):
                given |= dict.fromkeys(
                    places[max(int(match[1]) - 1, 0) : int(match[2] or len(places))], length
                )
        elif general and wanting:
            twice = said_here and figures.STATED_LENGTH.fullmatch(said_here) and said_here not in lengths
            if len(set(lengths)) > 1 or _CONDITIONAL.search(text) or twice:
                raise draft.line.refusal(
                    Text("It is unclear which levels have this length. Give each level its own.")
                )
            said_here = lengths[0]
            below = [place for place in places if place >= above] or [p for p in places if p not in given]
            given |= dict.fromkeys(below, said_here)
        elif general:
            given = dict.fromkeys(places, lengths[0]) | given
        else:
            _check_ignored(sketch, draft, rows, above)
        if (ranges or general) and MENTIONS_BREAK.search(text + plain(draft.line.text)):
            _mind_breaks(sketch, draft, rows)
    return given


def _marked(draft: Draft) -> tuple[str, list[str]]:
    """The remark with a mark in place of each length of levels, and those lengths."""
    text = plain(", ".join(filter(None, draft.line.cells)))
    if bare := _BARE_LENGTH.fullmatch(text):
        text = f"levels {bare[2]} min"
    lengths = [match[0] for match in figures.STATED_LENGTH.finditer(text)]
    text = figures.STATED_LENGTH.sub(_MARK, text)
    for match in reversed(list(_OF_BREAKS.finditer(text))):
        del lengths[text.count(_MARK, 0, match.start())]
        text = f"{text[: match.start()]};{text[match.end() :]}"
    return text, lengths


def _mind_breaks(sketch: Sketch, draft: Draft, rows: Sequence[Draft]) -> None:
    if all(row.kind == "level" for row in rows):
        sketch.warnings.append(
            draft.line.says(Text("Breaks are mentioned, but none was added. Add them in the editor."))
        )


def _check_ignored(sketch: Sketch, draft: Draft, rows: Sequence[Draft], above: int) -> None:
    line, text = draft.line, plain(draft.line.text)
    inside = 0 < above < len(rows)
    opening = re.match(rf"\W*(?:{LEVEL} ?([0-9]{{1,3}})\b|([0-9]{{1,3}})[.):] )", text)
    label = int(opening[1] or opening[2]) if opening else None
    labels = [row.label for row in rows if row.label is not None] or [0]
    adjoins = label == (labels[-1] + 1 if above else labels[0] - 1)
    numbers = len(re.findall("[0-9]+", _DATE.sub("", text)))
    only_figures = _FIGURES_ONLY.fullmatch(text) and numbers > (not inside)
    starts_with_figure = re.match(r"\W*[0-9]", text) and not figures.STATED_LENGTH.match(text.strip("(- "))
    row_like = count_pairs(text) or starts_with_figure or opening or any(map(figures.is_chips, line.cells))
    if only_figures or adjoins or (inside and row_like):
        raise line.refusal(Text("{text} cannot be read as a level or a break.", text=quoted(line.text)))
    if not above and MENTIONS_BREAK.search(text) and not words.role_of(line.cells[-1]):
        _mind_breaks(sketch, draft, rows)
    elif above or count_pairs(text) or (_ABOUT_CHIPS.search(_DATE.sub("", text)) and not _is_header(draft)):
        sketch.warnings.append(left_out(line))


def _is_header(draft: Draft) -> bool:
    return sum(words.role_of(cell) is not None for cell in draft.line.cells) > 1
