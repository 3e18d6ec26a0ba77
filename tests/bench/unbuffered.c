/* SDL's disk driver writes through stdio, which holds every other buffer of sound back until the next.
   A sound card does not. Preloaded, this has each one written as it is mixed. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

FILE *fopen64(const char *path, const char *mode) {
    FILE *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen64");
    FILE *file = real(path, mode);
    const char *sound = getenv("SDL_DISKAUDIOFILE");
    if (file && sound && !strcmp(path, sound)) setvbuf(file, NULL, _IONBF, 0);
    return file;
}

FILE *fopen(const char *path, const char *mode) { return fopen64(path, mode); }
