#include "controls/parts.h"

#include "scene/component.h"
#include "scene/property.h"

static uint32_t channels_of(const TnNode *node, const TnNode *part, TnPropertyKey key) {
    uint32_t channels = 0;
    TN_FOR_COMPONENTS (component, node) {
        const TnControlClass *control = tn_control_classes[component->type];
        if (component->enabled && control && control->controlled_channels) {
            channels |= control->controlled_channels(node, part, key);
        }
    }
    return channels;
}

uint32_t tn_controlled_channels(const TnControls *controls, const TnNode *node, TnPropertyKey key) {
    // A scrollbar often lies beside its scroll view.
    const TnScrollbar *bar = tn_enabled(node, TN_COMPONENT_SCROLLBAR);
    const TnNode *owner = bar ? tn_part(controls, bar->owner) : NULL;
    uint32_t channels = owner ? channels_of(owner, node, key) : 0;
    for (const TnNode *above = node; above && !channels; above = above->parent) {
        channels = channels_of(above, node, key);
    }
    return channels;
}
