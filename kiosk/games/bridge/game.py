"""Duplicate bridge as the rest of the box sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from kiosk.core.cues import Cue
from kiosk.core.durations import in_seconds
from kiosk.core.face import Face, Sheet
from kiosk.core.fields import Field
from kiosk.core.game import Binding, Control, Game, Reading, Stage, World
from kiosk.core.pages import Item
from kiosk.games.bridge import face
from kiosk.games.bridge.clock import calls, verbs
from kiosk.games.bridge.pages import menus, movement
from kiosk.games.bridge.plan import changes, presets
from kiosk.games.bridge.settings import declared
from kiosk.games.bridge.setup import Setup
from kiosk.games.bridge.state import BridgeState, Phase, ends_in, refitted


class Bridge(Game[BridgeState]):
    name = "bridge"
    title = "Bridge"
    verbs = verbs.VERBS | changes.VERBS
    pages = menus.PAGES | movement.PAGES
    presets = presets.DESCRIPTIONS
    catches_up = False
    tap_pauses = True
    welcome = "settings"

    def fresh(self) -> BridgeState:
        return BridgeState()

    def advance(self, state: BridgeState, elapsed: int) -> tuple[BridgeState, tuple[Cue, ...]]:
        return calls.advance(state, elapsed)

    def replan(self, before: BridgeState, after: BridgeState) -> BridgeState:
        return after if after.setup == before.setup else refitted(before.setup, after)

    def fields(self, state: BridgeState) -> tuple[Field, ...]:
        return declared.fields(state)

    def change(self, state: BridgeState, name: str, value: Any) -> BridgeState:
        return declared.change(state, name, value)

    def preset(self, state: BridgeState, name: str) -> Setup:
        return presets.preset(state.setup, name)

    def adopt(self, state: BridgeState, setup: Setup) -> BridgeState:
        return declared.adopt(state, setup)

    def stage(self, state: BridgeState) -> Stage:
        if state.clock.phase is Phase.OVER:
            return Stage.FINISHED
        return Stage.UNDER_WAY if state.clock.started else Stage.NEW

    def reading(self, state: BridgeState) -> Reading:
        clock = state.clock
        remaining = clock.remaining
        if clock.phase is Phase.OVER:
            remaining = None
        elif clock.phase is Phase.COUNTDOWN and clock.waiting:
            remaining = 0
        running = clock.running and not clock.waiting
        return Reading(clock.phase.value, running, clock.number, remaining, verbs.place(state))

    def status(self, state: BridgeState, spectator: bool) -> dict[str, Any]:
        setup = state.setup
        return {
            "rounds": state.rounds,
            "boards": setup.boards,
            "round_time": in_seconds(state.usual_round),
            "ends_in": in_seconds(ends_in(state)),
        }

    def face(self, state: BridgeState, world: World) -> Face:
        return face.face(state, world)

    def schedule(self, state: BridgeState) -> Sheet:
        return face.schedule(state)

    def bindings(self, state: BridgeState) -> Mapping[str, Binding]:
        return {
            "left": Binding("previous"),
            "right": Binding("next"),
            "up": Binding("adjust +0:15", repeats=True),
            "down": Binding(menus.less_time(state), repeats=True),
            "bust": Binding(held="call-move"),
        }

    def controls(self, state: BridgeState) -> tuple[Control, ...]:
        clock, word = state.clock, state.setup.round_word.title()
        time = () if clock.waiting or clock.phase is Phase.OVER else (("Time −", "down"), ("Time +", "up"))
        keys = (*time, (f"{word} −", "left"), (f"{word} +", "right"), ("Menu", "menu"))
        return (
            Control("Pause" if self.reading(state).running else "Start", "start-pause"),
            Control("Settings", binding=Binding(opens="settings")),
            *(Control(label, key) for label, key in keys),
        )

    def menu(self, state: BridgeState) -> tuple[Item, ...]:
        return menus.menu(state)

    def home(self, state: BridgeState) -> str:
        return "settings" if self.stage(state) is Stage.NEW else ""

    def switched_on(self, state: BridgeState) -> BridgeState:
        return replace(state, practice=False).anew() if state.practice else state
