#include "controls/parts.h"

#include "scene/component.h"
#include "scene/property.h"

static TnControlled controlled_by(const TnNode *node, const TnNode *part, TnPropertyKey key) {
    TnControlled found = {0};
    TN_FOR_COMPONENTS (component, node) {
        const TnControlClass *control = tn_control_classes[component->type];
        uint32_t channels = component->enabled && control && control->controlled_channels
                                ? control->controlled_channels(node, part, key)
                                : 0;
        if (channels) {
            found = (TnControlled){found.channels | channels, component};
        }
    }
    return found;
}

TnControlled tn_controlled(const TnControls *controls, const TnNode *node, TnPropertyKey key) {
    // A scrollbar often lies beside its scroll view.
    const TnScrollbar *bar = tn_enabled(node, TN_COMPONENT_SCROLLBAR);
    const TnNode *owner = bar ? tn_part(controls, bar->owner) : NULL;
    TnControlled found = owner ? controlled_by(owner, node, key) : (TnControlled){0};
    for (const TnNode *above = node; above && !found.channels; above = above->parent) {
        found = controlled_by(above, node, key);
    }
    return found;
}
