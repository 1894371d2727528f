// customGraphic and customEffect.
#include "graphics/text_window.h"
#include "scene/scene.h"

static void run(TnGraphicContext *context, const TnNode *node, const TnDefinition *definition,
                const TnCustom *custom, TnSprite *sprite, const double tint[4], TnMesh *mesh) {
    if (!definition) {
        return;
    }
    tn_stream_read(&context->stream, mesh);
    TnCustoms *customs = &tn_scene_of(node)->customs;
    customs->is_running = true;
    bool is_done = definition->mesh(custom, tn_node_local_rect(node), &context->stream);
    customs->is_running = false;
    if (is_done) {
        tn_stream_write(&context->stream, mesh, sprite, tint);
    }
}

static void build(TnGraphicContext *context, const TnNode *node, TnMesh *mesh) {
    const TnCustomGraphic *it = (const TnCustomGraphic *)node->graphic;
    TnCustom custom;
    run(context, node, TN_FIND_CUSTOM(node, TN_COMPONENT_CUSTOM_GRAPHIC, it, &custom), &custom,
        it->sprite, it->graphic.color, mesh);
}

static TnBox bounds(TnGraphicContext *context, const TnNode *node) {
    (void)context;
    float overflow = (float)((const TnCustomGraphic *)node->graphic)->overflow;
    return tn_box_grow(tn_node_rect(node), overflow, overflow);
}

static void apply(TnGraphicContext *context, const TnNode *node, const TnComponent *effect,
                  TnMesh *mesh) {
    if (tn_field_shown_in(node)) {
        return; // its quads are about to be scrolled and cropped, as rectangles
    }
    const TnCustomEffect *it = (const TnCustomEffect *)effect;
    TnCustom custom;
    run(context, node, TN_FIND_CUSTOM(node, TN_COMPONENT_CUSTOM_EFFECT, it, &custom), &custom, NULL,
        (double[4]){1, 1, 1, 1}, mesh);
}

static TnBox grow(const TnComponent *effect, TnBox box) {
    float overflow = (float)((const TnCustomEffect *)effect)->overflow;
    return tn_box_grow(box, overflow, overflow);
}

const TnGraphicClass tn_custom_graphic_class = {.build = build, .bounds = bounds};
const TnEffectClass tn_custom_effect_class = {apply, grow};
