/* Shows draw.py's picture in the middle of a framebuffer, on black. Usage: splash PICTURE /dev/fbN */
#include <err.h>
#include <fcntl.h>
#include <linux/fb.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { PIXELS_AT = 10, WIDTH_AT = 18, HEIGHT_AT = 22, PALETTE_AT = 54 };
static uint8_t bmp[1 << 20];

static int number(int at) {
    int32_t value;
    memcpy(&value, bmp + at, sizeof value);
    return value;
}

static uint32_t channel(uint8_t value, struct fb_bitfield field) {
    return (uint32_t)value << field.length >> 8 << field.offset;
}

int main(int count, char **words) {
    if (count != 3) errx(2, "give a picture and a framebuffer");
    if (read(open(words[1], O_RDONLY), bmp, sizeof bmp) < PALETTE_AT) err(1, "%s", words[1]);

    struct fb_var_screeninfo mode;
    struct fb_fix_screeninfo layout;
    int screen = open(words[2], O_RDWR);
    if (ioctl(screen, FBIOGET_VSCREENINFO, &mode) || ioctl(screen, FBIOGET_FSCREENINFO, &layout))
        err(1, "%s", words[2]);

    int width = number(WIDTH_AT), height = number(HEIGHT_AT), bytes = mode.bits_per_pixel / 8;
    int left = ((int)mode.xres - width) / 2, top = ((int)mode.yres - height) / 2;
    size_t size = (size_t)layout.line_length * mode.yres;
    uint8_t *frame = calloc(size, 1);
    if (!frame) err(1, "no memory");
    for (int y = 0; left >= 0 && top >= 0 && y < height; y++) {
        const uint8_t *row = bmp + number(PIXELS_AT) + (height - 1 - y) * ((width + 3) & ~3);
        for (int x = 0; x < width; x++) {
            const uint8_t *colour = bmp + PALETTE_AT + 4 * row[x];
            uint32_t pixel = channel(colour[2], mode.red) | channel(colour[1], mode.green) |
                             channel(colour[0], mode.blue) | channel(255, mode.transp);
            memcpy(frame + (size_t)(top + y) * layout.line_length + (left + x) * bytes, &pixel, bytes);
        }
    }
    /* With no console on it, a graphics driver's framebuffer is not on show until its mode is set. */
    mode.activate = FB_ACTIVATE_NOW | FB_ACTIVATE_FORCE;
    ioctl(screen, FBIOPUT_VSCREENINFO, &mode);
    if (write(screen, frame, size) < 0) err(1, "%s", words[2]);
    return 0;
}
