#include "layout/transform.h"

#include "scene/component.h"

double tn_node_rotation(const TnNode *node) {
    return node->traits & TN_TURNED ? node->turn : node->authored.rotation;
}

static double swell_of(const TnNode *node) {
    return node->extras ? 1 + node->extras->swell : 1;
}

bool tn_is_transformed(const TnNode *node) {
    const double *scale = node->authored.local_scale;
    return tn_is_root(node) || swell_of(node) != 1 || scale[TN_X] != 1 || scale[TN_Y] != 1 ||
           tn_node_rotation(node) != 0;
}

TnAffine tn_node_affine(const TnNode *node) {
    const double *position = node->position, *authored = node->authored.local_scale;
    const double scale[2] = {authored[TN_X] * swell_of(node), authored[TN_Y] * swell_of(node)};
    if (tn_is_root(node)) {
        const TnCanvas *canvas = tn_component(node, TN_COMPONENT_CANVAS);
        double factor = canvas->scale_factor;
        return (TnAffine){factor, 0, 0, factor, position[TN_X], position[TN_Y]};
    }
    double right[2] = {1, 0};
    if (tn_node_rotation(node) != 0) {
        tn_direction(tn_node_rotation(node), right);
    }
    return (TnAffine){right[TN_X] * scale[TN_X],
                      right[TN_Y] * scale[TN_X],
                      -right[TN_Y] * scale[TN_Y],
                      right[TN_X] * scale[TN_Y],
                      position[TN_X],
                      position[TN_Y]};
}

TnAffine tn_world_affine(const TnNode *node) {
    TnAffine parent = tn_is_root(node) ? TN_IDENTITY : tn_world_affine(node->parent);
    return tn_extend_affine(&parent, node);
}

bool tn_to_local(const TnNode *node, const double point[2], double local[2]) {
    TnAffine world = tn_world_affine(node), inverse;
    bool has_area = tn_affine_invert(&world, &inverse);
    tn_affine_apply(&inverse, point, local);
    return has_area;
}
