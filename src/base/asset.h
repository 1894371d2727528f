// The reference count that textures, sprites and fonts begin with.
#pragma once

#include <stdint.h>

typedef struct TnAsset {
    uint32_t references;
    void (*destroy)(struct TnAsset *asset);
} TnAsset;

// Both take NULL too.
static inline void tn_asset_retain(void *asset) {
    if (asset) {
        ((TnAsset *)asset)->references++;
    }
}

static inline void tn_asset_release(void *asset) {
    TnAsset *counted = asset;
    if (counted && --counted->references == 0) {
        counted->destroy(counted);
    }
}
