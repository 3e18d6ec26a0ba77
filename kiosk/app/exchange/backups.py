"""Set-ups and whole-box backups, out of the running clock and into it, for a phone or a USB stick."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kiosk.control import dispatch
from kiosk.control.parts.backup import backup_contents
from kiosk.control.parts.phones import remote
from kiosk.control.parts.presets import setup_of
from kiosk.control.session import Session
from kiosk.control.stored.codec import dumps, needs_newer_reader, to_portable
from kiosk.core.errors import Refusal
from kiosk.core.game import Stage
from kiosk.core.words import Plural, Text, Verbatim, Words, in_mid_sentence, joined
from kiosk.files import backup
from kiosk.files.backup import BoxBackup, SharedSetup


@dataclass(frozen=True)
class Restoration:
    """What a backup would do, tried out on a copy of the session."""

    summary: Words
    warnings: tuple[Words, ...]
    headings: tuple[Words, ...]
    rows: tuple[tuple[Words, ...], ...]
    commands: tuple[str, ...]  # give all of these, in order, to do it


def shared_setup(session: Session) -> SharedSetup:
    setup = session.game.portable(session.state)
    return SharedSetup(session.clock.game, to_portable(setup), needs_newer_reader(setup))


def setup_download(session: Session) -> tuple[str, bytes]:
    title = session.game.face(session.state, session.world).title
    name = "-".join(re.findall(r"\w+", str(title))) or f"{session.clock.game}-set-up"
    return name + backup.SUFFIX, backup.setup_file(shared_setup(session))


def box_download(session: Session) -> tuple[str, bytes]:
    time = session.world.local_time
    name = f"backup-{time:%Y-%m-%d}" if time else "backup"
    setups = tuple(
        setup_of(session, preset) for preset in session.box.presets if preset.game in session.games
    )
    whole = BoxBackup(backup_contents(session), needs_newer_reader((session.clock.states, setups)))
    return name + backup.SUFFIX, backup.box_file(whole)


DOWNLOADS = {"setup": setup_download, "backup": box_download}


def restoration(session: Session, data: bytes) -> Restoration:
    """Blocks. Raises a Rejection for whatever cannot be read, or the commands would refuse."""
    found = backup.read_backup(data)
    commands = _commands(session, found)
    after = dispatch.together(session, commands).state
    under_way = session.game.stage(session.state) is Stage.UNDER_WAY
    warnings: tuple[Words, ...] = (_effect_on_play(session, found),) if under_way else ()
    if isinstance(found, BoxBackup):
        presets = tuple((Verbatim(preset.name), _title(session, preset.game)) for preset in after.box.presets)
        summary: Words = Plural(
            "A backup of a whole box. This box will have {count} preset.",
            "A backup of a whole box. This box will have {count} presets.",
            len(presets),
        )
        replaces = Text("It replaces the games, results and sound settings on this box.")
        headings = (Text("Preset"), Text("Game")) if presets else ()
        return Restoration(
            summary, (*warnings, replaces, *_losses(session, after)), headings, presets, commands
        )
    warnings += after.game.effects(session.clock.states[after.clock.game], after.state)
    plan = remote.schedule(after)
    summary = Text("A {game} set-up: {title}.", game=in_mid_sentence(after.game.title), title=plan.title)
    return Restoration(joined(" ", (summary, plan.note)), warnings, plan.headings, plan.rows, commands)


def _commands(session: Session, found: SharedSetup | BoxBackup) -> tuple[str, ...]:
    if isinstance(found, BoxBackup):
        return (f"restore-backup {dumps(found.contents)}",)
    if found.game not in session.games:
        raise Refusal(Text("That set-up is for a game that this box does not have."))
    switch = () if session.clock.chosen and found.game == session.clock.game else (f"game {found.game}",)
    return (*switch, f"load-setup {dumps({'game': found.game, 'setup': found.setup})}")


def _effect_on_play(session: Session, found: SharedSetup | BoxBackup) -> Words:
    game = in_mid_sentence(session.game.title)
    if isinstance(found, BoxBackup):
        return Text("A {game} game is under way. This replaces it.", game=game)
    if found.game == session.clock.game:
        return Text("A {game} game is under way. This changes it.", game=game)
    return Text("A {game} game is under way. This pauses it and switches games.", game=game)


def _losses(before: Session, after: Session) -> Iterator[Words]:
    if before.archive.nights or after.archive.nights:
        yield Text(
            "Results here: {here}. In the backup: {backup}.", here=_nights(before), backup=_nights(after)
        )
    if replaced := [preset.name for preset in before.box.presets if preset not in after.box.presets]:
        yield Plural(
            "It replaces this preset: {names}.",
            "It replaces these presets: {names}.",
            len(replaced),
            names=", ".join(replaced),
        )


def _nights(session: Session) -> Words:
    dates = [night.date for _, night in session.archive.each_night(with_finishers=False)]
    if latest := max(dates, default=""):
        return Plural("{count} night, on {date}", "{count} nights, up to {date}", len(dates), date=latest)
    return Plural("{count} night", "{count} nights", len(dates))


def _title(session: Session, game: str) -> Words:
    """The box may hold a preset of a game that it no longer has."""
    return session.games[game].title if game in session.games else Verbatim(game.capitalize())
