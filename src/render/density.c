#include "render/density.h"

#include "render/group.h"

// One size serves from half of the canvas's scale to twice it, which holds most of a popup's
// animation. Below that the steps are as wide, and above it they double.
#define FIRST_STEP 2

TnDensity tn_density_of(const TnRender *render, const TnAffine *world,
                        const TnInherited *inherited) {
    const TnAffine map = tn_group_apply(inherited->group, world);
    const double grid = render->grid_scale;
    if (TN_HAS_SPACES && inherited->is_off_grid) {
        double scale = tn_affine_most_stretch(&map) * render->glyph_scale;
        return (TnDensity){(float)tn_power_of_two_above(scale), false};
    }
    if (!tn_affine_is_slanted(&map) && tn_affine_has_scale(&map, grid)) {
        return (TnDensity){(float)grid, true};
    }
    double share = tn_affine_most_stretch(&map) / (grid * FIRST_STEP);
    double root = tn_power_of_two_above(sqrt(share));
    return (TnDensity){
        (float)(grid * FIRST_STEP * (root > 1 ? tn_power_of_two_above(share) : root * root)),
        false};
}

void tn_hold_density(const TnRender *render, TnDensity density, const TnAffine *world,
                     const TnInherited *inherited) {
    const TnAffine map = tn_group_apply(inherited->group, world);
    const double scale = inherited->is_off_grid ? render->glyph_scale : 1;
    const double most = density.scale / (tn_affine_most_stretch(&map) * scale);
    const bool is_wide = !inherited->is_off_grid && density.scale < render->grid_scale * 3;
    if (density.is_on_grid) {
        tn_group_limit_scale(inherited->group, world, 1, 1);
        inherited->group->is_pinned |= inherited->is_slanted;
    } else {
        tn_group_limit_scale(inherited->group, world, most / (is_wide ? 3.99 : 1.99), most);
    }
}
