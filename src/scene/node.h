// A node: its authored properties, its place in the tree, and what the stages keep for it.
#pragma once

#include "scene/chunk.h"
#include "scene/table.h"
#include "tenter.h"

#include <stddef.h>

// What a node asks of a group or fitter along one axis.
typedef struct TnAxisSizes {
    float min, preferred, flexible;
} TnAxisSizes;

// A node's slot has a copy of the first eight.
typedef enum TnTrait {
    TN_MEMBER = 1 << 0,         // its parent's group places it
    TN_TRANSFORMED = 1 << 1,    // scaled or rotated
    TN_TURNED = 1 << 2,         // its parent's group sets its rotation
    TN_ESCAPES = 1 << 3,        // it or a descendant is drawn outside its ancestors' masks
    TN_SHOWN = 1 << 4,          // it may hold rows of the GPU tables
    TN_WATCHED = 1 << 5,        // the host has a handle to it
    TN_INFLUENCES = 1 << 6,     // it has a canvas, canvas group or layer, enabled or not
    TN_ACTIVE = 1 << 7,         // a copy of authored.active, beside the other flags
    TN_FILLS = 1 << 8,          // it covers its parent, or the display, whatever its anchors say
    TN_DRIVEN = 1 << 10,        // a control sets some of its anchoring
    TN_TINTED = 1 << 11,        // a control has tinted or faded its graphic
    TN_INTERNAL = 1 << 12,      // made by a control, and never saved
    TN_FILTERED = 1 << 13,      // the host has a raycast filter for it
    TN_HOLDS_ESCAPES = 1 << 14, // a descendant has TN_ESCAPES
    TN_OVERFLOWS = 1 << 15,     // its graphic's bounds depend on what it shows
} TnTrait;

// What a subtree holds, or once held: these are never cleared. Searches skip a subtree without
// them.
typedef enum TnContains {
    TN_CONTAINS_CONTROL = 1 << 0,
    TN_CONTAINS_FEEDBACK = 1 << 1, // a width that follows from a height
} TnContains;

// The values that place a node between its anchors.
typedef struct TnAnchoring {
    double anchor_min[2], anchor_max[2], anchored_position[2], size_delta[2];
} TnAnchoring;

// What is added to a node's position after layout has placed it.
typedef struct TnShift {
    double offset[2], glide[2];
    double placed[2];     // the position without them
    double rearranged[2]; // how far its group has moved it, since a layout transition last looked
} TnShift;

// What has happened to a node's children since the host last asked, which spares it reading them
// all.
typedef enum TnChildEdit {
    TN_CHILD_EDIT_UNKNOWN,
    TN_CHILD_EDIT_NONE,
    TN_CHILD_EDIT_ADDED,
    TN_CHILD_EDIT_REMOVED,
} TnChildEdit;

// What few nodes have. It is made on demand.
typedef struct TnExtras {
    TnAnchoring drive;  // NaN where the authored value stands
    const void *driver; // the component that set `drive`; only ever compared
    TnShift shift;
    void *attachments[TN_ATTACHMENT_COUNT]; // modules' own TnAssets, released with the node
    struct TnHitGrid *hit_grid;
    struct TnChildIndex *child_index;
    struct TnGroup *group;       // while its subtree is drawn as a transform group
    struct TnOffscreen *layer;   // of its subtree
    struct TnOffscreen *picture; // of its graphic alone
    uint32_t space_row;          // in the clip table, while it is shown and starts a space
    uint32_t walked_steps;       // by hit tests, since its children last changed
    uint32_t searches;           // by name, since its children last changed
    uint32_t listens;            // a bit for each TnEventType
    uint32_t update_lists;       // the bit of each TnUpdateList that it is on
    float extra_scale;           // a control's own scale, less 1
    uint32_t edited_child;       // the index of the child that was added or removed
    uint8_t child_edit;          // a TnChildEdit
    bool is_exiting;             // it plays its exit, and keys pass it by
    bool holds_mask;             // its text stands for a password, and tells its length
} TnExtras;

// Its position and bounds are in its slot. What a setter needs comes first.
struct TnNode {
    uint32_t dirty; // TnDirty and TnDirtyPath
    uint16_t traits;
    uint8_t slot;    // its index in its chunk
    bool is_shifted; // its extras' shift is in use
    TnNode *parent;
    TnChunk *chunk;           // the one that it is in
    TnRectTransform authored; // it heads the node's list of components

    double size[2]; // as laid out
    TnNode *next;
    TnChunk *chunks;                 // of its children
    uint32_t instance_row, clip_row; // 0 for none
    TnGraphic *graphic;              // if enabled
    TnComponent *group;              // if enabled
    uint64_t enabled;                // a bit for each type of enabled component

    TnNode *previous, *last_child;
    uint32_t index, generation; // its id
    uint32_t depth;             // 1 for a root
    uint8_t contains;           // TnContains
    TnExtras *extras;
    float turn; // the rotation while TN_TURNED
    TnAxisSizes layout_sizes[2];
};

_Static_assert(TN_COMPONENT_COUNT <= 64, "TnNode.enabled has a bit for each component");

static inline TnNode *tn_first_child_of(const TnNode *node) {
    return node->chunks ? tn_chunk_first(node->chunks) : NULL;
}

#define TN_FOR_CHILDREN(child, node)                                                               \
    for (TnNode *child = tn_first_child_of(node); child; child = child->next)

#define TN_FOR_CHUNKS(each, node) for (TnChunk *each = (node)->chunks; each; each = each->next)

#define TN_FOR_CHUNK(child, of)                                                                    \
    for (TnNode *child = tn_chunk_first(of), *end_of_chunk = tn_chunk_last(of)->next;              \
         child != end_of_chunk; child = child->next)

static TN_INLINE TnSlot *tn_slot_of(const TnNode *node) {
    return &node->chunk->slots[node->slot];
}

// Of the pivot, from the parent's pivot.
static TN_INLINE TnPair tn_position(const TnNode *node) {
    return tn_slot_position(node->chunk, tn_slot_of(node));
}

// Whether the node itself, and not an ancestor, plays its exit.
static inline bool tn_plays_exit(const TnNode *node) {
    return node->extras && node->extras->is_exiting;
}

static inline void *tn_attachment(const TnNode *node, TnAttachmentId id) {
    return node->extras ? node->extras->attachments[id] : NULL;
}

// The commonest calls take and give an id as one number, since a struct travels through the stack.
static TN_INLINE uint64_t tn_pack_id(TnNodeId id) {
    uint64_t packed;
    memcpy(&packed, &id, sizeof packed);
    return packed;
}

static TN_INLINE TnNodeId tn_unpack_id(uint64_t packed) {
    TnNodeId id;
    memcpy(&id, &packed, sizeof id);
    return id;
}

static inline uint64_t tn_packed_id_of(const TnNode *node) {
    return node ? tn_pack_id((TnNodeId){node->index, node->generation}) : 0;
}

static TN_INLINE TnNodeId tn_id_of(const TnNode *node) {
    return tn_unpack_id(tn_packed_id_of(node));
}

static inline bool tn_is_root(const TnNode *node) {
    return node->depth == 1;
}

static inline void tn_set_trait(uint16_t *traits, uint16_t trait, bool on) {
    *traits = on ? *traits | trait : *traits & ~trait;
}

// The rectangle in the node's own space, whose origin is the pivot.
static inline TnBox tn_node_rect(const TnNode *node) {
    TnPair size = tn_pair(node->size), pivot = tn_pair(node->authored.pivot);
    return tn_box_between(-size * pivot, size * (1 - pivot));
}

// The same, exactly. Subtracting from 0 keeps a zero positive.
static inline TnRect tn_node_local_rect(const TnNode *node) {
    TnPair size = tn_pair(node->size), corner = 0 - size * tn_pair(node->authored.pivot);
    return (TnRect){corner[TN_X], corner[TN_Y], size[TN_X], size[TN_Y]};
}
