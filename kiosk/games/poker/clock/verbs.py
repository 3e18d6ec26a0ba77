"""The commands that work the clock. They change nothing else."""

from dataclasses import replace

from kiosk.core.commands import nothing_after
from kiosk.core.cues import Cue
from kiosk.core.durations import MINUTE, SECOND, in_words, minutes_seconds, parse_duration
from kiosk.core.errors import Malformed, Refusal
from kiosk.core.game import Done, World
from kiosk.core.words import Text, Words
from kiosk.games.poker.clock import position, timing
from kiosk.games.poker.clock.position import COUNTDOWN, EXTRA_BREAK, aside, for_phase, index, level_now, phase
from kiosk.games.poker.state import PokerClock, PokerState
from kiosk.games.poker.structure.editing import row_at
from kiosk.games.poker.structure.levels import LONGEST_ROW

USUAL_BREAK = 10 * MINUTE
ONE_HAND = 2 * MINUTE
ANOTHER_GAME = Text("The game is over. For another: Menu > New game")


def place(state: PokerState) -> Words:
    return for_phase(
        state, Text("level {level}", level=level_now(state)), Text("the break"), Text("the countdown")
    )


def start(state: PokerState, text: str, world: World) -> Done[PokerState]:
    nothing_after("start", text)
    rows, clock = state.setup.rows, state.clock.resumed()
    if timing.waiting(state) and not state.over:
        return _moved(state, timing.onward(rows, clock), Text("start"), sounds=True)
    if clock.hand_for_hand and phase(rows, clock) == "play":
        said = ANOTHER_GAME if state.over else Text("Hand for hand is over")
        return Done(replace(state, clock=replace(clock, hand_for_hand=False)), said)
    said = (
        ANOTHER_GAME
        if state.over
        else Text("Running", context="the clock")
        if state.clock.started
        else Text("Started")
    )
    return Done(replace(state, clock=clock), said)


def pause(state: PokerState, text: str, world: World) -> Done[PokerState]:
    nothing_after("pause", text)
    return Done(replace(state, clock=state.clock.paused()), Text("Paused"))


def next_row(state: PokerState, text: str, world: World) -> Done[PokerState]:
    nothing_after("next", text)
    rows, clock = state.setup.rows, _in_play(state)
    if not aside(clock) and (clock.laps or index(rows, clock) == len(rows) - 1):
        raise Refusal(Text("This is the end of the structure: add a level to go further."))
    label = for_phase(state, Text("next level"), Text("end of the break"), Text("end of the countdown"))
    return _moved(state, timing.onward(rows, clock), label, sounds=True)


def previous_row(state: PokerState, text: str, world: World) -> Done[PokerState]:
    nothing_after("previous", text)
    rows, clock = state.setup.rows, _in_play(state)
    at = index(rows, clock)
    if clock.segment == EXTRA_BREAK:
        return _moved(state, timing.onward(rows, clock), Text("previous level"))
    if at == 0:
        in_play = Text("Nothing comes before level {level}.", level=level_now(state))
        raise Refusal(
            for_phase(
                state,
                in_play,
                Text("Nothing comes before the break."),
                Text("Nothing comes before the countdown."),
            )
        )
    return _moved(state, timing.entering(clock, rows[at - 1]), Text("previous level"))


def go_to(state: PokerState, text: str, world: World) -> Done[PokerState]:
    row = state.setup.rows[row_at(state, text)]
    return _moved(state, timing.entering(_in_play(state), row), Text("jump", context="to another level"))


def restart(state: PokerState, text: str, world: World) -> Done[PokerState]:
    nothing_after("restart", text)
    clock = replace(_in_play(state), played=0, added=0)
    in_play = Text("Restarted level {level}", level=level_now(state))
    said = for_phase(state, in_play, Text("Restarted the break"), Text("Restarted the countdown"))
    return Done(replace(state, clock=clock), said, Text("restart"))


def adjust(state: PokerState, text: str, world: World) -> Done[PokerState]:
    sign, size = (text[0], text[1:]) if text[:1] in ("+", "-", "−") else ("+", text)
    if not size:
        raise Malformed(Text("adjust needs a length of time, such as +1:00 or -2:00."))
    change = parse_duration(size)
    clock = _in_play(state).adjusted(change if sign == "+" else -change)
    if (clock.remaining or 0) > 2 * LONGEST_ROW:
        raise Refusal(Text("The clock cannot hold more than 48 hours."))
    after, time = replace(state, clock=clock), minutes_seconds(clock.remaining or 0)
    if sign == "+":
        return Done(after, Text("More time: {time} left", time=time), Text("more time"))
    return Done(after, Text("Less time: {time} left", time=time), Text("less time"))


def break_now(state: PokerState, text: str, world: World) -> Done[PokerState]:
    length = parse_duration(text) if text else USUAL_BREAK
    clock = _in_level(state)
    if not SECOND <= length <= LONGEST_ROW:
        raise Refusal(Text("A break lasts from one second to 24 hours."))
    kept = replace(clock, kept_played=clock.played, kept_added=clock.added)
    clock = kept.entering(EXTRA_BREAK, length).resumed()
    cue = timing.change_cue(state.setup, clock)
    return Done(
        replace(state, clock=clock),
        Text("Break: {length}", length=in_words(length)),
        Text("break", context="a pause in play"),
        (cue,),
    )


def end_break(state: PokerState, text: str, world: World) -> Done[PokerState]:
    nothing_after("end-break", text)
    clock = _in_break(state).resumed() if timing.waiting(state) else _in_break(state)
    return _moved(state, timing.onward(state.setup.rows, clock), Text("end of the break"), sounds=True)


def hold_break(state: PokerState, text: str, world: World) -> Done[PokerState]:
    wanted = switch("hold-break", text)
    clock = replace(_in_break(state), hold=wanted)
    said = Text("This break will wait for Start") if wanted else Text("This break will end by itself")
    return Done(replace(state, clock=clock), said, Text("holding the break"))


def call_clock(state: PokerState, text: str, world: World) -> Done[PokerState]:
    if not switch("call-clock", text):
        return Done(
            replace(state, clock=replace(state.clock, call=0)),
            Text("Call cancelled"),
            Text("cancelling the call"),
        )
    clock = replace(_in_level(state), call=timing.CALL_LENGTH)
    return Done(replace(state, clock=clock), Text("Clock called"), Text("calling the clock"))


def hand_for_hand(state: PokerState, text: str, world: World) -> Done[PokerState]:
    if switch("hand-for-hand", text):
        clock = replace(_in_level(state), hand_for_hand=True).paused()
        return Done(
            replace(state, clock=clock),
            Text("Hand for hand: the clock is held"),
            Text("hand for hand"),
        )
    clock = replace(_hand_for_hand(state), hand_for_hand=False).resumed()
    return Done(replace(state, clock=clock), Text("Hand for hand is over"), Text("end of hand for hand"))


def hand(state: PokerState, text: str, world: World) -> Done[PokerState]:
    """Takes a hand's time off. What a level cannot give comes off the next one, but never off a break."""
    nothing_after("hand", text)
    _hand_for_hand(state)
    rows, clock = state.setup.rows, _in_level(state)
    cues: list[Cue] = []
    owed = ONE_HAND
    while owed and phase(rows, clock) == "play":
        taken = min(owed, clock.remaining or 0)
        clock, heard = timing.run(state.setup, clock.resumed(), taken)
        owed -= taken
        cues += heard
    after = replace(state, clock=timing.held(rows, clock))
    return Done(
        after,
        Text("Hand played: {time} left", time=minutes_seconds(clock.remaining or 0)),
        Text("hand", context="of cards"),
        tuple(cues[-1:]),
    )


def switch(verb: str, text: str) -> bool:
    if text.lower() not in ("", "on", "off"):
        raise Malformed(Text("{verb} takes on or off.", verb=verb))
    return text.lower() != "off"


def _moved(state: PokerState, clock: PokerClock, label: Words, sounds: bool = False) -> Done[PokerState]:
    clock = replace(clock, placed=clock.segment != timing.opening(state.setup).segment)
    after = replace(state, clock=timing.held(state.setup.rows, clock))
    cue = timing.change_cue(state.setup, clock, clock.laps > state.clock.laps)
    level, row = position.level(state.setup.rows, clock)
    playing = phase(state.setup.rows, clock) == "play"
    said = (
        Text("Level {level}: {blinds}", level=level, blinds=row.blinds)
        if playing
        else Text("Break", context="a pause in play")
    )
    return Done(after, said, label, (cue,) if sounds and not state.over else ())


def _in_play(state: PokerState) -> PokerClock:
    if state.over:
        raise Refusal(Text("The game is over: undo the last step, or start a new game."))
    return state.clock


def _in_level(state: PokerState) -> PokerClock:
    clock = _in_play(state)
    if not clock.started or clock.segment == COUNTDOWN:
        raise Refusal(Text("Play has not started yet."))
    if phase(state.setup.rows, clock) != "play":
        raise Refusal(Text("The players are on a break."))
    return clock


def _in_break(state: PokerState) -> PokerClock:
    if phase(state.setup.rows, _in_play(state)) != "break":
        raise Refusal(Text("There is no break now."))
    return state.clock


def _hand_for_hand(state: PokerState) -> PokerClock:
    if not state.clock.hand_for_hand:
        raise Refusal(Text("Play is not hand for hand."))
    return state.clock
