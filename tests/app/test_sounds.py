import pytest

from kiosk.app.sounds import Sounds
from kiosk.core.words import BLANK
from tests.app.fakes import on_a_loop, passing, running, turn


class Speaker:
    fault = BLANK

    def __init__(self):
        self.expected, self.played = None, []

    def expect(self, cue, sound, seconds=0):
        self.expected = cue and (cue, seconds)

    def play(self, cue, sound):
        self.played.append(cue)

    def close(self):
        pass


@pytest.mark.parametrize("paused", [False, True])
@on_a_loop
async def test_the_speaker_is_warned_of_the_very_cue_that_comes_unless_the_clock_stops(tmp_path, paused):
    async with running(tmp_path) as app:
        for line in ("game poker", "set entries 9", "start", "adjust -19:58"):
            app.apply(line)
        await turn(app)
        speaker = app.speaker = Speaker()
        app.attachments.append(Sounds(app, speaker))
        await turn(app)
        assert speaker.expected is None
        await passing(app, 1400, step=700)
        cue, seconds = speaker.expected
        assert (cue.tone, seconds) == ("level-end", 0.6)
        if paused:
            app.apply("pause")
        await passing(app, 600, step=300)
        assert (speaker.played, speaker.expected) == ([] if paused else [cue], None)
