#include "text/characters.h"

// Each list has the first and the last code point of each range, in order.
#define IS_IN(code, ...)                                                                           \
    static const uint32_t bounds[] = {__VA_ARGS__};                                                \
    return is_in(code, bounds, sizeof bounds / sizeof *bounds)

static bool is_in(uint32_t code, const uint32_t *bounds, uint32_t count) {
    for (uint32_t index = 0; index < count && code >= bounds[index]; index += 2) {
        if (code <= bounds[index + 1]) {
            return true;
        }
    }
    return false;
}

bool tn_is_line_end(uint32_t code) {
    return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

bool tn_is_breaking_space(uint32_t code) {
    IS_IN(code, '\t', '\t', ' ', ' ', 0x2000, 0x2006, 0x2008, 0x200A, 0x3000, 0x3000);
}

bool tn_is_invisible(uint32_t code) {
    IS_IN(code, 0, 0x1F, 0x7F, 0x9F, 0xAD, 0xAD, 0x61C, 0x61C, 0x200B, 0x200F, 0x202A, 0x202E,
          0x2060, 0x2069, 0xFE00, 0xFE0F, 0xFEFF, 0xFEFF, 0xE0000, 0xE01EF);
}

bool tn_is_wide(uint32_t code) {
    IS_IN(code, 0x1100, 0x115F, 0x2600, 0x27BF, 0x2B50, 0x2B55, 0x2E80, 0xA4CF, 0xAC00, 0xD7A3,
          0xF900, 0xFAFF, 0xFE30, 0xFE4F, 0xFF01, 0xFFEF, TN_OBJECT, TN_OBJECT, 0x1F000, 0x3FFFF);
}

bool tn_is_kana(uint32_t code) {
    return code >= 0x3041 && code <= 0x30FA;
}

bool tn_needs_shaping(uint32_t code) {
    IS_IN(code, 0x590, 0x109F, 0x1700, 0x1C7F, 0xA800, 0xABFF, 0xFB1D, 0xFDFF, 0xFE70, 0xFEFC,
          0x10800, 0x11FFF, 0x1E800, 0x1EFFF);
}

bool tn_needs_analysis(uint32_t code) {
    IS_IN(code, 0x300, 0x36F, 0x483, 0x489, 0x590, 0x1DFF, 0x200C, 0x200F, 0x202A, 0x202E, 0x2067,
          0x2067, 0x20D0, 0x20FF, 0x2DE0, 0x2DFF, 0x302A, 0x302F, 0x3099, 0x309A, 0xA66F, 0xABFF,
          0xD7B0, 0xD7FF, 0xFB1D, 0xFEFC, 0xFF9E, 0xFF9F, 0x10000, 0x1F1FF, 0x1F3FB, 0x1F3FF,
          0xE0000, 0xE01EF);
}

// The first and last capital of a range, and how far on their small letters lie. At a distance of
// 1, the two take turns. The last three hold in one direction, since an earlier range comes first.
static const struct {
    uint16_t first, last;
    int16_t distance;
} capitals[] = {
    {'A', 'Z', 32},      {0xC0, 0xD6, 32},     {0xD8, 0xDE, 32},   {0x100, 0x12E, 1},
    {0x132, 0x136, 1},   {0x139, 0x147, 1},    {0x14A, 0x176, 1},  {0x178, 0x178, -121},
    {0x179, 0x17D, 1},   {0x18F, 0x18F, 202},  {0x1A0, 0x1A4, 1},  {0x1AF, 0x1AF, 1},
    {0x1CD, 0x1DB, 1},   {0x1F8, 0x21E, 1},    {0x386, 0x386, 38}, {0x388, 0x38A, 37},
    {0x38C, 0x38C, 64},  {0x38E, 0x38F, 63},   {0x391, 0x3A1, 32}, {0x3A3, 0x3AB, 32},
    {0x400, 0x40F, 80},  {0x410, 0x42F, 32},   {0x460, 0x480, 1},  {0x48A, 0x4BE, 1},
    {0x4C1, 0x4CD, 1},   {0x4D0, 0x52E, 1},    {0x531, 0x556, 48}, {0x1E00, 0x1E94, 1},
    {0x1EA0, 0x1EFE, 1}, {0xFF21, 0xFF3A, 32}, {'I', 'I', 232},    {0x130, 0x130, -199},
    {0x3A3, 0x3A3, 31},
};

uint32_t tn_change_case(uint32_t code, bool to_upper) {
    const uint32_t count = code < 0x80 ? 1 : sizeof capitals / sizeof *capitals;
    for (uint32_t index = 0; index < count; index++) {
        const uint32_t distance = (uint32_t)capitals[index].distance;
        const uint32_t capital = to_upper ? code - distance : code, first = capitals[index].first;
        if (capital >= first && capital <= capitals[index].last &&
            (distance != 1 || (capital - first) % 2 == 0)) {
            return to_upper ? capital : code + distance;
        }
    }
    return code;
}
