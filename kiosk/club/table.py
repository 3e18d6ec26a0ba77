"""Rows by id, as a value. Changing a row, or finding what changed, costs little however many there are."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

R = TypeVar("R")

_PAGE = 128


@dataclass(frozen=True)
class Table(Generic[R]):
    """Rows are held in pages, and a changed table shares every page that the change left alone."""

    pages: Mapping[int, Mapping[int, R]] = field(default_factory=dict)
    last: int = 0  # the highest id that it has ever held, so that none is used twice

    def __len__(self) -> int:
        return sum(map(len, self.pages.values()))

    def get(self, row_id: int) -> R | None:
        return self.pages.get(row_id // _PAGE, {}).get(row_id)

    def items(self, after: int = 0) -> Iterator[tuple[int, R]]:
        """In order of id."""
        for number in sorted(self.pages):
            if number >= after // _PAGE:
                yield from ((at, self.pages[number][at]) for at in sorted(self.pages[number]) if at > after)

    def with_rows(self, rows: Mapping[int, R | None]) -> "Table[R]":
        """None removes a row."""
        if not rows:
            return self
        changed = {number: dict(self.pages.get(number, {})) for number in {at // _PAGE for at in rows}}
        for at, row in rows.items():
            if row is None:
                changed[at // _PAGE].pop(at, None)
            else:
                changed[at // _PAGE][at] = row
        pages = {number: page for number, page in {**self.pages, **changed}.items() if page}
        return Table(pages, max(self.last, *rows))

    def changes_to(self, other: "Table[R]") -> dict[int, R | None]:
        """The rows that would make this table the other."""
        rows: dict[int, R | None] = {}
        for number in () if self is other else self.pages.keys() | other.pages.keys():
            old, new = self.pages.get(number, {}), other.pages.get(number, {})
            if old is not new:
                rows |= {at: row for at, row in new.items() if old.get(at) is not row and old.get(at) != row}
                rows |= dict.fromkeys(old.keys() - new.keys())
        return rows
