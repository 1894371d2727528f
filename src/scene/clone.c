#include "scene/clone.h"

#include "scene/component.h"
#include "scene/extras.h"
#include "scene/property.h"
#include "scene/siblings.h"

#include <string.h>

typedef struct Cloning {
    TnScene *scene;
    const TnNode *source;
    TnNode *copy;
} Cloning;

TnNode *tn_counterpart(const TnNode *source, TnNode *copy, const TnNode *inside) {
    if (inside == source) {
        return copy;
    }
    TnNode *parent = tn_counterpart(source, copy, inside->parent);
    return parent ? tn_child_at(parent, tn_sibling_index(inside)) : NULL;
}

static TnError copy_children(TnScene *scene, const TnNode *from, TnNode *to) {
    TnError error = TN_OK;
    TN_FOR_CHILDREN (child, from) {
        TnNode *copy = NULL;
        error = error ? error : tn_scene_create(scene, to, UINT32_MAX, &copy);
        if (copy) {
            copy->traits |= child->traits & TN_INTERNAL;
            error = copy_children(scene, child, copy);
        }
    }
    return error;
}

static TnError copy_property(const Cloning *cloning, const TnNode *from, TnNode *to,
                             TnPropertyKey key) {
    if (tn_property_is_default(from, key)) {
        return TN_OK;
    }
    const void *value = tn_property_address(from, key);
    double numbers[4];
    switch (tn_key_info(key)->storage) {
    case TN_STORAGE_STRING:
        return tn_property_set_string(to, key, ((const TnString *)value)->bytes,
                                      ((const TnString *)value)->length);
    case TN_STORAGE_NODE: {
        const TnNode *other = tn_scene_node(cloning->scene, *(const TnNodeId *)value);
        if (other && tn_is_inside(other, cloning->source)) {
            other = tn_counterpart(cloning->source, cloning->copy, other);
        }
        return tn_property_set_reference(to, key, tn_id_of(other));
    }
    case TN_STORAGE_SPRITE:
    case TN_STORAGE_FONT:
    case TN_STORAGE_SHARED:
        return tn_property_set_asset(to, key, *(void *const *)value);
    default:
        tn_property_get_numbers(from, key, numbers);
        return tn_property_set_numbers(to, key, numbers);
    }
}

// Most fields are at their defaults, and comparing bytes finds that far sooner than reading them.
static bool is_untouched(const TnComponent *component, uint32_t key) {
    const TnPropertyInfo *info = tn_key_info(key);
    const char *value = (const char *)component + info->offset;
    const char *initial = (const char *)tn_component_table[component->type].defaults + info->offset;
    if (info->storage == TN_STORAGE_BYTE) {
        return *value == *initial;
    }
    bool is_same = info->storage == TN_STORAGE_NUMBER && key != TN_NODE_OFFSET;
    for (size_t at = 0; is_same && at < info->count * sizeof(double); at += sizeof(double)) {
        is_same = memcmp(value + at, initial + at, sizeof(double)) == 0;
    }
    return is_same;
}

static TnError copy_listeners(const TnHost *host, const TnNode *from, TnNode *to) {
    uint32_t listens = from->extras ? from->extras->listens : 0;
    if (!listens && !(from->traits & TN_FILTERED)) {
        return TN_OK;
    }
    if (!tn_extras_of(to)) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    to->extras->listens = listens;
    to->traits |= from->traits & TN_FILTERED;
    if (host->copy_listeners) {
        host->copy_listeners(from, to);
    }
    return TN_OK;
}

static TnError copy_contents(const Cloning *cloning, const TnNode *from, TnNode *to) {
    TnError error = TN_OK;
    uint32_t effects = 0;
    for (const TnComponent *each = &from->authored.component; each && !error; each = each->next) {
        const TnComponentInfo *info = &tn_component_table[each->type];
        uint32_t key =
            info->first_property | (info->family == TN_FAMILY_EFFECT ? effects++ << 16 : 0);
        error = tn_component_add(to, each->type);
        for (uint32_t index = 0; index < info->property_count && !error; index++) {
            if (!is_untouched(each, key + index)) {
                error = copy_property(cloning, from, to, key + index);
            }
        }
    }
    error = error ? error : copy_listeners(cloning->scene->host, from, to);
    TnNode *copy = tn_first_child_of(to);
    for (const TnNode *child = tn_first_child_of(from); child && !error; child = child->next) {
        error = copy_contents(cloning, child, copy);
        copy = copy->next;
    }
    return error;
}

TnError tn_scene_clone(TnScene *scene, const TnNode *source, TnNode *parent, TnNode **copy) {
    *copy = NULL;
    TnError error = tn_is_inside(parent, source) ? TN_ERROR_CYCLE
                                                 : tn_scene_create(scene, parent, UINT32_MAX, copy);
    error = error ? error : copy_children(scene, source, *copy);
    tn_scene_swap_authored(scene, source, true);
    error = error ? error : copy_contents(&(Cloning){scene, source, *copy}, source, *copy);
    tn_scene_swap_authored(scene, source, false);
    return error;
}
