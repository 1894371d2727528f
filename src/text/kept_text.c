#include "text/kept_text.h"

#include <stdlib.h>
#include <string.h>

static bool are_equal(const double *one, const double *other, int count) {
    while (count > 0 && one[count - 1] == other[count - 1]) {
        count--;
    }
    return !count;
}

// Whether reading can go on after it with nothing but the text's own style. A <br> is longer than
// its one letter says.
static bool is_checkpoint(const TnKeptText *kept, const TnLetter *letter) {
    return kept->source.bytes[letter->offset] == '\n' &&
           !kept->letters.styles.items[letter->style].is_inside_tags;
}

uint32_t tn_kept_letters(TnKeptText *kept, const TnLetterSettings *settings, const TnString *string,
                         uint32_t closing) {
    const TnLetters *letters = &kept->letters;
    if (letters->all.capacity > 4 * string->length + 1024) {
        tn_kept_text_free(kept);
    }
    if (!are_equal(kept->settings.values, settings->values, sizeof *settings / sizeof(double))) {
        return 0;
    }
    uint32_t shared = tn_string_shared_length(&kept->source, string->bytes, string->length);
    if (shared == string->length && shared == kept->source.length) {
        return TN_ALL_KEPT;
    }
    shared = (uint32_t)tn_min(shared, tn_min(string->length, kept->source.length) - closing);
    uint32_t count = letters->all.count;
    while (count && (letters->all.items[count - 1].offset >= shared ||
                     !is_checkpoint(kept, &letters->all.items[count - 1]))) {
        count--;
    }
    return count;
}

bool tn_keep(TnKeptText *kept, const TnLetterSettings *settings, const TnString *string,
             uint32_t changed) {
    kept->settings = *settings;
    kept->unlimited.unchanged =
        changed < kept->unlimited.unchanged ? changed : kept->unlimited.unchanged;
    kept->limited.unchanged = changed < kept->limited.unchanged ? changed : kept->limited.unchanged;
    return tn_string_assign(&kept->source, string->bytes, string->length);
}

bool tn_copy_kept_lines(TnKeptText *kept, const TnText *text, double width, TnLines *copy) {
    bool ignores_width = text->horizontal_overflow == TN_HORIZONTAL_WRAP_MODE_OVERFLOW &&
                         !kept->letters.has_line_tags;
    width = ignores_width ? INFINITY : width;
    TnKeptLines *held = isinf(width) ? &kept->unlimited : &kept->limited;
    const double settings[4] = {width, text->horizontal_overflow, text->line_spacing,
                                text->paragraph_spacing};
    uint32_t unchanged = are_equal(held->settings, settings, 4) ? held->unchanged : 0;
    memcpy(held->settings, settings, sizeof settings);
    bool is_broken = unchanged == TN_ALL_KEPT ||
                     tn_break_lines(&held->lines, &kept->letters, text, width, unchanged);
    held->unchanged = is_broken ? TN_ALL_KEPT : 0;
    if (!is_broken || !TN_RESERVE(copy->all, held->lines.all.count)) {
        return false;
    }
    copy->all.count = held->lines.all.count;
    memcpy(copy->all.items, held->lines.all.items, copy->all.count * sizeof(TnLine));
    return true;
}

void tn_kept_text_free(TnKeptText *kept) {
    tn_letters_free(&kept->letters);
    free(kept->source.bytes);
    free(kept->unlimited.lines.all.items);
    free(kept->limited.lines.all.items);
    *kept = (TnKeptText){0};
}
