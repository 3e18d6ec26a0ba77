"""The main menu, the keys on the clock, and the pages for working it."""

from collections.abc import Iterator
from dataclasses import replace

from kiosk.core import limits
from kiosk.core.durations import minutes_seconds
from kiosk.core.fields import Field, Kind
from kiosk.core.figures import counted
from kiosk.core.game import Binding, Control, World
from kiosk.core.pages import Item, Page, Then, Visit, entry, settings
from kiosk.games.poker.clock import outlook, position, timing
from kiosk.games.poker.clock.verbs import USUAL_BREAK, place
from kiosk.games.poker.pages.players import paying, who_went_out
from kiosk.games.poker.pages.seats import proposed
from kiosk.games.poker.settings import fields
from kiosk.games.poker.state import PokerState
from kiosk.games.poker.structure.editing import length_field

_STEPS = {
    "+1:00": "Add 1 minute",
    "-1:00": "Remove 1 minute",
    "+2:00": "Add 2 minutes",
    "-2:00": "Remove 2 minutes",
}
_HAND = Binding("hand")
_BINDINGS = {
    "left": Binding("previous"),
    "right": Binding("next"),
    "up": Binding("adjust +1:00", repeats=True),
    "down": Binding("adjust -1:00", repeats=True),
    "bust": Binding("bust"),
    "rebuy": Binding("rebuy"),
    "register": Binding("register"),
    "add-on": Binding("add-on"),
}


def _counts_hands(state: PokerState) -> bool:
    return state.clock.hand_for_hand and position.phase(state.setup.rows, state.clock) == "play"


def bindings(state: PokerState) -> dict[str, Binding]:
    return _BINDINGS | {"down": _HAND} if _counts_hands(state) else _BINDINGS


def controls(state: PokerState) -> tuple[Control, ...]:
    always = (Control("Undo", "undo"), Control("Menu", "menu"))
    if state.over:
        results, new = Binding(opens="results"), Binding(opens="new-game")
        return (Control("Results", binding=results), Control("New game", binding=new), *always)
    # The last button comes and goes, so that the others keep their numbers under a finger.
    extra = [
        Control(item.label, binding=Binding(item.command, opens=item.opens)) for item in _pressing(state)
    ]
    return (
        Control("Pause" if state.clock.running else "Start", "start-pause"),
        Control("Bust", "bust"),
        Control("Rebuy", "rebuy"),
        Control("Add-on", "add-on"),
        Control("Register", "register"),
        *always,
        *extra[:1],
    )


def _pressing(state: PokerState) -> Iterator[Item]:
    """What the director is most likely to have come for."""
    yield from proposed(state)
    if _counts_hands(state):
        yield Item("Hand played", "−2:00", command="hand", then=Then.CLOCK, first=True)
    if not state.ledger.drawn:
        yield from who_went_out(state)


def menu(state: PokerState) -> tuple[Item, ...]:
    """What is wanted most comes first: setting up before the start, and counting after it."""
    ledger = state.ledger
    left = f"{ledger.players:,} of {ledger.count:,}"
    set_up = (
        Item("Players", left, opens="players"),
        Item("Settings", opens="settings"),
        Item("Structure", opens="structure"),
        Item("Prizes", opens="payouts"),
        Item("More", "Seats, deals, chips, results", opens="more"),
    )
    new_game = Item("New game", opens="new-game")
    if state.over:
        return (Item("Results", opens="results", first=True), *who_went_out(state), new_game, *set_up)
    play = (
        Item("Bust", left, command="bust", then=Then.CLOCK),
        paying(state, "Rebuy", "rebuy", value=f"{ledger.rebuys:,}"),
        paying(state, "Add-on", "add-on", value=f"{ledger.add_ons:,}"),
        paying(state, "Register", "register", value=counted(ledger.count, "entry", "entries")),
        Item("Clock and breaks", opens="time"),
    )
    return (*_pressing(state), *(play + set_up if state.clock.started else set_up + play), new_game)


def clock_page(state: PokerState, visit: Visit, world: World) -> Page:
    phase = position.phase(state.setup.rows, state.clock)
    finish = outlook.finish(state, world)
    items = (
        *(_break_items(state) if phase == "break" else ()),
        *(_level_items(state) if state.clock.started and phase == "play" else ()),
        *(Item(label, command=f"adjust {change}") for change, label in _STEPS.items()),
        Item("Next level", command="next", then=Then.CLOCK),
        Item("Previous level", command="previous", then=Then.CLOCK),
        Item(f"Restart {place(state)}", command="restart", then=Then.CLOCK),
        *settings(fields(state), "countdown", "hold_breaks"),
        *([Item("Likely finish", finish)] if finish else []),
    )
    return Page("Clock and breaks", items)


def _break_items(state: PokerState) -> tuple[Item, ...]:
    hold = Field("hold", "This break waits for Start", Kind.SWITCH, timing.holds(state.setup, state.clock))
    return Item("End the break now", command="end-break", then=Then.CLOCK), entry(hold, "hold-break")


def _level_items(state: PokerState) -> tuple[Item, ...]:
    clock = state.clock
    call = Item("Call the clock", hint="25 seconds, then a final 5.", command="call-clock", then=Then.CLOCK)
    hands = Item("Hand for hand", hint="Holds the clock.", command="hand-for-hand", then=Then.CLOCK)
    return (
        Item("Take a break now", opens="break-now"),
        Item("Cancel the call", command="call-clock off", then=Then.CLOCK, first=True)
        if clock.call
        else call,
        Item("End hand for hand", command="hand-for-hand off", then=Then.CLOCK)
        if clock.hand_for_hand
        else hands,
    )


def break_page(state: PokerState, visit: Visit, world: World) -> Page:
    length = visit.drafted(length_field("break_length", "Length", USUAL_BREAK))
    go = Item("Start the break", command=f"break-now {length.text}", then=Then.CLOCK, first=True)
    after = f"{place(state).capitalize()} then goes on from {minutes_seconds(state.clock.remaining or 0)}."
    return Page("Take a break now", (entry(length), go), text=(after,))


def more_page(state: PokerState, visit: Visit, world: World) -> Page:
    items = (
        Item("Seats", hint="Draws seats and keeps the tables even.", opens="seats"),
        Item("Make a deal", hint="ICM, chip-chop or an even split.", opens="deal"),
        Item("Chips", hint="Starting stacks and colour-ups from your chip set.", opens="chips"),
        Item("Payout calculator", opens="payout-calculator"),
        Item("Tonight's results", opens="results"),
        Item("Earlier results", counted(len(state.nights), "night"), opens="nights"),
    )
    return Page("More", items)


def new_game_page(state: PokerState, visit: Visit, world: World) -> Page:
    text = "The clock goes back to level 1 and the counts to 0. Settings, structure and results are kept."
    no = Item("No, leave it as it is", then=Then.BACK, first=not state.over)
    yes = Item(
        "Yes, start a new game", command="new-game", opens="welcome", then=Then.CLOCK, first=state.over
    )
    return Page("Start a new game?", (no, yes), text=(text,))


def welcome_page(state: PokerState, visit: Visit, world: World) -> Page:
    offered = state.ledger.count or state.last_entries
    asked = visit.drafted(Field("playing", "Players", Kind.NUMBER, offered, 0, limits.ENTRIES))
    count, command = counted(asked.value, "player"), f"set entries {asked.value}"
    names = Item("Register by name instead", opens="register", then=Then.CLOCK)
    items = (
        replace(entry(asked), then=Then.ONWARD),
        Item("Go to the clock", count, command=command, then=Then.CLOCK, first=offered > 0),
        Item("Go to the settings", count, command=command, opens="settings", then=Then.CLOCK),
        *([names] if state.regulars else []),
    )
    return Page("How many are playing?", items, back="Skip")
