// What the core asks of the JavaScript around it. In a C program every member is NULL.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A grapheme cluster that the browser draws because the font lacks it.
typedef struct TnCluster {
    uint32_t id;
    uint32_t byte_length;
    uint32_t is_colored;
    float advance; // in ems
} TnCluster;

typedef struct TnHost {
    // A node, texture, sprite or font is about to be freed.
    void (*forget)(const void *object);
    // Fills the bound 2D texture from the image behind a texture that has no pixels in C.
    void (*upload_texture)(const void *texture);
    // Describes the cluster that the text starts with. False where nothing can draw it.
    bool (*find_cluster)(const char *text, uint32_t length, TnCluster *cluster);
    // Gives left, top, right and bottom in pixels from the pen, with y down.
    void (*measure_cluster)(uint32_t id, float size, int32_t box[4]);
    // Draws it into a region of the bound texture array, with the pen at an offset in that region.
    void (*upload_cluster)(uint32_t id, float size, int pen_x, int pen_y, int x, int y, int page,
                           int width, int height);
    // The alpha of a texel of such a texture, from 0 to 255, with y down. -1 if it is unknown.
    int (*read_alpha)(const void *texture, int x, int y);
    void (*copy_listeners)(const void *from_node, const void *to_node);
    // Runs the user's raycast filter. The point is in the node's space.
    bool (*passes_filter)(const void *node, double x, double y);
    void (*tween_ended)(uint32_t tag, bool is_complete);
} TnHost;
