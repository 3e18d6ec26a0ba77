"""Set-ups and whole-box backups, out of the running clock and into it, for a phone or a USB stick."""

import re
from dataclasses import dataclass

from kiosk.control import dispatch
from kiosk.control.parts.backup import backup_contents
from kiosk.control.parts.phones import remote
from kiosk.control.session import Session
from kiosk.control.stored.codec import dumps, to_plain
from kiosk.core.errors import Refusal
from kiosk.core.figures import counted
from kiosk.core.game import Stage
from kiosk.files import backup
from kiosk.files.backup import BoxBackup, SharedSetup


@dataclass(frozen=True)
class Restoration:
    """What a backup would do, tried out on a copy of the session."""

    summary: str
    warnings: tuple[str, ...]
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    commands: tuple[str, ...]  # give all of these, in order, to do it


def shared_setup(session: Session) -> SharedSetup:
    return SharedSetup(session.box.game, to_plain(session.state.setup))


def setup_download(session: Session) -> tuple[str, bytes]:
    title = session.game.face(session.state, session.world).title
    name = "-".join(re.findall(r"\w+", title)) or f"{session.box.game}-set-up"
    return name + backup.SUFFIX, backup.setup_file(shared_setup(session))


def box_download(session: Session) -> tuple[str, bytes]:
    time = session.world.local_time
    name = f"backup-{time:%Y-%m-%d}" if time else "backup"
    return name + backup.SUFFIX, backup.box_file(BoxBackup(backup_contents(session.box)))


DOWNLOADS = {"setup": setup_download, "backup": box_download}


def restoration(session: Session, data: bytes) -> Restoration:
    """Blocks. Raises a Rejection for whatever cannot be read, or the commands would refuse."""
    found = backup.read_backup(data)
    commands = _commands(session, found)
    after = session
    for line in commands:
        after = dispatch.command(after, line).state
    warnings = []
    if session.game.stage(session.state) is Stage.UNDER_WAY:
        warnings.append(f"A {session.box.game} game is under way. {_effect(session, found)}")
    if isinstance(found, BoxBackup):
        presets = tuple((preset.name, preset.game.capitalize()) for preset in after.box.presets)
        summary = f"A backup of a whole box. This box will have {counted(len(presets), 'preset')}."
        warnings.append("It replaces the games, results and sound settings on this box.")
        return Restoration(summary, tuple(warnings), ("Preset", "Game") if presets else (), presets, commands)
    plan = remote.schedule(after)
    summary = f"A {found.game} set-up: {plan.title}. {plan.note}".strip()
    return Restoration(summary, tuple(warnings), plan.headings, plan.rows, commands)


def _commands(session: Session, found: SharedSetup | BoxBackup) -> tuple[str, ...]:
    if isinstance(found, BoxBackup):
        return (f"restore-backup {dumps(found.contents)}",)
    if found.game not in session.games:
        raise Refusal("That set-up is for a game that this box does not have.")
    switch = () if session.box.chosen and found.game == session.box.game else (f"game {found.game}",)
    return (*switch, f"load-setup {dumps({'game': found.game, 'setup': found.setup})}")


def _effect(session: Session, found: SharedSetup | BoxBackup) -> str:
    if isinstance(found, BoxBackup):
        return "This replaces it."
    return "This changes it." if found.game == session.box.game else "This pauses it and switches games."
