// Something that is painted offscreen and cached, until it changes: a layer, the graphic of a mask
// that the stencil cannot serve, or outlined text while it is faded. It is cached in a sprite, so a
// small one lies in the atlas and begins no draw call. It is stale while that sprite is not
// uploaded.
#pragma once

#include "render/inherited.h"
#include "render/render.h"

// In the picture's pixels.
typedef struct TnFilters {
    float blur, shadow_blur, shadow_offset[2];
    float shadow_color[4]; // premultiplied
} TnFilters;

typedef struct TnOffscreen {
    TnNode *node;
    uint32_t index; // in the list of all
    TnSprite *sprite;
    double scale;        // pixels per unit
    double wanted_scale; // the same, if size were no limit
    TnBox region;        // whole pixels, from the origin
    double origin[2];    // in the node's units
    uint32_t cell;       // a quad that shows it, then one of the node's rectangle
    // For one graphic, this places it in the picture. For a layer, it places the backdrop.
    uint32_t own_row;
    uint8_t use; // the TN_USE_ with which that graphic is drawn
    bool is_off_grid;

    uint32_t row; // of a layer's renderer, which shows it; otherwise 0
    TnFilters filters;
    float backdrop_blur; // in units
    // As the latest plan has them, in the pixels of the target that it is drawn on.
    TnBox backdrop_box;
    float backdrop_deviation;
} TnOffscreen;

static inline TnOffscreen *tn_layer_of(const TnNode *node) {
    return TN_HAS_LAYERS && (node->traits & TN_INFLUENCES) && node->extras ? node->extras->layer
                                                                           : NULL;
}

// Where a picture lies in the scratch texture. Those of single graphics are painted together, each
// where it lies on its page.
static inline TnBox tn_offscreen_area(const TnOffscreen *picture) {
    const TnSprite *sprite = picture->sprite;
    const TnAtlasSpot at = !picture->row && sprite->is_in_atlas ? sprite->spot : (TnAtlasSpot){0};
    return (TnBox){at.x, at.y, (float)(at.x + sprite->desc.rect[2]),
                   (float)(at.y + sprite->desc.rect[3])};
}

// The pixels per unit that suit a node: those of its canvas, doubled or halved.
double tn_offscreen_scale(const TnRender *render, const TnNode *node, const TnAffine *world,
                          const TnInherited *inherited, bool is_text_off_pixels);

// The whole blocks of pixels that hold a box in the node's units.
TnBox tn_offscreen_region(TnBox box, const double origin[2], double scale);

// Makes `*place` a picture of that size. A new sprite is stale. After a failure, release it.
TnError tn_offscreen_fit(TnRender *render, TnOffscreen **place, TnNode *node, TnBox region,
                         bool wants_atlas);

// Writes its quads. Call it once its region, origin and scale are set.
bool tn_offscreen_write_quads(TnRender *render, const TnOffscreen *picture);

void tn_offscreen_release(TnRender *render, TnOffscreen **place);

// Keeps a picture of the node's own graphic, which must be placed. A mask's is always in the atlas.
TnError tn_offscreen_of_graphic(TnRender *render, TnNode *node, const TnAffine *world,
                                const TnInherited *inherited, uint32_t use);

// In 3D, the scale that suits a picture changes with the camera.
void tn_offscreens_follow_camera(TnRender *render);
