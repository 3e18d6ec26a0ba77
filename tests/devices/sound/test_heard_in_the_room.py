"""The real program, with what it gives to ALSA recorded."""

import json
import os
import subprocess
import sys

import pytest

from tests.devices.sound.listening import bursts, captured, heard_out, pitch, recording_alsa, until

pytestmark = pytest.mark.system


@pytest.fixture
def launch(tmp_path):
    """Starts the clock with an ALSA configuration, and returns a way to send it commands."""
    kiosk, state = [sys.executable, "-m", "kiosk"], ["--state-dir", tmp_path / "state"]
    running = []

    def client(verb, *words):
        return subprocess.run([*kiosk, verb, *state, *words], capture_output=True, text=True, check=False)

    def send(*lines):
        for line in lines:
            done = client("send", *line.split())
            assert done.returncode == 0, done.stderr
        return json.loads(client("status", "--json").stdout)

    def launch(alsa):
        env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": alsa}
        running.append(subprocess.Popen([*kiosk, "run", *state, "--size", "640x360"], env=env))
        until(lambda: client("status").returncode == 0)
        return send

    yield launch
    for process in running:
        process.terminate()
        assert process.wait(timeout=20) == 0


def test_two_tones_at_one_minute_and_three_at_the_change_then_the_blinds(launch, tmp_path):
    send, recording = launch(recording_alsa(tmp_path)), tmp_path / "default.raw"
    until(lambda: captured(recording))
    assert send("game poker", "set speech off", "adjust -18:59")["remaining"] == 61
    assert not any(captured(recording))

    send("start")
    warning = heard_out(recording, 0)
    assert [pitch(warning, start + 0.03) for start, _ in bursts(warning)] == [880, 880]

    left = send("pause", "set speech on")["remaining"]
    send(f"adjust -0:{int(left) - 1:02}", "start")
    change = heard_out(recording, len(warning))
    first, second, third, *speech = bursts(change)
    assert [pitch(change, start + 0.03) for start, _ in (first, second, third)] == [784, 1047, 1319]
    assert speech[0][0] - third[1] > 0.3
    assert 2 < speech[-1][1] - speech[0][0] < 6
    assert send()["number"] == 2


def test_without_a_sound_card_the_clock_runs_and_says_that_it_is_silent(launch, tmp_path):
    (tmp_path / "empty.conf").touch()
    send = launch(str(tmp_path / "empty.conf"))
    send("game poker", "adjust -19:59", "start")
    until(lambda: send()["number"] == 2)
    assert any(notice.startswith("No sound") for notice in send()["notices"])
