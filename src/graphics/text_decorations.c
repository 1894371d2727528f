#include "graphics/text_painter.h"

// In ems, from the baseline.
#define LINE_THICKNESS 0.07F
#define UNDERLINE_TOP (-0.1F)
#define STRIKE_TOP 0.32F

static void paint_decoration(const Painter *painter, float from, float to, float height) {
    const TnBrush *brush = &painter->brush;
    const float em =
        painter->em * tn_full_scale(&painter->block->glyphs->styles.items[painter->style]);
    const float growth = tn_maxf(brush->pass.growth, 0);
    float top = snapped(painter, baseline_of(painter) + em * height);
    float thickness =
        snapped(painter, tn_maxf(em * LINE_THICKNESS, 0.5F / brush->mesh->density.scale));
    TnBox box = {x_of(painter, from), top - thickness, x_of(painter, to), top};
    tn_brush_fill(brush, tn_box_grow(box, growth, growth), NULL);
}

void tn_paint_decorations(Painter *painter, const TnGlyph *glyph, const TnGlyph *end) {
    while (glyph < end) {
        const TnGlyph *first = glyph;
        float from = INFINITY, to = -INFINITY;
        for (;
             glyph < end && glyph->style == first->style && glyph->mark.level == first->mark.level;
             glyph++) {
            from = tn_minf(from, glyph->x);
            to = tn_maxf(to, glyph->x + glyph->advance);
        }
        uint8_t decorations = painter->block->glyphs->styles.items[first->style].decorations;
        for (int decoration = TN_UNDERLINED; decoration <= TN_STRUCK; decoration *= 2) {
            if (decorations & decoration) {
                tn_take_style(painter, first->style);
                paint_decoration(painter, from, to,
                                 decoration == TN_UNDERLINED ? UNDERLINE_TOP : STRIKE_TOP);
            }
        }
    }
}

void tn_paint_highlights(const Painter *painter, const TnLine *line, const TnGlyph *end) {
    const TnGlyphs *glyphs = painter->block->glyphs;
    const TnTextStyle *styles = glyphs->styles.items;
    TnBrush brush = painter->brush;
    for (const TnGlyph *glyph = glyphs->all.items + line->first; glyph < end;) {
        const TnGlyph *first = glyph;
        TnBox box = {INFINITY, snapped(painter, painter->baseline - line->below * painter->em),
                     -INFINITY, snapped(painter, painter->baseline + line->above * painter->em)};
        for (; glyph < end && styles[glyph->style].highlight == styles[first->style].highlight &&
               glyph->mark.level == first->mark.level;
             glyph++) {
            box[TN_LEFT] = tn_minf(box[TN_LEFT], x_of(painter, glyph->x));
            box[TN_RIGHT] = tn_maxf(box[TN_RIGHT], x_of(painter, glyph->x + glyph->advance));
        }
        brush.color = faded(styles[first->style].highlight, painter->colors[0]);
        if (brush.color >> 24) {
            tn_brush_fill(&brush, box, NULL);
        }
    }
}
