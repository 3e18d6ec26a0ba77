"""Bridge's part of the main menu."""

from dataclasses import replace

from kiosk.core.pages import Item, Then
from kiosk.core.words import Text
from kiosk.games.bridge.phrases import (
    duration,
)
from kiosk.games.bridge.state import BridgeState, Phase, has_break_after


def menu(state: BridgeState) -> tuple[Item, ...]:
    clock, swiss = state.clock, state.setup.swiss
    settings = Item(Text("Settings"), hint=Text("Pauses the timer."), opens="settings", then=Then.CLOCK)
    more = Item(Text("More settings"), hint=Text("Without pausing."), opens="more")
    back = Item(
        Text("Previous match") if swiss else Text("Previous round"),
        hint=Text("To the start of this one, then the one before."),
        command="previous",
    )
    if clock.phase is Phase.OVER:
        return (settings, more, replace(back, then=Then.CLOCK))
    time = (
        Item(Text("15 seconds more"), command="adjust +0:15", id="more-time"),
        Item(Text("15 seconds less"), command=less_time(state), id="less-time"),
    )
    onward = Text("Next match") if swiss else Text("Next round")
    return (
        settings,
        *_calls(state),
        Item(Text("Finish time"), opens="finish"),
        *(() if clock.waiting else time),
        Item(onward, hint=Text("A correction: it makes no sound."), command="next"),
        back,
        more,
    )


def less_time(state: BridgeState) -> str:
    return "adjust -0:15" if state.clock.running else "round-down"


def end_break(state: BridgeState) -> Item:
    command = "play-on" if state.clock.waiting else "call-move"
    return Item(Text("End the break"), command=command, then=Then.CLOCK, id="end-break")


def _calls(state: BridgeState) -> tuple[Item, ...]:
    setup, clock = state.setup, state.clock
    if clock.phase is Phase.BREAK:
        return (end_break(state),)
    if clock.phase is Phase.COUNTDOWN:
        label = Text("Go to match 1") if setup.swiss else Text("Go to round 1")
        return (Item(label, command="next", then=Then.CLOCK, id="end-countdown"),)
    if clock.phase is Phase.MOVE:
        return ()
    last = clock.number >= state.rounds
    label = Text("End the game") if last else Text("End the match") if setup.swiss else Text("Call the move")
    calls = [Item(label, hint=Text("Now, with its sound."), command="call-move", then=Then.CLOCK)]
    if clock.called_break == clock.number:
        calls.append(Item(Text("Cancel the break"), command="cancel-break", then=Then.CLOCK))
    elif not last and not has_break_after(state, clock.number):
        calls.append(Item(Text("Break after this round"), command="call-break", then=Then.CLOCK))
    time = duration(setup.hidden_break_time)
    if setup.swiss:
        hint = Text("Adds {time} to this match, with no announcement.", time=time)
    else:
        hint = Text("Adds {time} to this round, with no announcement.", time=time)
    return (*calls, Item(Text("Hidden break"), hint=hint, command="hide-break", then=Then.CLOCK))
