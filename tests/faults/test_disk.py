"""The real program on a disk that really fails, and then recovers."""

import os
import resource
import subprocess
from contextlib import suppress

import pytest

from kiosk.storage.formats import FOLDER
from tests.process import CLUBCLOCK, ROOT, Running, clubclock, eventually, stalling_disk


def not_saved(clock, command):
    result = clubclock("send", "--state-dir", clock.folder, command)
    return result.returncode == 3 and "applied, but not saved" in result.stderr


def entries_after_a_kill(clock):
    clock.until(lambda status: not status["notices"])
    clock.kill()
    with Running(clock.folder) as again:
        assert (again.status["running"], again.status["notices"]) == (True, [])
        return again.status["poker"]["entries"]


@pytest.fixture
def small_disk(tmp_path):
    if (
        os.geteuid()
        or subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", tmp_path]).returncode
    ):
        pytest.skip("mounting a small disk needs root")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


def test_writes_that_fail_are_retried_until_they_work(tmp_path):
    with Running(tmp_path) as clock:
        clock.send("start", "register")
        resource.prlimit(clock.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert not_saved(clock, "register")
        assert clock.status["notices"] == ["Not saving: the disk cannot be written"]
        resource.prlimit(clock.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert entries_after_a_kill(clock) == 2


def fill(disk):
    with suppress(OSError), open(disk / "filler", "ab", buffering=0) as file:
        while True:
            file.write(bytes(4096))


@pytest.mark.system
def test_a_full_disk(small_disk):
    with Running(small_disk) as clock:
        clock.send("start", "register")
        eventually((small_disk / FOLDER / "last-good.json").exists)
        fill(small_disk)
        assert not_saved(clock, "register")
        assert clock.status["notices"][0].startswith("Not saving")
        (small_disk / "filler").unlink()
        assert entries_after_a_kill(clock) == 2


@pytest.mark.system
@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_starting_on_a_disk_that_cannot_be_written(small_disk, fault):
    with Running(small_disk) as clock:
        clock.send("start", "register", "register")
    if fault == "full":
        fill(small_disk)
    else:
        subprocess.run(["mount", "-o", "remount,ro", small_disk], check=True)
    with Running(small_disk) as clock:
        assert not_saved(clock, "register")
        assert (clock.status["poker"]["entries"], len(clock.status["notices"])) == (3, 1)
        assert clock.status["notices"][0] == f"Not saving: the disk is {fault}"
        subprocess.run(["mount", "-o", "remount,rw,size=4m", small_disk], check=True)
        assert entries_after_a_kill(clock) == 3


@pytest.mark.system
def test_a_stalled_disk(tmp_path):
    environment, stalled = stalling_disk(tmp_path)
    with Running(tmp_path / "state", **environment) as clock:
        clock.send("start")
        left = clock.status["remaining"]
        stalled.touch()
        with subprocess.Popen(
            [*CLUBCLOCK, "send", "--state-dir", clock.folder, "register"], cwd=ROOT
        ) as send:
            status = clock.until(
                lambda status: status["remaining"] <= left - 10 and status["poker"]["entries"]
            )
            assert (send.poll(), status["notices"]) == (None, ["Saving is slow: do not switch off yet"])
            stalled.unlink()
        assert send.returncode == 0
        assert entries_after_a_kill(clock) == 1
