"""What the room sees, and the schedule for spectators."""

from collections.abc import Iterator
from dataclasses import replace

from kiosk.core.cues import Tone
from kiosk.core.durations import MINUTE, SECOND, hours_minutes_seconds, minutes_seconds, round_up
from kiosk.core.face import Banner, Face, Layout, Mark, Mood, Sheet
from kiosk.core.figures import counted
from kiosk.core.game import World
from kiosk.games.bridge.clock import finish
from kiosk.games.bridge.clock.calls import warnings
from kiosk.games.bridge.setup import Setup
from kiosk.games.bridge.state import BridgeState, Phase, ends_in, has_break_after, still_to_come

CALL_STAYS = 30 * SECOND
SKIP_STAYS = MINUTE
NOTICE_STAYS = 10 * SECOND

SKIP = Banner("East–West SKIP a table", Mark.SKIP)
SKIP_CHECK = Banner("East–West SKIP, if not done yet", Mark.SKIP)
SWITCH = Banner("ARROW SWITCH this round", Mark.SWITCH)
PRACTICE = Banner("PRACTICE", Mark.PRACTICE)
WARNINGS = {
    Tone.LAST_BOARD: (Mood.HURRY, Banner("START YOUR LAST BOARD")),
    Tone.NO_NEW_BOARDS: (Mood.WARNING, Banner("NO NEW BOARDS")),
}


def face(state: BridgeState, world: World) -> Face:
    setup, clock = state.setup, state.clock
    shown = {
        Phase.COUNTDOWN: _countdown,
        Phase.PLAY: _play,
        Phase.MOVE: _move,
        Phase.BREAK: _break,
        Phase.OVER: _over,
    }[clock.phase](state)
    notices = setup.notices if clock.phase not in (Phase.PLAY, Phase.MOVE) else ()
    return replace(
        shown,
        paused="" if clock.running else "Paused" if clock.started else "Ready",
        title=setup.title,
        detail=" · ".join(_ahead(state, world)),
        banners=(*shown.banners, *_banners(state, world)),
        message=notices[clock.played // clock.speed // NOTICE_STAYS % len(notices)] if notices else "",
    )


def schedule(state: BridgeState) -> Sheet:
    setup = state.setup
    whole = state.entering(Phase.PLAY, 1)
    rows: list[tuple[str, ...]] = []
    for clock in still_to_come(whole):
        length = "Until Start" if clock.length is None else minutes_seconds(clock.length)
        if clock.phase is Phase.BREAK:
            rows.append(("Break", length, ""))
        elif clock.phase is Phase.PLAY:
            notes = ((setup.skips_into(clock.number), "East–West skip a table first"),
                     (clock.number in setup.switched_rounds, "Arrow switch"))  # fmt: skip
            note = ". ".join(text for applies, text in notes if applies)
            rows.append((f"{setup.round_word.title()} {clock.number}", length, note))
    moves = (
        f" Each move takes {minutes_seconds(setup.move_time)}." if setup.move_time and not setup.swiss else ""
    )
    note = f"{outline(setup)}, {hours_minutes_seconds(ends_in(whole))} in all.{moves}"
    return Sheet(setup.title or "Schedule", (setup.round_word.title(), "Length", "Notes"), tuple(rows), note)


def outline(setup: Setup) -> str:
    rounds = counted(setup.rounds, "match", "matches") if setup.swiss else counted(setup.rounds, "round")
    return f"{rounds} of {counted(setup.boards, 'board')}"


def _counting(state: BridgeState, mood: Mood, heading: str, headline: str) -> Face:
    clock = state.clock
    # A paused clock shows the exact time, so that each press of Time − or + can be seen.
    left = round_up(clock.remaining or 0, SECOND * (state.setup.count_by if clock.running else 1))
    return Face(Layout.TIMER, mood, heading, minutes_seconds(left), clock.progress(left), headline=headline)


def _counted_up(state: BridgeState) -> str:
    step = SECOND * state.setup.count_by
    return f"+{minutes_seconds(state.clock.played // step * step)}"


def _countdown(state: BridgeState) -> Face:
    if state.clock.waiting:
        return Face(
            Layout.TIMER, Mood.COUNTDOWN, "Please take your seats", "0:00", headline=outline(state.setup)
        )
    return _counting(state, Mood.COUNTDOWN, "Play starts in", outline(state.setup))


def _play(state: BridgeState) -> Face:
    setup, clock = state.setup, state.clock
    heading = f"{setup.round_word.title()} {clock.number} of {state.rounds}"
    given = [tone for left, tone in warnings(setup, clock) if (clock.remaining or 0) <= left]
    if given:
        mood, banner = WARNINGS[given[-1]]
        return replace(_counting(state, mood, heading, ""), banners=(banner,))
    call = _call_just_made(state)
    if call and not setup.skips_into(clock.number):
        return replace(_counting(state, Mood.PLAY, heading, ""), banners=(Banner(call),))
    # A skip has the room's attention with a banner of its own.
    return _counting(state, Mood.PLAY, heading, call or _pace(state))


def _call_just_made(state: BridgeState) -> str:
    """With no Move screen, the call must still be seen by those who did not hear it."""
    clock = state.clock
    if clock.gone >= CALL_STAYS or clock.came_from not in (Phase.PLAY, Phase.BREAK):
        return ""
    if clock.came_from is Phase.BREAK:
        return "Please take your seats"
    return "Move: follow your table card" if state.setup.follows_cards else f"Move for round {clock.number}"


def _pace(state: BridgeState) -> str:
    """The board that a table should be on to finish in the time left."""
    setup, clock = state.setup, state.clock
    to_play = -(-(clock.remaining or 0) * setup.boards // (clock.length or 1))
    board = f"Board {min(max(setup.boards + 1 - to_play, 1), setup.boards)} of {setup.boards}"
    return f"Last {setup.round_word} · {board}" if clock.number == state.rounds > 1 else board


def _move(state: BridgeState) -> Face:
    lines = ((state.setup.follows_cards, "Follow your table card"),
             (state.clock.number == state.rounds, "Last round"))  # fmt: skip
    headline = " · ".join(text for applies, text in lines if applies)
    return _counting(state, Mood.MOVE, f"Move for round {state.clock.number}", headline)


def _break(state: BridgeState) -> Face:
    setup, clock = state.setup, state.clock
    heading = f"Match {clock.number - 1} is over" if setup.swiss else "Break"
    coming = f"{setup.round_word.title()} {clock.number} of {state.rounds} is next"
    if not clock.waiting:
        return _counting(state, Mood.BREAK, heading, coming)
    if setup.swiss:
        return Face(Layout.TIMER, Mood.BREAK, heading, _counted_up(state), headline="Overtime")
    return Face(Layout.TIMER, Mood.BREAK, heading, "", headline=coming)


def _over(state: BridgeState) -> Face:
    return Face(Layout.TIMER, Mood.OVER, "Game Over", _counted_up(state), headline="Thank you for playing")


def _banners(state: BridgeState, world: World) -> Iterator[Banner]:
    setup, clock = state.setup, state.clock
    arriving = clock.phase in (Phase.MOVE, Phase.BREAK) or (
        clock.phase is Phase.PLAY and clock.gone < SKIP_STAYS
    )
    if arriving and setup.skips_into(clock.number):
        # Many pairs move before their tea, and must not skip again after it.
        told = clock.phase is Phase.PLAY and has_break_after(state, clock.number - 1)
        yield SKIP_CHECK if told or clock.came_from is Phase.BREAK else SKIP
    if clock.phase in (Phase.MOVE, Phase.PLAY) and clock.number in setup.switched_rounds:
        yield SWITCH
    if setup.finish_by is not None and (late := finish.overrun(state, world) or 0) > 0:
        yield Banner(f"{late} min late for a {finish.time_of_day(setup.finish_by)} finish")
    if state.practice:
        yield PRACTICE


def _ahead(state: BridgeState, world: World) -> Iterator[str]:
    """What comes later: the next break, and the finish."""
    setup, clock = state.setup, state.clock
    if clock.phase is Phase.OVER:
        return
    breaks = (number for number in range(clock.number, setup.rounds) if has_break_after(state, number))
    if clock.waiting:
        yield f"Press Start for {setup.round_word} {clock.number}"
    elif not setup.swiss and (number := next(breaks, 0)):
        yield f"Break after round {number}"
    if (end := finish.estimate(state, world)) is not None:
        yield f"Finish about {finish.time_of_day(end)}"
    elif clock.number < state.rounds:
        hours, minutes = divmod(round_up(finish.real_time_left(state), MINUTE) // MINUTE, 60)
        yield f"Finish in about {hours} h {minutes} min" if hours else f"Finish in about {minutes} min"
