#include "scene/property.h"

#include "base/asset.h"
#include "scene/child_index.h"
#include "scene/component.h"
#include "scene/extras.h"
#include "scene/position.h"

#include <string.h>

static const double no_offset[2];

void *tn_property_address(const TnNode *node, TnPropertyKey key) {
    if (tn_key_property(key) == TN_NODE_OFFSET) {
        return node->is_shifted ? node->extras->shift.offset : (void *)no_offset;
    }
    const TnPropertyInfo *info = tn_key_info(key);
    TnComponent *component = tn_component_table[info->component].family == TN_FAMILY_EFFECT
                                 ? tn_effect_at(node, key >> 16)
                                 : tn_component(node, info->component);
    return component && component->type == info->component ? (char *)component + info->offset
                                                           : NULL;
}

static TN_HOT double load(const void *address, TnStorage storage, int index) {
    if (storage == TN_STORAGE_NUMBER) {
        return ((const double *)address)[index];
    }
    return storage == TN_STORAGE_BYTE ? *(const uint8_t *)address : *(const int32_t *)address;
}

static TN_HOT void store(void *address, TnStorage storage, int index, double value) {
    if (storage == TN_STORAGE_NUMBER) {
        ((double *)address)[index] = value;
    } else if (storage == TN_STORAGE_BYTE) {
        *(uint8_t *)address = (uint8_t)value;
    } else {
        *(int32_t *)address = (int32_t)value;
    }
}

static TN_HOT const TnBounds *bounds_of(TnPropertyKey key) {
    return &tn_property_bounds[tn_key_info(key)->bounds];
}

static TN_HOT bool is_within(const TnBounds *bounds, double value) {
    return value >= bounds->min && value <= bounds->max;
}

static void mark_changed(TnNode *node, TnPropertyKey key) {
    if (tn_key_info(key)->dirties) {
        tn_mark(node, tn_key_info(key)->dirties);
    }
}

TnError tn_property_get_numbers(const TnNode *node, TnPropertyKey key, double *values) {
    const TnPropertyInfo *info = tn_key_info(key);
    const void *address = tn_property_address(node, key);
    if (!address) {
        return TN_ERROR_NO_COMPONENT;
    }
    for (int index = 0; index < info->count; index++) {
        values[index] = load(address, info->storage, index);
    }
    return TN_OK;
}

TN_HOT bool tn_property_accepts(TnPropertyKey key, const double *values) {
    const TnPropertyInfo *info = tn_key_info(key);
    for (int index = 0; index < info->count; index++) {
        bool is_whole = info->storage == TN_STORAGE_NUMBER || values[index] == floor(values[index]);
        if (!is_within(bounds_of(key), values[index]) || !is_whole) {
            return false;
        }
    }
    return true;
}

TnError tn_property_set_numbers(TnNode *node, TnPropertyKey key, const double *values) {
    const TnPropertyInfo *info = tn_key_info(key);
    const TnBounds *bounds = bounds_of(key);
    if (tn_key_property(key) == TN_NODE_OFFSET && !tn_make_shiftable(node)) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    void *address = tn_property_address(node, key);
    if (!address) {
        return TN_ERROR_NO_COMPONENT;
    }
    if (!tn_property_accepts(key, values)) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    bool changed = false;
    for (int index = 0; index < info->count; index++) {
        double value = tn_clamp(values[index], bounds->low, bounds->high);
        changed |= value != load(address, info->storage, index);
        store(address, info->storage, index, value);
    }
    if (changed) {
        mark_changed(node, key);
    }
    return TN_OK;
}

TnError tn_property_set_string(TnNode *node, TnPropertyKey key, const char *bytes,
                               uint32_t length) {
    TnString *string = tn_property_address(node, key);
    if (!string) {
        return TN_ERROR_NO_COMPONENT;
    }
    if (tn_string_equals(string, bytes, length)) {
        return TN_OK;
    }
    if (length > TN_MAX_TEXT_LENGTH && tn_utf8_count(bytes, length) > TN_MAX_TEXT_LENGTH) {
        return TN_ERROR_TEXT_TOO_LONG;
    }
    if (key == TN_NODE_NAME) {
        tn_unindex_child(node);
    }
    const bool has_room = tn_string_assign(string, bytes, length);
    if (key == TN_NODE_NAME) {
        tn_index_child(node);
    }
    if (!has_room) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    if (key == TN_TEXT_TEXT && node->extras) {
        node->extras->holds_mask = false;
    } else if (key == TN_IMAGE_SRC) {
        TnImage *image = tn_component(node, TN_COMPONENT_IMAGE);
        tn_asset_release(image->picture);
        image->picture = NULL;
    }
    mark_changed(node, key);
    return TN_OK;
}

TnError tn_property_set_asset(TnNode *node, TnPropertyKey key, void *asset) {
    void **slot = tn_property_address(node, key);
    if (!slot) {
        return TN_ERROR_NO_COMPONENT;
    }
    if (*slot != asset) {
        tn_asset_retain(asset);
        tn_asset_release(*slot);
        *slot = asset;
        mark_changed(node, key);
    }
    return TN_OK;
}

TnError tn_property_set_reference(TnNode *node, TnPropertyKey key, TnNodeId other) {
    TnNodeId *slot = tn_property_address(node, key);
    if (slot && !tn_same_node(*slot, other)) {
        *slot = other;
        mark_changed(node, key);
    }
    return slot ? TN_OK : TN_ERROR_NO_COMPONENT;
}

static const void *default_of(const TnPropertyInfo *info) {
    if (info == tn_key_info(TN_NODE_OFFSET)) {
        return no_offset;
    }
    return (const char *)tn_component_table[info->component].defaults + info->offset;
}

bool tn_property_is_request(TnPropertyKey key) {
    const TnPropertyInfo *info = tn_key_info(key);
    return info->storage == TN_STORAGE_NUMBER && isnan(*(const double *)default_of(info));
}

bool tn_property_is_default(const TnNode *node, TnPropertyKey key) {
    const TnPropertyInfo *info = tn_key_info(key);
    const void *address = tn_property_address(node, key);
    if (info->storage == TN_STORAGE_STRING) {
        // So that a password's mask is neither saved nor copied.
        bool is_mask = key == TN_TEXT_TEXT && node->extras && node->extras->holds_mask;
        return is_mask || ((const TnString *)address)->length == 0;
    }
    if (info->storage == TN_STORAGE_NODE) {
        return !((const TnNodeId *)address)->generation;
    }
    if (info->storage > TN_STORAGE_NUMBER) {
        return *(void *const *)address == NULL;
    }
    const void *initial = default_of(info);
    for (int index = 0; index < info->count && !tn_property_is_request(key); index++) {
        if (load(address, info->storage, index) != load(initial, info->storage, index)) {
            return false;
        }
    }
    return true;
}

TN_HOT TnError tn_node_set_anchored_position(TnNode *node, double x, double y) {
    const TnBounds *bounds = bounds_of(TN_NODE_ANCHORED_POSITION);
    if (!is_within(bounds, x) || !is_within(bounds, y)) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    double *position = node->authored.anchored_position;
    if (position[TN_X] != x || position[TN_Y] != y) {
        tn_store_pair(position, (TnPair){x, y});
        tn_reposition(node);
    }
    return TN_OK;
}

void tn_rect_offset(const TnRectTransform *rect, int corner, double offset[2]) {
    for (int axis = 0; axis < 2; axis++) {
        offset[axis] =
            rect->anchored_position[axis] + rect->size_delta[axis] * (corner - rect->pivot[axis]);
    }
}

TnError tn_node_set_offset(TnNode *node, int corner, double x, double y) {
    double offsets[2][2], size[2], position[2];
    tn_rect_offset(&node->authored, !corner, offsets[!corner]);
    offsets[corner][TN_X] = x;
    offsets[corner][TN_Y] = y;
    for (int axis = 0; axis < 2; axis++) {
        size[axis] = offsets[1][axis] - offsets[0][axis];
        position[axis] = offsets[0][axis] + size[axis] * node->authored.pivot[axis];
        if (!is_within(bounds_of(TN_NODE_ANCHORED_POSITION), position[axis])) {
            return TN_ERROR_OUT_OF_RANGE;
        }
    }
    TnError error = tn_property_set_numbers(node, TN_NODE_SIZE_DELTA, size);
    return error ? error : tn_property_set_numbers(node, TN_NODE_ANCHORED_POSITION, position);
}
