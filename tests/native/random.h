#pragma once

#include <stdint.h>
#include <stdlib.h>

static inline uint32_t random_below(uint64_t *state, uint32_t limit) {
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (uint32_t)(*state >> 33) % limit;
}

// TENTER_FUZZ multiplies the number of seeds, for a long run.
static inline uint32_t seed_count(uint32_t usual) {
    const char *times = getenv("TENTER_FUZZ");
    return usual * (times ? (uint32_t)strtoul(times, NULL, 10) : 1);
}
