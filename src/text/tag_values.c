#include "text/tag_values.h"

#include "base/geometry.h"

// One tag must not be able to make a text's bounds, or its glyphs, of any size.
#define LARGEST_SCALE 1000

static const char color_names[] =
    "aqua|black|blue|brown|cyan|darkblue|fuchsia|green|grey|lightblue|"
    "lime|magenta|maroon|navy|olive|orange|purple|red|silver|teal|"
    "white|yellow|";
static const uint32_t named_colors[] = {
    0x00FFFF, 0x000000, 0x0000FF, 0xA52A2A, 0x00FFFF, 0x0000A0, 0xFF00FF, 0x008000,
    0x808080, 0xADD8E6, 0x00FF00, 0xFF00FF, 0x800000, 0x000080, 0x808000, 0xFFA500,
    0x800080, 0xFF0000, 0xC0C0C0, 0x008080, 0xFFFFFF, 0xFFFF00,
};

// Where TextMeshPro's differ.
static const char other_names[] = "green|orange|purple|yellow|";
static const uint32_t other_colors[] = {0x00FF00, 0xFF8000, 0xA020F0, 0xFFEB04};

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

TnSlice tn_unquote(TnSlice value) {
    bool is_quoted = value.length >= 2 && (value.start[0] == '"' || value.start[0] == '\'') &&
                     value.start[value.length - 1] == value.start[0];
    return is_quoted ? (TnSlice){value.start + 1, value.length - 2} : value;
}

uint32_t tn_find_word(const char *words, TnSlice word) {
    uint32_t index = 0;
    for (; *words; words++, index++) {
        uint32_t length = 0;
        bool matches = true;
        for (; *words != '|'; words++, length++) {
            matches = matches && length < word.length && lower_case(word.start[length]) == *words;
        }
        if (matches && length == word.length) {
            break;
        }
    }
    return index;
}

// With `doubles`, each digit is written twice.
static bool parse_hexadecimal(TnSlice value, bool doubles, uint32_t *number) {
    *number = 0;
    for (uint32_t at = 1; at < value.length; at++) {
        int letter = lower_case(value.start[at]);
        bool is_decimal = letter >= '0' && letter <= '9';
        if (!is_decimal && (letter < 'a' || letter > 'f')) {
            return false;
        }
        uint32_t digit = (uint32_t)(is_decimal ? letter - '0' : letter - 'a' + 10);
        *number = doubles ? *number << 8 | digit * 17 : *number << 4 | digit;
    }
    return value.start[0] == '#';
}

bool tn_parse_color(TnSlice value, TnColorNames names, uint32_t *color) {
    uint32_t digits = value.length - 1, number;
    bool has_alpha = digits == 4 || digits == 8;
    if (!((has_alpha || digits == 3 || digits == 6) &&
          parse_hexadecimal(value, digits < 6, &number))) {
        uint32_t index = tn_find_word(color_names, value);
        if (index == sizeof named_colors / sizeof *named_colors) {
            return false;
        }
        uint32_t other = tn_find_word(other_names, value);
        bool differs = names == TN_COLOR_NAMES_TEXT_MESH_PRO &&
                       other < sizeof other_colors / sizeof *other_colors;
        number = differs ? other_colors[other] : named_colors[index];
        has_alpha = false;
    }
    *color = __builtin_bswap32(has_alpha ? number : number << 8 | 0xFF);
    return true;
}

bool tn_parse_alpha(TnSlice value, uint32_t *alpha) {
    return value.length == 3 && parse_hexadecimal(value, false, alpha);
}

static int sign_of(TnSlice value) {
    return !value.length ? 0 : (value.start[0] == '+') - (value.start[0] == '-');
}

bool tn_parse_length(TnSlice value, double font_size, TnTagLength *length) {
    int sign = sign_of(value);
    double number = 0, divisor = 0;
    uint32_t at = sign != 0, digits = 0;
    for (; at < value.length; at++) {
        if (value.start[at] >= '0' && value.start[at] <= '9') {
            number = number * 10 + (value.start[at] - '0');
            divisor *= 10;
            digits++;
        } else if (value.start[at] == '.' && divisor == 0) {
            divisor = 1;
        } else {
            break;
        }
    }
    const double units_per_em[] = {font_size, font_size, 100, 1};
    uint32_t unit = tn_find_word("|px|%|em|", tn_slice_from(value, at));
    if (!digits || unit == 4) {
        return false;
    }
    double ems = number / tn_max(divisor, 1) / units_per_em[unit];
    float amount = (float)tn_clamp(ems, 0, LARGEST_SCALE) * (sign < 0 ? -1.0F : 1);
    *length = unit == 2 ? (TnTagLength){.share = amount} : (TnTagLength){.ems = amount};
    return true;
}

bool tn_parse_size(TnSlice value, double font_size, float *scale) {
    TnTagLength length = {0};
    bool is_valid = tn_parse_length(value, font_size, &length);
    *scale = (float)tn_clamp((double)length.ems + length.share + (sign_of(value) != 0), 0,
                             LARGEST_SCALE);
    return is_valid;
}
