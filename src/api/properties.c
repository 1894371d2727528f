// Reading and writing properties. Inside a custom function, a write is deferred.
#include "api/calls.h"
#include "controls/module.h"

#include <stdlib.h>
#include <string.h>

enum {
    ANY_COUNT = 0
};

static TN_INLINE const char *name_of(TnPropertyKey key) {
    return tn_property_names[tn_key_property(key)];
}

static TN_INLINE TnError find_property(TnUI *ui, TnNodeId id, TnPropertyKey key, TnNode **node) {
    return tn_is_below(ui, tn_key_property(key), TN_PROPERTY_COUNT, "the property id")
               ? tn_read_node(ui, id, TN_COMPONENT_NODE, name_of(key), node)
               : TN_ERROR_OUT_OF_RANGE;
}

static TN_INLINE const char *type_of(const TnPropertyInfo *info) {
    switch (info->storage) {
    case TN_STORAGE_STRING:
        return "a string";
    case TN_STORAGE_NODE:
        return "a reference to a node";
    case TN_STORAGE_SPRITE:
        return "a sprite";
    case TN_STORAGE_FONT:
        return "a font";
    case TN_STORAGE_SHARED:
        return "set by a function of its own";
    default:
        return info->count == 1 ? "a number" : info->count == 2 ? "a vector2" : "a vector4";
    }
}

// Also checks the property's type. TN_STORAGE_NUMBER stands for every numeric storage.
static TN_INLINE TnError open_property(TnUI *ui, TnNodeId id, TnPropertyKey key, TnStorage storage,
                                       int count, TnNode **node) {
    TnError error = find_property(ui, id, key, node);
    if (error || TN_FOR_JAVASCRIPT) {
        return error;
    }
    const TnPropertyInfo *info = tn_key_info(key);
    TnStorage actual = info->storage < TN_STORAGE_NUMBER ? TN_STORAGE_NUMBER : info->storage;
    bool matches = actual == storage && (count == ANY_COUNT || count == info->count);
    if (!matches) {
        tn_report(ui, TN_ERROR_WRONG_TYPE, *node, name_of(key));
        tn_say(ui, "; it is ");
        tn_say(ui, type_of(info));
    }
    return matches ? TN_OK : TN_ERROR_WRONG_TYPE;
}

// For a property that a clip may be writing.
static TN_INLINE TnError finish_assignment(TnUI *ui, TnError error, TnNode *node,
                                           TnPropertyKey key) {
    if (!error && !tn_is_in_custom(ui)) {
        tn_note_assignment(&ui->controls, node, key);
    }
    return tn_finish_edit(ui, error, node, name_of(key));
}

static TN_INLINE TnError set_numbers(TnUI *ui, TnNodeId id, TnPropertyKey key, int count,
                                     const double *values) {
    TnNode *node;
    TnError error = open_property(ui, id, key, TN_STORAGE_NUMBER, count, &node);
    if (error) {
        return error;
    }
    error = tn_is_in_custom(ui) ? tn_defer(&ui->deferred, TN_EDIT_NUMBERS, node, key, values, 0)
                                : tn_property_set_numbers(node, key, values);
    return finish_assignment(ui, error, node, key);
}

TN_BIND(setNumbers)
TnError tn_set_numbers(TnUI *ui, TnNodeId id, uint32_t property, const double values[4]) {
    return tn_is_given(ui, values, "the list of values")
               ? set_numbers(ui, id, property, ANY_COUNT, values)
               : TN_ERROR_WRONG_TYPE;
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

// Apart, so that the usual way needs no stack.
static TN_NOINLINE TnError defer_pair(TnUI *ui, TnEditKind kind, const TnNode *node,
                                      TnPropertyKey key, double x, double y) {
    return tn_defer(&ui->deferred, kind, node, key, (double[]){x, y}, 0);
}

TN_BIND(setAnchoredPosition)
TnError tn_set_anchored_position(TnUI *ui, TnNodeId id, double x, double y) {
    const TnPropertyKey key = TN_NODE_ANCHORED_POSITION;
    TnNode *node;
    TnError error = find_property(ui, id, key, &node);
    if (error) {
        return error;
    }
    error = tn_is_in_custom(ui) ? defer_pair(ui, TN_EDIT_NUMBERS, node, key, x, y)
                                : tn_node_set_anchored_position(node, x, y);
    return finish_assignment(ui, error, node, key);
}

TN_BIND(setOffset)
TnError tn_set_corner_offset(TnUI *ui, TnNodeId id, TnCorner corner, double x, double y) {
    const char *name = corner ? "offsetMax" : "offsetMin";
    TnNode *node;
    TnError error = tn_read_node(ui, id, TN_COMPONENT_NODE, name, &node);
    error = error ? error : tn_check_range(ui, (uint32_t)corner < 2, node, "the corner");
    if (error) {
        return error;
    }
    error = tn_is_in_custom(ui) ? defer_pair(ui, TN_EDIT_CORNER, node, corner, x, y)
                                : tn_node_set_offset(node, (int)corner, x, y);
    return tn_finish_edit(ui, error, node, name);
}

TN_BIND(setString)
TnError tn_set_sized_string(TnUI *ui, TnNodeId id, uint32_t property, const char *utf8,
                            uint32_t length) {
    TnNode *node;
    TnError error = open_property(ui, id, property, TN_STORAGE_STRING, 1, &node);
    if (error) {
        return error;
    }
    length = TN_FOR_JAVASCRIPT || utf8 ? length : 0;
    error = tn_is_in_custom(ui)
                ? tn_defer(&ui->deferred, TN_EDIT_STRING, node, property, utf8, length)
                : tn_property_set_string(node, property, utf8, length);
    return tn_finish_edit(ui, error, node, name_of(property));
}

TnError tn_set_string(TnUI *ui, TnNodeId id, uint32_t property, const char *utf8) {
    return tn_set_sized_string(ui, id, property, utf8, utf8 ? (uint32_t)strlen(utf8) : 0);
}

// They are held in one string, each with its terminator.
TnError tn_set_strings(TnUI *ui, TnNodeId id, uint32_t property, const char *const *utf8,
                       uint32_t count) {
    TnString joined = {0};
    TnError error = TN_OK;
    for (uint32_t index = 0; index < count && !error; index++) {
        if (!tn_is_given(ui, (const void *)utf8, "the list") ||
            !tn_is_given(ui, utf8[index], "a string of the list")) {
            error = TN_ERROR_WRONG_TYPE;
        } else if (!tn_string_append(&joined, utf8[index], (uint32_t)strlen(utf8[index]) + 1)) {
            error = tn_report(ui, TN_ERROR_OUT_OF_MEMORY, NULL, "the list");
        }
    }
    error = error ? error : tn_set_sized_string(ui, id, property, joined.bytes, joined.length);
    free(joined.bytes);
    return error;
}

TnError tn_put_asset(TnUI *ui, TnNode *node, TnPropertyKey key, void *asset) {
    TnError error = tn_is_in_custom(ui)
                        ? tn_defer(&ui->deferred, TN_EDIT_ASSET, node, key, asset, 0)
                        : tn_property_set_asset(node, key, asset);
    return finish_assignment(ui, error, node, key);
}

static TnError set_asset(TnUI *ui, TnNodeId id, TnPropertyKey key, TnStorage storage, void *asset) {
    TnNode *node;
    TnError error = open_property(ui, id, key, storage, 1, &node);
    return error ? error : tn_put_asset(ui, node, key, asset);
}

TnError tn_set_sprite(TnUI *ui, TnNodeId id, uint32_t property, TnSprite *sprite) {
    return tn_is_own_sprite(ui, sprite) ? set_asset(ui, id, property, TN_STORAGE_SPRITE, sprite)
                                        : TN_ERROR_WRONG_TYPE;
}

TnError tn_set_font(TnUI *ui, TnNodeId id, uint32_t property, TnFont *font) {
    return tn_is_own_font(ui, font) ? set_asset(ui, id, property, TN_STORAGE_FONT, font)
                                    : TN_ERROR_WRONG_TYPE;
}

TN_BIND(setReference)
TnError tn_set_reference(TnUI *ui, TnNodeId id, uint32_t property, TnNodeId other_id) {
    TnNode *node, *other;
    TnError error = tn_read_optional(ui, other_id, "the reference", &other);
    error = error ? error : open_property(ui, id, property, TN_STORAGE_NODE, 1, &node);
    if (error) {
        return error;
    }
    error = tn_is_in_custom(ui)
                ? tn_defer(&ui->deferred, TN_EDIT_REFERENCE, node, property, other, 0)
                : tn_property_set_reference(node, property, tn_id_of(other));
    return tn_finish_edit(ui, error, node, name_of(property));
}

TN_BIND(getNumbers)
TnError tn_get_numbers(TnUI *ui, TnNodeId id, uint32_t property, double *values) {
    if (!tn_is_given(ui, values, "the place for the values")) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnNode *node;
    TnError error = open_property(ui, id, property, TN_STORAGE_NUMBER, ANY_COUNT, &node);
    if (error) {
        return error;
    }
    // A scroll view works its requests out from layout.
    if (tn_is_in_custom(ui) && tn_property_is_request(property) &&
        tn_key_info(property)->component == TN_COMPONENT_SCROLL_RECT) {
        return tn_guard(ui, name_of(property));
    }
    tn_open_call(ui);
    error = tn_controls_read(&ui->controls, node, property, values);
    tn_report(ui, error, node, name_of(property));
    tn_leave_call(ui);
    return error;
}

// Where the value is stored. NULL, with the error recorded, on failure.
static TN_INLINE const void *stored(TnUI *ui, TnNodeId id, TnPropertyKey key, TnStorage storage) {
    TnNode *node;
    if (open_property(ui, id, key, storage, 1, &node)) {
        return NULL;
    }
    const void *address = tn_property_address(node, key);
    tn_report(ui, address ? TN_OK : TN_ERROR_NO_COMPONENT, node, name_of(key));
    return address;
}

const char *tn_get_string(TnUI *ui, TnNodeId id, uint32_t property) {
    const TnString *string = stored(ui, id, property, TN_STORAGE_STRING);
    if (!string) {
        return NULL;
    }
    return string->length ? string->bytes : "";
}

const char *tn_get_string_at(TnUI *ui, TnNodeId id, uint32_t property, uint32_t index) {
    const TnString *list = stored(ui, id, property, TN_STORAGE_STRING);
    for (size_t at = 0; list && at < list->length; at += strlen(list->bytes + at) + 1) {
        if (index-- == 0) {
            return list->bytes + at;
        }
    }
    return NULL;
}

TnSprite *tn_get_sprite(TnUI *ui, TnNodeId id, uint32_t property) {
    TnSprite *const *slot = (TnSprite *const *)stored(ui, id, property, TN_STORAGE_SPRITE);
    return slot ? *slot : NULL;
}

TnFont *tn_get_font(TnUI *ui, TnNodeId id, uint32_t property) {
    TnFont *const *slot = (TnFont *const *)stored(ui, id, property, TN_STORAGE_FONT);
    return slot ? *slot : NULL;
}

TN_BIND(getReference)
TnNodeId tn_get_reference(TnUI *ui, TnNodeId id, uint32_t property) {
    const TnNodeId *slot = stored(ui, id, property, TN_STORAGE_NODE);
    return tn_expose(slot ? tn_scene_node(&ui->scene, *slot) : NULL);
}

TN_BIND(isDefault)
bool tn_is_default(TnUI *ui, TnNodeId id, uint32_t property) {
    TnNode *node;
    if (find_property(ui, id, property, &node)) {
        return false;
    }
    if (!TN_FOR_JAVASCRIPT && !tn_property_address(node, property)) {
        tn_report(ui, TN_ERROR_NO_COMPONENT, node, name_of(property));
        return false;
    }
    return tn_property_is_default(node, property);
}
