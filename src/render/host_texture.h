#pragma once

#include "render/draw_list.h"

// Has a live sprite sampled from a GL texture of the host's, in place of one of its own.
static inline void tn_show_host_texture(TnDrawList *list, TnSprite *sprite, uint32_t gl_texture,
                                        uint32_t flags) {
    sprite->host_texture = gl_texture;
    sprite->host_flags = flags;
    list->features |= TN_FEATURE_HOST_TEXTURE;
}
