#include "graphics/text_mesh.h"

#include "graphics/glyph_brush.h"
#include "text/characters.h"
#include "text/shaping.h"

// In ems, from the baseline.
#define RULE_THICKNESS 0.07F
#define UNDERLINE_TOP (-0.1F)
#define STRIKE_TOP 0.32F
#define SPRITE_BOTTOM (-0.15F)
#define GRADIENT_TOP 0.8F
#define GRADIENT_BOTTOM (-0.1F)
// No file's glyph, and no single character, is taken to be wider.
#define WIDEST_GLYPH 1

typedef struct Painter {
    const TnTextBlock *block;
    TnBrush brush; // for `style`
    uint32_t style;
    float em, rise;       // the text's own size, and how far that style is raised
    uint32_t colors[2];   // of the coat, at the top and at the bottom
    uint32_t shown;       // the letters from this one on are hidden
    float nudge;          // added to every x
    float left, baseline; // of the line
} Painter;

static uint32_t faded(uint32_t color, uint32_t by) {
    return (color & 0xFFFFFF) | ((color >> 24) * (by >> 24) + 127) / 255 << 24;
}

static uint32_t styled(const Painter *painter, const TnTextStyle *style, uint32_t color) {
    return style->has_color && !painter->brush.coat.is_backing ? faded(style->color, color)
                                                               : faded(color, style->color);
}

static void take_style(Painter *painter, uint32_t index) {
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

static TN_INLINE float x_of(const Painter *painter, float x) {
    return painter->left + x * painter->em;
}

static TN_INLINE float baseline_of(const Painter *painter) {
    return painter->baseline + painter->rise;
}

static TN_INLINE float snapped(const Painter *painter, float length) {
    float scale = painter->brush.mesh->density.scale;
    return painter->brush.mesh->is_pixel_aligned ? floorf(length * scale + 0.5F) / scale : length;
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
    if (!brush.coat.is_backing) {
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
            take_style(painter, letter->style);
        }
        TnBrush brush =
            is_colored && !painter->brush.coat.is_backing ? untinted(painter) : painter->brush;
        tn_brush_prepare(&brush, tn_maxf(width * painter->em / brush.em, WIDEST_GLYPH), is_colored);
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
    paint_in_styles(painter, &piece, first, first + count, width);
    return count;
}

static TN_INLINE bool takes_usual_brush(const TnLetter *letter) {
    return letter->kind != TN_LETTER_PIECE && letter->kind != TN_LETTER_SPRITE;
}

static void paint_letters(Painter *painter, const TnLetter *letter, const TnLetter *hidden,
                          const TnLetter *end) {
    for (uint32_t count; letter < hidden; letter += count) {
        if (letter->style != painter->style) {
            take_style(painter, letter->style);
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
            tn_brush_paint(&painter->brush, letter, count, painter->left, painter->em,
                           baseline_of(painter));
        }
    }
}

static void paint_rule(const Painter *painter, float from, float to, float height) {
    const TnBrush *brush = &painter->brush;
    float top = snapped(painter, baseline_of(painter) + brush->em * height);
    float thickness =
        snapped(painter, tn_maxf(brush->em * RULE_THICKNESS, 0.5F / brush->mesh->density.scale));
    TnBox box = {x_of(painter, from), top - thickness, x_of(painter, to), top};
    tn_brush_fill(brush, tn_box_grow(box, brush->coat.growth, brush->coat.growth), NULL);
}

// One underline or strike for each run of a style in one direction.
static TN_APART void paint_rules(Painter *painter, const TnLetter *letter, const TnLetter *end) {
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
                take_style(painter, first->style);
                paint_rule(painter, from, to, rule == TN_UNDERLINED ? UNDERLINE_TOP : STRIKE_TOP);
            }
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
    paint_letters(painter, all + line->first, hidden, all + line->end);
    if (line->suffix && line->end <= painter->shown) {
        TnLetter suffix = tn_suffix_of(letters, line);
        suffix.x = placed.suffix_x;
        paint_letters(painter, &suffix, &suffix + 1, &suffix + 1);
    }
    if (letters->styles.count > 1) {
        paint_rules(painter, all + line->first, hidden);
    }
}

static void paint_coat(Painter *painter, uint32_t top_color, uint32_t bottom_color) {
    const TnLines *lines = painter->block->lines;
    painter->colors[0] = top_color;
    painter->colors[1] = bottom_color;
    take_style(painter, 0);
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
    const float growth = (float)text->outline_width,
                offset[2] = {(float)text->shadow_offset[TN_X], (float)text->shadow_offset[TN_Y]};
    if (has_shadow(text)) {
        uint32_t shadow = faded(tn_pack_color(text->shadow_color), color);
        painter->brush.coat =
            (TnTextCoat){growth, (float)text->shadow_blur, {offset[TN_X], offset[TN_Y]}, true};
        paint_coat(painter, shadow, shadow);
    }
    if (growth > 0) {
        uint32_t outline = faded(tn_pack_color(text->outline_color), color);
        painter->brush.coat = (TnTextCoat){.growth = growth, .is_backing = true};
        paint_coat(painter, outline, outline);
    }
    painter->brush.coat = (TnTextCoat){0};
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

static void paint(TnAssets *assets, const TnTextBlock *block, float nudge, TnMesh *mesh) {
    const TnText *text = block->text;
    Painter painter = {
        .block = block,
        .em = (float)block->size,
        .nudge = nudge,
        .brush = {.assets = assets, .mesh = mesh},
        .shown = tn_letters_shown(block->letters, text->max_visible_characters),
    };
    tn_brush_start(&painter.brush, text, block->size);
    bool has_backing = has_shadow(text) || text->outline_width > 0;
    if (has_backing || text->gradient || has_fields(&painter)) {
        mesh->form = TN_MESH_DETAILED;
    }
    uint32_t color = tn_pack_color(text->graphic.color);
    if (has_backing) {
        paint_backing(&painter, color);
    }
    paint_coat(&painter, color,
               text->gradient ? faded(tn_pack_color(text->gradient_color), color) : color);
}

void tn_mesh_text(TnAssets *assets, const TnTextBlock *block, TnMesh *mesh) {
    paint(assets, block, 0, mesh);
}

void tn_warm_text(TnAssets *assets, const TnTextBlock *block, TnMesh *mesh) {
    for (int phase = 0; phase < TN_GLYPH_PHASES; phase++) {
        mesh->cells.count = 0;
        paint(assets, block, (float)phase / TN_GLYPH_PHASES / mesh->density.scale, mesh);
    }
}
