"""A command is a line of words: a verb, then text that runs to the end of the line."""

import unicodedata

from kiosk.core import limits
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.words import Text


def first_word(line: str) -> tuple[str, str]:
    """The first word in lower case, and all that follows it."""
    word, *rest = line.split(maxsplit=1) or [""]
    return word.lower(), rest[0].strip() if rest else ""


def nothing_after(verb: str, text: str) -> None:
    if text:
        raise Malformed(Text("{verb} takes nothing after it, but got {text}.", verb=verb, text=quoted(text)))


def clean_text(text: str, longest: int = limits.NAME_CHARACTERS) -> str:
    """A name or other text as it is kept: one line, composed, with single spaces."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > longest:
        raise Refusal(Text("That is too long: at most {most} characters fit.", most=str(longest)))
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
        raise Malformed(Text("{text} holds a character that cannot be shown.", text=quoted(text)))
    return text


def within_limit(line: str) -> str:
    """A command from outside, if it is not too long."""
    if len(line.encode(errors="replace")) > limits.COMMAND_BYTES:
        raise Refusal(Text("A command can be at most {most} KiB long.", most=limits.COMMAND_BYTES // 1024))
    return line
