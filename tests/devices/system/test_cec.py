import asyncio
import os

import pytest

from kiosk.devices.system.cec import greet_tv

JOIN = "--playback --osd-name Club Clock"


@pytest.mark.parametrize(
    ("address", "wake", "said"),
    [
        ("2.0.0.0", True, [JOIN, "--to 0 --image-view-on", "--active-source phys-addr=2.0.0.0"]),
        ("2.0.0.0", False, [JOIN]),
        ("f.f.f.f", True, [JOIN]),
    ],
)
def test_the_tv_is_woken_only_if_it_is_there_and_wanted(tmp_path, monkeypatch, address, wake, said):
    (tmp_path / "cec0").touch()
    program = tmp_path / "cec-ctl"
    program.write_text(f'#!/bin/sh\nshift 2; echo "$*" >>"$0.log"; echo "\tPhysical Address    : {address}"')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), os.pathsep)
    assert asyncio.run(greet_tv(wake, tmp_path)) == (len(said) > 1)
    assert (tmp_path / "cec-ctl.log").read_text().splitlines() == said


def test_a_missing_cec_ctl_is_no_fault(tmp_path, monkeypatch):
    (tmp_path / "cec0").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not asyncio.run(greet_tv(True, tmp_path))
