#include "controls/deferred_edits.h"

#include "base/asset.h"
#include "controls/module.h"

#include <stdlib.h>
#include <string.h>

TnError tn_defer(TnEdits *edits, TnEditKind kind, const TnNode *node, TnPropertyKey key,
                 const void *value, uint32_t length) {
    if (kind <= TN_EDIT_REFERENCE && !tn_property_address(node, key)) {
        return TN_ERROR_NO_COMPONENT;
    }
    if (!TN_RESERVE(*edits, edits->count + 1)) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    TnEdit *edit = &edits->items[edits->count];
    *edit = (TnEdit){.kind = kind, .node = tn_id_of(node), .key = key};
    if (kind == TN_EDIT_NUMBERS || kind == TN_EDIT_CORNER) {
        TnPropertyKey bounded = kind == TN_EDIT_CORNER ? TN_NODE_ANCHORED_POSITION : key;
        if (!tn_property_accepts(bounded, value)) {
            return TN_ERROR_OUT_OF_RANGE;
        }
        memcpy(edit->numbers, value, tn_key_info(bounded)->count * sizeof(double));
    } else if (kind == TN_EDIT_STRING && !tn_string_assign(&edit->string, value, length)) {
        return TN_ERROR_OUT_OF_MEMORY;
    } else if (kind == TN_EDIT_ASSET) {
        tn_asset_retain(edit->asset = (void *)value);
    } else if (kind == TN_EDIT_REFERENCE) {
        edit->other = tn_id_of(value);
    }
    edits->count++;
    return TN_OK;
}

static TnError apply(TnControls *controls, TnNode *node, const TnEdit *edit) {
    switch (edit->kind) {
    case TN_EDIT_NUMBERS:
        return tn_property_set_numbers(node, edit->key, edit->numbers);
    case TN_EDIT_STRING:
        return tn_property_set_string(node, edit->key, edit->string.bytes, edit->string.length);
    case TN_EDIT_ASSET:
        return tn_property_set_asset(node, edit->key, edit->asset);
    case TN_EDIT_REFERENCE:
        return tn_property_set_reference(node, edit->key, edit->other);
    case TN_EDIT_CORNER:
        return tn_node_set_offset(node, (int)edit->key, edit->numbers[TN_X], edit->numbers[TN_Y]);
    case TN_EDIT_DIRTY:
        tn_customs_mark(node);
        return TN_OK;
    default:
        tn_controls_destroy_node(controls, node);
        return TN_OK;
    }
}

void tn_apply_deferred(TnControls *controls, TnEdits *edits) {
    for (uint32_t index = 0; index < edits->count; index++) {
        const TnEdit *edit = &edits->items[index];
        TnNode *node = tn_part(controls, edit->node);
        TnError error = node ? apply(controls, node, edit) : TN_OK;
        if (error) {
            tn_controls_fail(controls, node, error);
        } else if (node && (edit->kind == TN_EDIT_NUMBERS || edit->kind == TN_EDIT_ASSET)) {
            tn_note_assignment(controls, node, edit->key);
        }
        free(edit->string.bytes);
        tn_asset_release(edit->asset);
    }
    edits->count = 0;
}
