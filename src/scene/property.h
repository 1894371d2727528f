// Reading and writing properties by id. A setter compares, writes and marks.
#pragma once

#include "scene/node.h"

// A property id. For an effect's property, the index of that effect sits in the upper 16 bits.
typedef uint32_t TnPropertyKey;

static inline uint32_t tn_key_property(TnPropertyKey key) {
    return key & 0xFFFF;
}

static inline const TnPropertyInfo *tn_key_info(TnPropertyKey key) {
    return &tn_property_table[tn_key_property(key)];
}

// Why a number is refused. A property that this build lacks has bounds that hold only its default.
static inline TnError tn_range_error(TnPropertyKey key) {
    const TnBounds *bounds = &tn_property_bounds[tn_key_info(key)->bounds];
    return bounds->min == bounds->max ? TN_ERROR_NOT_IN_BUILD : TN_ERROR_OUT_OF_RANGE;
}

// Where the authored value is stored, or NULL if the node lacks the component.
void *tn_property_address(const TnNode *node, TnPropertyKey key);

// For booleans, enums, integers, numbers and vectors, each with as many values as its type holds.
TnError tn_property_get_numbers(const TnNode *node, TnPropertyKey key, double *values);
TnError tn_property_set_numbers(TnNode *node, TnPropertyKey key, const double *values);
// Whether the values are in the property's range.
bool tn_property_accepts(TnPropertyKey key, const double *values);

TnError tn_property_set_string(TnNode *node, TnPropertyKey key, const char *bytes, uint32_t length);

// Takes a reference of its own. NULL clears the property.
TnError tn_property_set_asset(TnNode *node, TnPropertyKey key, void *asset);

TnError tn_property_set_reference(TnNode *node, TnPropertyKey key, TnNodeId other);

// Shorthands for controls, which edit nodes as a user would.
static inline void tn_put_number(TnNode *node, TnPropertyKey key, double value) {
    tn_property_set_numbers(node, key, (double[4]){value});
}

static inline void tn_put_vector(TnNode *node, TnPropertyKey key, double x, double y) {
    tn_property_set_numbers(node, key, (double[4]){x, y});
}

// Whether it is worked out when read. Such a property holds NaN until a value is written, and again
// once a control has acted on that value.
bool tn_property_is_request(TnPropertyKey key);

bool tn_property_is_default(const TnNode *node, TnPropertyKey key);

// The same as setting TN_NODE_ANCHORED_POSITION, without the table's indirections.
TnError tn_node_set_anchored_position(TnNode *node, double x, double y);

// The offset of a corner from its anchor: `corner` is 0 for offsetMin and 1 for offsetMax.
void tn_rect_offset(const TnRectTransform *rect, int corner, double offset[2]);

// Moves that corner, and leaves the other where it is.
TnError tn_node_set_offset(TnNode *node, int corner, double x, double y);
