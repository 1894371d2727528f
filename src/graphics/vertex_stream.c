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

uint32_t tn_add_vertex(TnVertexStream *stream, const TnVertex *vertex) {
    const TnVertex copy = *vertex; // it may be one of the stream's own, which are about to move
    TnVertex *place = stream->vertices.count < MOST_ITEMS ? TN_PUSH(stream->vertices) : NULL;
    if (!place) {
        stream->error = TN_ERROR_TOO_MUCH_GEOMETRY;
        return UINT32_MAX;
    }
    *place = copy;
    return stream->vertices.count - 1;
}

static void add(TnVertexStream *stream, const TnStreamQuad *quad) {
    TnStreamQuad *place = stream->quads.count < MOST_ITEMS ? TN_PUSH(stream->quads) : NULL;
    if (place) {
        *place = *quad;
    } else {
        stream->error = TN_ERROR_TOO_MUCH_GEOMETRY;
    }
}

void tn_add_quad(TnVertexStream *stream, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    add(stream, &(TnStreamQuad){{a, b, d, c}, .is_added = true});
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
        .x = corner & 1 ? quad->box.x1 : quad->box.x0,
        .y = corner & 2 ? quad->box.y1 : quad->box.y0,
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

static bool has_channels(const TnVertex *vertex) {
    bool has = false;
    for (int index = 0; index < 4; index++) {
        has |= vertex->uv1[index] != 0 || vertex->uv2[index] != 0;
    }
    return has;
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

static TnQuad corner_of(const Paint *paint, const TnStreamQuad *quad, const TnVertex *vertex) {
    static const TnSpriteMap as_it_is = {.step = {TN_UV_ONE, TN_UV_ONE}};
    double color[4];
    for (int channel = 0; channel < 4; channel++) {
        color[channel] =
            tn_clamp(vertex->color[channel], 0, 1) * (quad->is_added ? paint->tint[channel] : 1);
    }
    float u = (float)tn_clamp(vertex->u, 0, 1), v = (float)tn_clamp(vertex->v, 0, 1);
    if (quad->is_added) {
        u = (float)tn_inside_sprite(u * paint->size[TN_X], paint->size[TN_X]);
        v = (float)tn_inside_sprite(v * paint->size[TN_Y], paint->size[TN_Y]);
    }
    TnQuad corner = tn_sprite_quad(quad->is_added ? &paint->map : &as_it_is,
                                   (TnBox){vertex->x, vertex->y, vertex->x, vertex->y},
                                   (TnBox){u, v, u, v}, tn_pack_color(color));
    corner.tag = quad->is_added ? corner.tag : quad->source.tag;
    return corner;
}

// The shader works a shape or a tiling out from its rectangle, so that is all that can change.
static void write_rectangle(const TnStreamQuad *quad, const TnQuad corners[4], TnCell *cells) {
    cells[0].quad = quad->is_added ? corners[0] : quad->source;
    cells[0].quad.color = corners[0].color;
    cells[0].quad.box = TN_EMPTY_BOX;
    for (int corner = 0; corner < 4; corner++) {
        cells[0].quad.box = tn_box_union(cells[0].quad.box, corners[corner].box);
    }
    cells[1] = quad->detail;
}

static void write_quad(const TnVertexStream *stream, const Paint *paint, const TnStreamQuad *quad,
                       TnMeshForm form, TnCell *cells) {
    TnQuad corners[4];
    for (int corner = 0; corner < 4; corner++) {
        const TnVertex *vertex = &stream->vertices.items[quad->corners[corner]];
        corners[corner] = corner_of(paint, quad, vertex);
        if (form == TN_MESH_CHANNELS && tn_has_glyph_look(quad->source.tag)) {
            cells[4 + corner] = quad->detail;
            cells[4 + corner].look.bottom_color = corners[corner].color;
        } else if (form == TN_MESH_CHANNELS) {
            memcpy(cells[4 + corner].channels.uv1, vertex->uv1, sizeof vertex->uv1);
            memcpy(cells[4 + corner].channels.uv2, vertex->uv2, sizeof vertex->uv2);
        }
    }
    if (form == TN_MESH_DETAILED) {
        write_rectangle(quad, corners, cells);
    } else {
        memcpy(cells, corners, sizeof corners);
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
