"""Joins HDMI-CEC through cec-ctl, so that the TV's remote arrives as a keypad, and wakes the TV."""

import re
from pathlib import Path

from kiosk.devices.system.programs import output_of


async def greet_tv(wake: bool, folder: Path = Path("/dev")) -> bool:
    """Whether a TV was there to call. Best effort: many TVs have no CEC, or have it switched off."""
    called = False
    for adapter in sorted(folder.glob("cec[0-9]*")):
        cec = ("cec-ctl", "--device", str(adapter))
        joined = await output_of(*cec, "--playback", "--osd-name", "Club Clock")
        address = re.search(r"Physical Address *: *([0-9a-f](?:\.[0-9a-f]){3})", joined or "")
        # f.f.f.f is a socket with no TV on it.
        if wake and address and address[1] != "f.f.f.f":
            await output_of(*cec, "--to", "0", "--image-view-on")
            await output_of(*cec, "--active-source", f"phys-addr={address[1]}")
            called = True
    return called
