#include "text/letters.h"

#include "base/utf8.h"

#include <stdlib.h>

void tn_letters_read(TnLetters *letters, const char *text, uint32_t offset, uint32_t length) {
    const char *cursor = text + offset, *end = cursor + length;
    TnLetter *next = letters->all.items + letters->all.count;
    const uint32_t style = letters->styles.count - 1;
    uint32_t codes = 0;
    while (cursor < end) {
        next->offset = (uint32_t)(cursor - text);
        next->style = style;
        uint32_t code = tn_utf8_next(&cursor, end);
        next++->mark = (TnMarkedCode){.code = code};
        codes |= code;
    }
    letters->codes |= codes;
    letters->all.count = (uint32_t)(next - letters->all.items);
}

uint32_t tn_letters_shown(const TnLetters *letters, int32_t characters) {
    uint32_t index = characters < 0 ? letters->all.count : 0;
    while (index < letters->all.count &&
           (!tn_starts_character(&letters->all.items[index]) || characters-- > 0)) {
        index++;
    }
    return index;
}

void tn_letters_free(TnLetters *letters) {
    free(letters->all.items);
    free(letters->styles.items);
}
