#include "animation/emitter.h"
#include "api/calls.h"

TN_BIND(emitParticles)
TnError tn_emit_particles(TnUI *ui, TnNodeId id, uint32_t count) {
    TnNode *node;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_PARTICLES, __func__, &node);
    error = error ? error : tn_check_range(ui, count <= 100000, node, "the count");
    return error ? error
                 : tn_report(ui, tn_emitter_burst(&ui->controls, node, count), node, __func__);
}

TN_BIND(clearParticles)
TnError tn_clear_particles(TnUI *ui, TnNodeId id) {
    TnNode *node;
    TnError error = tn_open_node(ui, id, TN_COMPONENT_PARTICLES, __func__, &node);
    if (!error) {
        tn_emitter_clear(node);
    }
    return error;
}

TN_BIND(particleCount)
uint32_t tn_particle_count(TnUI *ui, TnNodeId id) {
    TnNode *node;
    return tn_read_node(ui, id, TN_COMPONENT_PARTICLES, __func__, &node) ? 0
                                                                         : tn_emitter_count(node);
}
