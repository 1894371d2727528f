#include "graphics/graphic.h"

enum {
    // Larger text is drawn at this size and magnified, so that its glyphs fit an atlas page.
    LARGEST_RASTER = 640,
    // From this size up, a quarter of a pixel in spacing cannot be seen.
    SMALLEST_UNPHASED = 36,
};

static TnFont *font_of(const TnGraphicContext *context, const TnText *text) {
    return text->font ? text->font : context->assets->default_font;
}

static double block_height(const TnFont *font, const TnText *text, uint32_t line_count) {
    return tn_font_line_height(font) * text->font_size *
           (1 + (line_count - 1) * text->line_spacing);
}

static bool wraps(const TnText *text) {
    return text->horizontal_overflow == TN_HORIZONTAL_WRAP_MODE_WRAP;
}

static bool typeset(TnGraphicContext *context, const TnNode *node, bool is_wrapped,
                    uint32_t most_lines) {
    const TnText *text = (const TnText *)node->graphic;
    double width = is_wrapped ? node->size[TN_X] / text->font_size : INFINITY;
    return text->font_size > 0 &&
           tn_typeset(&context->typesetter, font_of(context, text), &text->text, width, most_lines);
}

static uint32_t lines_that_show(const TnNode *node, const TnText *text, const TnFont *font) {
    if (text->vertical_overflow == TN_VERTICAL_WRAP_MODE_OVERFLOW) {
        return UINT32_MAX;
    }
    double room = node->size[TN_Y] / (tn_font_line_height(font) * text->font_size);
    // uGUI blanks a label that is a hair too short for its font. Half a line is enough here.
    if (!(room >= 0.5)) {
        return 0;
    }
    if (text->line_spacing <= 0) {
        return UINT32_MAX;
    }
    return 1 + (uint32_t)tn_clamp((room * (1 + 1e-6) - 1) / text->line_spacing + 1e-4, 0, 1e9);
}

// Where the lines go in the node's space.
typedef struct Block {
    double left, spare_width; // a line of no width would start `share` of the spare width along
    double share;
    double top, first_baseline, line_step;
} Block;

// False if nothing shows.
static bool set_block(TnGraphicContext *context, const TnNode *node, Block *block) {
    const TnText *text = (const TnText *)node->graphic;
    const TnFont *font = font_of(context, text);
    uint32_t most_lines = lines_that_show(node, text, font);
    if (!most_lines || !typeset(context, node, wraps(text), most_lines)) {
        return false;
    }
    int column = text->alignment % 3, row = text->alignment / 3;
    double spare = node->size[TN_Y] - block_height(font, text, context->typesetter.lines.count);
    const double *pivot = node->authored.pivot;
    block->left = -node->size[TN_X] * pivot[TN_X];
    block->spare_width = node->size[TN_X];
    block->share = column * 0.5;
    block->top = node->size[TN_Y] * (1 - pivot[TN_Y]) - spare * row * 0.5;
    block->first_baseline = block->top - (font->ascent + font->line_gap / 2) * text->font_size;
    block->line_step = tn_font_line_height(font) * text->font_size * text->line_spacing;
    return true;
}

static double line_start(const Block *block, double width) {
    return block->left + (block->spare_width - width) * block->share;
}

// Glyphs are placed on a grid of the texels that they are rasterised in.
typedef struct Raster {
    TnAssets *assets;
    TnFont *font;
    double scale; // texels per unit
    float texels_per_em;
    uint16_t size;
    int phases;
    uint32_t color;
} Raster;

static Raster raster_of(TnGraphicContext *context, const TnText *text, float scale) {
    Raster raster = {
        .assets = context->assets,
        .font = font_of(context, text),
        .scale = tn_min(scale, LARGEST_RASTER / text->font_size),
        .color = tn_pack_color(text->graphic.color),
    };
    raster.texels_per_em = (float)(text->font_size * raster.scale);
    raster.size = (uint16_t)tn_clamp(raster.texels_per_em * TN_SIZE_STEPS + 0.5, 0, UINT16_MAX);
    raster.phases = raster.texels_per_em < SMALLEST_UNPHASED ? TN_GLYPH_PHASES : 1;
    return raster;
}

static void add_glyph(const Raster *raster, TnSetGlyph set, float start, float baseline,
                      TnMesh *mesh) {
    bool is_from_font = set.source == TN_FROM_FONT;
    float phases = is_from_font ? (float)raster->phases : 1;
    float pen = floorf((start + set.x * raster->texels_per_em) * phases + 0.5F) / phases;
    float x = floorf(pen);
    uint16_t phase = (uint16_t)tn_clamp((pen - x) * TN_GLYPH_PHASES, 0, TN_GLYPH_PHASES - 1);
    TnGlyphKey key = {is_from_font ? raster->font : NULL, set.id, raster->size, phase};
    const TnGlyph *glyph = tn_glyph_cache_find(raster->assets, key);
    if (!glyph) {
        mesh->error = TN_ERROR_ATLAS_FULL;
        return;
    }
    TnCell *cell = glyph->width ? tn_mesh_push(mesh) : NULL;
    if (!cell) {
        return;
    }
    const int texel = TN_UV_ONE / TN_PAGE_SIZE, u = glyph->spot.x, v = glyph->spot.y;
    float unit = (float)(1 / raster->scale);
    float left = x + (float)glyph->left, top = baseline - (float)glyph->top;
    cell->quad = (TnQuad){
        .box = {left * unit, (top - (float)glyph->height) * unit,
                (left + (float)glyph->width) * unit, top * unit},
        .uv = {(uint16_t)(u * texel), (uint16_t)((v + glyph->height) * texel),
               (uint16_t)((u + glyph->width) * texel), (uint16_t)(v * texel)},
        .color = set.source == TN_FROM_HOST_IN_COLOR ? raster->color | 0xFFFFFF : raster->color,
        .tag = (uint32_t)glyph->spot.page << TN_TAG_PAGE_SHIFT,
    };
}

static void build(TnGraphicContext *context, const TnNode *node, TnDensity density, TnMesh *mesh) {
    const TnText *text = (const TnText *)node->graphic;
    const TnTypesetter *typesetter = &context->typesetter;
    Block block;
    mesh->has_glyphs = mesh->is_pixel_aligned = true;
    if (node->size[TN_X] < 0 || node->size[TN_Y] < 0 || !set_block(context, node, &block)) {
        return;
    }
    Raster raster = raster_of(context, text, density.scale);
    for (uint32_t row = 0, index = 0; raster.size && row < typesetter->lines.count; row++) {
        const TnLine *line = &typesetter->lines.items[row];
        // Each line starts on a whole pixel, so a word looks the same wherever it stands.
        double start =
            floor(line_start(&block, line->width * text->font_size) * raster.scale + 0.5);
        double baseline =
            floor((block.first_baseline - row * block.line_step) * raster.scale + 0.5);
        for (; index < line->end; index++) {
            add_glyph(&raster, typesetter->glyphs.items[index], (float)start, (float)baseline,
                      mesh);
        }
    }
}

static bool overflows(const TnNode *node) {
    const TnText *text = (const TnText *)node->graphic;
    return !wraps(text) || text->line_spacing <= 0 ||
           text->vertical_overflow == TN_VERTICAL_WRAP_MODE_OVERFLOW;
}

static TnBox bounds(TnGraphicContext *context, const TnNode *node) {
    const TnText *text = (const TnText *)node->graphic;
    TnBox box = tn_node_rect(node);
    Block block;
    if (overflows(node) && set_block(context, node, &block)) {
        double width = context->typesetter.width * text->font_size;
        double left = line_start(&block, width);
        double last_top = block.top - (context->typesetter.lines.count - 1) * block.line_step;
        double line_height = block_height(font_of(context, text), text, 1);
        box = (TnBox){(float)left, (float)(tn_min(block.top, last_top) - line_height),
                      (float)(left + width), (float)tn_max(block.top, last_top)};
    }
    float overhang = font_of(context, text)->overhang * (float)text->font_size;
    return tn_box_grow(box, overhang, overhang);
}

static double preferred_size(TnGraphicContext *context, const TnNode *node, int axis) {
    const TnText *text = (const TnText *)node->graphic;
    if (!typeset(context, node, axis == TN_Y && wraps(text), UINT32_MAX)) {
        return 0;
    }
    return axis == TN_X
               ? context->typesetter.width * text->font_size
               : block_height(font_of(context, text), text, context->typesetter.lines.count);
}

const TnGraphicClass tn_text_class = {
    .build = build,
    .bounds = bounds,
    .overflows = overflows,
    .preferred_size = preferred_size,
    .height_follows_width = true,
};
