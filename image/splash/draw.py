"""Draws the picture that is shown from power-on, as the 8-bit BMP that U-Boot and show.c both read."""

import sys

from PIL import Image, ImageDraw, ImageFont

SIZE = (600, 400)  # fits the smallest TV mode
FINER = 4
GOLD, WHITE = "#ffd166", "#ffffff"


def draw(font_file: str) -> Image.Image:
    picture = Image.new("RGB", (SIZE[0] * FINER, SIZE[1] * FINER))
    pen = ImageDraw.Draw(picture)
    x, y, radius, stroke = 300 * FINER, 135 * FINER, 110 * FINER, 22 * FINER
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), outline=GOLD, width=stroke)
    hands = [(x, y - 60 * FINER), (x, y), (x + 40 * FINER, y + 30 * FINER)]
    pen.line(hands, GOLD, stroke)
    for left, top in hands:
        pen.ellipse((left - stroke / 2, top - stroke / 2, left + stroke / 2, top + stroke / 2), GOLD)
    pen.text((x, 360 * FINER), "Club Clock", WHITE, ImageFont.truetype(font_file, 100 * FINER), anchor="ms")
    return picture.reduce(FINER).quantize(256)


if __name__ == "__main__":
    draw(sys.argv[1]).save(sys.argv[2], "BMP")
