#include "lists/row_changes.h"

#include "lists/recycled_list.h"
#include "scene/clone.h"

static void note(TnListItem *item, TnNodeId node, TnPropertyKey key) {
    for (uint32_t index = 0; index < item->changes.count; index++) {
        const TnRowChange *known = &item->changes.items[index];
        if (known->key == key && tn_same_node(known->node, node)) {
            return;
        }
    }
    TnRowChange *change = TN_PUSH(item->changes);
    if (change) {
        *change = (TnRowChange){node, key};
    }
}

void tn_row_note_change(TnControls *controls, const TnNode *node, TnPropertyKey key) {
    (void)controls;
    // Lists may be nested, and the change belongs to an item of each.
    for (const TnNode *row = node; row; row = row->parent) {
        TnListItem *item = tn_list_item_of(row);
        if (item) {
            note(item, tn_id_of(node), key);
        }
    }
}

// A component that the template lacks has its defaults.
static void copy_value(const TnNode *model, TnNode *node, TnPropertyKey key) {
    const TnPropertyInfo *info = tn_key_info(key);
    const void *value = tn_property_address(model, key);
    value =
        value ? value : (const char *)tn_component_table[info->component].defaults + info->offset;
    if (info->storage == TN_STORAGE_STRING) {
        const TnString *string = value;
        tn_property_set_string(node, key, string->bytes, string->length);
    } else if (info->storage == TN_STORAGE_SPRITE) {
        tn_property_set_asset(node, key, *(void *const *)value);
    } else if (info->storage == TN_STORAGE_NUMBER) {
        tn_property_set_numbers(node, key, value);
    } else if (info->storage == TN_STORAGE_INTEGER) {
        tn_put_number(node, key, *(const int32_t *)value);
    } else if (info->storage == TN_STORAGE_BYTE) {
        tn_put_number(node, key, *(const uint8_t *)value);
    }
}

static void restart_subtree(TnControls *controls, TnNode *node) {
    TN_FOR_MODULES (module, controls, restart) {
        module->restart(controls, node);
    }
    TN_FOR_CHILDREN (child, node) {
        restart_subtree(controls, child);
    }
}

void tn_row_undo_changes(TnControls *controls, TnListItem *item, const TnNode *template) {
    TnNode *row = tn_part(controls, item->node);
    if (row) {
        restart_subtree(controls, row);
    }
    for (uint32_t index = 0; row && template && index < item->changes.count; index++) {
        TnNode *node = tn_part(controls, item->changes.items[index].node);
        const TnNode *model =
            node && tn_is_inside(node, row) ? tn_counterpart(row, (TnNode *)template, node) : NULL;
        if (model) {
            copy_value(model, node, item->changes.items[index].key);
        }
    }
    item->changes.count = 0;
}
