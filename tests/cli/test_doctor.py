import argparse
import json
import sys

import pytest

from kiosk.cli import client, doctor
from tests.process import Running, clubclock

NAMES = ["display", "sound", "buttons", "keypads", "storage", "time", "configuration"]
NO_HARDWARE_LIBRARIES = (
    "import sys; sys.modules.update(evdev=None, pyudev=None, gpiozero=None);"
    "from kiosk.cli.main import main; sys.exit(main())"
)


def test_with_no_clock_it_looks_for_itself_and_gives_a_fix_for_each_fault(tmp_path):
    (tmp_path / "box.toml").write_text("[gpio]\nled = 99")
    words = ("doctor", "--state-dir", tmp_path / "not yet", "--config", tmp_path / "box.toml")
    report = json.loads(clubclock(*words, "--json").stdout)
    assert (report["ok"], report["running"]) == (False, False)
    assert [check["name"] for check in report["checks"]] == NAMES
    assert all(check["ok"] or check["fix"] for check in report["checks"])
    assert "LOOK  configuration  box.toml line 2: led must be" in clubclock(*words).stdout
    assert not (tmp_path / "not yet").exists()


def test_a_desktop_clock_answers_and_needs_no_hardware_library(tmp_path):
    with Running(tmp_path, command=[sys.executable, "-c", NO_HARDWARE_LIBRARIES]):
        report = json.loads(clubclock("doctor", "--state-dir", tmp_path, "--json").stdout)
        keys = clubclock("doctor", "--state-dir", tmp_path, "--keys")
    assert report["running"]
    assert report["checks"][0]["detail"] == "Running with no picture, as asked."
    assert (keys.returncode, keys.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize(
    ("failing", "words", "code"),
    [
        ("", ["--strict"], 0),
        ("time", ["--strict"], 0),
        ("sound", ["--strict"], 1),
        ("storage", ["--strict", "--json"], 1),
        ("sound", [], 0),
    ],
)
def test_strict_exits_1_on_any_fault_but_an_unknown_time_of_day(tmp_path, monkeypatch, failing, words, code):
    answer = [{"name": name, "ok": name != failing, "detail": "", "fix": ""} for name in NAMES]
    monkeypatch.setattr(client, "ask", lambda folder, ask: answer)
    parser = argparse.ArgumentParser()
    doctor.arguments(parser)
    assert doctor.run(parser.parse_args(["--state-dir", str(tmp_path), *words])) == code
