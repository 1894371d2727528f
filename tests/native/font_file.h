#pragma once

#include "assets/font_bytes.h"
#include "check.h"

// Valid until the next call.
static inline TnBytes read_font_file(const char *path) {
    static uint8_t bytes[1 << 20];
    FILE *file = fopen(path, "rb");
    CHECK(file);
    uint32_t size = (uint32_t)fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return (TnBytes){bytes, size};
}
