"""What is amiss with the box just now, by the part that said so."""

from kiosk.core.view import Notice
from kiosk.core.words import Words


class Notices:
    def __init__(self) -> None:
        self._posted: dict[str, tuple[Words, int | None]] = {}

    def post(self, source: str, text: Words, until: int | None) -> bool:
        """A blank text takes the source's notice down. Says whether anything changed."""
        if not text:
            return self._posted.pop(source, None) is not None
        before, self._posted[source] = self._posted.get(source), (text, until)
        return before != (text, until)

    def showing(self, now: int) -> list[Notice]:
        posted = self._posted.items()
        return [Notice(source, text) for source, (text, until) in posted if until is None or now < until]
