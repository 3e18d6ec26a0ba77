"""Finds the system's fonts for letters that the shipped ones lack, and remembers what none can draw.

Nothing runs until such a letter is first drawn. A thread then asks fontconfig, so the clock never waits. That
thread touches only the two queues.
"""

import threading
from collections import deque
from collections.abc import Iterator
from queue import SimpleQueue
from typing import NamedTuple

_PATIENCE = 60  # seconds; with no cache, fontconfig first reads every font
_MOST_FONTS = 8
_MOST_LETTERS = 20_000
_MOST_WORDS = 200


class _Found(NamedTuple):
    path: str
    letters: tuple[range, ...]

    def has(self, letter: str) -> bool:
        return any(ord(letter) in span for span in self.letters)


class SystemFonts:
    def __init__(self) -> None:
        self.edition = 0  # counts the times that answers were taken in
        self._paths: dict[str, str | None] = {}  # None while it is being looked for; empty where none has it
        self._asked: SimpleQueue[str] = SimpleQueue()
        self._answers: deque[tuple[str, str]] = deque()
        self._thread: threading.Thread | None = None
        self._told: set[str] = set()
        self._unreadable: list[str] = []

    def path_for(self, letter: str) -> str | None:
        """None until `take_answers` has brought the answer. Empty where no font has this letter."""
        if letter not in self._paths and len(self._paths) < _MOST_LETTERS:
            self._paths[letter] = None
            self._asked.put(letter)
            if not self._thread:
                self._thread = threading.Thread(target=self._look, name="fonts", daemon=True)
                self._thread.start()
        return self._paths.get(letter, "")

    @property
    def searching(self) -> bool:
        return None in self._paths.values()

    @property
    def has_answers(self) -> bool:
        return bool(self._answers)

    def take_answers(self) -> bool:
        """Says whether there were any. Text that was measured before them must be measured again."""
        if not self._answers:
            return False
        while self._answers:
            letter, path = self._answers.popleft()
            self._paths[letter] = path
        self.edition += 1
        return True

    def cannot_draw(self, word: str) -> None:
        if word not in self._told and len(self._told) < _MOST_WORDS:
            self._told.add(word)
            self._unreadable.append(word)

    def take_unreadable(self) -> list[str]:
        """The words that were drawn with a letter missing. Each is given once."""
        words, self._unreadable = self._unreadable, []
        return words

    def _look(self) -> None:
        known: list[_Found] = []
        while True:
            letter = self._asked.get()
            if len(known) < _MOST_FONTS and not any(font.has(letter) for font in known):
                known += _matching(letter)
            self._answers.append((letter, next((font.path for font in known if font.has(letter)), "")))


def _matching(letter: str) -> Iterator[_Found]:
    import subprocess

    pattern = f"sans-serif:weight=demibold:scalable=true:color=false:charset={ord(letter):x}"
    command = ("fc-match", "--format", "%{file}\n%{scalable} %{color}\n%{charset}", pattern)
    try:
        answer = subprocess.run(command, capture_output=True, text=True, timeout=_PATIENCE, check=True)
        path, kind, spans = answer.stdout.split("\n")
        ends = ([int(end, 16) for end in span.split("-")] for span in spans.split())
        found = _Found(path, tuple(range(span[0], span[-1] + 1) for span in ends))
        if found.has(letter) and kind in ("True False", "True "):
            # Read once here, so that the loop opens it from memory and not from a slow card.
            with open(path, "rb") as file:
                while file.read(1 << 16):
                    pass
            yield found
    except (OSError, ValueError, subprocess.SubprocessError):
        return
