// Compiles the two stb libraries, with the guards that need stb_truetype's private functions.
#include <math.h>
#include <stdlib.h>
#include <string.h>

// The context that stb_truetype hands to its allocator. NULL stands for the heap alone.
typedef struct Arena {
    char *start, *next, *end;
} Arena;

static void *allocate_in(Arena *arena, size_t size);
static void free_in(const Arena *arena, void *block);

// Rectangles are packed one at a time, so there is nothing to sort.
#define STBRP_SORT(items, count, size, compare) ((void)(compare))
#define STBRP_ASSERT(condition) ((void)0)
#define STBTT_assert(condition) ((void)0)
#define STBTT_malloc(size, arena) allocate_in(arena, size)
#define STBTT_free(block, arena) free_in(arena, block)
// It multiplies the parts of a composite glyph by their matrix, and then again by that matrix's
// scale, which is the only square root in that function.
#define STBTT_sqrt(x) (strcmp(__func__, "stbtt__GetGlyphShapeTT") == 0 ? 1 : sqrt(x))
#define STBTT_pow(x, y) pow(x, y)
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

static void *allocate_in(Arena *arena, size_t size) {
    if (!arena || size > (size_t)(arena->end - arena->next)) {
        return tn_stb_allocate(size);
    }
    arena->next += size;
    return arena->next - size;
}

static void free_in(const Arena *arena, void *block) {
    if (!arena || (uintptr_t)block < (uintptr_t)arena->start ||
        (uintptr_t)block >= (uintptr_t)arena->end) {
        free(block);
    }
}

// The rasteriser allocates its edges and then, for a wide bitmap, a scanline that it never checks.
// So it is given an arena with just the room for those two.
void tn_stb_rasterize(stbtt__bitmap *bitmap, stbtt_vertex *vertices, int count, float scale,
                      float shift_x, int top) {
    int *lengths = NULL, contours = 0;
    stbtt__point *points =
        stbtt_FlattenCurves(vertices, count, 0.1F / scale, &lengths, &contours, NULL);
    if (!points) {
        return;
    }
    size_t size = sizeof(stbtt__edge) + ((size_t)bitmap->w * 2 + 1) * sizeof(float);
    for (int contour = 0; contour < contours; contour++) {
        size += (size_t)lengths[contour] * sizeof(stbtt__edge);
    }
    char *block = tn_stb_allocate(size);
    if (block) {
        stbtt__rasterize(bitmap, points, lengths, contours, scale, scale, shift_x, 0, 0, top, true,
                         &(Arena){block, block, block + size});
    }
    free(block);
    free(lengths);
    free(points);
}

// The INDEXes that a CFF table begins with.
enum {
    NAMES,
    TOP_DICTS,
    STRINGS,
    GLOBAL_SUBROUTINES,
    INDEX_COUNT
};

// Keys of its top dictionary.
enum {
    CHAR_STRINGS = 17,
    CHAR_STRING_TYPE = 0x100 | 6,
    FONT_DICTS = 0x100 | 36,
    FONT_SELECT = 0x100 | 37,
};

static int value_of(stbtt__buf dictionary, int key, uint32_t usual) {
    stbtt__dict_get_ints(&dictionary, key, 1, &usual);
    return (int)usual;
}

static stbtt__buf index_at(stbtt__buf table, int offset) {
    stbtt__buf_seek(&table, offset ? offset : table.size);
    return stbtt__cff_get_index(&table);
}

bool tn_stb_open_cff(stbtt_fontinfo *info, TnBytes cff) {
    stbtt__buf table = info->cff = stbtt__new_buf(cff.start, cff.size);
    stbtt__buf indices[INDEX_COUNT];
    stbtt__buf_seek(&table, (int)tn_read8(cff, 2));
    for (int index = 0; index < INDEX_COUNT; index++) {
        indices[index] = stbtt__cff_get_index(&table);
    }
    stbtt__buf top = stbtt__cff_index_get(indices[TOP_DICTS], 0);
    int select = value_of(top, FONT_SELECT, 0);
    info->gsubrs = indices[GLOBAL_SUBROUTINES];
    info->subrs = stbtt__get_subrs(table, top);
    info->charstrings = index_at(table, value_of(top, CHAR_STRINGS, 0));
    info->fontdicts = index_at(table, value_of(top, FONT_DICTS, 0));
    info->fdselect =
        stbtt__buf_range(&table, select, info->fontdicts.size ? table.size - select : 0);
    int last = stbtt__cff_index_count(&info->charstrings) - 1;
    return value_of(top, CHAR_STRING_TYPE, 2) == 2 && last >= 0 &&
           stbtt__cff_index_get(info->charstrings, last).size;
}

// The operators of a charstring that decide what is read next.
enum {
    HSTEM = 1,
    VSTEM = 3,
    VMOVETO = 4,
    CALLSUBR = 10,
    RETURN = 11,
    ESCAPE = 12,
    ENDCHAR = 14,
    HSTEMHM = 18,
    HINTMASK = 19,
    CNTRMASK = 20,
    RMOVETO = 21,
    HMOVETO = 22,
    VSTEMHM = 23,
    SHORT_NUMBER = 28,
    CALLGSUBR = 29,
    FIRST_NUMBER = 32,
    FIXED_NUMBER = 255,

    STEMS = 1 << HSTEM | 1 << VSTEM | 1 << HSTEMHM | 1 << VSTEMHM,
    MASKS = 1 << HINTMASK | 1 << CNTRMASK,
    MOVES = 1 << RMOVETO | 1 << HMOVETO | 1 << VMOVETO,

    MOST_OPERANDS = 48,
    MOST_CALLERS = 10,
    MOST_STEPS = 1 << 16, // as many as the longest charstring that calls nothing
};

static int take_number(stbtt__buf *code) {
    if (stbtt__buf_peek8(code) != FIXED_NUMBER) {
        return (int16_t)stbtt__cff_int(code);
    }
    code->cursor++;
    return (int)((float)(int32_t)stbtt__buf_get32(code) / 0x10000);
}

// This must take the same way through the subroutines as stbtt__run_charstring.
bool tn_stb_charstring_ends(const stbtt_fontinfo *info, int glyph) {
    stbtt__buf locals = info->fdselect.size ? stbtt__cid_get_glyph_subrs(info, glyph) : info->subrs;
    stbtt__buf calls[MOST_CALLERS + 1], *code = calls;
    *code = stbtt__cff_index_get(info->charstrings, glyph);
    int operands[MOST_OPERANDS], count = 0, stems = 0, declares_stems = STEMS | MASKS;
    for (int step = 0; step < MOST_STEPS && code->cursor < code->size; step++) {
        int byte = stbtt__buf_peek8(code);
        if ((byte >= FIRST_NUMBER || byte == SHORT_NUMBER) && count < MOST_OPERANDS) {
            operands[count++] = take_number(code);
            continue;
        }
        code->cursor++;
        if (byte == ENDCHAR || byte >= FIRST_NUMBER) {
            return byte == ENDCHAR;
        }
        if ((byte == CALLSUBR || byte == CALLGSUBR) && count && code < calls + MOST_CALLERS) {
            *++code = stbtt__get_subr(byte == CALLSUBR ? locals : info->gsubrs, operands[--count]);
        } else if (byte == RETURN && code > calls) {
            code--;
        } else {
            uint32_t bit = 1U << byte;
            stems += bit & declares_stems ? count / 2 : 0;
            declares_stems = bit & (MASKS | MOVES) ? STEMS : declares_stems;
            stbtt__buf_skip(code, bit & MASKS ? (stems + 7) / 8 : byte == ESCAPE);
            count = 0;
        }
    }
    return false;
}

int tn_stb_glyph_shape(const stbtt_fontinfo *info, int glyph, stbtt_vertex **vertices) {
    if (!info->cff.size) {
        return stbtt__GetGlyphShapeTT(info, glyph, vertices);
    }
    int count = stbtt__GetGlyphInfoT2(info, glyph, NULL, NULL, NULL, NULL);
    stbtt__csctx pen = {.pvertices = tn_stb_allocate(sizeof(stbtt_vertex) * (size_t)count)};
    *vertices = pen.pvertices;
    return count && *vertices && stbtt__run_charstring(info, glyph, &pen) ? count : 0;
}
