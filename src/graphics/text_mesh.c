#include "graphics/text_mesh.h"

#include "graphics/text_gradient.h"
#include "graphics/text_painter.h"
#include "graphics/text_window.h"
#include "text/characters.h"
#include "text/shaping.h"

// In ems, from the baseline.
#define SPRITE_BOTTOM (-0.15F)
#define GRADIENT_TOP 0.8F
#define GRADIENT_BOTTOM (-0.1F)
// No file's glyph, and no single character, is taken to be wider.
#define WIDEST_GLYPH 1

static uint32_t styled(const Painter *painter, const TnTextStyle *style, uint32_t color) {
    return style->has_color && !painter->brush.pass.is_underlay ? faded(style->color, color)
                                                                : faded(color, style->color);
}

void tn_take_style(Painter *painter, uint32_t index) {
    const TnTextStyle *style = &painter->block->glyphs->styles.items[index];
    TnBrush *brush = &painter->brush;
    painter->style = index;
    painter->rise = style->rise * painter->em;
    brush->em = tn_maxf(painter->em * style->scale, 1e-9F);
    brush->color = index ? styled(painter, style, painter->colors[0]) : painter->colors[0];
    brush->bottom_color = index ? styled(painter, style, painter->colors[1]) : painter->colors[1];
    brush->top = brush->em * GRADIENT_TOP;
    brush->bottom = brush->em * GRADIENT_BOTTOM;
    tn_brush_prepare(brush, WIDEST_GLYPH, false);
}

// Emoji and sprites keep their own colours, and take only the text's alpha.
static TnBrush untinted(const Painter *painter) {
    TnBrush brush = painter->brush;
    brush.bottom_color = brush.color |= 0xFFFFFF;
    return brush;
}

static TN_NOINLINE void paint_sprite(const Painter *painter, const TnGlyph *glyph) {
    TnBrush brush = untinted(painter);
    float bottom = baseline_of(painter) + brush.em * SPRITE_BOTTOM;
    TnBox box = {x_of(painter, glyph->x), bottom, x_of(painter, glyph->x + glyph->advance),
                 bottom + brush.em};
    if (!brush.pass.is_underlay && (painter->parts & PICTURES)) {
        tn_brush_fill(&brush, box, painter->block->glyphs->styles.items[glyph->style].sprite);
    }
}

// Paints the cluster once for each style in it, cut to that style's glyphs.
static void paint_in_styles(Painter *painter, const TnGlyph *cluster, const TnGlyph *first,
                            const TnGlyph *end, float width) {
    TnMesh *mesh = painter->brush.mesh;
    const bool is_colored = cluster->id & 1, leftwards = tn_runs_leftwards(first);
    const float onwards = leftwards ? -INFINITY : INFINITY;
    float from = -onwards;
    for (const TnGlyph *glyph = first, *next; glyph < end; glyph = next) {
        for (next = TN_HAS_RICH_TEXT ? glyph + 1 : end;
             next < end && (next->style == glyph->style || next->mark.continues);) {
            next++;
        }
        if (TN_HAS_RICH_TEXT && glyph->style != painter->style) {
            tn_take_style(painter, glyph->style);
        }
        TnBrush brush =
            is_colored && !painter->brush.pass.is_underlay ? untinted(painter) : painter->brush;
        tn_brush_prepare(&brush,
                         tn_maxf(width * painter->em / brush.em / brush.stretch, WIDEST_GLYPH),
                         is_colored);
        // Words and ideographs are many, and far enough apart to start on whole pixels.
        brush.has_phases &= end == first + 1 && !is_colored && !tn_is_wide(first->mark.code);
        const uint32_t start = mesh->cells.count;
        tn_brush_paint(&brush, cluster, 1, painter->left, painter->em, baseline_of(painter));
        float to = next == end
                       ? onwards
                       : snapped(painter, x_of(painter, next->x + (leftwards ? next->advance : 0)));
        TnBox window = {tn_minf(from, to), -INFINITY, tn_maxf(from, to), INFINITY};
        if (TN_HAS_RICH_TEXT && mesh->cells.count > start && (glyph > first || next < end) &&
            !tn_crop_quad(&mesh->cells.items[start].quad, window)) {
            mesh->cells.count = start;
        }
        from = to;
    }
}

// Paints the part of a cluster that lies before `end`, and gives the number of its glyphs.
static TN_NOINLINE uint32_t paint_cluster(Painter *painter, const TnGlyph *first,
                                          const TnGlyph *end) {
    const TnGlyphs *glyphs = painter->block->glyphs;
    float width = first->advance;
    uint32_t count = 1;
    TnGlyph cluster = {.x = first->x, .id = first->id};
    for (; first + count < end && first[count].mark.joins; count++) {
        cluster.x = first[count].mark.continues ? cluster.x : tn_minf(cluster.x, first[count].x);
        width += first[count].advance;
    }
    // A cluster of one character has a face. Any other is in the text, and may have been cut.
    if (!first->face &&
        (first->mark.joins ||
         (first + count < glyphs->all.items + glyphs->all.count && first[count].mark.joins))) {
        cluster.id = tn_shape_part(glyphs, first, count);
    }
    if (painter->parts & (cluster.id & 1 ? PICTURES : GLYPHS)) {
        paint_in_styles(painter, &cluster, first, first + count, width);
    }
    return count;
}

static TN_HOT bool takes_usual_brush(const TnGlyph *glyph) {
    return glyph->kind != TN_GLYPH_FROM_HOST && glyph->kind != TN_GLYPH_SPRITE;
}

static void paint_glyphs(Painter *painter, const TnGlyph *glyph, const TnGlyph *hidden,
                         const TnGlyph *end) {
    for (uint32_t count; glyph < hidden; glyph += count) {
        if (TN_HAS_RICH_TEXT && glyph->style != painter->style) {
            tn_take_style(painter, glyph->style);
        }
        count = 1;
        if (glyph->kind == TN_GLYPH_FROM_HOST) {
            count = paint_cluster(painter, glyph, end);
        } else if (TN_HAS_RICH_TEXT && glyph->kind == TN_GLYPH_SPRITE) {
            paint_sprite(painter, glyph);
        } else {
            while (glyph + count < hidden && glyph[count].style == glyph->style &&
                   takes_usual_brush(glyph + count)) {
                count++;
            }
            tn_brush_paint(&painter->brush, glyph, painter->parts & GLYPHS ? count : 0,
                           painter->left, painter->em, baseline_of(painter));
        }
    }
}

static void paint_line(Painter *painter, uint32_t row) {
    const TnGlyphs *glyphs = painter->block->glyphs;
    const TnGlyph *all = glyphs->all.items;
    TnPlacedLine placed = tn_place_block_line(painter->block, row);
    const TnLine *line = placed.line;
    // Each line starts on a whole pixel, so a word looks the same wherever it stands.
    painter->left =
        snapped(painter, (float)placed.left) + painter->brush.pass.offset[TN_X] + painter->nudge;
    painter->baseline = snapped(painter, (float)placed.baseline) + painter->brush.pass.offset[TN_Y];
    const TnGlyph *hidden = all + (line->end < painter->shown ? line->end : painter->shown);
    if (TN_HAS_RICH_TEXT && painter->parts == HIGHLIGHTS) {
        tn_paint_highlights(painter, line, hidden);
        return;
    }
    paint_glyphs(painter, all + line->first, hidden, all + line->end);
    if (line->suffix && line->end <= painter->shown) {
        TnGlyph suffix = tn_suffix_of(glyphs, line);
        suffix.x = placed.suffix_x;
        paint_glyphs(painter, &suffix, &suffix + 1, &suffix + 1);
    }
    if (TN_HAS_RICH_TEXT && glyphs->styles.count > 1 && (painter->parts & PICTURES)) {
        tn_paint_decorations(painter, all + line->first, hidden);
    }
}

static void paint_pass(Painter *painter, uint32_t top_color, uint32_t bottom_color) {
    const TnLines *lines = painter->block->lines;
    painter->colors[0] = top_color;
    painter->colors[1] = bottom_color;
    tn_take_style(painter, 0);
    for (uint32_t row = 0; row < lines->all.count && lines->all.items[row].first < painter->shown;
         row++) {
        const TnTextBlock *block = painter->block;
        const TnLine *line = &lines->all.items[row];
        if (block->top - (line->baseline - line->above) * block->size >= block->lowest &&
            block->top - (line->baseline + line->below) * block->size <= block->highest) {
            paint_line(painter, row);
        }
    }
}

static bool has_shadow(const TnText *text) {
    return text->shadow_color[3] > 0;
}

static TN_NOINLINE void paint_underlay(Painter *painter, uint32_t color) {
    const TnText *text = painter->block->text;
    const TnStyling *styling = painter->block->glyphs->styling;
    const float growth = (float)(text->outline_width + styling->face_dilate),
                offset[2] = {(float)text->shadow_offset[TN_X], (float)text->shadow_offset[TN_Y]};
    if (has_shadow(text)) {
        uint32_t shadow = faded(tn_pack_color(text->shadow_color), color);
        painter->brush.pass = (TnTextPass){growth + (float)styling->shadow_spread,
                                           (float)text->shadow_blur,
                                           {offset[TN_X], offset[TN_Y]},
                                           true};
        paint_pass(painter, shadow, shadow);
    }
    if (text->outline_width > 0) {
        uint32_t outline = faded(tn_pack_color(text->outline_color), color);
        painter->brush.pass = (TnTextPass){.growth = growth, .is_underlay = true};
        paint_pass(painter, outline, outline);
    }
}

static bool has_fields(const Painter *painter) {
    const TnGlyphs *glyphs = painter->block->glyphs;
    float largest = 0;
    for (uint32_t index = 0; index < glyphs->styles.count; index++) {
        largest = tn_maxf(largest, glyphs->styles.items[index].scale);
    }
    float em = tn_maxf(painter->em * largest, 1e-9F);
    return em * painter->brush.mesh->density.scale > painter->brush.largest_bitmap;
}

static bool has_highlights(const TnGlyphs *glyphs) {
    uint32_t colors = 0;
    for (uint32_t index = 1; index < glyphs->styles.count; index++) {
        colors |= glyphs->styles.items[index].highlight;
    }
    return colors;
}

// With `glyph_quads`, the glyphs' own quads are kept together, and it gets their start and end.
static void paint(TnAssets *assets, const TnTextBlock *block, float nudge, TnMesh *mesh,
                  uint32_t *glyph_quads) {
    const TnText *text = block->text;
    const TnStyling *styling = block->glyphs->styling;
    Painter painter = {
        .block = block,
        .parts = GLYPHS | PICTURES,
        .em = (float)block->size,
        .nudge = nudge,
        .brush = {.assets = assets,
                  .mesh = mesh,
                  .stretch = (float)styling->character_horizontal_scale},
        .shown = tn_glyphs_shown(block->glyphs, text->max_visible_characters),
    };
    tn_brush_start(&painter.brush, text, block->size);
    bool has_underlay = TN_HAS_LAYERS && (has_shadow(text) || text->outline_width > 0);
    if (has_underlay || text->gradient || styling->face_dilate != 0 || has_fields(&painter)) {
        mesh->form = TN_MESH_DETAILED;
    }
    mesh->fades_whole = has_underlay;
    const uint32_t color = tn_pack_color(text->graphic.color) | (has_underlay ? 0xFFU << 24 : 0);
    const uint32_t bottom_color =
        text->gradient ? faded(tn_pack_color(text->gradient_color), color) : color;
    if (has_underlay) {
        paint_underlay(&painter, color);
    }
    painter.brush.pass = (TnTextPass){.growth = (float)styling->face_dilate};
    if (glyph_quads) {
        painter.parts = GLYPHS;
        glyph_quads[0] = mesh->cells.count / mesh->form;
        paint_pass(&painter, color, bottom_color);
        glyph_quads[1] = mesh->cells.count / mesh->form;
        painter.parts = PICTURES;
    }
    paint_pass(&painter, color, bottom_color);
    if (TN_HAS_RICH_TEXT && has_highlights(block->glyphs)) {
        painter.parts = HIGHLIGHTS;
        paint_pass(&painter, color, color);
    }
}

void tn_mesh_text(TnGraphicContext *context, const TnNode *node, const TnTextBlock *block,
                  TnMesh *mesh) {
    uint32_t glyph_quads[2];
    // A field crops its quads, which it can do only to upright ones.
    bool has_gradient = tn_has(node, TN_COMPONENT_TEXT_STYLE) &&
                        tn_has_color_gradient(block->glyphs->styling) && !tn_field_shown_in(node);
    paint(context->assets, block, 0, mesh, has_gradient ? glyph_quads : NULL);
    if (has_gradient && !mesh->error) {
        tn_apply_color_gradient(&context->stream, block->glyphs->styling, mesh, glyph_quads);
    }
}

void tn_warm_text(TnAssets *assets, const TnTextBlock *block, TnMesh *mesh) {
    for (int phase = 0; phase < TN_GLYPH_PHASES; phase++) {
        mesh->cells.count = 0;
        paint(assets, block, (float)phase / TN_GLYPH_PHASES / mesh->density.scale, mesh, NULL);
    }
}
