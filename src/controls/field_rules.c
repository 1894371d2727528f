#include "controls/field_rules.h"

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

// In ASCII and Latin-1, one bit of a letter's last byte is its case.
static void capitalise(const Place *place, uint32_t code, char *last_byte) {
    bool has_case = is_ascii_letter(code) || (is_between(code, 0xC0, 0xFE) && code != 0xDF);
    if (has_case && place->before != '\'') {
        bool is_initial = !place->before || parts_words(place->before);
        *last_byte = (char)(is_initial ? *last_byte & ~0x20 : *last_byte | 0x20);
    }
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

void tn_field_filter(const TnInputField *field, const TnString *around, uint32_t from, uint32_t to,
                     TnString typed, TnString *accepted) {
    TnFieldRules rules = tn_field_rules(field);
    Place place = place_in(around, from, to);
    uint32_t limit = (uint32_t)tn_min(field->character_limit ? field->character_limit : INT32_MAX,
                                      TN_MAX_TEXT_LENGTH);
    for (uint32_t offset = 0; offset < typed.length && place.count < limit;) {
        const char *start = typed.bytes + offset, *cursor = start;
        uint32_t code = tn_utf8_next(&cursor, typed.bytes + typed.length);
        offset += (uint32_t)(cursor - start);
        if (!fits(rules, &place, code) ||
            !tn_string_append(accepted, start, (uint32_t)(cursor - start))) {
            continue;
        }
        if (rules.validation == TN_CHARACTER_VALIDATION_NAME) {
            capitalise(&place, code, &accepted->bytes[accepted->length - 1]);
        }
        note(&place, code);
        place.before = code;
    }
}
