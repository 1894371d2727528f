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
    return style->has_color && !painter->brush.coat.is_backing ? faded(style->color, color)
                                                               : faded(color, style->color);
}

void tn_take_style(Painter *painter, uint32_t index) {
    const TnTextStyle *style = &painter->block->letters->styles.items[index];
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

static TN_APART void paint_sprite(const Painter *painter, const TnLetter *letter) {
    TnBrush brush = untinted(painter);
    float bottom = baseline_of(painter) + brush.em * SPRITE_BOTTOM;
    TnBox box = {x_of(painter, letter->x), bottom, x_of(painter, letter->x + letter->advance),
                 bottom + brush.em};
    if (!brush.coat.is_backing && (painter->parts & PICTURES)) {
        tn_brush_fill(&brush, box, painter->block->letters->styles.items[letter->style].sprite);
    }
}

// Paints the piece once for each style in it, cut to that style's letters.
static void paint_in_styles(Painter *painter, const TnLetter *piece, const TnLetter *first,
                            const TnLetter *end, float width) {
    TnMesh *mesh = painter->brush.mesh;
    const bool is_colored = piece->glyph & 1, leftwards = tn_runs_leftwards(first);
    const float onwards = leftwards ? -INFINITY : INFINITY;
    float from = -onwards;
    for (const TnLetter *letter = first, *next; letter < end; letter = next) {
        for (next = letter + 1;
             next < end && (next->style == letter->style || next->mark.continues);) {
            next++;
        }
        if (letter->style != painter->style) {
            tn_take_style(painter, letter->style);
        }
        TnBrush brush =
            is_colored && !painter->brush.coat.is_backing ? untinted(painter) : painter->brush;
        tn_brush_prepare(&brush,
                         tn_maxf(width * painter->em / brush.em / brush.stretch, WIDEST_GLYPH),
                         is_colored);
        // Words and ideographs are many, and far enough apart to start on whole pixels.
        brush.has_phases &= end == first + 1 && !is_colored && !tn_is_wide(first->mark.code);
        const uint32_t start = mesh->cells.count;
        tn_brush_paint(&brush, piece, 1, painter->left, painter->em, baseline_of(painter));
        float to = next == end
                       ? onwards
                       : snapped(painter, x_of(painter, next->x + (leftwards ? next->advance : 0)));
        TnBox window = {tn_minf(from, to), -INFINITY, tn_maxf(from, to), INFINITY};
        if (mesh->cells.count > start && (letter > first || next < end) &&
            !tn_crop_quad(&mesh->cells.items[start].quad, window)) {
            mesh->cells.count = start;
        }
        from = to;
    }
}

// Paints the part of a piece that lies before `end`, and gives the number of its letters.
static TN_APART uint32_t paint_piece(Painter *painter, const TnLetter *first, const TnLetter *end) {
    const TnLetters *letters = painter->block->letters;
    float width = first->advance;
    uint32_t count = 1;
    TnLetter piece = {.x = first->x, .glyph = first->glyph};
    for (; first + count < end && first[count].mark.joins; count++) {
        piece.x = first[count].mark.continues ? piece.x : tn_minf(piece.x, first[count].x);
        width += first[count].advance;
    }
    // A piece of one character has a face. Any other is in the text, and may have been cut.
    if (!first->face &&
        (first->mark.joins ||
         (first + count < letters->all.items + letters->all.count && first[count].mark.joins))) {
        piece.glyph = tn_shape_part(letters, first, count);
    }
    if (painter->parts & (piece.glyph & 1 ? PICTURES : LETTERS)) {
        paint_in_styles(painter, &piece, first, first + count, width);
    }
    return count;
}

static TN_INLINE bool takes_usual_brush(const TnLetter *letter) {
    return letter->kind != TN_LETTER_PIECE && letter->kind != TN_LETTER_SPRITE;
}

static void paint_letters(Painter *painter, const TnLetter *letter, const TnLetter *hidden,
                          const TnLetter *end) {
    for (uint32_t count; letter < hidden; letter += count) {
        if (letter->style != painter->style) {
            tn_take_style(painter, letter->style);
        }
        count = 1;
        if (letter->kind == TN_LETTER_PIECE) {
            count = paint_piece(painter, letter, end);
        } else if (letter->kind == TN_LETTER_SPRITE) {
            paint_sprite(painter, letter);
        } else {
            while (letter + count < hidden && letter[count].style == letter->style &&
                   takes_usual_brush(letter + count)) {
                count++;
            }
            tn_brush_paint(&painter->brush, letter, painter->parts & LETTERS ? count : 0,
                           painter->left, painter->em, baseline_of(painter));
        }
    }
}

static void paint_line(Painter *painter, uint32_t row) {
    const TnLetters *letters = painter->block->letters;
    const TnLetter *all = letters->all.items;
    TnPlacedLine placed = tn_place_block_line(painter->block, row);
    const TnLine *line = placed.line;
    // Each line starts on a whole pixel, so a word looks the same wherever it stands.
    painter->left =
        snapped(painter, (float)placed.left) + painter->brush.coat.offset[TN_X] + painter->nudge;
    painter->baseline = snapped(painter, (float)placed.baseline) + painter->brush.coat.offset[TN_Y];
    const TnLetter *hidden = all + (line->end < painter->shown ? line->end : painter->shown);
    if (painter->parts == HIGHLIGHTS) {
        tn_paint_highlights(painter, line, hidden);
        return;
    }
    paint_letters(painter, all + line->first, hidden, all + line->end);
    if (line->suffix && line->end <= painter->shown) {
        TnLetter suffix = tn_suffix_of(letters, line);
        suffix.x = placed.suffix_x;
        paint_letters(painter, &suffix, &suffix + 1, &suffix + 1);
    }
    if (letters->styles.count > 1 && (painter->parts & PICTURES)) {
        tn_paint_rules(painter, all + line->first, hidden);
    }
}

static void paint_coat(Painter *painter, uint32_t top_color, uint32_t bottom_color) {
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

static TN_APART void paint_backing(Painter *painter, uint32_t color) {
    const TnText *text = painter->block->text;
    const TnStyling *styling = painter->block->letters->styling;
    const float growth = (float)(text->outline_width + styling->face_dilate),
                offset[2] = {(float)text->shadow_offset[TN_X], (float)text->shadow_offset[TN_Y]};
    if (has_shadow(text)) {
        uint32_t shadow = faded(tn_pack_color(text->shadow_color), color);
        painter->brush.coat = (TnTextCoat){growth + (float)styling->shadow_spread,
                                           (float)text->shadow_blur,
                                           {offset[TN_X], offset[TN_Y]},
                                           true};
        paint_coat(painter, shadow, shadow);
    }
    if (text->outline_width > 0) {
        uint32_t outline = faded(tn_pack_color(text->outline_color), color);
        painter->brush.coat = (TnTextCoat){.growth = growth, .is_backing = true};
        paint_coat(painter, outline, outline);
    }
}

static bool has_fields(const Painter *painter) {
    const TnLetters *letters = painter->block->letters;
    float largest = 0;
    for (uint32_t index = 0; index < letters->styles.count; index++) {
        largest = tn_maxf(largest, letters->styles.items[index].scale);
    }
    float em = tn_maxf(painter->em * largest, 1e-9F);
    return em * painter->brush.mesh->density.scale > painter->brush.largest_bitmap;
}

static bool has_highlights(const TnLetters *letters) {
    uint32_t colors = 0;
    for (uint32_t index = 1; index < letters->styles.count; index++) {
        colors |= letters->styles.items[index].highlight;
    }
    return colors;
}

// With `letter_quads`, the letters' own quads are kept together, and it gets their start and end.
static void paint(TnAssets *assets, const TnTextBlock *block, float nudge, TnMesh *mesh,
                  uint32_t *letter_quads) {
    const TnText *text = block->text;
    const TnStyling *styling = block->letters->styling;
    Painter painter = {
        .block = block,
        .parts = LETTERS | PICTURES,
        .em = (float)block->size,
        .nudge = nudge,
        .brush = {.assets = assets,
                  .mesh = mesh,
                  .stretch = (float)styling->character_horizontal_scale},
        .shown = tn_letters_shown(block->letters, text->max_visible_characters),
    };
    tn_brush_start(&painter.brush, text, block->size);
    bool has_backing = has_shadow(text) || text->outline_width > 0;
    if (has_backing || text->gradient || styling->face_dilate != 0 || has_fields(&painter)) {
        mesh->form = TN_MESH_DETAILED;
    }
    mesh->fades_whole = has_backing;
    const uint32_t color = tn_pack_color(text->graphic.color) | (has_backing ? 0xFFU << 24 : 0);
    const uint32_t bottom_color =
        text->gradient ? faded(tn_pack_color(text->gradient_color), color) : color;
    if (has_backing) {
        paint_backing(&painter, color);
    }
    painter.brush.coat = (TnTextCoat){.growth = (float)styling->face_dilate};
    if (letter_quads) {
        painter.parts = LETTERS;
        letter_quads[0] = mesh->cells.count / mesh->form;
        paint_coat(&painter, color, bottom_color);
        letter_quads[1] = mesh->cells.count / mesh->form;
        painter.parts = PICTURES;
    }
    paint_coat(&painter, color, bottom_color);
    if (has_highlights(block->letters)) {
        painter.parts = HIGHLIGHTS;
        paint_coat(&painter, color, color);
    }
}

void tn_mesh_text(TnGraphicContext *context, const TnNode *node, const TnTextBlock *block,
                  TnMesh *mesh) {
    uint32_t letter_quads[2];
    // A field crops its quads, which it can do only to upright ones.
    bool has_gradient = tn_has(node, TN_COMPONENT_TEXT_STYLE) &&
                        tn_has_color_gradient(block->letters->styling) && !tn_field_shown_in(node);
    paint(context->assets, block, 0, mesh, has_gradient ? letter_quads : NULL);
    if (has_gradient && !mesh->error) {
        tn_apply_color_gradient(&context->stream, block->letters->styling, mesh, letter_quads);
    }
}

void tn_warm_text(TnAssets *assets, const TnTextBlock *block, TnMesh *mesh) {
    for (int phase = 0; phase < TN_GLYPH_PHASES; phase++) {
        mesh->cells.count = 0;
        paint(assets, block, (float)phase / TN_GLYPH_PHASES / mesh->density.scale, mesh, NULL);
    }
}
