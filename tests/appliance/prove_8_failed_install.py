"""Installations that go wrong, and uninstalling. Each takes minutes under emulation."""

from tests.appliance.proof import discard_guest
from tests.appliance.prove_6_install import INSTALL, Installer


class FailedInstall(Installer):
    @classmethod
    def setUpClass(cls):
        discard_guest()
        super().setUpClass()

    def test_a_failed_download_leaves_the_old_version_running(self):
        version, process = self.version(), self.box.service("MainPID")
        code, _, errors = self.box.attempt("PIP_NO_INDEX=1 /opt/source/scripts/install")
        self.assertEqual(code, 1)
        self.assertIn("still in use", errors)
        self.assertEqual((self.version(), self.box.service("MainPID")), (version, process))

    def test_a_version_that_does_not_start_is_rolled_back(self):
        version = self.version()
        self.box.run(
            "cp -r /opt/source /opt/broken; echo 'raise SystemExit(1)' >/opt/broken/kiosk/cli/run.py"
        )
        code, output, _ = self.box.attempt(INSTALL.format("/opt/broken"))
        self.assertEqual(code, 1)
        self.assertIn("Restarting the clock", output)
        self.assertEqual(self.version(), version)
        self.expect(running=True, number=2, players=8)

    def test_z_uninstalling_leaves_only_the_clubs_data(self):
        self.box.run("/opt/source/scripts/install --uninstall")
        left = self.box.run("find /etc /opt /usr/local /media -iname '*clubclock*' -not -path '/opt/[sb]*'")
        self.assertEqual(
            sorted(left.split()), ["/etc/clubclock.toml", "/etc/systemd/system/clubclock.service.d"]
        )
        self.assertEqual(self.box.run("cat /boot/firmware/cmdline.txt"), "console=tty1 rootwait quiet")
        self.assertEqual(self.box.run("pgrep -u clubclock || true"), "")
        self.assertTrue(self.box.run("ls /var/lib/clubclock"))
