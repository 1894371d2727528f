#include "graphics/text_mesh.h"
#include "graphics/text_window.h"

enum {
    MOST_LINES_MESHED_WHOLE = 32
};

static bool overflows(const TnNode *node) {
    const TnText *text = (const TnText *)node->graphic;
    return text->horizontal_overflow == TN_HORIZONTAL_WRAP_MODE_OVERFLOW ||
           text->vertical_overflow == TN_VERTICAL_WRAP_MODE_OVERFLOW || text->line_spacing <= 0 ||
           text->paragraph_spacing < 0 || text->support_rich_text ||
           tn_has(node, TN_COMPONENT_TEXT_STYLE);
}

static float overhang_of(const TnTextBlock *block) {
    float overhang = 0;
    for (uint32_t index = 0; index < block->glyphs->styles.count; index++) {
        const TnTextStyle *style = &block->glyphs->styles.items[index];
        overhang = tn_maxf(overhang, style->font->metrics.overhang * style->scale);
    }
    return overhang *
           (float)(block->size * tn_max(block->glyphs->styling->character_horizontal_scale, 1));
}

static TnBox box_of_lines(const TnTextBlock *block) {
    double width = block->lines->width * block->size;
    double left = block->left + (block->width - width) * block->share;
    TnBox box = {(float)left, (float)(block->top - block->lines->lowest * block->size),
                 (float)(left + width), (float)(block->top - block->lines->highest * block->size)};
    if (block->text->justify || tn_has_line_tags(block->glyphs)) {
        double excess = tn_max(width - block->width, 0);
        box[TN_LEFT] = (float)(block->left - excess);
        box[TN_RIGHT] = (float)(block->left + block->width + excess);
    }
    float overhang = overhang_of(block);
    return tn_box_grow(box, overhang, overhang);
}

// It holds whatever string the text is given, so a new string need not touch any bounds.
static TnBox box_of_any_string(const TnGraphicContext *context, const TnNode *node) {
    const TnText *text = (const TnText *)node->graphic;
    const TnFont *font = text->font ? text->font : context->assets->default_font;
    double size = tn_largest_size(text);
    const double *margin = text->margin;
    return tn_box_grow(tn_node_rect(node),
                       (float)(font->metrics.overhang * size + fabs(margin[0]) + fabs(margin[2])),
                       (float)(font->metrics.overhang * size + fabs(margin[1]) + fabs(margin[3])));
}

static TnBox with_underlay(const TnNode *node, const TnText *text, TnBox box) {
    if (!TN_HAS_LAYERS) {
        return box;
    }
    const TnStyling *styling = tn_styling_of(node);
    float growth = (float)(text->outline_width + tn_max(styling->face_dilate, 0) +
                           tn_max(styling->shadow_spread, 0));
    box = tn_box_grow(box, growth, growth);
    TnBox shadow =
        tn_box_shift(box, (float)text->shadow_offset[TN_X], (float)text->shadow_offset[TN_Y]);
    return tn_box_union(box,
                        tn_box_grow(shadow, (float)text->shadow_blur, (float)text->shadow_blur));
}

static TnBox bounds(TnGraphicContext *context, const TnNode *node) {
    TnText *text = (TnText *)node->graphic;
    TnTextBlock block;
    return with_underlay(node, text,
                         overflows(node) && tn_set_block(context, node, text, &block)
                             ? box_of_lines(&block)
                             : box_of_any_string(context, node));
}

// Leaves out the lines that are more than half a view from being seen.
static TN_NOINLINE void narrow(const TnSight *sight, const TnNode *node, TnTextBlock *block,
                               TnMesh *mesh) {
    // These move the quads by any distance, or take their shape from all of them.
    if (tn_field_shown_in(node) || tn_has(node, TN_COMPONENT_CUSTOM_EFFECT) || tn_is_mask(node)) {
        return;
    }
    TnBox seen = tn_sight_box(sight);
    float overhang = overhang_of(block), margin = (seen[TN_TOP] - seen[TN_BOTTOM]) / 2;
    TnBox reach = tn_effects_bounds(
        node, with_underlay(node, block->text, (TnBox){0, -overhang, 0, overhang}));
    mesh->is_partial = isfinite(margin);
    mesh->bottom = seen[TN_BOTTOM] - margin;
    mesh->top = seen[TN_TOP] + margin;
    block->lowest = mesh->is_partial ? mesh->bottom - reach[TN_TOP] : block->lowest;
    block->highest = mesh->is_partial ? mesh->top - reach[TN_BOTTOM] : block->highest;
}

static void build(TnGraphicContext *context, const TnNode *node, TnMesh *mesh) {
    TnTextBlock block;
    mesh->has_glyphs = true;
    if (node->size[TN_X] < 0 || node->size[TN_Y] < 0) {
        return;
    }
    if (tn_set_block(context, node, (TnText *)node->graphic, &block)) {
        if (TN_HAS_LARGE_SCENES && block.lines->all.count > MOST_LINES_MESHED_WHOLE &&
            context->sight) {
            narrow(context->sight, node, &block, mesh);
        }
        tn_mesh_text(context, node, &block, mesh);
    } else if (!block.glyphs) {
        mesh->error = TN_ERROR_OUT_OF_MEMORY;
    }
}

const TnGraphicClass tn_text_class = {
    .build = build,
    .bounds = bounds,
    .overflows = overflows,
    .preferred_size = tn_text_preferred_size,
    .height_follows_width = true,
};
