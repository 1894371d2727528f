// Compiles the two stb libraries.
#include <stdlib.h>

#define STBRP_ASSERT(condition) ((void)0)
#define STBTT_assert(condition) ((void)0)
#define STBTT_malloc(size, user) ((void)(user), tn_stb_allocate(size))
#define STBTT_free(block, user) ((void)(user), free(block))
#define STB_RECT_PACK_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include "assets/stb.h"

static _Thread_local uint32_t failures;

void *tn_stb_allocate(size_t size) {
    // It looks one vertex past a glyph whose last contour is a single point.
    void *block = malloc(size + 16);
    failures += !block;
    return block;
}

uint32_t tn_stb_failures(void) {
    return failures;
}

// The keys of a CFF dictionary that hold offsets.
enum {
    CHAR_STRINGS = 17,
    PRIVATE = 18,
    SUBROUTINES = 19,
    FONT_DICTS = 0x100 | 36,
    FONT_SELECT = 0x100 | 37,
};

// Where the INDEX at an offset ends. Past the table if it does not lie inside.
static uint32_t index_end(TnBytes cff, uint32_t at) {
    uint32_t count = tn_read16(cff, at), width = tn_read8(cff, at + 2);
    if (at > cff.size || (count && (width < 1 || width > 4))) {
        return UINT32_MAX;
    }
    if (!count) {
        return at + 2;
    }
    uint32_t last = at + 3 + count * width, length = tn_read32(cff, last) >> (32 - width * 8);
    return length && length <= cff.size ? last + width + length - 1 : UINT32_MAX;
}

static uint32_t value_of(stbtt__buf dictionary, int key, int index) {
    stbtt_uint32 values[2] = {0};
    stbtt__dict_get_ints(&dictionary, key, 2, values);
    return values[index];
}

// stbtt_InitFont takes the table to be 512 MB long. These are the offsets that it follows.
static bool cff_is_whole(TnBytes cff) {
    uint32_t tops = index_end(cff, tn_read8(cff, 2)), strings = index_end(cff, tops);
    if (index_end(cff, index_end(cff, strings)) > cff.size) {
        return false;
    }
    stbtt__buf table = stbtt__new_buf(cff.start, cff.size);
    stbtt__buf top = stbtt__cff_index_get(stbtt__buf_range(&table, tops, strings - tops), 0);
    uint32_t size = value_of(top, PRIVATE, 0), at = value_of(top, PRIVATE, 1);
    if (at > cff.size || size > cff.size - at) {
        return false;
    }
    uint32_t subroutines = value_of(stbtt__buf_range(&table, at, size), SUBROUTINES, 0);
    uint32_t dicts = value_of(top, FONT_DICTS, 0);
    return (!subroutines || index_end(cff, at + subroutines) <= cff.size) &&
           (!dicts || index_end(cff, dicts) <= cff.size) &&
           value_of(top, FONT_SELECT, 0) < cff.size &&
           index_end(cff, value_of(top, CHAR_STRINGS, 0)) <= cff.size;
}

bool tn_stb_open_font(stbtt_fontinfo *info, const uint8_t *file, uint32_t start, TnBytes cff) {
    if ((cff.start && !cff_is_whole(cff)) || !stbtt_InitFont(info, file, (int)start)) {
        return false;
    }
    if (info->cff.size) {
        info->cff.size = (int)cff.size;
    }
    if (info->cff.size && info->fdselect.size) {
        info->fdselect.size = (int)(cff.start + cff.size - info->fdselect.data);
    }
    return true;
}
