#include "text/typesetter.h"

#include "text/markup.h"
#include "text/shaping.h"

#include <stdlib.h>

enum {
    // Up to this many bytes, shaping again costs less than a kept copy's cache misses.
    LONGEST_SHORT = 32
};

static void free_letters(TnLetters *letters) {
    free(letters->all.items);
    free(letters->styles.items);
    *letters = (TnLetters){0};
}

static bool read_and_shape(TnLetters *letters, TnAssets *assets, const TnNode *node,
                           const TnText *text) {
    const TnString *string = &text->text;
    uint32_t most = string->length > LONGEST_SHORT ? tn_utf8_count(string->bytes, string->length)
                                                   : string->length;
    if (!TN_RESERVE(letters->all, most + 1) || !TN_RESERVE(letters->styles, 1)) {
        return false;
    }
    letters->all.count = letters->codes = 0;
    letters->styles.count = 1;
    letters->styles.items[0] = (TnTextStyle){
        .font = text->font ? text->font : assets->default_font,
        .scale = 1,
        .color = UINT32_MAX,
        .font_style = text->font_style,
    };
    // What a player types is never markup.
    if (string->length && (!text->support_rich_text || (node->extras && node->extras->field))) {
        tn_letters_read(letters, string->bytes, 0, string->length);
    } else if (string->length && !tn_markup_read(letters, node, text)) {
        return false;
    }
    tn_shape(letters, text);
    return true;
}

static TN_APART TnLetters *kept_letters(TnTypesetter *typesetter, TnAssets *assets,
                                        const TnNode *node, TnText *text) {
    typesetter->kept =
        typesetter->kept ? typesetter->kept : calloc(TN_KEPT_TEXTS, sizeof(TnLetters));
    if (!typesetter->kept) {
        return NULL;
    }
    // A text keeps its slot while it changes, so one that grows fills no other.
    if (!text->slot) {
        text->slot = (uint8_t)(1 + typesetter->next_slot++ % TN_KEPT_TEXTS);
    }
    TnLetters *letters = &typesetter->kept[text->slot - 1];
    if (text->shaping && letters->stamp == text->shaping && letters->epoch == assets->text_epoch) {
        return letters;
    }
    if (letters->all.capacity > 4 * text->text.length + 1024) {
        free_letters(letters);
    }
    bool is_read = read_and_shape(letters, assets, node, text);
    letters->stamp = text->shaping = is_read ? ++typesetter->latest_stamp : 0;
    letters->epoch = assets->text_epoch;
    return is_read ? letters : NULL;
}

TnLetters *tn_letters_of(TnTypesetter *typesetter, TnAssets *assets, const TnNode *node,
                         TnText *text) {
    if (text->text.length > LONGEST_SHORT) {
        return kept_letters(typesetter, assets, node, text);
    }
    TnLetters *letters = &typesetter->latest_short;
    return read_and_shape(letters, assets, node, text) ? letters : NULL;
}

void tn_typesetter_free(TnTypesetter *typesetter) {
    free_letters(&typesetter->latest_short);
    for (int slot = 0; typesetter->kept && slot < TN_KEPT_TEXTS; slot++) {
        free_letters(&typesetter->kept[slot]);
    }
    free(typesetter->kept);
    free(typesetter->lines.all.items);
    free(typesetter->lines.order.items);
}
