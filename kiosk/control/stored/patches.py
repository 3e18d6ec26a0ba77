"""The difference between two frozen states, as JSON. Undo and the store's journal are both made of these.

A patch is a list of steps. `[path, value]` puts a value in place, and `[path, start, count, items]` puts
items in place of part of a list. Unchanged parts are the same objects, so finding a small change stays quick
however large the state is.
"""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from kiosk.control.stored.codec import from_plain, to_plain

Step = list[Any]
T = TypeVar("T")

# Past this many changed items, one step for the whole stretch is quicker to apply than a step for each.
_MOST_SINGLE_CHANGES = 16


def difference(old: Any, new: Any) -> list[Step]:
    return list(_steps(old, new, []))


def patched(state: T, patch: list[Step]) -> T:
    for path, *change in patch:
        state = _applied(state, type(state), path, change)
    return state


def patch_plain(plain: Any, patch: list[Step]) -> None:
    """Applies a patch to JSON values in place, which needs no knowledge of the classes that wrote them."""
    for path, *change in patch:
        holder = plain
        for key in path[:-1]:
            holder = holder[key]
        if len(change) == 1:
            holder[path[-1]] = change[0]
        else:
            start, count, items = change
            holder[path[-1]][start : start + count] = items


def _steps(old: Any, new: Any, path: list[str | int]) -> Iterator[Step]:
    if old is new:
        return
    if type(old) is type(new) and is_dataclass(new):
        for name in (field.name for field in fields(new)):
            yield from _steps(getattr(old, name), getattr(new, name), [*path, name])
    elif isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from _steps(old[key], new[key], [*path, key])
    elif isinstance(old, tuple) and isinstance(new, tuple):
        yield from _tuple_steps(old, new, path)
    elif old != new:
        yield [path, to_plain(new)]


def _tuple_steps(old: tuple[Any, ...], new: tuple[Any, ...], path: list[str | int]) -> Iterator[Step]:
    changed = [at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a is not b and a != b]
    if len(old) == len(new) and len(changed) <= _MOST_SINGLE_CHANGES:
        for at in changed:
            yield from _steps(old[at], new[at], [*path, at])
        return
    shared = min(len(old), len(new))
    start = changed[0] if changed else shared
    tail = 0
    while tail < shared - start and (old[-1 - tail] is new[-1 - tail] or old[-1 - tail] == new[-1 - tail]):
        tail += 1
    yield [path, start, len(old) - start - tail, to_plain(new[start : len(new) - tail])]


def _applied(node: Any, hint: Any, path: list[Any], change: list[Any]) -> Any:
    if not path:
        if len(change) == 1:
            return from_plain(change[0], hint)
        start, count, items = change
        return node[:start] + from_plain(items, hint) + node[start + count :]
    key, *rest = path
    if isinstance(node, tuple):
        return (*node[:key], _applied(node[key], _item_hint(hint, key), rest, change), *node[key + 1 :])
    if isinstance(node, dict):
        return node | {key: _applied(node[key], get_args(hint)[1], rest, change)}
    return replace(node, **{key: _applied(getattr(node, key), _hints(node.__class__)[key], rest, change)})


def _item_hint(hint: Any, at: int) -> Any:
    if get_origin(hint) is not tuple:
        hint = next(option for option in get_args(hint) if get_origin(option) is tuple)
    items = get_args(hint)
    return items[0] if items[-1] is Ellipsis else items[at]


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)
