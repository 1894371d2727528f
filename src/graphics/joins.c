#include "graphics/joins.h"

// The corners at the ends of the left, bottom, right and top edge.
static const uint8_t ends[4][2] = {{0, 2}, {0, 1}, {1, 3}, {2, 3}};

// To a 256th of a unit, since the two ends of a full circle differ by a rounding error.
static uint64_t point_of(const TnCell *corner) {
    float scaled[2] = {floorf(corner->quad.box[TN_LEFT] * 256 + 0.37F),
                       floorf(corner->quad.box[TN_BOTTOM] * 256 + 0.37F)};
    uint64_t point;
    memcpy(&point, scaled, sizeof point);
    // An edge's key is the sum of its ends', so every bit must affect every other.
    for (int round = 0; round < 2; round++) {
        point = (point ^ point >> 31) * 0x9E3779B97F4A7C15ULL;
    }
    return point ^ point >> 29;
}

void tn_mesh_find_joins(TnMesh *mesh) {
    uint32_t quads = mesh->cells.count / mesh->form;
    if (quads < 2) {
        return;
    }
    const int shift = __builtin_clz(quads * 6);
    const uint32_t mask = UINT32_MAX >> shift;
    if (!TN_RESERVE(mesh->edges, mask + 1)) {
        mesh->error = TN_ERROR_OUT_OF_MEMORY;
        return;
    }
    TnEdge *edges = memset(mesh->edges.items, 0, (mask + 1) * sizeof(TnEdge));
    TnCell *cells = mesh->cells.items;
    for (uint32_t first = 0; first < mesh->cells.count; first += mesh->form) {
        uint64_t points[4];
        for (uint32_t corner = 0; corner < 4; corner++) {
            points[corner] = point_of(&cells[first + corner]);
        }
        for (uint32_t side = 0; side < 4 && (cells[first].quad.tag & TN_TAG_SOURCE); side++) {
            uint64_t key = (points[ends[side][0]] + points[ends[side][1]]) | 1;
            uint32_t slot = (uint32_t)(key >> 32) >> shift;
            while (edges[slot].key && edges[slot].key != key) {
                slot = (slot + 1) & mask;
            }
            if (edges[slot].key) {
                cells[edges[slot].cell].quad.tag |= TN_TAG_JOINS_LEFT << edges[slot].side;
                cells[first].quad.tag |= TN_TAG_JOINS_LEFT << side;
            }
            edges[slot] = (TnEdge){key, first, side};
        }
    }
}
