// What an image asks the host for: the file that its src names, and vector sprites at its own size.
#pragma once

#include "graphics/mesh.h"
#include "scene/scene.h"

// One address, shared by the images that show it. The host loads it for as long as it lives.
struct TnPicture {
    TnAsset asset;
    TnAssets *assets;
    TnSprite *sprite;            // NULL until it has loaded, and if it could not
    bool is_settled;             // it has loaded or failed
    TN_ARRAY(TnNodeId) watchers; // that were measured or drawn before then
};

// NULL if memory runs out.
TnPicture *tn_picture_create(TnAssets *assets);

// `sprite` is NULL for a failure.
void tn_picture_settle(TnPicture *picture, const TnScene *scene, TnSprite *sprite);

void tn_ask_for_picture(const TnAssets *assets, const TnNode *node);

// Call before an image's sprite is read. So an image that is never measured or drawn loads nothing.
static inline void tn_find_picture(const TnAssets *assets, const TnNode *node) {
    const TnImage *image = (const TnImage *)node->graphic;
    if (image->src.length && !image->picture) {
        tn_ask_for_picture(assets, node);
    }
}

// As tn_mesh_use_sprite. Given how many units a pixel of a vector sprite covers on each axis, it
// samples a copy that has one texel to a device pixel. `raster` holds that copy.
TnSpriteMap tn_use_raster(TnMesh *mesh, TnSprite *sprite, const double units[2], TnSprite **raster);

// The nearest box that lies on whole pixels, at `scale` of them to a unit, and has a raster's size.
TnBox tn_whole_pixels(TnBox box, double scale);
