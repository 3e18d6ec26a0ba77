import asyncio
import io

import pytest
from PIL import ExifTags, Image

from kiosk.core.errors import Refusal
from kiosk.core.words import Verbatim
from kiosk.files.pictures import as_background, prepare_background


def saved(picture, kind, **options):
    output = io.BytesIO()
    picture.save(output, kind, **options)
    return output.getvalue()


def converted(picture, kind, **options):
    return Image.open(io.BytesIO(as_background(saved(picture, kind, **options))))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_phone_photo_stays_upright_and_loses_its_metadata(kind):
    photo = Image.new("RGB", (2000, 1500), "blue")
    photo.paste("red", (0, 0, 1000, 1500))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # its left edge is the top
    exif[ExifTags.Base.Artist] = "Ana"
    background = converted(photo, kind, exif=exif)
    assert background.size == (810, 1080)
    assert background.getpixel((400, 100))[0] > 200 > background.getpixel((400, 1000))[0]
    assert not background.getexif()


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "grey"),
    [
        ("I;16", 32768, "PNG", 128),
        ("1", 1, "PNG", 255),
        ("LA", (255, 0), "PNG", 0),
        ("RGBA", (255, 255, 255, 128), "PNG", 128),
        ("CMYK", (0, 0, 0, 255), "JPEG", 0),
    ],
)
def test_every_kind_of_colour(mode, colour, kind, grey):
    assert converted(Image.new(mode, (40, 30), colour), kind).getpixel((5, 5)) == pytest.approx(
        (grey,) * 3, abs=3
    )


def test_a_very_thin_picture():
    assert converted(Image.new("RGB", (20_000, 1)), "PNG").size == (1920, 1)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_that_is_cut_short_is_refused(kind):
    whole = saved(Image.effect_mandelbrot((300, 200), (-2, -1, 1, 1), 50), kind)
    for length in (1, 12, 40, len(whole) // 2):
        with pytest.raises(Refusal):
            as_background(whole[:length])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<svg/>", "That is not a JPEG, PNG or WebP picture."),
        (
            lambda: saved(Image.new("1", (10_000, 5_001)), "PNG"),
            "That picture is too large: at most 50 megapixels.",
        ),
        (
            lambda: saved(Image.new("RGB", (900, 900)), "JPEG")[:2000],
            "That picture is damaged or incomplete.",
        ),
    ],
)
def test_the_workers_cause_is_put_into_words_on_this_side(make, cause):
    with pytest.raises(Refusal) as caught:
        asyncio.run(prepare_background(make()))
    assert str(caught.value) == cause
    assert not isinstance(caught.value.words, Verbatim)
