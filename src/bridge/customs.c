// What web/custom calls.
#include "bridge/bridge.h"

#include <string.h>

// `subject` is a TnVertexStream or a TnGroupLayout. `numbers` has a mesh's rectangle, and then the
// parameters.
TN_IMPORT(runCustom)
bool host_run_custom(void *function, const TnNode *node, const char *data, void *subject);

static bool run(const TnCustom *custom, void *subject) {
    memcpy(tn_bridge.numbers + 4, custom->parameters, 4 * sizeof(double));
    return host_run_custom(custom->user, tn_scene_node(&tn_bridge.ui->scene, custom->node),
                           custom->data, subject);
}

static bool run_mesh(const TnCustom *custom, TnRect rect, TnVertexStream *stream) {
    *(TnRect *)tn_bridge.numbers = rect;
    return run(custom, stream);
}

static bool run_layout(const TnCustom *custom, TnGroupLayout *layout) {
    return run(custom, layout);
}

// `kind` counts graphic, effect and group.
TN_EXPORT(defineCustom)
TnError tn_bridge_define_custom(int kind, char *name, uint32_t length, void *function) {
    static const TnComponentType types[] = {TN_COMPONENT_CUSTOM_GRAPHIC, TN_COMPONENT_CUSTOM_EFFECT,
                                            TN_COMPONENT_CUSTOM_LAYOUT_GROUP};
    return tn_customs_define(
        &tn_bridge.ui->scene,
        (TnDefinition){{name, length, 0}, types[kind], run_mesh, run_layout, function});
}

TN_EXPORT(markCustom) void tn_bridge_mark_custom(TnNode *node) {
    tn_customs_mark(node);
}

TN_EXPORT(nodeWithId) TnNode *tn_bridge_node_with_id(uint32_t index, uint32_t generation) {
    return tn_scene_node(&tn_bridge.ui->scene, (TnNodeId){index, generation});
}

TN_EXPORT(addVertex)
uint32_t tn_bridge_add_vertex(TnVertexStream *stream, float x, float y, float u, float v) {
    return tn_add_vertex(stream, &(TnVertex){x, y, u, v, .color = {1, 1, 1, 1}});
}

TN_EXPORT(addQuad)
void tn_bridge_add_quad(TnVertexStream *stream, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    tn_add_quad(stream, a, b, c, d);
}

TN_EXPORT(copyQuad) uint32_t tn_bridge_copy_quad(TnVertexStream *stream, uint32_t quad) {
    return tn_copy_quad(stream, quad);
}
