"""What is said of the shares for one field size, or for every size where a table names none."""

from kiosk.core.figures import Figure
from kiosk.core.words import Text, Words
from kiosk.files.poker.payouts.figures import ANY_SIZE, Span
from kiosk.games.poker.money.percentages import percent


def far_from_whole(size: Span, total: int) -> Words:
    figure = Figure(percent(total))
    if size is ANY_SIZE:
        return Text("The shares for any number of entries add up to {total}%, not 100%.", total=figure)
    return Text("The shares for {size} entries add up to {total}%, not 100%.", size=size.text, total=figure)


def nearly_whole(size: Span, total: int) -> Words:
    figure = Figure(percent(total))
    if size is ANY_SIZE:
        return Text(
            "The shares for any number of entries add up to {total}%: first place makes up the difference.",
            total=figure,
        )
    return Text(
        "The shares for {size} entries add up to {total}%: first place makes up the difference.",
        size=size.text.lower(),
        total=figure,
    )


def range_shares(size: Span) -> Words:
    if size is ANY_SIZE:
        return Text("For any number of entries, a range of places was read as sharing its percentage.")
    return Text("For {size} entries, a range of places was read as sharing its percentage.", size=size.text)
