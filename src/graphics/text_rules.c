#include "graphics/text_painter.h"

// In ems, from the baseline.
#define RULE_THICKNESS 0.07F
#define UNDERLINE_TOP (-0.1F)
#define STRIKE_TOP 0.32F

static void paint_rule(const Painter *painter, float from, float to, float height) {
    const TnBrush *brush = &painter->brush;
    const float em =
        painter->em * tn_full_scale(&painter->block->letters->styles.items[painter->style]);
    const float growth = tn_maxf(brush->coat.growth, 0);
    float top = snapped(painter, baseline_of(painter) + em * height);
    float thickness =
        snapped(painter, tn_maxf(em * RULE_THICKNESS, 0.5F / brush->mesh->density.scale));
    TnBox box = {x_of(painter, from), top - thickness, x_of(painter, to), top};
    tn_brush_fill(brush, tn_box_grow(box, growth, growth), NULL);
}

void tn_paint_rules(Painter *painter, const TnLetter *letter, const TnLetter *end) {
    while (letter < end) {
        const TnLetter *first = letter;
        float from = INFINITY, to = -INFINITY;
        for (; letter < end && letter->style == first->style &&
               letter->mark.level == first->mark.level;
             letter++) {
            from = tn_minf(from, letter->x);
            to = tn_maxf(to, letter->x + letter->advance);
        }
        uint8_t rules = painter->block->letters->styles.items[first->style].rules;
        for (int rule = TN_UNDERLINED; rule <= TN_STRUCK; rule *= 2) {
            if (rules & rule) {
                tn_take_style(painter, first->style);
                paint_rule(painter, from, to, rule == TN_UNDERLINED ? UNDERLINE_TOP : STRIKE_TOP);
            }
        }
    }
}

void tn_paint_highlights(const Painter *painter, const TnLine *line, const TnLetter *end) {
    const TnLetters *letters = painter->block->letters;
    const TnTextStyle *styles = letters->styles.items;
    TnBrush brush = painter->brush;
    for (const TnLetter *letter = letters->all.items + line->first; letter < end;) {
        const TnLetter *first = letter;
        TnBox box = {INFINITY, snapped(painter, painter->baseline - line->below * painter->em),
                     -INFINITY, snapped(painter, painter->baseline + line->above * painter->em)};
        for (; letter < end && styles[letter->style].highlight == styles[first->style].highlight &&
               letter->mark.level == first->mark.level;
             letter++) {
            box.x0 = tn_minf(box.x0, x_of(painter, letter->x));
            box.x1 = tn_maxf(box.x1, x_of(painter, letter->x + letter->advance));
        }
        brush.color = faded(styles[first->style].highlight, painter->colors[0]);
        if (brush.color >> 24) {
            tn_brush_fill(&brush, box, NULL);
        }
    }
}
