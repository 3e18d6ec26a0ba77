"""The bridge menus: the first settings screen, what sits below it, and the game's part of the main menu."""

from dataclasses import replace

from kiosk.core.durations import MINUTE, hours_minutes_seconds, minutes_seconds
from kiosk.core.errors import Refusal
from kiosk.core.fields import Field, Kind
from kiosk.core.game import PageMaker, World
from kiosk.core.pages import Item, Page, Then, Visit, entry, help_page, settings
from kiosk.games.bridge.clock import finish
from kiosk.games.bridge.face import outline
from kiosk.games.bridge.pages.help import TOPICS
from kiosk.games.bridge.plan import movements
from kiosk.games.bridge.plan.changes import ROUND_LISTS, marked
from kiosk.games.bridge.settings.declared import field, fields
from kiosk.games.bridge.state import BridgeState, Phase, ends_in, has_break_after

START = Item("Start", command="start", then=Then.CLOCK, first=True)
# Minutes for a round of two boards and of three, and whether those include the move.
ALLOWANCES = (("ACBL", 15, 20, False), ("EBU", 15, 22, False), ("Germany", 17, 24, True))


def menu(state: BridgeState) -> tuple[Item, ...]:
    clock, word = state.clock, state.setup.round_word
    always = (
        Item("Settings", hint="Pauses the timer.", opens="settings", then=Then.CLOCK),
        Item("More settings", hint="Without pausing.", opens="more"),
    )
    back = Item(f"Previous {word}", hint="To the start of this one, then the one before.", command="previous")
    if clock.phase is Phase.OVER:
        return (*always, replace(back, then=Then.CLOCK))
    time = (
        Item("15 seconds more", command="adjust +0:15"),
        Item("15 seconds less", command=less_time(state)),
    )
    return (
        always[0],
        *_calls(state),
        Item("Finish time", opens="finish"),
        *(() if clock.waiting else time),
        Item(f"Next {word}", hint="A correction: it makes no sound.", command="next"),
        back,
        always[1],
    )


def less_time(state: BridgeState) -> str:
    return "adjust -0:15" if state.clock.running else "round-down"


def _calls(state: BridgeState) -> tuple[Item, ...]:
    setup, clock = state.setup, state.clock
    if clock.phase is Phase.BREAK:
        return (Item("End the break", command="start" if clock.waiting else "call-move", then=Then.CLOCK),)
    if clock.phase is Phase.COUNTDOWN:
        return (Item(f"Go to {setup.round_word} 1", command="next", then=Then.CLOCK),)
    if clock.phase is Phase.MOVE:
        return ()
    last = clock.number >= state.rounds
    label = "End the game" if last else "End the match" if setup.swiss else "Call the move"
    calls = [Item(label, hint="Now, with its sound.", command="call-move", then=Then.CLOCK)]
    if clock.called_break == clock.number:
        calls.append(Item("Cancel the break", command="cancel-break", then=Then.CLOCK))
    elif not last and not has_break_after(state, clock.number):
        calls.append(Item("Break after this round", command="call-break", then=Then.CLOCK))
    hint = (
        f"Adds {minutes_seconds(setup.hidden_break_time)} to this {setup.round_word}, with no announcement."
    )
    return (*calls, Item("Hidden break", hint=hint, command="hide-break", then=Then.CLOCK))


def setting_items(state: BridgeState, *names: str) -> tuple[Item, ...]:
    """Items for these settings. The one for the rounds asks first where it would cut a full relay short."""
    setup = state.setup
    warning = movements.cutting_short(setup) if setup.rounds == setup.tables else ""
    items = dict(zip(names, settings(fields(state), *names), strict=True))
    if warning and "rounds" in items:
        items["rounds"] = replace(items["rounds"], confirm=f"{warning} Change the rounds?")
    if (setup.round_time or state.clock.shortened) and "board_time" in items:
        items["board_time"] = replace(items["board_time"], value="Not used")
    return tuple(items.values())


def _settings(state: BridgeState, visit: Visit, world: World) -> Page:
    setup, clock = state.setup, state.clock
    names = ("rounds", "boards", "board_time", "move_time", "break_after", "practice")
    on_open = (
        "new-game" if clock.phase is Phase.OVER else "pause" if clock.running and not clock.waiting else ""
    )
    return Page(
        setup.title or "Bridge settings",
        setting_items(state, *names),
        (START, Item("More", hint="Tables, skip, arrow switch, breaks, presets and notices.", opens="more")),
        # One line or the other, so that the rows never shift under a finger.
        text=(movements.caution(setup) or _summary(state),),
        on_open=on_open,
    )


def _summary(state: BridgeState) -> str:
    """One line that shows what Start would begin, above all what the first screen does not list."""
    setup = state.setup
    parts = [
        f"{minutes_seconds(state.usual_round)} a {setup.round_word}",
        "in this game only"
        if state.clock.shortened
        else f"{hours_minutes_seconds(ends_in(state.anew()))} in all",
    ]
    if setup.skips_into(setup.skip_after + 1):
        parts.append(f"skip after round {setup.skip_after}")
    if setup.switched_rounds:
        parts.append(f"arrow switch in {', '.join(map(str, setup.switched_rounds))}")
    if setup.follows_cards:
        parts.append("Howell")
    return " · ".join(parts)


def _more(state: BridgeState, visit: Visit, world: World) -> Page:
    setup = state.setup
    if state.clock.playing:
        first = Item("Change the movement", hint="Keeps the time already played.", opens="change-movement")
    else:
        first = Item("How many tables?", hint="The box suggests rounds, boards and skip.", opens="tables")
    return Page(
        "More settings",
        (
            replace(first, first=True),
            Item(
                "Presets",
                hint="Save these settings under a name, or use saved ones.",
                opens="presets",
                then=Then.BACK,
            ),
            Item("Movement, skip and arrow switch", outline(setup), opens="movement"),
            Item("Breaks", opens="breaks"),
            Item("Warnings", opens="warnings"),
            Item(f"Length of a {setup.round_word}", minutes_seconds(state.usual_round), opens="length"),
            Item("Finish time", opens="finish"),
            Item("Countdown, notices and screen", opens="notices"),
            Item("New game or reset", opens="new-game"),
        ),
    )


def _breaks(state: BridgeState, visit: Visit, world: World) -> Page:
    listed = fields(state)
    return Page(
        "Breaks",
        (
            *settings(listed, "break_after", "break_time"),
            Item("Several breaks", opens="rounds break_after"),
            *settings(listed, "hidden_break", "hidden_break_time"),
            Item("Several hidden breaks", opens="rounds hidden_break"),
        ),
    )


def _rounds(state: BridgeState, visit: Visit, world: World) -> Page:
    """A switch for each round that a list may hold."""
    name = visit.text
    if name not in ROUND_LISTS:
        raise Refusal("There is no such list of rounds.")
    listed, chosen = field(state, name), marked(state.setup, name)
    switches = (
        entry(Field(f"{name}_{n}", f"{listed.label} {n}", Kind.SWITCH, n in chosen), f"mark {name} {n}")
        for n in range(1, listed.high + 1)
    )
    return Page("Choose the rounds", tuple(switches) or (Item("A game of one round has no break"),))


def _warnings(state: BridgeState, visit: Visit, world: World) -> Page:
    return Page("Warnings", settings(fields(state), "warning", "last_board"))


def _length(state: BridgeState, visit: Visit, world: World) -> Page:
    setup = state.setup
    by_boards = minutes_seconds(setup.boards * setup.board_time)
    offers = [Item("Use boards × time per board", by_boards, command="set round_time auto")]
    for name, two, three, with_move in ALLOWANCES if setup.boards in (2, 3) else ():
        minutes = two if setup.boards == 2 else three
        length = minutes_seconds(minutes * MINUTE - setup.move_time * with_move)
        hint = f"{minutes} minutes for {setup.boards} boards{', with the move' if with_move else ''}."
        offers.append(Item(f"Use the allowance: {name}", length, hint, f"set round_time {length}"))
    title = f"Length of a {setup.round_word}"
    return Page(
        title, (*_full_length(state), *settings(fields(state), "round_time", "first_round_extra"), *offers)
    )


def _full_length(state: BridgeState) -> list[Item]:
    """The way back from rounds that were shortened for this game."""
    if not state.clock.shortened or state.clock.phase is Phase.OVER:
        return []
    hint = f"In this game a {state.setup.round_word} is shortened to {minutes_seconds(state.usual_round)}."
    return [Item("Back to full length", minutes_seconds(state.setup.usual_round), hint, "shorten-rounds off")]


def _finish(state: BridgeState, visit: Visit, world: World) -> Page:
    end, late = finish.estimate(state, world), finish.overrun(state, world)
    finish_by = field(state, "finish_by")
    text = [f"{hours_minutes_seconds(finish.real_time_left(state))} is still to come."]
    if end is not None:
        finish_by = replace(finish_by, standing=end)
        text = [f"Play ends at about {finish.time_of_day(end)}."]
    elif not state.practice:
        text.append("The box does not know the time of day, so it cannot warn of an overrun.")
    if late is not None:
        text.append(f"That is {late} min too late." if late > 0 else "That is in time.")
    items = (
        entry(finish_by, "set finish_by"),
        *_ways_to_catch_up(state, late or 0),
        *settings(fields(state), "shortest_board"),
        *_full_length(state),
    )
    if state.setup.finish_by is not None:
        items += (Item("No time to finish by", command="set finish_by off"),)
    return Page("Finish time", items, text=(" ".join(text),))


def _ways_to_catch_up(state: BridgeState, late: int) -> list[Item]:
    setup = state.setup
    ways: list[Item] = []
    if late <= 0:
        return ways
    if shorter := finish.shorter_round(state, late):
        length, hint = minutes_seconds(shorter[0]), "For this game only. A round that has begun is unchanged."
        label = f"Shorter {'matches' if setup.swiss else 'rounds'}: {length} each"
        ways.append(Item(label, f"saves {shorter[1] // MINUTE} min", hint, f"shorten-rounds {length}"))
    if setup.rounds > state.clock.number:
        saved = ends_in(state) - ends_in(replace(state, setup=setup.with_rounds(setup.rounds - 1)))
        label, warning = f"One {setup.round_word} fewer", movements.cutting_short(setup)
        question = warning and f"{warning} Drop a round?"
        hint = warning or f"This stays for the next game: put it back to {setup.rounds} in Settings then."
        ways.append(
            Item(label, f"saves {saved // MINUTE} min", hint, f"set rounds {setup.rounds - 1}", question)
        )
    return ways


def _notices(state: BridgeState, visit: Visit, world: World) -> Page:
    names = ("countdown", "title", "notice", "notice_2", "notice_3", "count_by", "game_over_time")
    return Page("Countdown, notices and screen", settings(fields(state), *names))


def _new_game(state: BridgeState, visit: Visit, world: World) -> Page:
    question = "End this game and go back to round 1?" if state.clock.playing else ""
    return Page(
        "New game",
        (
            Item("New game", "same settings", "Goes back to round 1.", "new-game", question, then=Then.CLOCK),
            Item(
                "Reset", "default settings", "Wipes the settings: back to 9 rounds of 3 boards.", "reset",
                "Forget this game and its settings?", then=Then.CLOCK,
            ),
        ),
    )  # fmt: skip


PAGES: dict[str, PageMaker[BridgeState]] = {
    "settings": _settings,
    "more": _more,
    "breaks": _breaks,
    "rounds": _rounds,
    "warnings": _warnings,
    "length": _length,
    "finish": _finish,
    "notices": _notices,
    "new-game": _new_game,
    "help": lambda state, visit, world: help_page("Help with bridge", TOPICS, visit),
}
