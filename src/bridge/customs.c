// Leads custom graphics, effects and layout groups to web/custom.
#include "bridge/bridge.h"
#include "graphics/vertex_stream.h"

TN_SHARE(TnVertex);
TN_SHARE(TnVertexStream);
TN_SHARE(TnLayoutMember);
TN_SHARE(TnGroupLayout);

// `subject` is a TnVertexStream, with its `rect`, or a TnGroupLayout.
TN_IMPORT(runCustom)
bool host_run_custom(void *function, const TnNode *node, const char *data, const double *parameters,
                     void *subject, const TnRect *rect);

static bool run(const TnCustom *custom, void *subject, const TnRect *rect) {
    return host_run_custom(custom->user, tn_bridge_node(custom->node), custom->data,
                           custom->parameters, subject, rect);
}

static bool run_mesh(const TnCustom *custom, TnRect rect, TnVertexStream *stream) {
    return run(custom, stream, &rect);
}

static bool run_layout(const TnCustom *custom, TnGroupLayout *layout) {
    return run(custom, layout, NULL);
}

TN_EXPORT(defineMesh)
TnError tn_bridge_define_mesh(const char *name, void *function, bool is_effect) {
    return is_effect ? tn_define_effect(tn_bridge.ui, name, run_mesh, function)
                     : tn_define_graphic(tn_bridge.ui, name, run_mesh, function);
}

TN_EXPORT(defineGroup) TnError tn_bridge_define_group(const char *name, void *function) {
    return tn_define_layout_group(tn_bridge.ui, name, run_layout, function);
}

// Whether a call has been refused inside a custom function, since this was last asked.
TN_EXPORT(wasRefused) bool tn_bridge_was_refused(void) {
    bool was_refused = tn_bridge.ui->error == TN_ERROR_IN_CUSTOM;
    tn_bridge.ui->error = TN_OK;
    return was_refused;
}

TN_EXPORT(hasDeferred) bool tn_bridge_has_deferred(void) {
    return tn_bridge.ui->deferred.count;
}

TN_EXPORT(nodeWithId) TnNode *tn_bridge_node_with_id(uint32_t index, uint32_t generation) {
    return tn_bridge_node((TnNodeId){index, generation});
}

TN_EXPORT(addVertex)
uint32_t tn_bridge_add_vertex(TnVertexStream *stream, float x, float y, float u, float v) {
    TnVertex *vertex = tn_push_vertex(stream);
    if (!vertex) {
        return UINT32_MAX;
    }
    *vertex = (TnVertex){x, y, u, v, .color = {1, 1, 1, 1}};
    return stream->vertices.count - 1;
}

TN_EXPORT(addQuad)
void tn_bridge_add_quad(TnVertexStream *stream, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    tn_add_quad(stream, a, b, c, d);
}

TN_EXPORT(copyQuad) uint32_t tn_bridge_copy_quad(TnVertexStream *stream, uint32_t quad) {
    return tn_copy_quad(stream, quad);
}
