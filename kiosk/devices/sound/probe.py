"""Tries a sound device without holding up any other thread.

pygame keeps Python's lock while it opens a device, so one that hangs would freeze the clock from any
thread. ctypes lets go of the lock, so SDL is asked this way first, and pygame only once it has answered.
"""

import contextlib
import ctypes
import functools
import struct

import pygame

_SIGNED_16_BIT = 0x8010


def trouble(rate: int, buffer_frames: int) -> str:
    """Why the device that the environment names will not open, or "" if it will. The mixer must be closed."""
    sdl = _sdl()
    if sdl is None:
        return ""
    # An SDL_AudioSpec: rate, format, channels, silence, samples, padding, size, callback and its data.
    wanted = struct.pack("iHBBHHIPP", rate, _SIGNED_16_BIT, 2, 0, buffer_frames, 0, 0, 0, 0)
    try:
        if sdl.SDL_AudioInit(None) == 0 and sdl.SDL_OpenAudioDevice(None, 0, wanted, None, 0):
            return ""
        return str(sdl.SDL_GetError().decode(errors="replace")) or "it does not answer"
    finally:
        sdl.SDL_AudioQuit()


@functools.cache
def _sdl() -> ctypes.CDLL | None:
    """The SDL that pygame is linked to, or None if it cannot be reached."""
    with contextlib.suppress(OSError, AttributeError):
        # ALSA prints a screenful at each failed attempt, and SDL's one line says as much.
        # The handler is a C function that ignores its arguments, since ALSA may call it from any thread.
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
    with contextlib.suppress(OSError, AttributeError):
        sdl = ctypes.CDLL(pygame.mixer.__file__)
        sdl.SDL_GetError.restype = ctypes.c_char_p
        sdl.SDL_AudioInit.argtypes = [ctypes.c_char_p]
        return sdl
    return None
