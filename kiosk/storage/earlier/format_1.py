"""Brings format 1 forward.

There, the box was its one clock, undo labels were English, and poker's state held the nights and regulars.
An undo entry that changed those becomes one that names a reversal in the archive.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from kiosk.club.archive import EMPTY, Archive
from kiosk.control.box import box_from_plain
from kiosk.control.clock import FIRST, Games
from kiosk.control.stored import inline_nights
from kiosk.control.stored.codec import dumps, from_plain, loads, to_plain
from kiosk.control.stored.patches import Step, patch_plain
from kiosk.core.words import Verbatim
from kiosk.storage.formats import Saved
from kiosk.storage.records import reading, replayed
from kiosk.storage.stamp import Stamp

VERSION = 1
_KEEPER = "poker"
_OF_THE_CLOCK = ("game", "states", "chosen", "history", "revision")

Lists = dict[str, Any]  # "nights" and "regulars"


def read(records: list[bytes], games: Games) -> Saved:
    with reading():
        last = replayed(records, VERSION)
        box, archive = _brought_forward(last["box"])
        return Saved(last["number"], from_plain(last["stamp"], Stamp), box_from_plain(box, games), archive)


def _lists_in(box: dict[str, Any]) -> Lists:
    state = box["states"].get(_KEEPER, {})
    return {name: state.get(name, []) for name in inline_nights.KEYS}


def _brought_forward(box: dict[str, Any]) -> tuple[dict[str, Any], Archive]:
    history, now = box["history"], _lists_in(box)
    # Both stacks are walked from the present outward, so the last entry of each comes first.
    pasts, futures = _lists_along(history["undo"], now), _lists_along(history["redo"], now)
    # Ids are given in the order of time, so that each night has the same one wherever undo finds it.
    archives: list[Archive] = []
    timeline = [*reversed(pasts), now, *futures]
    for at, lists in enumerate(timeline):
        same = at and lists is timeline[at - 1]
        archives.append(archives[-1] if same else inline_nights.read(lists, archives[-1] if at else EMPTY))
    present = len(pasts)
    archive = _counting_from(archives[present], archives[-1])
    stacks: dict[str, list[Any]] = {}
    for stack, way in (("undo", -1), ("redo", 1)):
        stacks[stack] = []
        for distance, entry in enumerate(reversed(history[stack])):
            near, far = (archives[present + way * (distance + step)] for step in (0, 1))
            noted, reversal = replace(
                _counting_from(near, archive), reversals=archive.reversals
            ).reversible_to(far)
            archive = replace(archive, reversals=noted.reversals)
            stacks[stack].insert(0, _entry(entry, reversal))
    states = {name: _state(name, state) for name, state in box["states"].items()}
    clock = {name: box[name] for name in _OF_THE_CLOCK} | {
        "id": FIRST,
        "states": states,
        "history": history | stacks,
    }
    rest = {name: part for name, part in box.items() if name not in _OF_THE_CLOCK}
    return rest | {"clocks": {FIRST: clock}}, archive


def _counting_from(archive: Archive, latest: Archive) -> Archive:
    """The ids that only a redo would bring back are taken too."""
    members, nights = (
        replace(archive.members, last=latest.members.last),
        replace(archive.nights, last=latest.nights.last),
    )
    return replace(archive, members=members, nights=nights)


def _lists_along(entries: list[dict[str, Any]], lists: Lists) -> list[Lists]:
    """The lists after each entry is applied, from the last: the same object while they do not change."""
    found = []
    for entry in reversed(entries):
        if steps := [[path[2:], *change] for path, *change in loads(entry["patch"]) if _in_a_list(path)]:
            # Only a step that reaches inside a night needs more than the lists themselves copied.
            deep = any(len(step[0]) > 2 for step in steps)
            lists = loads(dumps(lists)) if deep else {name: list(items) for name, items in lists.items()}
            patch_plain(lists, steps)
        found.append(lists)
    return found


def _in_a_list(path: list[Any]) -> bool:
    return path[:2] == ["states", _KEEPER] and len(path) > 2 and path[2] in inline_nights.KEYS


def _state(game: str, state: dict[str, Any]) -> dict[str, Any]:
    return inline_nights.without(state) if game == _KEEPER else state


def _entry(entry: dict[str, Any], reversal: int) -> dict[str, Any]:
    kept = {name: part for name, part in entry.items() if name != "clocks"}
    patch = dumps(list(_steps(loads(entry["patch"]))))
    label = to_plain(Verbatim(entry["label"]))
    return kept | {"label": label, "patch": patch, "timers": entry["clocks"], "reversal": reversal}


def _steps(patch: list[Step]) -> Iterable[Step]:
    for path, *change in patch:
        if not _in_a_list(path):
            yield [["clocks", FIRST, *path] if path[0] in _OF_THE_CLOCK else path, *change]
