"""The two ways to say no. Each carries one plain sentence for the director, and nothing has changed."""

from kiosk.core.words import Text, Words


class Rejection(Exception):
    """Either kind of no. `str` gives the English, for logs and the command line."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words


class Refusal(Rejection):
    """The request makes sense, but the rules or a limit forbid it, or a file cannot be read."""


class Malformed(Rejection):
    """The request makes no sense: an unknown command, or a value of the wrong kind."""


def quoted(text: str) -> Words:
    """The user's own text for use in a message: on one line, and short however long it was."""
    shown = "".join(char if char.isprintable() else " " for char in text[:40])
    return Text('"{text}"', text=f"{shown}…" if len(text) > 40 else shown)
