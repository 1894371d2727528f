#include "graphics/vertex_stream.h"

#include "graphics/joins.h"

#include <string.h>

enum {
    MOST_ITEMS = 1 << 21
};

uint32_t tn_vertex_count(const TnVertexStream *stream) {
    return stream->vertices.count;
}

TnVertex *tn_vertices(TnVertexStream *stream) {
    return stream->vertices.items;
}

TnVertex *tn_push_vertex(TnVertexStream *stream) {
    TnVertex *place = stream->vertices.count < MOST_ITEMS ? TN_PUSH(stream->vertices) : NULL;
    stream->error = place ? stream->error : TN_ERROR_TOO_MUCH_GEOMETRY;
    return place;
}

uint32_t tn_add_vertex(TnVertexStream *stream, const TnVertex *vertex) {
    const TnVertex copy = *vertex; // it may be one of the stream's own, which are about to move
    TnVertex *place = tn_push_vertex(stream);
    if (!place) {
        return UINT32_MAX;
    }
    *place = copy;
    return stream->vertices.count - 1;
}

static TnStreamQuad *push_quad(TnVertexStream *stream) {
    TnStreamQuad *place = stream->quads.count < MOST_ITEMS ? TN_PUSH(stream->quads) : NULL;
    stream->error = place ? stream->error : TN_ERROR_TOO_MUCH_GEOMETRY;
    return place;
}

static void add(TnVertexStream *stream, const TnStreamQuad *quad) {
    TnStreamQuad *place = push_quad(stream);
    if (place) {
        *place = *quad;
    }
}

void tn_add_quad(TnVertexStream *stream, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    TnStreamQuad *place = push_quad(stream);
    if (place) {
        *place = (TnStreamQuad){{a, b, d, c}, .is_added = true};
    }
}

void tn_add_triangle(TnVertexStream *stream, uint32_t a, uint32_t b, uint32_t c) {
    tn_add_quad(stream, a, b, c, c);
}

uint32_t tn_copy_quad(TnVertexStream *stream, uint32_t quad) {
    if (quad >= stream->quads.count || stream->quads.items[quad].is_added || stream->error) {
        stream->error = stream->error ? stream->error : TN_ERROR_BAD_VERTEX;
        return UINT32_MAX;
    }
    TnStreamQuad copy = stream->quads.items[quad];
    for (int corner = 0; corner < 4; corner++) {
        copy.corners[corner] = tn_add_vertex(stream, &stream->vertices.items[copy.corners[corner]]);
    }
    add(stream, &copy);
    return copy.corners[0];
}

static TnVertex vertex_of(const TnMesh *mesh, const TnCell *cells, int corner) {
    const TnQuad *quad = &cells[mesh->form >= TN_MESH_FREE ? corner : 0].quad;
    bool has_look = tn_has_glyph_look(quad->tag);
    uint32_t color = mesh->form == TN_MESH_DETAILED && has_look && corner < 2
                         ? cells[1].look.bottom_color
                         : quad->color;
    TnVertex vertex = {
        .x = corner & 1 ? quad->box[TN_RIGHT] : quad->box[TN_LEFT],
        .y = corner & 2 ? quad->box[TN_TOP] : quad->box[TN_BOTTOM],
        .u = (float)quad->uv[corner & 1 ? 2 : 0] / TN_UV_ONE,
        .v = (float)quad->uv[corner & 2 ? 3 : 1] / TN_UV_ONE,
    };
    for (int channel = 0; channel < 4; channel++) {
        vertex.color[channel] = (float)(color >> channel * 8 & 255) / 255;
    }
    if (mesh->form == TN_MESH_CHANNELS && !has_look) {
        memcpy(vertex.uv1, cells[4 + corner].channels.uv1, sizeof vertex.uv1);
        memcpy(vertex.uv2, cells[4 + corner].channels.uv2, sizeof vertex.uv2);
    }
    return vertex;
}

void tn_stream_read(TnVertexStream *stream, const TnMesh *mesh) {
    stream->vertices.count = stream->quads.count = 0;
    stream->error = TN_OK;
    for (uint32_t index = 0; index < mesh->cells.count; index += mesh->form) {
        const TnCell *cells = &mesh->cells.items[index];
        TnStreamQuad quad = {.source = cells->quad, .detail = cells[mesh->form / 2]};
        for (int corner = 0; corner < 4; corner++) {
            TnVertex vertex = vertex_of(mesh, cells, corner);
            quad.corners[corner] = tn_add_vertex(stream, &vertex);
        }
        add(stream, &quad);
    }
}

// Bit for bit.
static TN_HOT bool are_equal(const float one[4], const float other[4]) {
    uint64_t bits[2][2];
    memcpy(bits[0], one, sizeof *bits);
    memcpy(bits[1], other, sizeof *bits);
    return !((bits[0][0] ^ bits[1][0]) | (bits[0][1] ^ bits[1][1]));
}

static TN_HOT bool has_channels(const TnVertex *vertex) {
    static const float none[4] = {0};
    return !are_equal(vertex->uv1, none) || !are_equal(vertex->uv2, none);
}

// The least form that holds the stream. 0 if it is not sound.
static TnMeshForm form_for(const TnVertexStream *stream) {
    bool needs_details = false, is_rectangles = false;
    for (uint32_t index = 0; index < stream->quads.count; index++) {
        const TnStreamQuad *quad = &stream->quads.items[index];
        is_rectangles |= (quad->source.tag & (TN_TAG_SHAPE | TN_TAG_TILED)) != 0;
        needs_details |= tn_has_glyph_look(quad->source.tag);
        for (int corner = 0; corner < 4; corner++) {
            if (quad->corners[corner] >= stream->vertices.count) {
                return 0;
            }
            const TnVertex *vertex = &stream->vertices.items[quad->corners[corner]];
            if (!isfinite(vertex->x + vertex->y)) {
                return 0;
            }
            needs_details |= has_channels(vertex);
        }
    }
    return is_rectangles ? TN_MESH_DETAILED : needs_details ? TN_MESH_CHANNELS : TN_MESH_FREE;
}

// How added quads are drawn.
typedef struct Paint {
    TnSpriteMap map;
    double size[2];
    const double *tint;
} Paint;

static TN_HOT uint32_t color_of(const TnVertex *vertex, const double tint[4]) {
    TnFloats color;
    memcpy(&color, vertex->color, sizeof color);
    color = tn_least((TnFloats){1, 1, 1, 1}, tn_greatest((TnFloats){0}, color));
    return tn_pack_color((double[4]){color[0] * tint[0], color[1] * tint[1], color[2] * tint[2],
                                     color[3] * tint[3]});
}

static TN_HOT uint16_t uv_of(const Paint *paint, int axis, float share) {
    const double size = paint->size[axis];
    return tn_sprite_uv(&paint->map, axis,
                        (float)tn_inside_sprite(tn_clamp(share, 0, 1) * size, size));
}

static TN_HOT void write_corner(const Paint *paint, const TnStreamQuad *quad,
                                const TnVertex *vertex, uint32_t color, TnQuad *corner) {
    uint16_t u = 0, v = 0;
    if (!quad->is_added) {
        u = tn_round_uv(tn_clamp(vertex->u, 0, 1) * TN_UV_ONE);
        v = tn_round_uv(tn_clamp(vertex->v, 0, 1) * TN_UV_ONE);
    } else if (paint->size[TN_X] > 0) {
        u = uv_of(paint, TN_X, vertex->u);
        v = uv_of(paint, TN_Y, vertex->v);
    }
    *corner = (TnQuad){.box = {vertex->x, vertex->y, vertex->x, vertex->y},
                       .uv = {u, v, u, v},
                       .color = color,
                       .tag = quad->is_added ? paint->map.tag : quad->source.tag};
}

// The shader works a shape or a tiling out from its rectangle, so that is all that can change.
static void write_rectangle(const TnStreamQuad *quad, const TnCell corners[4], TnCell *cells) {
    cells[0].quad = quad->is_added ? corners[0].quad : quad->source;
    cells[0].quad.color = corners[0].quad.color;
    cells[0].quad.box = TN_EMPTY_BOX;
    for (int corner = 0; corner < 4; corner++) {
        cells[0].quad.box = tn_box_union(cells[0].quad.box, corners[corner].quad.box);
    }
    cells[1] = quad->detail;
}

static void write_quad(const TnVertexStream *stream, const Paint *paint, const TnStreamQuad *quad,
                       TnMeshForm form, TnCell *cells) {
    static const double white[4] = {1, 1, 1, 1};
    TnCell apart[4], *corners = form == TN_MESH_DETAILED ? apart : cells;
    const TnVertex *before = NULL;
    uint32_t color = 0;
    for (int corner = 0; corner < 4; corner++) {
        const TnVertex *vertex = &stream->vertices.items[quad->corners[corner]];
        // Most quads are of one colour.
        if (!before || !are_equal(vertex->color, before->color)) {
            color = color_of(vertex, quad->is_added ? paint->tint : white);
        }
        before = vertex;
        write_corner(paint, quad, vertex, color, &corners[corner].quad);
        if (form == TN_MESH_CHANNELS && tn_has_glyph_look(quad->source.tag)) {
            cells[4 + corner] = quad->detail;
            cells[4 + corner].look.bottom_color = color;
        } else if (form == TN_MESH_CHANNELS) {
            memcpy(cells[4 + corner].channels.uv1, vertex->uv1, sizeof vertex->uv1);
            memcpy(cells[4 + corner].channels.uv2, vertex->uv2, sizeof vertex->uv2);
        }
    }
    if (form == TN_MESH_DETAILED) {
        write_rectangle(quad, corners, cells);
    }
}

void tn_stream_write(const TnVertexStream *stream, TnMesh *mesh, TnSprite *sprite,
                     const double tint[4]) {
    TnMeshForm form = stream->error ? 0 : form_for(stream);
    if (!form) {
        mesh->error = stream->error ? stream->error : TN_ERROR_BAD_VERTEX;
        return;
    }
    Paint paint = {tn_mesh_use_sprite(mesh, sprite), .tint = tint};
    for (int axis = 0; axis < 2 && sprite; axis++) {
        paint.size[axis] = tn_sprite_size(sprite, axis);
    }
    mesh->form = form;
    mesh->cells.count = 0;
    for (uint32_t index = 0; index < stream->quads.count; index++) {
        TnCell *cells = tn_mesh_push(mesh);
        if (cells) {
            write_quad(stream, &paint, &stream->quads.items[index], form, cells);
        }
    }
    if (form >= TN_MESH_FREE) {
        tn_mesh_find_joins(mesh);
    }
}
