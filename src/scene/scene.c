#include "scene/scene.h"

#include "base/asset.h"
#include "scene/child_index.h"
#include "scene/component.h"
#include "scene/dirty.h"
#include "scene/extras.h"
#include "scene/siblings.h"

#include <stdlib.h>

enum {
    PAGE_NODES = 128
};

void tn_scene_init(TnScene *scene, const TnHost *host) {
    *scene = (TnScene){.host = host};
    scene->stage.authored.active = true;
}

void tn_scene_free(TnScene *scene) {
    for (uint32_t page = 0; page < scene->pages.count; page++) {
        free(scene->pages.items[page].nodes);
    }
    free(scene->pages.items);
    free(scene->stage.extras);
    tn_chunk_pool_free(&scene->chunks);
    free(scene->stale_controls.items);
    tn_customs_free(&scene->customs);
}

void tn_visit_descendants(const TnNode *node, void (*visit)(TnNode *descendant)) {
    TN_FOR_CHILDREN (child, node) {
        visit(child);
        tn_visit_descendants(child, visit);
    }
}

TnNode *tn_scene_lookup(const TnScene *scene, uint64_t packed_id) {
    const TnNodeId id = tn_unpack_id(packed_id);
    const uint32_t index = id.index;
    if (index / PAGE_NODES >= scene->pages.count) {
        return NULL;
    }
    TnNode *node = &scene->pages.items[index / PAGE_NODES].nodes[index % PAGE_NODES];
    return node->parent && node->generation == id.generation ? node : NULL;
}

static bool add_page(TnScene *scene) {
    TnNode *page = calloc(PAGE_NODES, sizeof(TnNode));
    if (!page || !TN_RESERVE(scene->pages, scene->pages.count + 1)) {
        free(page);
        return false;
    }
    for (uint32_t slot = 0; slot < PAGE_NODES; slot++) {
        page[slot].index = scene->pages.count * PAGE_NODES + slot;
        page[slot].next = slot + 1 < PAGE_NODES ? &page[slot + 1] : NULL;
    }
    scene->pages.items[scene->pages.count++].nodes = scene->free_nodes = page;
    return true;
}

TnError tn_scene_create(TnScene *scene, TnNode *parent, uint32_t index, TnNode **created) {
    parent = parent ? parent : &scene->stage;
    if (scene->node_count >= TN_MAX_NODES) {
        return TN_ERROR_TOO_MANY_NODES;
    }
    if (parent->depth >= TN_MAX_DEPTH) {
        return TN_ERROR_TOO_DEEP;
    }
    if (!tn_siblings_reserve(&scene->chunks) || (!scene->free_nodes && !add_page(scene))) {
        return TN_ERROR_OUT_OF_MEMORY;
    }
    TnNode *node = scene->free_nodes;
    scene->free_nodes = node->next;
    scene->node_count++;
    *node = (TnNode){
        .authored = *(const TnRectTransform *)tn_component_table[TN_COMPONENT_NODE].defaults,
        .index = node->index,
        .generation = node->generation + 1,
        .depth = parent->depth + 1,
    };
    tn_siblings_link((TnSlot){.node = node}, parent, tn_child_at(parent, index), &scene->chunks);
    tn_mark_attached(node);
    if (tn_is_root(node) && tn_component_add(node, TN_COMPONENT_CANVAS)) {
        tn_scene_destroy(scene, node);
        return TN_ERROR_OUT_OF_MEMORY;
    }
    *created = node;
    return TN_OK;
}

static uint32_t deepest(const TnNode *node) {
    uint32_t depth = node->depth;
    TN_FOR_CHILDREN (child, node) {
        uint32_t below = deepest(child);
        depth = below > depth ? below : depth;
    }
    return depth;
}

static TnError check_adoption(const TnNode *node, const TnNode *parent) {
    if (tn_is_inside(parent, node)) {
        return TN_ERROR_CYCLE;
    }
    if (deepest(node) - node->depth + 1 + parent->depth > TN_MAX_DEPTH) {
        return TN_ERROR_TOO_DEEP;
    }
    if (tn_masks_above(parent) + tn_masks_below(node) > TN_MAX_MASK_DEPTH) {
        return TN_ERROR_TOO_MANY_MASKS;
    }
    return TN_OK;
}

static void update_depths(TnNode *node) {
    node->depth = node->parent->depth + 1;
    TN_FOR_CHILDREN (child, node) {
        update_depths(child);
    }
}

TnError tn_scene_move(TnScene *scene, TnNode *node, TnNode *parent, uint32_t index) {
    parent = parent ? parent : &scene->stage;
    bool is_adopted = parent != node->parent;
    TnError error = is_adopted ? check_adoption(node, parent) : TN_OK;
    if (!error && !tn_siblings_reserve(&scene->chunks)) {
        error = TN_ERROR_OUT_OF_MEMORY;
    }
    if (!error && parent == &scene->stage) {
        error = tn_component_add(node, TN_COMPONENT_CANVAS);
    }
    if (error) {
        return error;
    }
    const TnNode *old_root = tn_root_of(node);
    const TnSlot slot = tn_siblings_unlink(node, &scene->chunks);
    tn_siblings_link(slot, parent, tn_child_at(parent, index), &scene->chunks);
    if (is_adopted) {
        update_depths(node);
    }
    tn_mark_attached(node);
    if (tn_root_of(node) != old_root) {
        tn_mark_subtree(node, TN_DIRTY_ALL); // another canvas gives sprites another size
    }
    return TN_OK;
}

// Children go first, so that the host can still read each one's path, and in reverse, so that the
// slots are handed out again in the order of the tree.
static void free_subtree(TnScene *scene, TnNode *node) {
    for (TnNode *child = node->last_child, *previous; child; child = previous) {
        previous = child->previous;
        free_subtree(scene, child);
    }
    for (TnChunk *chunk = node->chunks, *next; chunk; chunk = next) {
        next = chunk->next;
        tn_chunk_free(chunk, &scene->chunks);
    }
    if (node->traits & TN_WATCHED) {
        scene->host->forget(node);
    }
    tn_components_free(node);
    tn_drop_hit_grid(node);
    tn_drop_child_index(node);
    for (int id = 0; node->extras && id < TN_ATTACHMENT_COUNT; id++) {
        tn_asset_release(node->extras->attachments[id]);
    }
    free(node->extras);
    node->parent = NULL;
    node->next = scene->free_nodes;
    scene->free_nodes = node;
    scene->node_count--;
}

void tn_scene_destroy(TnScene *scene, TnNode *node) {
    tn_siblings_unlink(node, &scene->chunks);
    free_subtree(scene, node);
}

TnNode *tn_root_of(const TnNode *node) {
    while (!tn_is_root(node)) {
        node = node->parent;
    }
    return (TnNode *)node;
}

bool tn_is_inside(const TnNode *node, const TnNode *ancestor) {
    while (node->depth > ancestor->depth) {
        node = node->parent;
    }
    return node == ancestor;
}

TnNode *tn_parent_of(const TnNode *node) {
    return tn_is_root(node) ? NULL : node->parent;
}

bool tn_is_exiting(const TnNode *node) {
    while (node && !tn_plays_exit(node)) {
        node = node->parent;
    }
    return node;
}

bool tn_is_active_in_hierarchy(const TnNode *node) {
    while (node && node->authored.active) {
        node = node->parent;
    }
    return !node;
}
