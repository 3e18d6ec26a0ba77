"""What phones upload and download. Slow work happens off the loop, and a refusal changes nothing."""

import asyncio
import hashlib
from pathlib import Path

from kiosk.app.exchange import backups, declared
from kiosk.app.loop import App
from kiosk.app.options import BACKGROUND
from kiosk.app.phones.listener import report_network
from kiosk.app.sounds import OWN_SOUNDS
from kiosk.control.parts.phones.codes import with_phones
from kiosk.core.cues import END_SOUNDS, OWN_END_SOUND
from kiosk.core.errors import Refusal
from kiosk.core.words import Text, Words
from kiosk.devices.sound import upload
from kiosk.durable import write_durably
from kiosk.files import backup, pictures
from kiosk.web.host import Outcome


async def once_saved(app: App, said: Words, opens: str = "") -> Outcome:
    revision = app.session.clock.revision
    return Outcome(said, await app.saved(), revision, opens)


class PhoneFiles:
    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def background(self) -> Path | None:
        return self._app.state_dir / BACKGROUND if self._app.session.box.phones.background else None

    async def set_background(self, data: bytes | None) -> Outcome:
        app = self._app
        if data is None:
            return await once_saved(app, app.apply("remove-background").said)
        picture = await pictures.prepare_background(data)
        try:
            await asyncio.to_thread(write_durably, app.state_dir / BACKGROUND, picture)
        except OSError as error:
            raise Refusal(
                Text("The picture could not be saved: {cause}.", cause=str(error.strerror))
            ) from error
        app.update(lambda session: with_phones(session, background=hashlib.sha256(picture).hexdigest()[:16]))
        return await once_saved(app, Text("Picture set"))

    async def set_sound(self, data: bytes | None) -> Outcome:
        app, folder = self._app, self._app.state_dir / OWN_SOUNDS
        if data is None:
            await asyncio.to_thread(upload.remove_end_sound, folder)
            if app.session.box.sound.end_sound == OWN_END_SOUND:
                app.apply(f"set end_sound {END_SOUNDS[0]}")
            report_network(app, own_end_sound=False)
            return await once_saved(app, Text("Sound removed"))
        await asyncio.to_thread(upload.save_end_sound, data, folder)
        report_network(app, own_end_sound=True)
        app.apply(f"set end_sound {OWN_END_SOUND}")
        return await once_saved(app, Text("That is now the level-end sound"))

    async def preview(self, kind: str, data: bytes, name: str) -> object:
        if kind != "backup":
            return await asyncio.to_thread(declared.preview, kind, data, self._app.current(), name)
        found = await self._restoration(data)
        return {part: value for part, value in vars(found).items() if part != "commands"}

    async def restore(self, data: bytes) -> Outcome:
        commands = (await self._restoration(data)).commands
        return await once_saved(self._app, self._app.apply_together(commands).said)

    async def export(self, kind: str) -> tuple[str, bytes]:
        return await asyncio.to_thread(declared.export, kind, self._app.current())

    def share_code(self) -> str:
        return backup.share_code(backups.shared_setup(self._app.current()))

    async def _restoration(self, data: bytes) -> backups.Restoration:
        return await asyncio.to_thread(backups.restoration, self._app.current(), data)
