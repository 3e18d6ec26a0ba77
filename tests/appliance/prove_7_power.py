"""Power cuts: QEMU is killed, so the guest loses all that it had not synced.

A whole boot takes a minute under emulation, so only one cut has one. For the thirty, the club's data is on
a disk of its own. After each cut the guest is thawed at a moment before it had mounted that disk, and is
given a new boot id. ext4 and the clock then recover just as they do after a boot.
"""

import os
import random
import threading
import time
import unittest
import uuid
from contextlib import suppress

from tests.appliance.installed import Installed
from tests.appliance.machine import PATIENCE, until
from tests.appliance.proof import booted_guest

CUTS = 30
WHOLE_BOOTS = int(os.environ.get("CLUBCLOCK_WHOLE_BOOTS", "1"))
MAY_LOSE = 5.0
LAG = 0.5  # the guest's own: the time a save takes to reach its disk
WARM_UNIT = """
[Service]
ExecStart=
ExecStart=/opt/clubclock/current/bin/python /opt/rig/warm_start.py run --appliance --headless
Environment=CLUBCLOCK_STATE_DIR=/var/lib/clubclock
BindReadOnlyPaths=/run/boot_id:/proc/sys/kernel/random/boot_id
TimeoutStartSec=infinity
"""


class PowerCuts(unittest.TestCase):
    """These run in the order of their names, on one guest."""

    @classmethod
    def setUpClass(cls):
        cls.box = booted_guest(Installed, False)
        cls.random = random.Random(os.environ.get("CLUBCLOCK_SEED", "1"))

    def cut(self, number, come_back):
        """Registers and busts players until the power goes. Gives a line for the log, and what went wrong.

        Each command saves the clock too. So before every third cut the commands stop for a while, and only
        the clock's own checkpoints can keep its time.
        """
        box = self.box
        box.send("register", "register", "restart", "start")
        status = box.status()
        read_at, acknowledged = time.monotonic(), 0
        busy = self.random.uniform(0.3, 1.5)
        delay = busy + (self.random.uniform(2, 8) if number % 3 == 0 else 0)
        plug = threading.Timer(delay, box.pull_plug)
        plug.start()
        with suppress(OSError):
            while time.monotonic() < read_at + busy:
                box.send("bust" if acknowledged % 2 else "register")
                acknowledged += 1
        plug.join()
        come_back()
        after = box.status()
        kept = counted(after) - counted(status)
        lost = after["remaining"] - (status["remaining"] - delay)
        faults = {
            "lost an acknowledged command": kept < acknowledged,
            "invented a command": kept > acknowledged + 1,  # one may have been saved, but not yet answered
            "lost too much of the clock": lost > MAY_LOSE + LAG,
            "ran on while off": lost < -2,
            "did not come back paused": after["running"],
            "did not offer to resume": after["screen"] != "resume",
        }
        line = (
            f"cut {number}: after {delay:.1f} s, {acknowledged} acknowledged, {kept} kept, {lost:.1f} s lost"
        )
        return line, [fault for fault, happened in faults.items() if happened]

    def cuts(self, name, count, come_back):
        self.box.send("erase-everything", "game poker")
        with (self.box.evidence / f"{name}.log").open("w") as log:
            for number in range(1, count + 1):
                line, faults = self.cut(number, come_back)
                print(line, *faults, sep="; ", file=log, flush=True)
                yield line, faults

    def thaw(self, mode="sync"):
        if not (self.box.folder / "memory").exists():
            self.box.run(f"""
                echo '{WARM_UNIT}' >/etc/systemd/system/clubclock.service.d/warm.conf
                mkfs.ext4 -q -E root_owner=$(id -u clubclock):$(id -g clubclock) /dev/vdb
                touch /run/boot_id; systemctl daemon-reload; systemctl restart --no-block clubclock
            """)
            until(
                "the imports", lambda: self.box.attempt("test -e /run/clubclock/imported")[0] == 0, PATIENCE
            )
            self.box.run("blockdev --flushbufs /dev/vdb; sync")
            self.box.freeze()
        self.box.thaw()
        self.box.run(f"""
            echo {uuid.uuid4()} >/run/boot_id
            mount -o noatime /dev/vdb /var/lib/clubclock
            echo {mode} >/run/go.part; mv /run/go.part /run/go
        """)
        self.box.await_clock()

    def test_1_a_cut_and_a_whole_boot(self):
        for line, faults in self.cuts("whole-boots", WHOLE_BOOTS, self.box.power_on):
            self.assertEqual(faults, [], line)
        self.box.screen("resume")

    def test_2_thirty_cuts_lose_no_acknowledged_command_and_at_most_five_seconds(self):
        self.thaw()
        for line, faults in self.cuts("power-cuts", CUTS, self.thaw):
            self.assertEqual(faults, [], line)

    def test_3_the_control_with_syncing_off_fails(self):
        if (self.box.folder / "memory").exists():
            self.box.pull_plug()
        self.thaw("no-sync")
        cuts = self.cuts("control", CUTS, lambda: self.thaw("no-sync"))
        self.assertTrue(any("lost an acknowledged command" in faults for _, faults in cuts))


def counted(status):
    """Registrations plus busts."""
    return 2 * status["poker"]["entries"] - status["poker"]["players"]
