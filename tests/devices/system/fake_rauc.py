"""RAUC's service. A bundle's file holds its version, or the name of what is wrong with it."""

from pathlib import Path

from tests.devices.system.fake_bus import FakeService, ServiceError

MACHINE = "clubclock-pi-1"
ERROR = "org.gtk.GDBus.UnmappedGError.Quark._g_2dio_2derror_2dquark.Code30"
# RAUC 1.13's own words.
UNREADABLE = {
    "other-key": "signature verification failed: Verify error: self-signed certificate",
    "cut-short": "Invalid bundle format: Signature size (14423840971182501887) exceeds bundle size",
}
DAMAGED = (
    "Installation error: Failed updating slot system.1: "
    "Failed to copy data: Error reading from file: Input/output error"
)


class FakeRauc(FakeService):
    name = "de.pengutronix.rauc"

    def __init__(self):
        super().__init__()
        self.installing, self.percent, self.error, self.primary = None, 0, "", "system.0"

    def finish(self):
        damaged = self.installing == "damaged"
        self.installing, self.error = None, DAMAGED if damaged else ""
        self.primary = "system.0" if damaged else "system.1"

    def _content(self, bundle):
        if not Path(bundle).exists():
            gone = (
                f"Failed to open bundle for reading: Error opening file {bundle}: No such file or directory"
            )
            raise ServiceError(ERROR, f"Invalid bundle format: {gone}")
        return Path(bundle).read_text()

    def InspectBundle(self, path, bundle, options):
        content = self._content(bundle)
        if content in UNREADABLE:
            raise ServiceError(ERROR, UNREADABLE[content])
        machine = "another-machine" if content == "other-machine" else MACHINE
        update = {"compatible": ("s", machine), "version": ("s", "9" if content == "damaged" else content)}
        return "a{sv}", {"manifest-hash": ("s", "00"), "update": ("v", ("a{sv}", update))}

    def InstallBundle(self, path, bundle, options):
        self.installing, self.percent, self.error = self._content(bundle), 0, ""

    def GetAll(self, path, interface):
        return "a{sv}", {
            "Operation": ("s", "installing" if self.installing else "idle"),
            "LastError": ("s", self.error),
            "Progress": ("(isi)", (self.percent, "Copying image to system.1", 3)),
            "Compatible": ("s", MACHINE),
        }

    def GetPrimary(self, path):
        return "s", self.primary

    def GetSlotStatus(self, path):
        return "a(sa{sv})", [
            ("system.1", {"state": ("s", "inactive")}),
            ("system.0", {"state": ("s", "booted")}),
        ]
