// Sharing a context. The state that a draw depends on is borrowed a part at a time, as it is first
// needed: read, then set. So a frame that uploads nothing never asks about the pixel store.
#pragma once

#include "build.h"

#include <GLES3/gl3.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum TnStatePart {
    TN_STATE_DRAWING,
    TN_STATE_UPLOADS,
    TN_STATE_DEPTH,
    TN_STATE_SCISSOR,
    TN_STATE_FIRST_UNIT, // each texture unit is a part
} TnStatePart;

enum {
    TN_MOST_UNITS = 12,
    TN_UNPACK_SETTINGS = 9,
};

typedef struct TnHostState {
    bool is_shared, restores;
    uint32_t borrowed; // a bit for each part

    uint32_t enabled; // a bit for each capability
    bool was_recording;
    GLint program, vertex_array, draw_framebuffer, read_framebuffer, active_texture;
    GLint viewport[4], blend[6], scissor[4], depth_func;
    GLboolean color_mask[4], depth_mask;
    GLint unpack[TN_UNPACK_SETTINGS], unpack_buffer;
    GLint textures[TN_MOST_UNITS], samplers[TN_MOST_UNITS], texture_array;
} TnHostState;

static inline bool tn_is_shared(const TnHostState *host) {
    return TN_HAS_HOST_CONTEXT && host->is_shared;
}

// Does nothing in a context that is not shared. A texture unit must be active as it is borrowed.
void tn_borrow_state(TnHostState *host, uint32_t part);

void tn_return_state(TnHostState *host);
