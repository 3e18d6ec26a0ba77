"""Turns an uploaded picture into a background: an upright JPEG no larger than the TV, with no metadata.

A large picture takes hundreds of megabytes to decode, so that is done in a process that then ends.
"""

import asyncio
import contextlib
import io
import os
import sys
import warnings

from kiosk.core import limits
from kiosk.core.errors import Refusal
from kiosk.core.words import Plural, Text

LARGEST = (1920, 1080)
_PIECE = 64 * 1024
_PATIENCE = 90  # seconds
_NOT_A_PICTURE, _TOO_MANY_PIXELS, _DAMAGED = 3, 4, 5  # the worker's exit statuses
_CAUSES = {
    _NOT_A_PICTURE: Text("That is not a JPEG, PNG or WebP picture."),
    _TOO_MANY_PIXELS: Plural(
        "That picture is too large: at most {count} megapixel.",
        "That picture is too large: at most {count} megapixels.",
        limits.PICTURE_PIXELS // 10**6,
    ),
    _DAMAGED: Text("That picture is damaged or incomplete."),
}
_TOO_MUCH = Text("That picture is too much for this box: try a smaller one.")


class _Unusable(Refusal):
    def __init__(self, cause: int) -> None:
        super().__init__(_CAUSES[cause])
        self.cause = cause


async def prepare_background(data: bytes) -> bytes:
    if len(data) > limits.PICTURE_BYTES:
        most = limits.PICTURE_BYTES // limits.MIB
        raise Refusal(Text("That picture is too large: at most {most} MiB.", most=most))
    worker = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    try:
        output = await asyncio.wait_for(_fed(worker, data), _PATIENCE)
    except TimeoutError:
        output = b""
    finally:
        if worker.returncode is None:
            worker.kill()
    if status := await worker.wait():
        raise Refusal(_CAUSES.get(status, _TOO_MUCH))
    return output


async def _fed(worker: asyncio.subprocess.Process, data: bytes) -> bytes:
    """In pieces, since the pipe would take a copy of the whole. The worker reads all before it writes."""
    assert worker.stdin and worker.stdout
    with contextlib.suppress(ConnectionError):
        for at in range(0, len(data), _PIECE):
            worker.stdin.write(data[at : at + _PIECE])
            await worker.stdin.drain()
    worker.stdin.close()
    output = await worker.stdout.read()
    await worker.wait()
    return output


def as_background(data: bytes) -> bytes:
    from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP"))
        if picture.width * picture.height > limits.PICTURE_PIXELS:
            raise _Unusable(_TOO_MANY_PIXELS)
        if picture.mode.startswith("I"):  # 16-bit grey, which a plain conversion would turn white
            picture = picture.convert("I").point(lambda value: value * (1 / 256)).convert("L")
        if picture.mode != "RGB":
            picture = picture.convert("RGBA")
        on_its_side = picture.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        picture.thumbnail(LARGEST[::-1] if on_its_side else LARGEST)
        upright = (ImageOps.exif_transpose(picture) or picture).convert("RGBA")
    except UnidentifiedImageError:
        raise _Unusable(_NOT_A_PICTURE) from None
    except Image.DecompressionBombError:
        raise _Unusable(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise _Unusable(_DAMAGED) from None
    # A new image carries none of the photo's metadata, such as where it was taken.
    background = Image.new("RGB", upright.size)
    background.paste(upright, mask=upright)
    output = io.BytesIO()
    background.save(output, "JPEG", quality=88)
    return output.getvalue()


def _work() -> int:
    os.nice(10)
    # If memory runs out, the kernel should end this process and spare the clock.
    with contextlib.suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
        score.write("1000")
    try:
        sys.stdout.buffer.write(as_background(sys.stdin.buffer.read()))
    except _Unusable as refusal:
        return refusal.cause
    return 0


if __name__ == "__main__":
    sys.exit(_work())
