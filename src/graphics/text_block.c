#include "graphics/text_block.h"

#include "text/line_order.h"

// TextMeshPro's order is left, top, right, bottom.
static double inner_size(const TnNode *node, const TnText *text, int axis) {
    return node->size[axis] - text->margin[axis] - text->margin[2 + axis];
}

static bool break_at_size(TnTextBlock *block, const double room[2], double size) {
    block->size = size;
    return size > 0 &&
           tn_set_lines(block->typesetter, block->text, room[TN_X] / size, room[TN_Y] / size);
}

static TN_NOINLINE double best_size(TnTextBlock *block, const double room[2]) {
    const TnLines *lines = block->lines;
    double fits = block->text->resize_text_min_size, size = tn_largest_size(block->text);
    for (double too_large = INFINITY; size > fits && size < too_large;) {
        if (break_at_size(block, room, size) && !lines->is_truncated && !lines->breaks_words &&
            lines->width * size <= room[TN_X] + 1e-3 && lines->height * size <= room[TN_Y] + 1e-3) {
            fits = size;
        } else {
            too_large = size;
        }
        size = tn_max(floor((fits + too_large) / 2), floor(fits) + 1);
    }
    return fits;
}

static bool start_block(TnGraphicContext *context, const TnNode *node, TnText *text,
                        TnTextBlock *block) {
    block->text = text;
    block->typesetter = &context->typesetter;
    block->lines = &context->typesetter.lines;
    block->glyphs = tn_glyphs_of(&context->typesetter, context->assets, node, text);
    return block->glyphs;
}

bool tn_set_block(TnGraphicContext *context, const TnNode *node, TnText *text, TnTextBlock *block) {
    const double room[2] = {inner_size(node, text, TN_X), inner_size(node, text, TN_Y)};
    if (!start_block(context, node, text, block) ||
        !break_at_size(block, room,
                       text->resize_text_for_best_fit ? best_size(block, room) : text->font_size)) {
        return false;
    }
    const double *pivot = node->authored.pivot;
    int column = text->alignment % 3, row = text->alignment / 3;
    double spare = room[TN_Y] - block->lines->height * block->size;
    block->left = text->margin[TN_X] - node->size[TN_X] * pivot[TN_X];
    block->width = room[TN_X];
    block->lowest = -INFINITY;
    block->highest = INFINITY;
    block->share = (text->is_right_to_left_text ? 2 - column : column) * 0.5;
    block->top = node->size[TN_Y] * (1 - pivot[TN_Y]) - text->margin[TN_Y] - spare * row * 0.5;
    return block->lines->all.count;
}

// The last tag in a line decides.
static TnAlignment alignment_of(const TnGlyphs *glyphs, const TnLine *line) {
    return tn_has_line_tags(glyphs) && line->end > line->first
               ? glyphs->styles.items[glyphs->all.items[line->end - 1].style].alignment
               : TN_ALIGN_AS_TEXT;
}

TnPlacedLine tn_place_block_line(const TnTextBlock *block, uint32_t row) {
    const TnLine *line = &block->lines->all.items[row];
    double spare = block->width - line->width * block->size;
    const TnAlignment tagged = alignment_of(block->glyphs, line);
    bool justifies = tagged ? tagged >= TN_ALIGN_JUSTIFIED : block->text->justify;
    bool is_justified = justifies && (line->wraps || tagged == TN_ALIGN_FLUSH) && spare > 0;
    double share = !tagged     ? block->share
                   : justifies ? tn_line_is_right_to_left(block->glyphs, line)
                               : (tagged - TN_ALIGN_LEFT) * 0.5;
    double stretch = is_justified ? tn_min(spare / block->size, TN_WIDEST_BOX) : 0;
    float suffix_x = tn_place_line(block->lines, block->glyphs, line, stretch);
    return (TnPlacedLine){line, block->left + (is_justified ? 0 : spare * share),
                          block->top - line->baseline * block->size, suffix_x};
}

double tn_text_preferred_size(TnGraphicContext *context, const TnNode *node, int axis) {
    TnText *text = (TnText *)node->graphic;
    const double room[2] = {axis == TN_Y ? inner_size(node, text, TN_X) : INFINITY, INFINITY};
    TnTextBlock block;
    if (!start_block(context, node, text, &block) ||
        !break_at_size(&block, room, tn_largest_size(text))) {
        return 0;
    }
    return (axis == TN_X ? block.lines->width : block.lines->height) * block.size +
           text->margin[axis] + text->margin[2 + axis];
}
