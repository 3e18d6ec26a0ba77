"""Joins HDMI-CEC through cec-ctl, so that the TV's remote arrives as a keypad, and wakes the TV."""

import asyncio
import re
from pathlib import Path

from kiosk.devices.system.cec.follower import Follower
from kiosk.devices.system.programs import output_of

# Seconds between calls to switch over. A TV that is still waking misses the first.
REPEATS = (4.0, 8.0)
_NO_ADDRESS = "f.f.f.f"


class Cec:
    """Best effort: many TVs have no CEC, or have it switched off."""

    def __init__(self, wake: bool, folder: Path = Path("/dev")) -> None:
        self._wake = wake
        self._folder = folder
        self._followers: dict[Path, Follower] = {}
        self._repeats: dict[Path, asyncio.Task[None]] = {}
        self._greeting = asyncio.Lock()

    async def greet(self) -> bool:
        """Whether a TV was there to call."""
        async with self._greeting:
            return any([await self._greet(adapter) for adapter in sorted(self._folder.glob("cec[0-9]*"))])

    def close(self) -> None:
        for repeat in self._repeats.values():
            repeat.cancel()
        for follower in self._followers.values():
            follower.close()

    async def _greet(self, adapter: Path) -> bool:
        cec = ("cec-ctl", "--device", str(adapter))
        follower = self._followers.setdefault(adapter, Follower(adapter))
        follower.open()
        joined = await output_of(*cec, "--playback", "--osd-name", "Club Clock")
        address = re.search(r"Physical Address *: *([0-9a-f](?:\.[0-9a-f]){3})", joined or "")
        if not (self._wake and address):
            return False
        follower.on_show = True
        if address[1] == _NO_ADDRESS:
            # Many TVs look unplugged in standby. This is the one message that may be sent with no address.
            await output_of(*cec, "--from", "15", "--to", "0", "--image-view-on")
            return False
        await output_of(*cec, "--to", "0", "--image-view-on")
        switch_over = (*cec, "--active-source", f"phys-addr={address[1]}")
        await output_of(*switch_over)
        if adapter in self._repeats:
            self._repeats[adapter].cancel()
        self._repeats[adapter] = asyncio.create_task(_repeat(switch_over, follower))
        return True


async def _repeat(switch_over: tuple[str, ...], follower: Follower) -> None:
    """It does not ask whether another input is on show, since a TV that wakes on one says that it is."""
    for seconds in REPEATS:
        await asyncio.sleep(seconds)
        follower.on_show = True
        await output_of(*switch_over)
