"""Starts and stops the speaker with the loop, and cuts it short when the director mutes it."""

import asyncio
import shutil
from typing import TYPE_CHECKING

from kiosk.app.attachment import Attachment
from kiosk.app.loop import App

if TYPE_CHECKING:
    from kiosk.devices.sound.speaker import Speaker

OWN_SOUNDS = "sounds"


class Sounds(Attachment):
    def __init__(self, app: App, speaker: "Speaker") -> None:
        self._app = app
        self._speaker = speaker
        self._muted = False

    async def start(self) -> None:
        self._speaker.start()

    async def stop(self) -> None:
        self._speaker.close()

    def changed(self) -> None:
        muted = self._app.session.box.sound.mute
        if muted and not self._muted:
            self._speaker.hush()
        self._muted = muted

    def request(self, request: str) -> None:
        if request == "erase-files":
            asyncio.get_running_loop().run_in_executor(
                None, shutil.rmtree, self._app.state_dir / OWN_SOUNDS, True
            )
