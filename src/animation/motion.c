#include "animation/motion.h"

#include "animation/hold.h"
#include "animation/tween.h"
#include "layout/query.h"
#include "scene/extras.h"

#include <stdlib.h>

static void destroy(TnAsset *asset) {
    TnMotion *motion = (TnMotion *)asset;
    tn_stop_tweens(motion);
    if (TN_HAS_CLIPS) {
        tn_free_holds(motion);
    }
    tn_asset_release(motion->clips);
    free(motion->targets);
    free(motion);
}

TnMotion *tn_motion_of(TnAnimation *animation, TnNode *node) {
    TnExtras *extras = tn_extras_of(node);
    if (extras && !tn_motion(node)) {
        TnMotion *motion = extras->attachments[TN_ATTACHMENT_TWEENS] = malloc(sizeof(TnMotion));
        if (motion) {
            *motion = (TnMotion){.asset = {1, destroy}, .animation = animation};
        }
    }
    return tn_motion(node);
}

TnError tn_write_animated(TnNode *node, TnPropertyKey key, double values[4]) {
    const TnPropertyInfo *info = tn_key_info(key);
    const TnBounds *bounds = &tn_property_bounds[info->bounds];
    for (int index = 0; index < info->count; index++) {
        double value = info->storage == TN_STORAGE_NUMBER ? values[index] : rint(values[index]);
        values[index] = tn_clamp(value, bounds->min, bounds->max);
    }
    return key == TN_NODE_ANCHORED_POSITION
               ? tn_node_set_anchored_position(node, values[TN_X], values[TN_Y])
               : tn_property_set_numbers(node, key, values);
}

TnError tn_check_animated(const TnNode *node, TnPropertyKey key, uint32_t axes) {
    if (!tn_property_address(node, key)) {
        return TN_ERROR_NO_COMPONENT;
    }
    uint32_t driven = tn_driven_while_active(node), needed = 0;
    if (key == TN_NODE_ANCHORED_POSITION) {
        return driven & TN_DRIVES_POSITION ? TN_ERROR_DRIVEN_POSITION : TN_OK;
    }
    if (key == TN_NODE_ANCHOR_MIN || key == TN_NODE_ANCHOR_MAX) {
        return driven & TN_DRIVES_ANCHORS ? TN_ERROR_DRIVEN_POSITION : TN_OK;
    }
    if (key == TN_NODE_SIZE_DELTA) {
        needed = (axes & 3 ? axes & 3 : 3) * TN_DRIVES_WIDTH;
    } else if (key == TN_NODE_ROTATION) {
        needed = TN_DRIVES_ROTATION;
    } else if (key == TN_NODE_LOCAL_SCALE) {
        needed = TN_DRIVES_SCALE;
    }
    return needed && (driven & needed) == needed ? TN_ERROR_DRIVEN : TN_OK;
}
