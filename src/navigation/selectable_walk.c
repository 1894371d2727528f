#include "navigation/selectable_walk.h"

#include "controls/selectable.h"
#include "scene/dirty.h"

static TnNode *step(const TnSelectableWalk *walk, const TnNode *node) {
    return walk->goes_back ? node->previous : node->next;
}

static TnNode *far_end(const TnSelectableWalk *walk, const TnChunk *chunk) {
    if (walk->goes_back) {
        return tn_chunk_first(chunk);
    }
    return tn_chunk_last(chunk);
}

static bool skips(const TnSelectableWalk *walk, TnChunk *chunk) {
    return !(chunk->contains & TN_CONTAINS_CONTROL) ||
           (walk->skips && walk->skips(walk->context, chunk));
}

static bool walk_below(const TnSelectableWalk *walk, const TnNode *node);

static bool ends_walk(void *context, TnNode *node) {
    (void)context, (void)node;
    return true;
}

bool tn_view_needs_keys(const TnNode *node) {
    const TnScrollRect *rect = tn_enabled(node, TN_COMPONENT_SCROLL_RECT);
    const TnNode *content = rect ? tn_scene_node(tn_scene_of(node), rect->content) : NULL;
    return content &&
           ((rect->horizontal && content->size[TN_X] > content->parent->size[TN_X] + 0.01) ||
            (rect->vertical && content->size[TN_Y] > content->parent->size[TN_Y] + 0.01)) &&
           !walk_below(&(TnSelectableWalk){.visit = ends_walk}, node);
}

static bool visit(const TnSelectableWalk *walk, TnNode *node) {
    return (tn_is_reachable(node) || (walk->visits_views && tn_view_needs_keys(node))) &&
           walk->visit(walk->context, node);
}

// The subtrees of the node and of its siblings beyond it.
static bool walk_from(const TnSelectableWalk *walk, TnNode *node) {
    for (const TnChunk *entered = NULL; node; node = step(walk, node)) {
        if (node->chunk != entered && skips(walk, node->chunk)) {
            node = far_end(walk, node->chunk);
        } else if (tn_shows_controls(node) &&
                   ((!walk->goes_back && visit(walk, node)) || walk_below(walk, node) ||
                    (walk->goes_back && visit(walk, node)))) {
            return true;
        }
        entered = node->chunk;
    }
    return false;
}

static bool walk_below(const TnSelectableWalk *walk, const TnNode *node) {
    return walk_from(walk, walk->goes_back ? node->last_child : tn_first_child_of(node));
}

bool tn_walk_selectables(const TnSelectableWalk *walk, const TnNode *scope, const TnNode *start) {
    if (!start || start == scope) {
        return walk_below(walk, scope);
    }
    const TnNode *hidden = NULL; // the outermost node that hides the start
    for (const TnNode *node = start; node != scope; node = node->parent) {
        hidden = tn_shows_controls(node) ? hidden : node;
    }
    if (!hidden && !walk->goes_back && walk_below(walk, start)) {
        return true;
    }
    for (const TnNode *node = hidden ? hidden : start; node != scope; node = node->parent) {
        if (walk_from(walk, step(walk, node)) ||
            (walk->goes_back && node->parent != scope && visit(walk, node->parent))) {
            return true;
        }
    }
    return false;
}
