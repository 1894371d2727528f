// The tree of nodes: creating, moving and destroying them.
#pragma once

#include "base/array.h"
#include "base/host.h"
#include "scene/customs.h"
#include "scene/siblings.h"

typedef struct TnScene {
    TnNode stage; // the parent of every root
    // Nodes live in pages that never move, so the stages link them by pointer.
    TN_ARRAY(struct { TnNode *nodes; }) pages;
    TnNode *free_nodes;
    TnChunkPool chunks;
    uint32_t node_count;
    TN_ARRAY(TnNodeId) stale_controls;
    TnCustoms customs;
    const TnHost *host;
    const struct TnView *view; // how the roots reach the display
    // Puts a subtree's authored values in place of those that clips have written, or swaps back.
    // NULL until a clip has played.
    void (*swap_authored)(const TnNode *node, bool shows_authored);
    bool reduces_motion;
    bool holds_animations; // for an editor: no component plays by itself
} TnScene;

void tn_scene_init(TnScene *scene, const TnHost *host);
// Every node must have been destroyed.
void tn_scene_free(TnScene *scene);

static inline void tn_scene_swap_authored(const TnScene *scene, const TnNode *node,
                                          bool shows_authored) {
    if (scene->swap_authored) {
        scene->swap_authored(node, shows_authored);
    }
}

TnNode *tn_scene_lookup(const TnScene *scene, uint64_t packed_id);

// NULL if that node has been destroyed.
static TN_INLINE TnNode *tn_scene_node(const TnScene *scene, TnNodeId id) {
    return tn_scene_lookup(scene, tn_pack_id(id));
}

// A NULL parent makes a root, which is given a canvas. An index past the last child appends.
TnError tn_scene_create(TnScene *scene, TnNode *parent, uint32_t index, TnNode **created);
TnError tn_scene_move(TnScene *scene, TnNode *node, TnNode *parent, uint32_t index);

void tn_scene_destroy(TnScene *scene, TnNode *node);

TnNode *tn_root_of(const TnNode *node);

static inline TnScene *tn_scene_of(const TnNode *node) {
    return (TnScene *)((char *)tn_root_of(node)->parent - offsetof(TnScene, stage));
}

// A node counts as inside itself.
bool tn_is_inside(const TnNode *node, const TnNode *ancestor);

// Parents come before their children. `visit` must leave the tree as it is.
void tn_visit_descendants(const TnNode *node, void (*visit)(TnNode *descendant));

// NULL for a root.
TnNode *tn_parent_of(const TnNode *node);

bool tn_is_active_in_hierarchy(const TnNode *node);

// Whether it or an ancestor plays its exit. False for NULL.
bool tn_is_exiting(const TnNode *node);
