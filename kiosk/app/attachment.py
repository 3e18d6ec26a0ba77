"""What the loop asks of the things that are plugged into it."""

from kiosk.core.cues import Cue


class Attachment:
    """Something that lives beside the loop, such as the keypads or the phones.

    Every method is called on the loop and must return at once. One that raises does not stop the clock.
    """

    async def start(self) -> None:
        """Called after the first frame."""

    async def stop(self) -> None:
        """Called once, at the end."""

    def changed(self) -> None:
        """Called after every key and command, and at least once a second."""

    def cue(self, cue: Cue) -> None:
        """Called for each cue that is sounded."""
