"""Keeps a finished game as it was played. Every change of state passes through `settled`.

At Game Over, whatever changes the set-up prepares the next game, and whatever changes only the ledger
corrects this one. So no command needs to know which it is.
"""

from dataclasses import replace

from kiosk.core.commands import nothing_after
from kiosk.core.errors import Refusal
from kiosk.core.game import Done, Verb, World
from kiosk.core.words import Text, joined
from kiosk.games.poker import settings
from kiosk.games.poker.money.awarding import keeping_the_deal
from kiosk.games.poker.state import PokerState, Setup
from kiosk.games.poker.structure.editing import with_new_setup

# These say only how things are shown and asked, so they take effect at once.
_OF_THE_ROOM = (
    "notice",
    "ask_names",
    "show_payouts",
    "show_left_column",
    "show_right_column",
    "show_borders",
    "show_finish",
    "show_bubble",
)


def settled(before: PokerState, after: PokerState) -> PokerState:
    if before.over and after.over and after.setup != before.setup:
        room = {name: getattr(after.setup, name) for name in _OF_THE_ROOM}
        played = replace(before.terms, **room)
        return replace(after, ledger=before.ledger, played=None if played == after.setup else played)
    if after.played and not after.over:
        after = with_new_setup(replace(after, played=None), replace(after.played, prizes=None))
    if after.setup.prizes and not after.over:
        after = after.with_ledger(payouts=after.setup.prizes).with_setup(prizes=None)
    return keeping_the_deal(before, after)


def settling(verb: Verb[PokerState], state: PokerState, text: str, world: World) -> Done[PokerState]:
    done = verb(state, text, world)
    after = settled(state, done.state)
    if done.state.played and not after.played and not after.over:
        done = replace(done, said=joined(". ", (done.said, Text("Tonight's set-up is back"))))
    return replace(done, state=after)


def correct_setup(state: PokerState, text: str, world: World) -> Done[PokerState]:
    """For a set-up that was wrong all night: what has been changed since Game Over counts for tonight too."""
    nothing_after("correct-setup", text)
    if not state.played:
        raise Refusal(Text("The results already go by the set-up as it stands."))
    after = replace(state, played=None).with_ledger(payouts=state.setup.prizes or state.ledger.payouts)
    return Done(after, Text("Tonight's results go by the new set-up"), Text("correcting the set-up"))


def portable(state: PokerState) -> Setup:
    """The set-up for a preset or another box, with the typed prizes that belong to it."""
    if state.played or not state.ledger.payouts:
        return state.setup
    return replace(state.setup, prizes=state.ledger.payouts)


def check(state: PokerState) -> None:
    if state.played:
        settings.check(state.played)
        if not state.over:
            raise Refusal(Text("That game's results are damaged."))
