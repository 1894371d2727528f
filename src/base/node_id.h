#pragma once

#include <stdbool.h>
#include <stdint.h>

// Stays safe to use after its node is destroyed.
typedef struct TnNodeId {
    uint32_t index, generation;
} TnNodeId;

#define TN_NO_NODE ((TnNodeId){0, 0})

static inline __attribute__((always_inline)) bool tn_same_node(TnNodeId a, TnNodeId b) {
    return __builtin_memcmp(&a, &b, sizeof a) == 0;
}
