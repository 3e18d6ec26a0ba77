"""Straight to the graphics driver's own frames, with no OpenGL: the usual way, and the cheapest."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

import pygame
from pygame import Rect

from kiosk.tv.display import outputs
from kiosk.tv.display.outputs import Size
from kiosk.tv.display.screens import drm
from kiosk.tv.display.screens.screen import Taken, copy_rows


def chosen_mode(modes: Sequence[drm.Mode], wanted: Size | None) -> drm.Mode | None:
    """None where the picture would have to be scaled. A mode on the kernel's command line comes first."""
    native = max(modes, key=lambda mode: (mode.kind & drm.USERS_OWN, mode.kind & drm.PREFERRED))
    size = outputs.tv_mode(native.size, [mode.size for mode in modes], wanted)
    return max(
        (mode for mode in modes if mode.size == size),
        key=lambda mode: (
            mode.kind & drm.USERS_OWN,
            not mode.flags & drm.INTERLACED,
            mode == native,
            -abs(mode.hertz - 60),
        ),
        default=None,
    )


class Direct:
    """Two frames take turns, and change places between two refreshes of the TV, so nothing tears."""

    def __init__(self, card: drm.Card, socket: drm.Socket, wanted: Size | None) -> None:
        if not card.is_ours():
            raise Taken("another program has it")
        mode = chosen_mode(socket.modes, wanted)
        if mode is None:
            raise OSError("the display has no mode of a suitable size")
        self._card, self._socket, self._mode, self._wanted = card, socket, mode, wanted
        self._shown, self._hidden = card.new_frame(mode.size), card.new_frame(mode.size)
        self.glass = mode.size
        self.surface = pygame.Surface(mode.size, 0, 32)
        self._behind = [self.surface.get_rect()]  # what the hidden frame lacks
        # The mode is set now, so that one that the driver refuses gives the next way its turn.
        card.set_mode(socket, mode, self._shown)

    @classmethod
    def on_any(cls, nodes: Iterable[Path], wanted: Size | None) -> "Direct":
        trouble = OSError("no TV was found")
        for node in nodes:
            with ExitStack() as opened:
                try:
                    card = drm.Card(node)
                    opened.callback(card.close)
                    if socket := card.socket():
                        screen = cls(card, socket, wanted)
                        opened.pop_all()
                        return screen
                except Taken:
                    raise
                except OSError as error:
                    trouble = error
        raise trouble

    def present(self, changed: Sequence[Rect]) -> None:
        card, frame = self._card, self._hidden
        card.await_flip()
        missed = (area for area in self._behind if not any(new.contains(area) for new in changed))
        for area in (*changed, *missed):
            copy_rows(self.surface, area, frame.memory, area.y * frame.stride + area.x * 4, frame.stride)
        try:
            card.flip(self._socket, frame)
        except OSError:  # the output was switched off, or the driver cannot flip
            card.set_mode(self._socket, self._mode, frame)
        self._shown, self._hidden, self._behind = frame, self._shown, list(changed)

    def renew(self) -> bool:
        """The same TV keeps its mode. Letting go would change it twice, and a TV may then re-plug."""
        socket = self._card.socket()
        if not socket or socket.connector != self._socket.connector:
            return False
        if chosen_mode(socket.modes, self._wanted) != self._mode:
            return False
        self._card.await_flip()
        self._card.set_mode(self._socket, self._mode, self._shown)
        return True

    def close(self) -> None:
        self._card.close()
