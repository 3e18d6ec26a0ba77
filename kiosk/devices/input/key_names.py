"""The names of physical keys, as the configuration writes them, for the kernel's key codes."""

import re
from string import ascii_lowercase, digits


def _row(first_code: int, names: str) -> dict[int, str]:
    return dict(enumerate(names.split(), first_code))


# The codes are those of linux/input-event-codes.h. They name positions on a US keyboard.
NAMES = {
    **_row(1, "escape 1 2 3 4 5 6 7 8 9 0 minus equals backspace tab q w e r t y u i o p"),
    **_row(26, "left-bracket right-bracket enter left-ctrl a s d f g h j k l semicolon apostrophe grave"),
    **_row(42, "left-shift backslash z x c v b n m comma dot slash right-shift pad-star left-alt space"),
    **_row(58, "caps-lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 num-lock scroll-lock"),
    **_row(71, "pad-7 pad-8 pad-9 pad-minus pad-4 pad-5 pad-6 pad-plus pad-1 pad-2 pad-3 pad-0 pad-dot"),
    **_row(87, "f11 f12"),
    **_row(96, "pad-enter right-ctrl pad-slash"),
    **_row(102, "home up page-up left right end down page-down insert delete"),
    **_row(113, "mute volume-down volume-up power"),
    **_row(163, "next-track play-pause previous-track stop-track"),
    **_row(200, "play-track pause-track"),
    **_row(207, "play fast-forward"),
    **_row(352, "ok select"),
    **_row(398, "red green yellow blue channel-up channel-down"),
    **_row(512, " ".join(f"remote-{digit}" for digit in digits)),
    119: "pause",
    121: "pad-comma",
    128: "stop",
    138: "help",
    139: "menu",
    158: "back",
    168: "rewind",
    174: "exit",
    240: "unknown",
    425: "presentation",
    431: "display-toggle",
    438: "context-menu",
    618: "root-menu",
}
CODES = {name: code for code, name in NAMES.items()}
LETTERS = frozenset(ascii_lowercase)

# Some pads wrap every digit in NumLock, and some report NumLock as an unknown key.
NEVER_BOUND = frozenset({"num-lock", "unknown"})


def name_of(code: int) -> str:
    return NAMES.get(code, f"code-{code}")


def known_name(text: str) -> str | None:
    """The key's one name, where the text names a key."""
    if numbered := re.fullmatch(r"code-([0-9]{1,3})", text):
        return name_of(int(numbered[1]))
    return text if text in CODES else None
