"""Takes in the earlier format's store: at the first start, and again if an older version has been used since.

That store is only ever read, so a cut at any point loses nothing, and the older version still finds it.
"""

import zlib
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from kiosk.club.archive import Archive
from kiosk.club.nights import Night
from kiosk.control.clock import FIRST, Games
from kiosk.control.parts.presets import MOST_PRESETS
from kiosk.control.recovery import put_away
from kiosk.control.session import Session
from kiosk.control.stored import inline_nights
from kiosk.control.stored.codec import dumps
from kiosk.control.undo.entries import History
from kiosk.core.game import World
from kiosk.core.words import BLANK, Text, Words
from kiosk.storage.earlier import format_1
from kiosk.storage.earlier.format_1 import Earlier
from kiosk.storage.formats import Origin, Saved
from kiosk.storage.journal import read_journal
from kiosk.storage.records import Damaged
from kiosk.storage.shelf import Choice, Shelf


@dataclass(frozen=True)
class Uptake:
    saved: Saved | None
    origin: Origin
    notice: Words = BLANK
    displaces: bool = False  # some of this version's own state gave way, so that is to be set aside


def taken_up(shelf: Shelf, own: Choice[Saved], games: Games) -> Uptake | None:
    """None where that store has not changed since it was last taken in."""
    mark = _mark(shelf)
    if own.saved and own.saved.origin.mark == mark:
        return None

    def from_journal() -> Earlier | None:
        records, _ = read_journal(shelf.journal, format_1.VERSION)
        return format_1.read(records, games) if records else None

    choice = shelf.best(from_journal, lambda record: format_1.read([record], games))
    if not choice.saved:
        origin = replace(own.saved.origin if own.saved else Origin(), mark=mark)
        return Uptake(own.saved, origin, BLANK if own.saved else choice.trouble)
    earlier = choice.saved
    origin = Origin(
        mark, _checksums(earlier.plain), len(earlier.saved.archive.nights), earlier.saved.archive.nights.last
    )
    if not own.saved:
        gone_back = Text("The box has gone back to what an older Club Clock last saved.")
        return Uptake(earlier.saved, origin, gone_back if own.cause else choice.trouble)
    changed = {
        name for name, checksum in origin.parts.items() if checksum != own.saved.origin.parts.get(name)
    }
    if not changed:
        return Uptake(own.saved, replace(own.saved.origin, mark=mark))
    notice = Text("An older Club Clock was used here. Its changes are taken up, and all results are kept.")
    merged = _merged(own.saved, earlier, changed, games)
    return Uptake(merged, replace(origin, last_night=merged.archive.nights.last), notice, displaces=True)


def _mark(shelf: Shelf) -> int:
    with suppress(Damaged):
        if records := read_journal(shelf.journal, format_1.VERSION)[0]:
            return zlib.crc32(bytes(records[-1]))
    with suppress(OSError):
        return zlib.crc32(shelf.copy.read_bytes())
    return 1


def _checksums(box: dict[str, Any]) -> dict[str, int]:
    parts = {f"game {name}": state for name, state in box["states"].items()}
    parts |= {name: box[name] for name in ("game", "presets", "sound", "hardware")}
    parts["phones"] = {name: part for name, part in box["phones"].items() if name != "done"}
    parts["last night"] = format_1.lists_in(box)["nights"][-1:]
    return {name: _checksum(part) for name, part in parts.items()}


def _checksum(plain: Any) -> int:
    return zlib.crc32(dumps(plain).encode())


def _merged(own: Saved, earlier: Earlier, changed: set[str], games: Games) -> Saved:
    """Whatever the older version changed is the later, and wins. Nights, regulars and presets add up."""
    theirs, other = earlier.saved, earlier.saved.box.clocks[FIRST]
    played = {name: game for name, game in games.items() if f"game {name}" in changed}
    # A finished game that is about to give way has results to keep.
    session = put_away(Session(played, own.box, World(archive=own.archive)))
    clock = session.clock
    clock = replace(clock, history=History(), revision=max(clock.revision, other.revision) + 1)
    box, stamp = session.box, own.stamp
    if played or "game" in changed:
        clock = replace(clock, game=other.game, chosen=other.chosen)
        box, stamp = replace(box, now=theirs.box.now), theirs.stamp
        for name, game in games.items():
            state = other.states[name] if name in played else clock.states[name]
            stands = name not in played and state.clock.running
            clock = clock.with_state(game.verbs["pause"](state, "", World()).state if stands else state, name)
    box = replace(
        box, **{name: getattr(theirs.box, name) for name in {"sound", "hardware", "phones"} & changed}
    )
    if "presets" in changed:
        presets = {(one.game, one.name.casefold()): one for one in (*box.presets, *theirs.box.presets)}
        box = replace(box, presets=tuple(presets.values())[-MOST_PRESETS:])
    archive = _with_their_nights(session.archive, own.origin, earlier) if played else session.archive
    return replace(own, stamp=stamp, box=box.with_clock(clock), archive=archive)


def _with_their_nights(archive: Archive, origin: Origin, earlier: Earlier) -> Archive:
    lists = format_1.lists_in(earlier.plain)
    # Those that were taken in before may have been changed or removed here since, and must not come back.
    known = _checksum(lists["nights"][: origin.nights][-1:]) == origin.parts.get("last night")
    held = Counter(
        _as_played(night)
        for night_id, night in archive.each_night()
        if not known or night_id > origin.last_night
    )
    new = []
    for night in inline_nights.nights_in(lists)[origin.nights if known else 0 :]:
        held[night] -= 1
        if held[night] < 0:
            new.append(night)
    here = {name.casefold() for name in archive.regulars}
    return archive.keeping(new).remembering(
        name for name in inline_nights.regulars_in(lists) if name.casefold() not in here
    )


def _as_played(night: Night) -> Night:
    return replace(night, finishers=tuple(replace(one, member=0) for one in night.finishers))
