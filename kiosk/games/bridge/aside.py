"""Rounds that the director chose, and that the present plan has no use for.

A break after round 5 means nothing in a game of three rounds, but is wanted again when there are nine. Such a
round stays in its list, moved up beyond the reach of any game, so every stored format carries it as it is.
"""

Rounds = tuple[int, ...]

_UNFIT = 100  # comes back as soon as it fits
_SUSPENDED = 200  # comes back when it is revived, in place of the rest of its list
_REACH = 50  # further from zero than any round, counted from either end


def in_force(numbers: Rounds) -> Rounds:
    return tuple(number for number in numbers if number < _REACH)


def present(numbers: Rounds) -> Rounds:
    """All but the suspended, whether they fit or not."""
    return tuple(n if n < _REACH else n - _UNFIT for n in numbers if n < _SUSPENDED - _REACH)


def fitted(numbers: Rounds, last: int) -> Rounds:
    """With those up to the last in force, and the others set aside."""
    placed = (number if number <= last else number + _UNFIT for number in present(numbers))
    return (*sorted(placed), *_suspended_ones(numbers))


def cut(numbers: Rounds, last: int) -> Rounds:
    """Without those that are in force beyond the last."""
    return tuple(number for number in numbers if not last < number < _REACH)


def revived(numbers: Rounds) -> Rounds:
    """The list as the director chose it."""
    return tuple(number - _SUSPENDED for number in _suspended_ones(numbers)) or present(numbers)


def suspended(numbers: Rounds) -> Rounds:
    return tuple(number + _SUSPENDED for number in revived(numbers))


def _suspended_ones(numbers: Rounds) -> Rounds:
    return tuple(number for number in numbers if number >= _SUSPENDED - _REACH)
