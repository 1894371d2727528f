// What text asks of the browser. web/text has the other side. A C program has none of it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A code point and what the Unicode rules say of it.
typedef struct TnMarkedCode {
    uint32_t code : 21;
    uint32_t level : 7;            // of bidirectional embedding; odd runs right to left
    uint32_t continues : 1;        // the grapheme cluster before it
    uint32_t starts_word : 1;      // in a script that is written without spaces
    uint32_t in_right_to_left : 1; // its paragraph's direction
    uint32_t joins : 1;            // it is drawn in one image with the code before it
} TnMarkedCode;

typedef enum TnBaseDirection {
    TN_LEFT_TO_RIGHT,   // "ltr"
    TN_RIGHT_TO_LEFT,   // "rtl"
    TN_BY_FIRST_STRONG, // "auto"
} TnBaseDirection;

// The low two bits of a variant are a TnFontStyle.
enum {
    TN_VARIANT_JAPANESE = 4,
    TN_VARIANT_COUNT = 8
};

// Where to draw a cluster in a strip of them. Lengths are in pixels, with y down.
typedef struct TnClusterImage {
    uint32_t id;
    float size, pen_x; // the pen is measured from its box's top-left
    int32_t pen_y;
    int32_t left, width, height; // its box, which starts at the strip's top
} TnClusterImage;

// A cluster is what the browser draws as one image: a grapheme cluster, or a word in a script that
// needs shaping. Its id is odd if it is in colour. Codes lie `stride` bytes apart.
typedef struct TnTextHost {
    // Marks one paragraph, and mirrors its brackets.
    void (*analyze)(TnMarkedCode *codes, uint32_t stride, uint32_t count, TnBaseDirection base);
    // Gives the cluster's id, and in ems an advance for each code. 0 where nothing can draw it.
    // It takes the forms that join it to the characters before and after it, which may be 0.
    uint32_t (*find_cluster)(const void *font, uint32_t variant, const TnMarkedCode *codes,
                             uint32_t stride, uint32_t count, float *advances, uint32_t before,
                             uint32_t after);
    float (*kern_clusters)(uint32_t left, uint32_t right);
    // Gives left, top, right and bottom in pixels from the pen, with y down.
    void (*measure_cluster)(uint32_t id, float size, int32_t box[4]);
    // Draws it into bytes of coverage, with the pen at an offset.
    void (*read_cluster)(uint32_t id, float size, float pen_x, int pen_y, int width, int height,
                         uint8_t *coverage);
    // Draws a strip of them into a region of the bound atlas.
    void (*upload_clusters)(const TnClusterImage *images, uint32_t count, int x, int y, int page,
                            int width, int height);
    // The font or sprite that a name in a node's rich text means, or NULL.
    void *(*find_asset)(const void *node, bool is_font, const char *name, uint32_t length);
    // Reads a CSS colour into RGBA bytes.
    bool (*find_color)(const char *name, uint32_t length, uint32_t *color);
} TnTextHost;
