"""Runs one of the system's programs without holding up the clock."""

import asyncio
import logging
import subprocess

LONGEST_SECONDS = 10

log = logging.getLogger(__name__)


async def output_of(*words: str, seconds: float | None = None) -> str | None:
    """None, and a line in the log, if the program is missing, fails or hangs."""
    return await asyncio.to_thread(run, words, seconds)


def run(words: tuple[str, ...], seconds: float | None = None) -> str | None:
    """The same, for a thread that may wait."""
    try:
        done = subprocess.run(
            words, stdin=subprocess.DEVNULL, capture_output=True, timeout=seconds or LONGEST_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        log.warning("%s failed: %s", words[0], error)
        return None
    if done.returncode:
        log.warning("%s failed: %s", words[0], done.stderr.decode(errors="replace").strip())
        return None
    return done.stdout.decode(errors="replace")
