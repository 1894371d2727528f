#include "fields/field_rules.h"

#include "text/characters.h"

#include <stdlib.h>
#include <string.h>

// By TnContentType.
static const uint8_t presets[TN_CONTENT_TYPE_CUSTOM + 1][3] = {
    [TN_CONTENT_TYPE_AUTOCORRECTED] = {TN_INPUT_TYPE_AUTO_CORRECT},
    [TN_CONTENT_TYPE_INTEGER_NUMBER] = {0, TN_CHARACTER_VALIDATION_INTEGER,
                                        TN_KEYBOARD_TYPE_NUMBER_PAD},
    [TN_CONTENT_TYPE_DECIMAL_NUMBER] = {0, TN_CHARACTER_VALIDATION_DECIMAL,
                                        TN_KEYBOARD_TYPE_DECIMAL_PAD},
    [TN_CONTENT_TYPE_ALPHANUMERIC] = {0, TN_CHARACTER_VALIDATION_ALPHANUMERIC,
                                      TN_KEYBOARD_TYPE_ASCII_CAPABLE},
    [TN_CONTENT_TYPE_NAME] = {0, TN_CHARACTER_VALIDATION_NAME, TN_KEYBOARD_TYPE_NAME_PHONE_PAD},
    [TN_CONTENT_TYPE_EMAIL_ADDRESS] = {0, TN_CHARACTER_VALIDATION_EMAIL_ADDRESS,
                                       TN_KEYBOARD_TYPE_EMAIL_ADDRESS},
    [TN_CONTENT_TYPE_PASSWORD] = {TN_INPUT_TYPE_PASSWORD},
    [TN_CONTENT_TYPE_PIN] = {TN_INPUT_TYPE_PASSWORD, TN_CHARACTER_VALIDATION_INTEGER,
                             TN_KEYBOARD_TYPE_NUMBER_PAD},
};

TnFieldRules tn_field_rules(const TnInputField *field) {
    const uint8_t *preset = presets[field->content_type];
    bool is_password =
        preset[0] == TN_INPUT_TYPE_PASSWORD || field->input_type == TN_INPUT_TYPE_PASSWORD;
    bool may_wrap = !is_password && !preset[1];
    return (TnFieldRules){
        may_wrap ? field->line_type : TN_LINE_TYPE_SINGLE_LINE,
        is_password ? TN_INPUT_TYPE_PASSWORD : field->input_type | preset[0],
        field->character_validation ? field->character_validation : preset[1],
        field->keyboard_type ? field->keyboard_type : preset[2],
    };
}

// What is known of the text round the place where a character is to go.
typedef struct Place {
    uint32_t before, after; // 0 at either end
    uint32_t count;
    bool has_point, has_at, has_apostrophe;
} Place;

static void note(Place *place, uint32_t code) {
    place->count++;
    place->has_point |= code == '.' || code == ',';
    place->has_at |= code == '@';
    place->has_apostrophe |= code == '\'';
}

static bool is_between(uint32_t code, uint32_t first, uint32_t last) {
    return code >= first && code <= last;
}

static bool is_ascii_letter(uint32_t code) {
    return is_between(code | 0x20, 'a', 'z');
}

// Beyond ASCII, all but the blocks of punctuation, symbols and emoji.
static bool is_letter(uint32_t code) {
    return is_ascii_letter(code) ||
           (code >= 0xC0 && code != 0xD7 && code != 0xF7 && !is_between(code, 0x2000, 0x3004) &&
            !is_between(code, 0x3008, 0x3020) && !is_between(code, 0xFE00, 0xFE6F) &&
            !is_between(code, 0xFF00, 0xFF20) && !is_between(code, 0x1F000, 0x1FFFF));
}

static bool parts_words(uint32_t code) {
    return code == ' ' || code == '\'' || code == '-';
}

static bool fits_name(const Place *place, uint32_t code) {
    return is_letter(code) ||
           (parts_words(code) && place->before && !parts_words(place->before) &&
            !parts_words(place->after) && !(code == '\'' && place->has_apostrophe));
}

static bool fits_address(const Place *place, uint32_t code) {
    if (code == '.') {
        return place->before != '.' && place->after != '.';
    }
    return code == '@' ? !place->has_at : code < 0x80 && strchr("!#$%&'*+-/=?^_`{|}~", (int)code);
}

static bool fits(TnFieldRules rules, const Place *place, uint32_t code) {
    bool is_digit = is_between(code, '0', '9');
    if (code < ' ' || code == 0x7F) {
        return (code == '\n' || code == '\t') && rules.line_type && !rules.validation;
    }
    switch (rules.validation) {
    case TN_CHARACTER_VALIDATION_INTEGER:
    case TN_CHARACTER_VALIDATION_DECIMAL:
        return place->after != '-' && (is_digit || (code == '-' && !place->before) ||
                                       ((code == '.' || code == ',') && !place->has_point &&
                                        rules.validation == TN_CHARACTER_VALIDATION_DECIMAL));
    case TN_CHARACTER_VALIDATION_ALPHANUMERIC:
        return is_digit || is_ascii_letter(code);
    case TN_CHARACTER_VALIDATION_NAME:
        return fits_name(place, code);
    case TN_CHARACTER_VALIDATION_EMAIL_ADDRESS:
        return is_digit || is_ascii_letter(code) || fits_address(place, code);
    default:
        return true;
    }
}

static uint32_t capitalised(const Place *place, uint32_t code) {
    bool is_initial = !place->before || parts_words(place->before);
    return place->before == '\'' ? code : tn_change_case(code, is_initial);
}

static Place place_in(const TnString *text, uint32_t from, uint32_t to) {
    Place place = {0};
    for (uint32_t offset = 0; offset < text->length;) {
        const char *cursor = text->bytes + offset;
        uint32_t code = tn_utf8_next(&cursor, text->bytes + text->length);
        if (offset < from || offset >= to) {
            note(&place, code);
        }
        place.before = offset < from ? code : place.before;
        place.after = offset == to ? code : place.after;
        offset = (uint32_t)(cursor - text->bytes);
    }
    return place;
}

// What a line break or a tab becomes, or 0. On one line it must still keep two words apart.
static uint32_t blank_for(TnFieldRules rules, uint32_t code, const char *rest, const char *end) {
    if (code == '\r' && rest < end && *rest == '\n') {
        return 0;
    }
    if (rules.line_type && !rules.validation) {
        return code == '\t' ? code : '\n';
    }
    return ' ';
}

// `next` did not fit. If it continues a cluster, that cluster goes too, as far back as `start`.
static void drop_cut_cluster(const TnTextHost *host, TnString *accepted, uint32_t start,
                             uint32_t next) {
    const char *cursor = accepted->bytes + start, *end = accepted->bytes + accepted->length;
    TnMarkedCode *marks = malloc((accepted->length - start + 1) * sizeof *marks);
    uint32_t count = 0;
    if (!marks) {
        return;
    }
    while (cursor < end) {
        marks[count++] = (TnMarkedCode){.code = tn_utf8_next(&cursor, end)};
    }
    marks[count] = (TnMarkedCode){.code = next};
    host->analyze(marks, sizeof *marks, count + 1, TN_LEFT_TO_RIGHT);
    for (; count && marks[count].continues; count--) {
        while ((accepted->bytes[--accepted->length] & 0xC0) == 0x80) {
        }
    }
    accepted->bytes[accepted->length] = 0;
    free(marks);
}

void tn_field_filter(const TnControls *controls, const TnInputField *field, const TnString *around,
                     uint32_t from, uint32_t to, TnString typed, TnString *accepted) {
    const TnTextHost *host = controls->layout->graphics->assets->text_host;
    TnFieldRules rules = tn_field_rules(field);
    Place place = place_in(around, from, to);
    uint32_t limit = (uint32_t)tn_min(field->character_limit ? field->character_limit : INT32_MAX,
                                      TN_MAX_TEXT_LENGTH);
    const uint32_t start = accepted->length;
    while (!rules.line_type && typed.length &&
           (typed.bytes[typed.length - 1] == '\n' || typed.bytes[typed.length - 1] == '\r')) {
        typed.length--;
    }
    for (uint32_t offset = 0; offset < typed.length;) {
        const char *cursor = typed.bytes + offset, *end = typed.bytes + typed.length;
        uint32_t code = tn_utf8_next(&cursor, end);
        offset = (uint32_t)(cursor - typed.bytes);
        if (place.count >= limit) {
            if (host && accepted->length > start) {
                drop_cut_cluster(host, accepted, start, code);
            }
            return;
        }
        if (code == '\t' || tn_is_line_end(code)) {
            code = blank_for(rules, code, cursor, end);
        } else if (rules.validation == TN_CHARACTER_VALIDATION_NAME) {
            code = capitalised(&place, code);
        }
        if (fits(rules, &place, code) && tn_string_append_code(accepted, code)) {
            note(&place, code);
            place.before = code;
        }
    }
}
