from dataclasses import dataclass, replace

from hypothesis import given
from hypothesis import strategies as st

from kiosk.control.stored.codec import dumps, loads, to_plain
from kiosk.control.stored.patches import difference, patch_plain, patched


@dataclass(frozen=True)
class Seat:
    name: str
    place: tuple[int, int] | None


@dataclass(frozen=True)
class Room:
    seats: tuple[Seat, ...]
    prizes: tuple[int, ...] | None
    winner: Seat | None


SMALL = st.integers(0, 2)
SEATS = st.builds(Seat, st.sampled_from("ab"), st.none() | st.tuples(SMALL, SMALL))
ROOMS = st.builds(
    Room, st.lists(SEATS, max_size=30).map(tuple), st.none() | st.lists(SMALL).map(tuple), st.none() | SEATS
)


@given(ROOMS, ROOMS)
def test_a_patch_turns_the_old_state_into_the_new(old, new):
    patch = loads(dumps(difference(old, new)))
    assert patched(old, patch) == new
    plain = loads(dumps(to_plain(old)))
    patch_plain(plain, patch)
    assert plain == loads(dumps(to_plain(new)))


def test_a_small_change_to_a_large_state_is_a_small_patch():
    seats = tuple(Seat(str(number), None) for number in range(2000))
    room = Room(seats, None, None)
    renamed = replace(room, seats=(*seats[:7], Seat("Ana", None), *seats[8:]))
    assert difference(room, renamed) == [[["seats", 7, "name"], "Ana"]]
    assert difference(room, replace(room, seats=seats[:7] + seats[8:])) == [[["seats"], 7, 1, []]]
