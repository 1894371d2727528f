#include "graphics/text_window.h"

#include "graphics/glyph_brush.h"
#include "graphics/text_query.h"

static const TnText *text_of(const TnNode *node) {
    return (const TnText *)node->graphic;
}

static bool has_lines(const TnNode *node) {
    return text_of(node)->horizontal_overflow == TN_HORIZONTAL_WRAP_MODE_WRAP;
}

uint32_t tn_offset_of_index(const TnString *string, uint32_t index) {
    uint32_t offset = 0;
    for (; index && offset < string->length; index--) {
        const char *cursor = string->bytes + offset;
        tn_utf8_next(&cursor, string->bytes + string->length);
        offset = (uint32_t)(cursor - string->bytes);
    }
    return offset;
}

static TnBox view_of(const TnNode *node) {
    const double *margin = text_of(node)->margin;
    return tn_box_inset(tn_node_rect(node),
                        (double[4]){margin[0], margin[3], margin[2], margin[1]});
}

// Glyphs may reach a little past where their line starts, and a single line past its rectangle.
TnBox tn_window_bounds(const TnNode *node) {
    float size = (float)text_of(node)->font_size;
    return tn_box_grow(view_of(node), size / 8, has_lines(node) ? 0 : size * 2);
}

static void widen(void *extent, TnBox box) {
    *(TnBox *)extent = tn_box_union(*(TnBox *)extent, box);
}

// How far the box must be moved back for each of its ends to meet the view's.
static void overhangs(TnBox box, TnBox view, int axis, double ends[2]) {
    ends[0] = axis == TN_X ? box[TN_LEFT] - view[TN_LEFT] : box[TN_BOTTOM] - view[TN_BOTTOM];
    ends[1] = axis == TN_X ? box[TN_RIGHT] - view[TN_RIGHT] : box[TN_TOP] - view[TN_TOP];
}

static void follow(TnGraphicContext *context, const TnNode *node, TnBox caret) {
    TnInputField *field = tn_field_shown_in(node);
    int axis = has_lines(node) ? TN_Y : TN_X;
    TnBox extent = caret;
    double ends[2];
    tn_text_range_boxes(context, node, 0, text_of(node)->text.length, widen, &extent);
    for (int end = 0; end < 2; end++) { // blank lines have no boxes
        widen(&extent, tn_text_caret(context, node, end ? text_of(node)->text.length : 0));
    }
    overhangs(extent, view_of(node), axis, ends);
    double scroll = tn_clamp(field->scroll[axis], tn_min(ends[0], 0), tn_max(ends[1], 0));
    overhangs(caret, view_of(node), axis, ends);
    field->scroll[axis] = field->was_wheeled ? scroll : tn_clamp(scroll, ends[1], ends[0]);
    field->scroll[!axis] = 0;
}

TnBox tn_window_caret(TnGraphicContext *context, const TnNode *node) {
    const TnInputField *field = tn_field_shown_in(node);
    TnBox caret =
        tn_text_caret(context, node, tn_offset_of_index(&text_of(node)->text, field->caret));
    float width = (float)field->caret_width;
    if (has_lines(node)) { // spaces hang past the end of a line
        caret[TN_LEFT] = (float)tn_clamp(caret[TN_LEFT], view_of(node)[TN_LEFT],
                                         view_of(node)[TN_RIGHT] - width);
    }
    caret[TN_RIGHT] = caret[TN_LEFT] + width;
    follow(context, node, caret);
    return tn_box_shift(caret, (float)-field->scroll[TN_X], (float)-field->scroll[TN_Y]);
}

uint32_t tn_window_index_at(TnGraphicContext *context, const TnNode *node, const double point[2]) {
    const TnInputField *field = tn_field_shown_in(node);
    if (!field) {
        return 0;
    }
    const double *scroll = field->scroll;
    uint32_t offset = tn_text_offset_at(
        context, node, (double[2]){point[TN_X] + scroll[TN_X], point[TN_Y] + scroll[TN_Y]});
    return tn_utf8_count(text_of(node)->text.bytes, offset);
}

typedef struct Painter {
    TnMesh *mesh;
    float pixel;
    const double *color;
    bool underlines;
} Painter;

static float snap(const Painter *painter, double length) {
    return (float)floor(length / painter->pixel + 0.5) * painter->pixel;
}

static void paint(void *user, TnBox box) {
    const Painter *painter = user;
    TnCell *cell = tn_mesh_push(painter->mesh);
    if (!cell) {
        return;
    }
    float x = snap(painter, box[TN_LEFT]), y = snap(painter, box[TN_BOTTOM]);
    float height =
        painter->underlines ? (box[TN_TOP] - box[TN_BOTTOM]) / 16 : box[TN_TOP] - box[TN_BOTTOM];
    box = (TnBox){x, y, x + tn_maxf(snap(painter, box[TN_RIGHT] - box[TN_LEFT]), painter->pixel),
                  y + tn_maxf(snap(painter, height), painter->pixel)};
    TnSpriteMap white = tn_mesh_use_sprite(painter->mesh, NULL);
    cell[painter->mesh->form - 1] = (TnCell){0};
    cell->quad = tn_sprite_quad(&white, box, box, tn_pack_color(painter->color));
}

static void paint_range(TnGraphicContext *context, const TnNode *node, uint32_t one, uint32_t other,
                        Painter *painter) {
    uint32_t from = tn_offset_of_index(&text_of(node)->text, one < other ? one : other);
    uint32_t to = tn_offset_of_index(&text_of(node)->text, one < other ? other : one);
    tn_text_range_boxes(context, node, from, to, paint, painter);
}

static void reverse(TnCell *cells, uint32_t count) {
    for (uint32_t index = 0; index < count / 2; index++) {
        TnCell first = cells[index];
        cells[index] = cells[count - 1 - index];
        cells[count - 1 - index] = first;
    }
}

static void move_to_front(TnMesh *mesh, uint32_t start) {
    reverse(mesh->cells.items, start);
    reverse(mesh->cells.items + start, mesh->cells.count - start);
    reverse(mesh->cells.items, mesh->cells.count);
}

static void add_marks(TnGraphicContext *context, const TnNode *node, Painter *painter) {
    const TnInputField *field = tn_field_shown_in(node);
    TnBox caret = tn_window_caret(context, node);
    if (field->anchor != field->caret) {
        uint32_t start = painter->mesh->cells.count;
        painter->color = field->selection_color;
        paint_range(context, node, field->anchor, field->caret, painter);
        move_to_front(painter->mesh, start);
    } else if (!field->hides_caret && field->caret_width > 0) {
        painter->color = field->custom_caret_color ? field->caret_color : node->graphic->color;
        paint(painter, tn_box_shift(caret, (float)field->scroll[TN_X], (float)field->scroll[TN_Y]));
    }
    painter->color = node->graphic->color;
    painter->underlines = true;
    paint_range(context, node, field->composed[0], field->composed[1], painter);
}

void tn_window_apply(TnGraphicContext *context, const TnNode *node, TnMesh *mesh) {
    const TnInputField *field = tn_field_shown_in(node);
    Painter painter = {mesh, 1 / mesh->density.scale, .underlines = false};
    if (field->is_editing) {
        add_marks(context, node, &painter);
    }
    float x = snap(&painter, -field->scroll[TN_X]), y = snap(&painter, -field->scroll[TN_Y]);
    TnBox window = tn_window_bounds(node);
    TnCell *cells = mesh->cells.items;
    uint32_t kept = 0;
    for (uint32_t index = 0; index < mesh->cells.count; index += mesh->form) {
        cells[index].quad.box = tn_box_shift(cells[index].quad.box, x, y);
        if (tn_crop_quad(&cells[index].quad, window)) {
            for (uint32_t part = 0; part < mesh->form; part++) {
                cells[kept++] = cells[index + part];
            }
        }
    }
    mesh->cells.count = kept;
}
