"""What the box is told about USB sticks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class StickFile:
    key: str  # stands for the file in a command, which never holds a path
    name: str
    folder: str  # for a reader: the stick's name, and any folders


@dataclass(frozen=True)
class Load:
    """A kind of file that can be brought in, and the files on the sticks that might be one."""

    kind: str
    label: str
    files: tuple[StickFile, ...] = ()


@dataclass(frozen=True)
class Job:
    """The reading or saving that was last asked for, as it stands."""

    title: str
    text: str
    busy: bool = False
    warnings: tuple[str, ...] = ()
    rows: tuple[tuple[str, str], ...] = ()
    loadable: bool = False


@dataclass(frozen=True)
class StickFacts:
    offered: bool = False  # whether this machine has a place where sticks appear
    names: tuple[str, ...] = ()
    loads: tuple[Load, ...] = ()
    saves: tuple[tuple[str, str], ...] = ()  # kind and label
    job: Job | None = None
