// The size that a graphic's glyphs are made for.
#pragma once

#include "render/inherited.h"
#include "render/render.h"

TnDensity tn_density_of(const TnRender *render, const TnAffine *world,
                        const TnInherited *inherited);

// Keeps the graphic's group to the poses in which it has that density.
void tn_hold_density(const TnRender *render, TnDensity density, const TnAffine *world,
                     const TnInherited *inherited);
