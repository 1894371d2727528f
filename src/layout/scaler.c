#include "layout/scaler.h"

#include "scene/component.h"
#include "scene/dirty.h"

static const double units_per_inch[] = {
    [TN_PHYSICAL_UNIT_CENTIMETERS] = 2.54, [TN_PHYSICAL_UNIT_MILLIMETERS] = 25.4,
    [TN_PHYSICAL_UNIT_INCHES] = 1,         [TN_PHYSICAL_UNIT_POINTS] = 72,
    [TN_PHYSICAL_UNIT_PICAS] = 6,
};

static double screen_scale(const TnCanvasScaler *scaler, const TnDisplay *display) {
    double x = display->width / scaler->reference_resolution[TN_X];
    double y = display->height / scaler->reference_resolution[TN_Y];
    switch (scaler->screen_match_mode) {
    case TN_SCREEN_MATCH_MODE_EXPAND:
        return tn_min(x, y);
    case TN_SCREEN_MATCH_MODE_SHRINK:
        return tn_max(x, y);
    default:
        // A weighted geometric mean, so that 2x on one axis and 0.5x on the other cancel to 1.
        return scaler->match_width_or_height == 1 ? y
                                                  : x * pow(y / x, scaler->match_width_or_height);
    }
}

static double scale_factor(const TnCanvasScaler *scaler, const TnDisplay *display) {
    switch (scaler->ui_scale_mode) {
    case TN_SCALE_MODE_SCALE_WITH_SCREEN_SIZE:
        return screen_scale(scaler, display);
    case TN_SCALE_MODE_CONSTANT_PHYSICAL_SIZE:
        return (display->dpi > 0 ? display->dpi : scaler->fallback_screen_dpi) /
               units_per_inch[scaler->physical_unit];
    case TN_SCALE_MODE_CONSTANT_CSS_PIXEL_SIZE:
        return scaler->scale_factor * display->pixel_ratio;
    default:
        return scaler->scale_factor;
    }
}

static double pixels_per_unit(const TnCanvasScaler *scaler) {
    return scaler->ui_scale_mode == TN_SCALE_MODE_CONSTANT_PHYSICAL_SIZE
               ? scaler->reference_pixels_per_unit * units_per_inch[scaler->physical_unit] /
                     scaler->default_sprite_dpi
               : scaler->reference_pixels_per_unit;
}

// Insets are stated in pixels, so these nodes can change while their parents do not.
static void mark_safe_areas(TnNode *node) {
    if (tn_has(node, TN_COMPONENT_SAFE_AREA)) {
        tn_mark(node, TN_DIRTY_RECT);
    }
    TN_FOR_CHILDREN (child, node) {
        mark_safe_areas(child);
    }
}

static bool has_insets(const TnDisplay *display) {
    const double *insets = display->safe_insets;
    return insets[0] + insets[1] + insets[2] + insets[3] > 0;
}

static void update_root(TnNode *root, const TnDisplay *display) {
    const TnCanvasScaler *scaler = tn_enabled(root, TN_COMPONENT_CANVAS_SCALER);
    TnCanvas *canvas = tn_component(root, TN_COMPONENT_CANVAS);
    bool is_in_world = canvas->render_mode == TN_RENDER_MODE_WORLD_SPACE;
    double factor = is_in_world ? 1 : display->pixel_ratio, per_unit = 100;
    if (scaler) {
        factor = is_in_world ? scaler->dynamic_pixels_per_unit : scale_factor(scaler, display);
        per_unit = is_in_world ? scaler->reference_pixels_per_unit : pixels_per_unit(scaler);
    }
    factor = factor > 0 && isfinite(factor) ? factor : 1; // on a display of no size
    if (canvas->scale_factor != factor || canvas->is_in_world != is_in_world) {
        canvas->is_in_world = is_in_world;
        canvas->scale_factor = factor;
        tn_mark(root, TN_DIRTY_RECT | TN_DIRTY_BOUNDS | TN_DIRTY_PAINT);
        if (has_insets(display)) {
            mark_safe_areas(root);
        }
    }
    // A new root's nodes are all dirty already.
    if (canvas->reference_pixels_per_unit != per_unit && canvas->reference_pixels_per_unit != 0) {
        tn_mark_subtree(root, TN_DIRTY_MEASURE | TN_DIRTY_MESH);
    }
    canvas->reference_pixels_per_unit = per_unit;
}

void tn_scaler_update(TnScene *scene, const TnDisplay *display) {
    TN_FOR_CHILDREN (root, &scene->stage) {
        if (root->dirty & TN_DIRTY_SCALER) {
            root->dirty &= ~TN_DIRTY_SCALER;
            update_root(root, display);
        }
    }
}

void tn_scaler_display_changed(TnScene *scene, bool insets_changed) {
    TN_FOR_CHILDREN (root, &scene->stage) {
        tn_mark(root, TN_DIRTY_SCALER | TN_DIRTY_RECT | TN_DIRTY_PAINT);
        if (insets_changed) {
            mark_safe_areas(root);
        }
    }
}
