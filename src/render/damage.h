// The parts of the display that have changed since it was last painted. Once they are many or
// large, the damage is whole, and no more of it is worked out.
#pragma once

#include "render/render.h"

// A change among the graphics that are painted in `layer` has that painted again, and damages where
// it shows. With no layer, this says whether the change's box is wanted.
bool tn_damage_needs_box(TnRender *render, struct TnOffscreen *layer);

void tn_damage_box(TnRender *render, TnBox box, uint32_t graphics);

void tn_damage_row(TnRender *render, uint32_t row);
void tn_damage_mesh_row(TnRender *render, uint32_t row);

// Counts a change. False if no more need be known of it.
static inline bool tn_damage_counts(TnRender *render) {
    const bool is_moot = render->damage.is_whole && !render->pictures.count;
    render->list.has_changed = true;
    render->damage.additions += is_moot && !render->damage.is_covered;
    return !is_moot;
}

// Call before and after a graphic changes.
static inline void tn_damage_graphic(TnRender *render, uint32_t row) {
    if (tn_damage_counts(render)) {
        tn_damage_row(render, row);
    }
}

// The same for a mesh that is rewritten where it lies.
static inline void tn_damage_mesh(TnRender *render, uint32_t row) {
    if (tn_damage_counts(render)) {
        (TN_HAS_LARGE_SCENES ? tn_damage_mesh_row : tn_damage_row)(render, row);
    }
}

// Turns the cached regions that hold changes into ordinary ones.
void tn_damage_cached_regions(TnRender *render);

// Call once a frame has been planned.
void tn_damage_reset(TnDamage *damage, bool is_whole);
