"""Asks RAUC, which updates the card, to check and install a bundle, and explains its refusals."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from kiosk.core.errors import Refusal
from kiosk.core.words import Text, Words
from kiosk.devices.system.bus import BusError, Connect, Remote, connected, plain

LOOK_EVERY = 1.0  # seconds

log = logging.getLogger(__name__)

_OTHER_MACHINE = Text("That update is for another kind of machine.")
_DAMAGED = Text("That update is damaged or incomplete. Copy it to the stick again.")
_STOPPED = Text("The update stopped before it was complete.")
# RAUC gives no codes. The first of these that is in its message decides.
_CAUSES = {
    "compatible mismatch": _OTHER_MACHINE,
    "certificate": Text(
        "That update was not signed with this box's key. Get one from whoever made the card."
    ),
    "failed to open bundle": Text("That file is no longer on the stick."),
    "signature": _DAMAGED,
    "invalid bundle": _DAMAGED,
    "writ": Text("The card could not be written. It may be worn out."),
    "input/output error": Text(
        "That update is damaged, or the stick was taken out. Copy it to the stick again."
    ),
}


class Rauc:
    def __init__(self, connect: Connect = connected) -> None:
        self._connect = connect

    async def inspect(self, bundle: Path) -> str:
        """Its version, if it is signed with this box's key and is for this machine."""
        async with self._installer() as installer:
            (found,) = await installer.call("InspectBundle", "sa{sv}", _named(bundle), {})
            update = plain(_inside(found["update"]))
            if update["compatible"] != (await installer.properties())["Compatible"]:
                raise Refusal(_OTHER_MACHINE)
            return str(update.get("version", "?"))

    async def begin(self, bundle: Path) -> None:
        async with self._installer() as installer:
            await installer.call("InstallBundle", "sa{sv}", _named(bundle), {})

    async def follow(self, progress: Callable[[int], None]) -> None:
        """Returns once the other slot holds the new version, and is the next to start."""
        async with self._installer() as installer:
            while (now := await installer.properties())["Operation"] != "idle":
                progress(now["Progress"][0])
                await asyncio.sleep(LOOK_EVERY)
            if now["LastError"]:
                raise Refusal(_cause(now["LastError"]))
            # A service that died and was started again has no error to give.
            (primary,) = await installer.call("GetPrimary")
            slots = {name: plain(about) for name, about in (await installer.call("GetSlotStatus"))[0]}
            if slots[primary]["state"] == "booted":
                raise Refusal(_STOPPED)

    @asynccontextmanager
    async def _installer(self) -> AsyncIterator[Remote]:
        try:
            async with self._connect() as router:
                yield Remote(router, "de.pengutronix.rauc", "/", "de.pengutronix.rauc.Installer", starts=True)
        except BusError as error:
            if error.name.startswith(("org.gtk.", "de.pengutronix.")):
                raise Refusal(_cause(error.detail)) from None
            log.warning("RAUC failed: %s", error)
            raise Refusal(
                Text("The system's updater did not answer. Restart the box, and try again.")
            ) from None


def _inside(variant: tuple[str, Any]) -> dict[str, tuple[str, Any]]:
    """RAUC wraps some of its tables twice."""
    _, value = variant
    return value if isinstance(value, dict) else _inside(value)


def _named(bundle: Path) -> str:
    try:
        return str(bundle).encode().decode()
    except UnicodeError:
        raise Refusal(Text("That file's name cannot be read. Rename it, and try again.")) from None


def _cause(message: str) -> Words:
    log.warning("RAUC refused: %s", message)
    # The file's own name is quoted, and could hold any of these words.
    said = " ".join(
        word for word in message.lower().split() if "/media/" not in word and ".raucb" not in word
    )
    other = Text("The update was refused: {reason}", reason=message[:200])
    return next((words for sign, words in _CAUSES.items() if sign in said), other)
