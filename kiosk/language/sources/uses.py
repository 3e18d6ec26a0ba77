"""One place where the source says a message, and what is wrong with it, if anything."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from kiosk.language.messages import Message, places


class Use(NamedTuple):
    line: int
    message: Message
    fault: str = ""


def faulty(line: int, fault: str) -> Use:
    return Use(line, Message(""), fault)


def call(
    line: int, templates: Sequence[str | None], context: str | None, names: Collection[str | None]
) -> Use:
    """With one template, or two for a plural. None stands for whatever the source does not spell out."""
    literals = [template for template in templates if template]
    if len(literals) < len(templates) or context is None:
        return faulty(line, "a template or context is not a literal")
    given = {name for name in names if name}
    if None in names:
        return faulty(line, "the arguments are not written out by name")
    wanted = {place for template in literals for place in places(template)}
    if len(literals) == 2:
        wanted, given = wanted | {"count"}, given | {"count"}
    # With no arguments a message is taken as it stands, so braces that hold no name are only braces.
    if wanted != given and (given or any(place.isidentifier() for place in wanted)):
        return faulty(line, f"the places {sorted(wanted)} are not the arguments {sorted(given)}")
    return Use(line, Message(literals[0], "".join(literals[1:]), context))
