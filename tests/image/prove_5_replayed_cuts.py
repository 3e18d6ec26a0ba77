"""Power cuts by the thousand: the card's writes are recorded once, and replayed up to each cut.

What had not been flushed is lost, wholly or page by page. The host then does as the card does at a start:
e2fsck, and this checkout's clock on the files that are left.
"""

import hashlib
import json
import os
import random
import shutil
import subprocess
import time
import unittest
from bisect import bisect_right

from tests.appliance.machine import until
from tests.appliance.proof import discard_guest, new_guest
from tests.appliance.prove_7_power import counted
from tests.image import write_log
from tests.image.card import CARD, PROJECT, Card, tool

CUTS = 1000
COMMANDS = 100
CLOCK = PROJECT / ".venv/bin/clubclock"
NO_SYNC = "[Service]\nSystemCallFilter=~fsync:0 fdatasync:0 sync:0 syncfs:0\n"


class RecordedCard(Card):
    capacity = None  # with nothing to grow into, the partition is quick to copy
    drive = (
        "driver=blklogwrites,log-sector-size=512,file.driver=qcow2,file.file.filename=disk.qcow2,"
        "file.cache.no-flush=on,log.driver=file,log.filename=writes.log,log.cache.no-flush=on"
    )


def record(box):
    """Plays a while. Gives the log's length at the set-up and at each acknowledgement, and at the end."""
    log = box.folder / "writes.log"
    box.send("erase-everything", "game poker", "set entries 9", "start")
    box.run("sync")
    marks = [log.stat().st_size]
    for number in range(COMMANDS):
        box.send("bust" if number % 2 else "register")
        marks.append(log.stat().st_size)
        # Long enough for the clock's checkpoints and ext4's own commits to fall among the commands.
        time.sleep(6 if number % 25 == 24 else 0)
    return marks, log.stat().st_size


class ReplayedCuts(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        box = cls.box = new_guest(RecordedCard)
        (box.folder / "writes.log").touch()
        box.power_on()
        cls.addClassCleanup(discard_guest)
        cls.record_both()
        box.pull_plug()

    @classmethod
    def record_both(cls):
        box = cls.box
        tool(PROJECT / "scripts/run", "--version")
        cls.synced = record(box)
        box.run("mkdir -p /run/systemd/system/clubclock.service.d")
        box.write("/run/systemd/system/clubclock.service.d/no-sync.conf", NO_SYNC.encode())
        box.run("systemctl daemon-reload; systemctl restart clubclock")
        cls.unsynced = record(box)
        cls.entries = list(write_log.entries((box.folder / "writes.log").read_bytes()))
        cls.start = (
            512 * json.loads(tool("sfdisk", "--json", CARD))["partitiontable"]["partitions"][3]["start"]
        )
        cls.answers = {}

    def recover(self, image):
        """How many commands the clock finds, or what is wrong."""
        if (check := subprocess.run(["e2fsck", "-p", image], capture_output=True, text=True)).returncode > 1:
            return f"e2fsck: {check.stdout}"
        club = self.box.folder / "club"
        shutil.rmtree(club, ignore_errors=True)
        tool("debugfs", "-R", f"rdump /club {self.box.folder}", image)
        files = sorted((path.name, path.read_bytes()) for path in club.rglob("*") if path.is_file())
        # Many cuts leave the very same files.
        key = hashlib.sha256(b"".join(b"%s %d %s" % (a.encode(), len(b), b) for a, b in files)).digest()
        if key not in self.answers:
            self.answers[key] = self.ask_clock(club)
        return self.answers[key]

    def ask_clock(self, club):
        quiet = os.environ | {"SDL_AUDIODRIVER": "dummy", "CLUBCLOCK_STATE_DIR": str(club)}
        with subprocess.Popen([CLOCK, "run", "--headless"], env=quiet, stderr=subprocess.DEVNULL) as clock:
            try:
                until("the clock", lambda: (club / "clock.sock").is_socket() or clock.poll() is not None)
                asking = [CLOCK, "status", "--json"]
                status = json.loads(
                    until("its status", lambda: subprocess.run(asking, env=quiet, capture_output=True).stdout)
                )
            finally:
                clock.kill()
        troubles = [notice for notice in status["notices"] if "damaged" in notice or "Not saving" in notice]
        return troubles[0] if troubles else counted(status) - 9

    def cuts(self, name, marks, end):
        """For each cut, a line for the log and whether all was well."""
        chance = random.Random(os.environ.get("CLUBCLOCK_SEED", "1"))
        places = [count for count, entry in enumerate(self.entries) if marks[0] <= entry.logged_at <= end]
        safe, cut = self.box.folder / "safe.img", self.box.folder / "cut.img"
        tool(
            "dd", f"if={CARD}", f"of={safe}", "bs=1M", "iflag=skip_bytes", f"skip={self.start}", "conv=sparse"
        )
        applied = 0
        with (self.box.evidence / f"{name}.log").open("w") as log:
            for place in sorted(chance.choices(places, k=CUTS)):
                flushed, lucky = write_log.survivors(self.entries[:place], chance)
                write_log.apply(self.entries[applied:flushed], safe, self.start)
                applied = flushed
                tool("cp", safe, cut)
                write_log.apply(lucky, cut, self.start)
                acknowledged = bisect_right(marks, self.entries[place].logged_at) - 1
                kept = self.recover(cut)
                line = f"entry {place}, {place - flushed} unflushed: {acknowledged} acknowledged, kept {kept}"
                print(line, file=log, flush=True)
                yield line, acknowledged, kept

    def test_1_a_thousand_cuts_lose_no_acknowledged_command(self):
        for line, acknowledged, kept in self.cuts("replayed-cuts", *self.synced):
            # One more may have been saved, but not yet answered.
            self.assertIn(kept, (acknowledged, acknowledged + 1), line)

    def test_2_the_control_with_syncing_off_fails(self):
        cuts = self.cuts("replayed-control", *self.unsynced)
        self.assertTrue(any(isinstance(kept, int) and kept < acknowledged for _, acknowledged, kept in cuts))
