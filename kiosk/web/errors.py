"""The HTTP ways to say no, each with one plain sentence."""

from kiosk.core.words import Words


class Denied(Exception):
    def __init__(self, status: int, words: Words, stale: bool = False) -> None:
        super().__init__(words)
        self.words = words
        self.status = status
        self.stale = stale  # the request was made from an out-of-date picture of the game
