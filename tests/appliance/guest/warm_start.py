"""Runs in the guest, in the clock's own unit: imports the clock, and starts it once the test says so."""

import os
import sys
import time
from importlib import import_module
from pathlib import Path

from kiosk.cli.main import main

GO = Path("/run/go")

for module in ("kiosk.cli.run", "kiosk.app.appliance.devices", "kiosk.devices.sound.mixer"):
    import_module(module)
Path("imported").touch()
while not GO.exists():
    time.sleep(0.05)
if GO.read_text().strip() == "no-sync" and "LD_PRELOAD" not in os.environ:
    os.execve(sys.executable, sys.orig_argv, {**os.environ, "LD_PRELOAD": "libeatmydata.so"})
sys.exit(main())
