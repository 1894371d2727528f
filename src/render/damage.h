// The parts of the display that have changed since it was last painted. Once they are many or
// large, the damage is whole, and no more of it is worked out.
#pragma once

#include "render/render.h"

// A change among the graphics that are painted in `layer` has that painted again, and damages where
// it shows. With no layer, this says whether the change's box is wanted.
bool tn_damage_needs_box(TnRender *render, struct TnOffscreen *layer);

void tn_damage_box(TnRender *render, TnBox box, uint32_t graphics);

void tn_damage_row(TnRender *render, uint32_t row);

// Call before and after a graphic changes.
static inline void tn_damage_graphic(TnRender *render, uint32_t row) {
    render->list.has_changed = true;
    if (!render->damage.is_whole || render->pictures.count) {
        tn_damage_row(render, row);
    } else {
        render->damage.additions += !render->damage.is_covered;
    }
}

// Call once a frame has been planned.
void tn_damage_reset(TnDamage *damage, bool is_whole);
