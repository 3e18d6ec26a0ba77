"""Tells systemd that the clock is alive, and asks it to shut down or restart the box."""

import logging
import os
import socket

from kiosk.devices.system.programs import output_of

_LONGEST_JOB = 180  # seconds

log = logging.getLogger(__name__)


def notify(message: str) -> None:
    """Does nothing unless systemd started the clock. It never waits."""
    address = os.environ.get("NOTIFY_SOCKET", "")
    if not address:
        return
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.setblocking(False)
            channel.sendto(message.encode(), "\0" + address[1:] if address[0] == "@" else address)
    except OSError as error:
        log.warning("Could not reach systemd: %s", error)


async def start(unit: str) -> bool:
    """Whether a unit that does one job and ends has done it."""
    return await output_of("systemctl", "--no-ask-password", "start", unit, seconds=_LONGEST_JOB) is not None


async def switch_off(restart: bool) -> bool:
    return await output_of("systemctl", "--no-ask-password", "reboot" if restart else "poweroff") is not None
