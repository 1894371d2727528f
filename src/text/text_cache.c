#include "text/text_cache.h"

#include <stdlib.h>
#include <string.h>

static bool are_equal(const double *one, const double *other, int count) {
    while (count > 0 && one[count - 1] == other[count - 1]) {
        count--;
    }
    return !count;
}

// Whether reading can go on after it with nothing but the text's own style. A <br> is longer than
// its one glyph says.
static bool is_checkpoint(const TnCachedText *cached, const TnGlyph *glyph) {
    return cached->source.bytes[glyph->offset] == '\n' &&
           !cached->glyphs.styles.items[glyph->style].is_inside_tags;
}

uint32_t tn_cached_glyph_count(TnCachedText *cached, const TnGlyphSettings *settings,
                               const TnString *string, uint32_t closing) {
    const TnGlyphs *glyphs = &cached->glyphs;
    if (glyphs->all.capacity > 4 * string->length + 1024) {
        tn_cached_text_free(cached);
    }
    if (!are_equal(cached->settings.values, settings->values, sizeof *settings / sizeof(double))) {
        return 0;
    }
    uint32_t shared = tn_string_shared_length(&cached->source, string->bytes, string->length);
    if (shared == string->length && shared == cached->source.length) {
        return TN_ALL_CACHED;
    }
    shared = (uint32_t)tn_min(shared, tn_min(string->length, cached->source.length) - closing);
    uint32_t count = glyphs->all.count;
    while (count && (glyphs->all.items[count - 1].offset >= shared ||
                     !is_checkpoint(cached, &glyphs->all.items[count - 1]))) {
        count--;
    }
    return count;
}

bool tn_cache_text(TnCachedText *cached, const TnGlyphSettings *settings, const TnString *string,
                   uint32_t changed) {
    cached->settings = *settings;
    cached->unlimited.unchanged =
        changed < cached->unlimited.unchanged ? changed : cached->unlimited.unchanged;
    cached->limited.unchanged =
        changed < cached->limited.unchanged ? changed : cached->limited.unchanged;
    return tn_string_assign(&cached->source, string->bytes, string->length);
}

bool tn_copy_cached_lines(TnCachedText *cached, const TnText *text, double width, TnLines *copy) {
    bool ignores_width = text->horizontal_overflow == TN_HORIZONTAL_WRAP_MODE_OVERFLOW &&
                         !cached->glyphs.has_line_tags;
    width = ignores_width ? INFINITY : width;
    TnCachedLines *held = isinf(width) ? &cached->unlimited : &cached->limited;
    const double settings[4] = {width, text->horizontal_overflow, text->line_spacing,
                                text->paragraph_spacing};
    uint32_t unchanged = are_equal(held->settings, settings, 4) ? held->unchanged : 0;
    memcpy(held->settings, settings, sizeof settings);
    bool is_broken = unchanged == TN_ALL_CACHED ||
                     tn_break_lines(&held->lines, &cached->glyphs, text, width, unchanged);
    held->unchanged = is_broken ? TN_ALL_CACHED : 0;
    if (!is_broken || !TN_RESERVE(copy->all, held->lines.all.count)) {
        return false;
    }
    copy->all.count = held->lines.all.count;
    memcpy(copy->all.items, held->lines.all.items, copy->all.count * sizeof(TnLine));
    return true;
}

void tn_cached_text_free(TnCachedText *cached) {
    tn_glyphs_free(&cached->glyphs);
    free(cached->source.bytes);
    free(cached->unlimited.lines.all.items);
    free(cached->limited.lines.all.items);
    *cached = (TnCachedText){0};
}
