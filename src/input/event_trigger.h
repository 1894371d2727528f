// An eventTrigger makes its node a handler of each event that it has calls for. The calls name
// properties and functions as scene files do, so the host makes them.
#pragma once

#include "scene/component.h"
#include "scene/property.h"

static inline uint32_t tn_triggering_events(const TnNode *node) {
    if (!tn_has(node, TN_COMPONENT_EVENT_TRIGGER)) {
        return 0;
    }
    const TnComponentInfo *info = &tn_component_table[TN_COMPONENT_EVENT_TRIGGER];
    uint32_t events = 0;
    // The last property is `enabled`.
    for (uint32_t type = 0; type + 1 < info->property_count; type++) {
        events |= (uint32_t)!tn_property_is_default(node, info->first_property + type) << type;
    }
    return events;
}
