"""Whatever the games say, the voice can say."""

import pytest

from kiosk.core.cues import Cue, Tone
from kiosk.devices.sound.voice import announcement
from kiosk.games.catalogue import GAMES
from kiosk.language.speech import sentences
from tests.club import Club

PRESETS = [(name, preset) for name, game in GAMES.items() for preset in game.presets]
OPTIONS = [
    ("poker", ("set hold_breaks on", "set countdown 2:00"), "Please take your seats."),
    ("poker", ("start", "call-clock"), "Time is up."),
    ("bridge", ("set rounds 40", "set last_board 6:00"), "Please move for round 40."),
    ("bridge", ("set tables 10", "set skip_after 2", "set break_after 2"), "East-West, skip a table."),
    ("bridge", ("set arrow_switch 3", "set countdown 2:00"), "Arrow switch this round."),
    ("bridge", ("set movement howell",), "Follow your table card."),
    ("bridge", ("preset swiss", "set rounds 40"), "Match 40."),
]


def calls_of(club):
    """Everything said in two days, with Start pressed whenever the clock waits."""
    said = set()
    for _ in range(48):
        if not club.status["running"] and club.status["phase"] != "over":
            club.do("start")
        said |= {call for cue in club.wait(3_600_000).heard() for call in cue.calls}
    return said


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_every_cue_of_a_preset_is_spoken_from_whole_recordings(game, preset):
    said = calls_of(Club(game).do(f"preset {preset}"))
    assert len(said) > 4
    for call in said:
        assert 1 <= len(announcement([call])) <= 1 + (call.id == "blinds"), call


@pytest.mark.parametrize(("game", "lines", "expected"), OPTIONS)
def test_every_cue_that_an_option_adds_can_be_spoken(game, lines, expected):
    said = calls_of(Club(game).do(*lines))
    assert expected in sentences(Cue(Tone.MOVE, tuple(said)))
    assert [call for call in said if not announcement([call])] == []
