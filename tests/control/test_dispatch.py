import json

import pytest

from kiosk.control.stored.codec import to_plain
from tests.club import Club


@pytest.mark.parametrize(
    "line",
    [
        "",
        "dance",
        "start now",
        "adjust",
        "adjust soon",
        "set",
        "set colour red",
        "set volume loud",
        "game chess",
        "undo 2",
    ],
)
def test_nonsense_is_malformed(line):
    assert "\n" not in Club("poker").malformed(line)


def test_the_other_games_command_or_setting_is_a_refusal():
    assert "for bridge" in Club("poker").refused("call-move")
    assert "for bridge" in Club("poker").refused("set rounds 8")
    assert "for poker" in Club("bridge").refused("bust")


def test_each_game_keeps_its_state_and_the_one_left_is_paused():
    club = Club("poker").do("register", "start").wait("1:00").do("game bridge")
    assert club.status["screen"] == "settings"
    assert club.do("start").wait("2:00").status["screen"] == "clock"
    status = club.do("game poker").status
    assert (status["screen"], status["running"], status["remaining"], status["poker"]["entries"]) == (
        "clock",
        False,
        1140,
        1,
    )
    assert (club.do("game bridge").status["screen"], club.status["remaining"]) == ("clock", 1140)


def test_named_presets_hold_every_setting_of_their_own_game():
    club = Club("bridge").do("set rounds 12", "set move_time 0:30", "save-preset Tuesday Pairs")
    setup = club.state.setup
    assert club.do("reset").power_cut().do("preset tuesday PAIRS").state.setup == setup
    club.do("game poker").refused("preset Tuesday Pairs")
    club.do("game bridge", "delete-preset Tuesday Pairs").refused("preset Tuesday Pairs")
    assert "built-in" in club.refused("save-preset Swiss")


def test_a_setup_from_outside_is_checked():
    club = Club("bridge")
    setup = to_plain(club.state.setup)

    def loading(**changes):
        return "load-setup " + json.dumps({"game": "bridge", "setup": setup | changes})

    club.refused(loading(rounds=99))
    club.malformed(loading(rounds="8"))
    club.malformed(loading(roundz=8))
    club.malformed('load-setup {"game": "bridge", "setup": []}')
    club.malformed("load-setup " + "[" * 50_000)
    assert club.do(loading(rounds=8)).status["bridge"]["rounds"] == 8
