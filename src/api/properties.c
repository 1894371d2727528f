// The C interface: reading and writing properties.
#include "api/calls.h"
#include "scene/property.h"

#include <stdlib.h>
#include <string.h>

enum {
    ANY_COUNT = 0
};

static TnError report(TnUI *ui, TnError error, const TnNode *node, TnPropertyKey key) {
    return error ? tn_report(ui, error, node, tn_property_names[tn_key_property(key)]) : TN_OK;
}

static TnError finish(TnUI *ui, TnError error, const TnNode *node, TnPropertyKey key) {
    return tn_end_edit(ui, error, node, tn_property_names[tn_key_property(key)]);
}

// Checks the id and the property's type. TN_STORAGE_NUMBER stands for every numeric storage.
static TnError open_property(TnUI *ui, TnNodeId id, TnPropertyKey key, TnStorage storage, int count,
                             TnNode **node) {
    if (!tn_is_below(ui, tn_key_property(key), TN_PROPERTY_COUNT, "the property id")) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    *node = tn_resolve(ui, id, tn_property_names[tn_key_property(key)]);
    if (!*node) {
        return TN_ERROR_DESTROYED;
    }
    const TnPropertyInfo *info = tn_key_info(key);
    TnStorage actual = info->storage < TN_STORAGE_NUMBER ? TN_STORAGE_NUMBER : info->storage;
    bool matches = actual == storage && (count == ANY_COUNT || count == info->count);
    return report(ui, matches ? TN_OK : TN_ERROR_WRONG_TYPE, *node, key);
}

static TnError set_numbers(TnUI *ui, TnNodeId id, TnPropertyKey key, int count,
                           const double *values) {
    TnNode *node;
    TnError error = open_property(ui, id, key, TN_STORAGE_NUMBER, count, &node);
    return error ? error : finish(ui, tn_property_set_numbers(node, key, values), node, key);
}

TnError tn_set_number(TnUI *ui, TnNodeId id, uint32_t property, double value) {
    return set_numbers(ui, id, property, 1, &value);
}

TnError tn_set_vector2(TnUI *ui, TnNodeId id, uint32_t property, double x, double y) {
    return set_numbers(ui, id, property, 2, (double[]){x, y});
}

TnError tn_set_vector4(TnUI *ui, TnNodeId id, uint32_t property, double x, double y, double z,
                       double w) {
    return set_numbers(ui, id, property, 4, (double[]){x, y, z, w});
}

TnError tn_set_string(TnUI *ui, TnNodeId id, uint32_t property, const char *utf8) {
    TnNode *node;
    TnError error = open_property(ui, id, property, TN_STORAGE_STRING, 1, &node);
    uint32_t length = utf8 ? (uint32_t)strlen(utf8) : 0;
    return error ? error
                 : finish(ui, tn_property_set_string(node, property, utf8, length), node, property);
}

static TnError set_asset(TnUI *ui, TnNodeId id, TnPropertyKey key, TnStorage storage, void *asset) {
    TnNode *node;
    TnError error = open_property(ui, id, key, storage, 1, &node);
    return error ? error : finish(ui, tn_property_set_asset(node, key, asset), node, key);
}

TnError tn_set_sprite(TnUI *ui, TnNodeId id, uint32_t property, TnSprite *sprite) {
    return tn_is_own_sprite(ui, sprite) ? set_asset(ui, id, property, TN_STORAGE_SPRITE, sprite)
                                        : TN_ERROR_WRONG_TYPE;
}

TnError tn_set_font(TnUI *ui, TnNodeId id, uint32_t property, TnFont *font) {
    return tn_is_own_font(ui, font) ? set_asset(ui, id, property, TN_STORAGE_FONT, font)
                                    : TN_ERROR_WRONG_TYPE;
}

TnError tn_get_numbers(TnUI *ui, TnNodeId id, uint32_t property, double *values) {
    if (!tn_is_given(ui, values, "the place for the values")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnNode *node;
    TnError error = open_property(ui, id, property, TN_STORAGE_NUMBER, ANY_COUNT, &node);
    return error ? error
                 : report(ui, tn_controls_read(&ui->controls, node, property, values), node,
                          property);
}

const char *tn_get_string(TnUI *ui, TnNodeId id, uint32_t property) {
    TnNode *node;
    if (open_property(ui, id, property, TN_STORAGE_STRING, 1, &node)) {
        return NULL;
    }
    const TnString *string = tn_property_address(node, property);
    if (!string) {
        report(ui, TN_ERROR_NO_COMPONENT, node, property);
        return NULL;
    }
    return string->length ? string->bytes : "";
}

TnError tn_set_reference(TnUI *ui, TnNodeId id, uint32_t property, TnNodeId other) {
    if (other.generation && !tn_resolve(ui, other, "the reference")) {
        return TN_ERROR_DESTROYED;
    }
    TnNode *node;
    TnError error = open_property(ui, id, property, TN_STORAGE_NODE, 1, &node);
    return error ? error
                 : finish(ui, tn_property_set_reference(node, property, other), node, property);
}

TnError tn_set_strings(TnUI *ui, TnNodeId id, uint32_t property, const char *const *utf8,
                       uint32_t count) {
    for (uint32_t index = 0; index < count; index++) {
        if (!tn_is_given(ui, utf8, "the list") ||
            !tn_is_given(ui, utf8[index], "a string of the list")) {
            return TN_ERROR_WRONG_TYPE;
        }
    }
    TnNode *node;
    TnError error = open_property(ui, id, property, TN_STORAGE_STRING, 1, &node);
    if (error) {
        return error;
    }
    TnString joined = {0};
    for (uint32_t index = 0; index < count && !error; index++) {
        error = tn_string_append(&joined, utf8[index], (uint32_t)strlen(utf8[index]) + 1)
                    ? TN_OK
                    : TN_ERROR_OUT_OF_MEMORY;
    }
    error = error ? error : tn_property_set_string(node, property, joined.bytes, joined.length);
    free(joined.bytes);
    return finish(ui, error, node, property);
}
