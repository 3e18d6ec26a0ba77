"""What the box is told about USB sticks."""

from dataclasses import dataclass

from kiosk.core.words import Words


@dataclass(frozen=True)
class StickFile:
    key: str  # stands for the file in a command, which never holds a path
    name: str
    folder: str  # for a reader: the stick's name, and any folders


@dataclass(frozen=True)
class Load:
    """A kind of file that can be brought in, and the files on the sticks that might be one."""

    kind: str
    label: Words
    files: tuple[StickFile, ...] = ()


@dataclass(frozen=True)
class Job:
    """The reading or saving that was last asked for, as it stands."""

    title: Words
    text: Words
    busy: bool = False
    warnings: tuple[Words, ...] = ()
    rows: tuple[tuple[Words, Words], ...] = ()
    commands: tuple[str, ...] = ()  # these load what was read


@dataclass(frozen=True)
class StickFacts:
    offered: bool = False  # whether this machine has a place where sticks appear
    names: tuple[str, ...] = ()
    loads: tuple[Load, ...] = ()
    saves: tuple[tuple[str, Words], ...] = ()  # kind and label
    job: Job | None = None
