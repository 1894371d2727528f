#include "scene/component.h"

#include "base/asset.h"
#include "scene/dirty.h"

#include <stdlib.h>
#include <string.h>

TnComponent *tn_effect_at(const TnNode *node, uint32_t index) {
    TN_FOR_COMPONENTS (component, node) {
        if (tn_family(component) == TN_FAMILY_EFFECT && index-- == 0) {
            return component;
        }
    }
    return NULL;
}

// A disabled mask counts too, so that enabling one can never fail.
static uint32_t own_masks(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_MASK) != NULL;
}

uint32_t tn_masks_above(const TnNode *node) {
    uint32_t count = 0;
    for (; node; node = node->parent) {
        count += own_masks(node);
    }
    return count;
}

uint32_t tn_masks_below(const TnNode *node) {
    uint32_t most = 0;
    TN_FOR_CHILDREN (child, node) {
        uint32_t count = tn_masks_below(child);
        most = count > most ? count : most;
    }
    return most + own_masks(node);
}

static TnError check_addition(const TnNode *node, TnComponentType type) {
    if (!tn_is_built(type)) {
        return TN_ERROR_NOT_IN_BUILD;
    }
    TnFamily family = tn_component_table[type].family;
    if (family == TN_FAMILY_EFFECT) {
        return tn_effect_at(node, TN_MAX_EFFECTS - 1) ? TN_ERROR_TOO_MANY_EFFECTS : TN_OK;
    }
    if (type == TN_COMPONENT_MASK &&
        tn_masks_above(node) + tn_masks_below(node) >= TN_MAX_MASK_DEPTH) {
        return TN_ERROR_TOO_MANY_MASKS;
    }
    TN_FOR_COMPONENTS (component, node) {
        if (family != TN_FAMILY_NONE && tn_family(component) == family) {
            return family == TN_FAMILY_SELECTABLE ? TN_ERROR_SECOND_SELECTABLE
                   : family == TN_FAMILY_GRAPHIC  ? TN_ERROR_SECOND_GRAPHIC
                                                  : TN_ERROR_SECOND_GROUP;
        }
    }
    return TN_OK;
}

TnError tn_component_add(TnNode *node, TnComponentType type) {
    const TnComponentInfo *info = &tn_component_table[type];
    if (info->family != TN_FAMILY_EFFECT && tn_component(node, type)) {
        return TN_OK;
    }
    TnError error = check_addition(node, type);
    if (error) {
        return error;
    }
    TnComponent *component = malloc(info->size);
    if (!component) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    memcpy(component, info->defaults, info->size);
    component->type = (uint8_t)type;

    TnComponent *last = &node->authored.component;
    while (last->next) {
        last = last->next;
    }
    last->next = component;
    tn_mark(node, info->dirties);
    // The graphic that this one replaces had a tint, which its control must give again.
    bool lacks_tint = info->family == TN_FAMILY_GRAPHIC && (node->traits & TN_TINTED);
    for (TnNode *each = node; lacks_tint && !tn_is_root(each); each = each->parent) {
        tn_mark(each, TN_DIRTY_CONTROL);
    }
    return TN_OK;
}

static void release_values(TnComponent *component) {
    if (component->type == TN_COMPONENT_IMAGE) {
        tn_asset_release(((TnImage *)component)->override_sprite);
        tn_asset_release(((TnImage *)component)->raster);
        tn_asset_release(((TnImage *)component)->picture);
    }
    const TnComponentInfo *info = &tn_component_table[component->type];
    for (int index = 0; index < info->property_count; index++) {
        const TnPropertyInfo *property = &tn_property_table[info->first_property + index];
        void *value = (char *)component + property->offset;
        if (property->storage == TN_STORAGE_STRING) {
            free(((TnString *)value)->bytes);
        } else if (property->storage >= TN_STORAGE_SPRITE) {
            tn_asset_release(*(void **)value);
        }
    }
}

TnError tn_component_remove(TnNode *node, TnComponentType type) {
    if (type == TN_COMPONENT_CANVAS && tn_is_root(node)) {
        return TN_ERROR_ROOT_CANVAS;
    }
    for (TnComponent **link = &node->authored.component.next; *link;) {
        TnComponent *component = *link;
        if (component->type != type) {
            link = &component->next;
            continue;
        }
        *link = component->next;
        tn_mark(node, tn_component_table[type].dirties);
        release_values(component);
        free(component);
    }
    return TN_OK;
}

void tn_components_free(TnNode *node) {
    release_values(&node->authored.component);
    for (TnComponent *component = node->authored.component.next, *next; component;
         component = next) {
        next = component->next;
        release_values(component);
        free(component);
    }
}
