"""What any screen must ask before it changes a finished game, drops typed prizes or moves the clock."""

from contextlib import suppress

from kiosk.core.commands import first_word
from kiosk.core.errors import Rejection
from kiosk.core.game import World
from kiosk.core.words import BLANK, Text, Words, joined
from kiosk.games.poker.effects import effects
from kiosk.games.poker.state import PokerState
from kiosk.games.poker.structure.editing import build_structure

_REOPENS = Text("The game is over. Open it again, with no winner?")
_AT_GAME_OVER = {
    "rebuy": Text("The game is over. Add a rebuy to it? That can change the prizes."),
    "add-on": Text("The game is over. Add an add-on to it? That can change the prizes."),
    "re-enter": _REOPENS,
    "rebuy-back": _REOPENS,
    "unbust": _REOPENS,
}


def question(state: PokerState, verb: str, text: str) -> Words:
    verb = first_word(text)[0] if verb == "overrule" else verb
    if verb == "payouts" and text.lower() == "auto" and state.ledger.payouts:
        return Text("Drop the typed prizes, and work them out from the pool?")
    if state.over:
        return _AT_GAME_OVER.get(verb, BLANK)
    if verb == "build-structure" and state.clock.started:
        with suppress(Rejection):
            after = build_structure(state, text, World()).state
            return joined(" ", (*effects(state, after), Text("Replace the structure of the game in play?")))
    return BLANK
