"""QEMU's log of a disk's writes and flushes, and what a card might hold after a power cut at any point."""

import struct
from typing import NamedTuple

SECTOR = 512
PAGE = 4096
FLUSH, DISCARD = 1, 4
ENTRY = struct.Struct("<QQQQ")  # first sector, sectors, flags, unused


class Entry(NamedTuple):
    logged_at: int  # its place in the log, in bytes
    offset: int
    content: bytes | None  # None for a flush


def entries(log):
    """Those that are whole. The first sector is the log's own header."""
    at = SECTOR
    while at + SECTOR <= len(log):
        sector, sectors, flags, _ = ENTRY.unpack_from(log, at)
        end = at + SECTOR + sectors * SECTOR
        if flags & DISCARD:
            yield Entry(at, sector * SECTOR, bytes(sectors * SECTOR))
            end = at + SECTOR
        elif end > len(log) or not (sectors or flags):
            return
        else:
            yield Entry(at, sector * SECTOR, None if flags & FLUSH else log[at + SECTOR : end])
        at = end


def survivors(done, random):
    """How many of these entries were flushed, and which pages of the rest reached the card all the same."""
    flushed = next((count for count in range(len(done), 0, -1) if done[count - 1].content is None), 0)
    share = random.choice((0, 0.5, 0.5, 0.9))
    return flushed, [
        Entry(entry.logged_at, entry.offset + at, entry.content[at : at + PAGE])
        for entry in done[flushed:]
        for at in range(0, len(entry.content), PAGE)
        if random.random() < share
    ]


def apply(writes, image, start):
    """To the image of a partition that starts at this offset of the card, and is its last."""
    with image.open("r+b") as file:
        for _, offset, content in writes:
            if content and offset >= start:
                file.seek(offset - start)
                file.write(content)
