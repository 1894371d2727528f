#pragma once

#include <stdbool.h>
#include <stdint.h>

// Every component struct begins with this. A node's components form a list in the order added.
typedef struct TnComponent {
    struct TnComponent *next;
    uint8_t type;
    bool enabled;
} TnComponent;
