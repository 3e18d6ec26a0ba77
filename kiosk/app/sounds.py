"""Starts and stops the speaker with the loop, and cuts it short when the director mutes it."""

import asyncio
import shutil
from typing import TYPE_CHECKING

from kiosk.app.attachment import Attachment
from kiosk.app.loop import App
from kiosk.control.requests import EraseFiles

if TYPE_CHECKING:
    from kiosk.devices.sound.speaker import Speaker

OWN_SOUNDS = "sounds"


class Sounds(Attachment):
    def __init__(self, app: App, speaker: "Speaker") -> None:
        self._app = app
        self._speaker = speaker
        self._muted = False
        app.serve(EraseFiles, self._erase)

    async def start(self) -> None:
        self._speaker.start()

    async def stop(self) -> None:
        self._speaker.close()

    def changed(self) -> None:
        muted = self._app.session.box.sound.mute
        if muted and not self._muted:
            self._speaker.hush()
        self._muted = muted

    async def _erase(self, request: EraseFiles) -> None:
        await asyncio.to_thread(shutil.rmtree, self._app.state_dir / OWN_SOUNDS, True)
