#include "navigation/focus_ring.h"

#include "controls/selectable.h"
#include "layout/query.h"
#include "layout/transform.h"
#include "navigation/navigation.h"

// In CSS pixels. A white halo keeps the ring visible on its own colour.
enum {
    GAP = 2,
    WIDTH = 2,
    HALO = 1
};

// Root > clip > ring, in device pixels.
static TnNode *create(TnControls *controls) {
    TnNode *root, *clip, *ring;
    if (tn_scene_create(controls->scene, NULL, TN_LAST, &root)) {
        return NULL;
    }
    root->traits |= TN_INTERNAL;
    if (tn_component_add(root, TN_COMPONENT_CANVAS_SCALER) ||
        tn_scene_create(controls->scene, root, 0, &clip) ||
        tn_component_add(clip, TN_COMPONENT_RECT_MASK_2D) ||
        tn_scene_create(controls->scene, clip, 0, &ring) ||
        tn_component_add(ring, TN_COMPONENT_ROUNDED_RECT)) {
        tn_controls_destroy_node(controls, root);
        return NULL;
    }
    tn_put_number(root, TN_CANVAS_SORTING_LAYER_ID, INT32_MAX);
    tn_put_vector(clip, TN_NODE_ANCHOR_MIN, 0, 0);
    tn_put_vector(clip, TN_NODE_ANCHOR_MAX, 1, 1);
    tn_put_vector(clip, TN_NODE_SIZE_DELTA, 0, 0);
    tn_put_vector(ring, TN_NODE_ANCHOR_MIN, 0, 0);
    tn_put_vector(ring, TN_NODE_ANCHOR_MAX, 0, 0);
    tn_put_number(ring, TN_ROUNDED_RECT_RAYCAST_TARGET, false);
    tn_property_set_numbers(ring, TN_ROUNDED_RECT_COLOR, (double[4]){0});
    tn_property_set_numbers(ring, TN_ROUNDED_RECT_SHADOW_COLOR, (double[4]){1, 1, 1, 0.9});
    tn_navigation_of(controls)->focus_ring = tn_id_of(root);
    return root;
}

// The ring stays within `reach` of the masks above the control.
static void follow_masks(TnNode *clip, const TnNode *node, const TnDisplay *display, double reach) {
    double insets[4] = {0};
    while (!tn_sorts_alone(node) && !tn_is_root(node)) {
        node = node->parent;
        if (tn_has(node, TN_COMPONENT_RECT_MASK_2D) || tn_is_stencil_mask(node)) {
            TnRect rect = tn_node_screen_rect(node);
            const double gaps[4] = {rect.x, rect.y, display->width - rect.x - rect.width,
                                    display->height - rect.y - rect.height};
            for (int side = 0; side < 4; side++) {
                insets[side] = tn_max(insets[side], gaps[side] - reach);
            }
        }
    }
    tn_property_set_numbers(clip, TN_RECT_MASK_2D_PADDING, insets);
}

static void surround(TnNode *ring, const TnNode *node, const double color[4], double pixel) {
    TnAffine world = tn_world_affine(node);
    TnRect rect = tn_node_screen_rect(node);
    const TnRoundedRect *shape = tn_enabled(node, TN_COMPONENT_ROUNDED_RECT);
    double reach = (GAP + WIDTH) * pixel, radii[4];
    for (int corner = 0; corner < 4; corner++) {
        radii[corner] =
            reach +
            (shape ? shape->corner_radius[corner] * tn_affine_stretch(&world, TN_X) : 2 * pixel);
    }
    tn_put_vector(ring, TN_NODE_ANCHORED_POSITION, rect.x + rect.width / 2,
                  rect.y + rect.height / 2);
    tn_put_vector(ring, TN_NODE_SIZE_DELTA, rect.width + 2 * reach, rect.height + 2 * reach);
    tn_property_set_numbers(ring, TN_ROUNDED_RECT_CORNER_RADIUS, radii);
    tn_property_set_numbers(ring, TN_ROUNDED_RECT_BORDER_COLOR, color);
    tn_put_number(ring, TN_ROUNDED_RECT_BORDER_WIDTH, WIDTH * pixel);
    tn_put_number(ring, TN_ROUNDED_RECT_SHADOW_SPREAD, HALO * pixel);
}

void tn_focus_ring_update(TnControls *controls) {
    const TnNode *node =
        controls->input->shows_focus ? tn_part(controls, controls->input->selected) : NULL;
    const TnSelectable *selectable = tn_selectable_of(node);
    TnNode *root = tn_part(controls, tn_navigation_of(controls)->focus_ring);
    const TnSelectable *defaults = tn_component_table[TN_COMPONENT_SELECTABLE].defaults;
    selectable =
        !selectable && node && tn_has(node, TN_COMPONENT_SCROLL_RECT) ? defaults : selectable;
    if (!node || !selectable || selectable->focus_color[3] == 0 ||
        !tn_is_active_in_hierarchy(node)) {
        tn_controls_destroy_node(controls, root);
        tn_navigation_of(controls)->focus_ring = TN_NO_NODE;
        return;
    }
    if (!root || !root->last_child || !root->last_child->last_child) {
        tn_controls_destroy_node(controls, root); // a C program can reach its parts
        root = create(controls);
    }
    if (root) {
        const TnDisplay *display = &controls->layout->display;
        follow_masks(root->last_child, node, display, (GAP + WIDTH + HALO) * display->pixel_ratio);
        surround(root->last_child->last_child, node, selectable->focus_color, display->pixel_ratio);
    }
}
