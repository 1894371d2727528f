#include "graphics/graphic.h"

#include "graphics/text_window.h"
#include "scene/component.h"

#include <stdlib.h>

#define DECLARE_GRAPHIC(type, name) extern const TnGraphicClass name;
#define DECLARE_EFFECT(type, name) extern const TnEffectClass name;
#define LIST(type, name) [type] = &(name),
#define BIT(type, name) | 1ULL << (type)

TN_GRAPHIC_CLASSES(DECLARE_GRAPHIC)
TN_EFFECT_CLASSES(DECLARE_EFFECT)

const TnGraphicClass *const tn_graphic_classes[TN_COMPONENT_COUNT] = {TN_GRAPHIC_CLASSES(LIST)};
static const TnEffectClass *const effect_classes[TN_COMPONENT_COUNT] = {TN_EFFECT_CLASSES(LIST)};

void tn_graphic_context_free(TnGraphicContext *context) {
    tn_typesetter_free(&context->typesetter);
    free(context->stream.vertices.items);
    free(context->stream.quads.items);
    free(context->probe.cells.items);
    free(context->probe.edges.items);
}

static bool has_effects(const TnNode *node) {
    return node->enabled & (0 TN_EFFECT_CLASSES(BIT));
}

static const TnEffectClass *effect_class(const TnComponent *component) {
    return component->enabled ? effect_classes[component->type] : NULL;
}

void tn_graphic_build(TnGraphicContext *context, const TnNode *node, TnMesh *mesh) {
    tn_mesh_reset(mesh);
    tn_graphic_class(node)->build(context, node, mesh);
    if (has_effects(node)) {
        mesh->fills_rect = mesh->has_one_color = false;
        TN_FOR_COMPONENTS (component, node) {
            const TnEffectClass *effect = effect_class(component);
            if (effect && !mesh->error) {
                effect->apply(context, node, component, mesh);
            }
        }
    }
    if (tn_field_shown_in(node) && !mesh->error) {
        tn_window_apply(context, node, mesh);
    }
}

TnBox tn_graphic_bounds(TnGraphicContext *context, const TnNode *node) {
    if (tn_field_shown_in(node)) {
        return tn_window_bounds(node);
    }
    const TnGraphicClass *graphic = tn_graphic_class(node);
    TnBox box = graphic->bounds ? graphic->bounds(context, node) : tn_node_rect(node);
    if (tn_box_is_empty(box)) {
        return TN_EMPTY_BOX;
    }
    return has_effects(node) ? tn_effects_bounds(node, box) : box;
}

TnBox tn_effects_bounds(const TnNode *node, TnBox box) {
    TN_FOR_COMPONENTS (component, node) {
        const TnEffectClass *effect = effect_class(component);
        if (effect && effect->bounds) {
            box = effect->bounds(component, box);
        }
    }
    return box;
}

TN_HOT bool tn_graphic_is_transparent(const TnNode *node) {
    return node->graphic->color[3] == 0 && !has_effects(node) &&
           !tn_graphic_class(node)->has_other_colors;
}

TnBox tn_sight_box(const TnSight *sight) {
    TnAffine inverse;
    return tn_affine_invert(sight->map, &inverse) ? tn_affine_box(&inverse, *sight->clip)
                                                  : TN_EMPTY_BOX;
}
