// What the core asks of the JavaScript around it. Any member may be NULL.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct TnHost {
    // A node, texture, sprite or font is about to be freed.
    void (*forget)(const void *object);
    // Fills the bound 2D texture from the image behind a texture that has no pixels in C.
    void (*upload_texture)(const void *texture);
    // The alpha of a texel of such a texture, from 0 to 255, with y down. -1 if it is unknown.
    int (*read_alpha)(const void *texture, int x, int y);
    void (*copy_listeners)(const void *from_node, const void *to_node);
    // A reference to the TnPicture for an image's src, or NULL.
    void *(*find_picture)(const void *node, const char *src, uint32_t length);
    // A reference to a sprite that shows a vector sprite at this many pixels, or NULL.
    void *(*rasterize)(const void *texture, const double rect[4], const double trim[4],
                       double width, double height);
} TnHost;
