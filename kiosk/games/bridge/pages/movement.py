"""The menus that lead from the number of tables to a movement, before the game or during it."""

from dataclasses import replace

from kiosk.core.durations import minutes_seconds
from kiosk.core.game import PageMaker, World
from kiosk.core.pages import Item, Page, Then, Visit, entry
from kiosk.games.bridge.pages.menus import START, setting_items
from kiosk.games.bridge.plan import movements
from kiosk.games.bridge.plan.changes import clock_under
from kiosk.games.bridge.plan.movements import Suggestion
from kiosk.games.bridge.settings.declared import change, field
from kiosk.games.bridge.state import BridgeState

LISTED_TABLES = range(2, 21)
USUAL_TABLES = 10
AUTHORITY = "Check this against your scoring program."
KEEPS_TIME = "The time already played is kept."


def _ending(state: BridgeState, chosen: Suggestion) -> str:
    """A warning, where more of this round has been played than the new movement allows."""
    after = clock_under(state, movements.taken_up(state.setup, chosen))
    ends = state.clock.remaining and not after.remaining
    return f"This {state.setup.round_word} will end now." if ends else ""


def _question(state: BridgeState, chosen: Suggestion) -> str:
    return f"Change to {chosen}? {_ending(state, chosen) or KEEPS_TIME}" if state.clock.playing else ""


def _tables(state: BridgeState, visit: Visit, world: World) -> Page:
    """One line for each number of tables, with the focus on last time's."""
    setup = state.setup
    last_time = min(setup.tables or USUAL_TABLES, LISTED_TABLES[-1])
    items = [
        Item(
            f"{count} tables",
            str(movements.suggest(count, setup.movement)),
            "A half table counts as one.",
            f"accept-movement {count}",
            _question(state, movements.suggest(count, setup.movement)),
            opens="movement",
            first=count == last_time,
        )
        for count in LISTED_TABLES
    ]
    return Page("How many tables?", (*items, Item("More tables, or another movement", opens="movement")))


def _movement(state: BridgeState, visit: Visit, world: World) -> Page:
    setup, clock = state.setup, state.clock
    names = ("tables", "movement", "rounds", "boards", "skip_after", "arrow_switch")
    buttons = [] if clock.live else [START]
    advice = movements.caution(setup)
    if setup.tables and not setup.swiss:
        suggested = movements.suggest(setup.tables, setup.movement)
        if suggested != movements.in_use(setup):
            question = _question(state, suggested)
            buttons.append(Item("Use suggestion", "", f"{suggested}.", "accept-movement", question))
            advice = f"{advice} Suggested: {suggested}.".strip()
    text = f"{movements.facts(setup)} {advice or AUTHORITY}".strip()
    # A seventh row would push the arrow switch on to a second page.
    several = Item(
        "Several switches", hint="Arrow switches in more than one round.", opens="rounds arrow_switch"
    )
    return Page("Movement", setting_items(state, *names), (*buttons, several), (text,))


def _change_movement(state: BridgeState, visit: Visit, world: World) -> Page:
    """Nothing changes until all three figures are right and the director says so."""
    rounds = visit.drafted(replace(field(state, "rounds"), hint=""))
    boards = visit.drafted(replace(field(state, "boards"), locked="", hint=""))
    skip = visit.drafted(field(change(state, "rounds", rounds.value), "skip_after"))
    chosen = Suggestion(state.setup.movement, rounds.value, boards.value, skip.value)
    planned = movements.taken_up(state.setup, chosen)
    ending = _ending(state, chosen)
    length = state.usual_round if planned.boards == state.setup.boards else planned.usual_round
    text = f"A {planned.round_word} will last {minutes_seconds(length)}. {ending or KEEPS_TIME}"
    command = f"change-movement {chosen.rounds} {chosen.boards} {chosen.skip_after}"
    question = " ".join(filter(None, (f"Change to {chosen}?", ending, movements.caution(planned))))
    return Page(
        "Change the movement",
        (
            entry(rounds),
            entry(boards),
            entry(skip),
            Item("Suggest from the tables", opens="tables", then=Then.BACK),
        ),
        (Item("Change", command=command, confirm=question, then=Then.CLOCK),),
        (text,),
    )


PAGES: dict[str, PageMaker[BridgeState]] = {
    "tables": _tables,
    "movement": _movement,
    "change-movement": _change_movement,
}
