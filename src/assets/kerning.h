// Pair kerning. stb_truetype has its own, but skips GPOS extension lookups and trusts its input.
#pragma once

#include "assets/font_bytes.h"

enum {
    TN_MOST_KERNING_LOOKUPS = 16
};

typedef struct TnKerningTables {
    TnBytes lookup_list, old_table;
    uint16_t lookups[TN_MOST_KERNING_LOOKUPS]; // those of the kern feature
    uint32_t lookup_count;
} TnKerningTables;

// Either table may be empty.
void tn_kerning_open(TnKerningTables *tables, TnBytes gpos, TnBytes kern);

// In font units.
int32_t tn_kerning_between(const TnKerningTables *tables, uint32_t left, uint32_t right);
