#include "graphics/text_query.h"

#include "graphics/text_block.h"
#include "text/line_order.h"

static bool set_block(TnGraphicContext *context, const TnNode *node, TnTextBlock *block) {
    return tn_set_block(context, node, tn_text_of(node), block);
}

static uint32_t offset_of(const TnTextBlock *block, uint32_t index) {
    const TnGlyphs *glyphs = block->glyphs;
    return index < glyphs->all.count ? glyphs->all.items[index].offset : block->text->text.length;
}

static TnBox box_between(const TnTextBlock *block, const TnPlacedLine *placed, float from,
                         float to) {
    return (TnBox){(float)(placed->left + from * block->size),
                   (float)(placed->baseline - placed->line->below * block->size),
                   (float)(placed->left + to * block->size),
                   (float)(placed->baseline + placed->line->above * block->size)};
}

// One past the last glyph of the line that a caret can stand after.
static uint32_t caret_end(const TnTextBlock *block, const TnLine *line) {
    const TnGlyph *all = block->glyphs->all.items;
    uint32_t end = line->next;
    while (end > line->first &&
           (all[end - 1].kind == TN_GLYPH_LINE_END || all[end - 1].mark.code == '\r')) {
        end--;
    }
    return end;
}

// The side of a glyph that it is read from, or with `is_past` the other.
static float side_of(const TnLine *line, const TnGlyph *all, uint32_t index, bool is_past) {
    const TnGlyph *glyph = all + index;
    bool leftwards = index < line->end ? tn_runs_leftwards(glyph) : glyph->mark.in_right_to_left;
    return glyph->x + (leftwards != is_past ? glyph->advance : 0);
}

// A caret stays beside the character that was typed last.
static float caret_x(const TnTextBlock *block, const TnLine *line, uint32_t index) {
    const TnGlyph *all = block->glyphs->all.items;
    if (index == line->first) {
        return index < line->next ? side_of(line, all, index, false) : 0;
    }
    do {
        index--;
    } while (index > line->first && all[index].mark.continues);
    return side_of(line, all, index, true);
}

TnBox tn_text_caret(TnGraphicContext *context, const TnNode *node, uint32_t offset) {
    TnTextBlock block;
    if (!set_block(context, node, &block)) {
        TnBox rect = tn_node_rect(node);
        return (TnBox){rect[TN_LEFT], rect[TN_BOTTOM], rect[TN_LEFT], rect[TN_TOP]};
    }
    uint32_t row = block.lines->all.count - 1;
    while (row > 0 && offset_of(&block, block.lines->all.items[row].first) > offset) {
        row--;
    }
    TnPlacedLine placed = tn_place_block_line(&block, row);
    uint32_t index = placed.line->first, end = caret_end(&block, placed.line);
    while (index < end && offset_of(&block, index) < offset) {
        index++;
    }
    float x = caret_x(&block, placed.line, index);
    return box_between(&block, &placed, x, x);
}

static TnPlacedLine line_at(const TnTextBlock *block, double y) {
    const TnLine *lines = block->lines->all.items;
    double depth = (block->top - y) / block->size;
    uint32_t row = 0;
    while (row + 1 < block->lines->all.count && depth * 2 > lines[row].baseline + lines[row].below +
                                                                lines[row + 1].baseline -
                                                                lines[row + 1].above) {
        row++;
    }
    return tn_place_block_line(block, row);
}

uint32_t tn_text_offset_at(TnGraphicContext *context, const TnNode *node, const double point[2]) {
    TnTextBlock block;
    if (!set_block(context, node, &block)) {
        return 0;
    }
    TnPlacedLine placed = line_at(&block, point[TN_Y]);
    const TnLine *line = placed.line;
    // The end of a line that wraps is the start of the next, so its last space is left out.
    uint32_t end = line->wraps ? line->end : caret_end(&block, line), nearest = line->first;
    double x = (point[TN_X] - placed.left) / block.size, least = INFINITY;
    for (uint32_t index = line->first; index <= end; index++) {
        if (index == end || !block.glyphs->all.items[index].mark.continues) {
            double distance = fabs(caret_x(&block, line, index) - x);
            nearest = distance < least ? index : nearest;
            least = tn_min(least, distance);
        }
    }
    return offset_of(&block, nearest);
}

void tn_text_range_boxes(TnGraphicContext *context, const TnNode *node, uint32_t from, uint32_t to,
                         void (*each)(void *user, TnBox box), void *user) {
    TnTextBlock block;
    uint32_t rows = set_block(context, node, &block) ? block.lines->all.count : 0;
    for (uint32_t row = 0; row < rows; row++) {
        const TnLine *line = &block.lines->all.items[row];
        if (offset_of(&block, line->first) >= to || offset_of(&block, line->next) <= from) {
            continue;
        }
        TnPlacedLine placed = tn_place_block_line(&block, row);
        const TnGlyph *all = block.glyphs->all.items;
        float left = INFINITY, right = -INFINITY;
        for (uint32_t index = line->first; index < line->next; index++) {
            if (all[index].offset >= from && all[index].offset < to) {
                left = tn_minf(left, all[index].x);
                right = tn_maxf(right, all[index].x + all[index].advance);
            }
            if (index + 1 == line->next || all[index + 1].mark.level != all[index].mark.level) {
                if (left < right) {
                    each(user, box_between(&block, &placed, left, right));
                }
                left = INFINITY;
                right = -INFINITY;
            }
        }
    }
}

bool tn_text_link_at(TnGraphicContext *context, const TnNode *node, const double point[2],
                     const char **id, uint32_t *length) {
    TnTextBlock block;
    if (!TN_HAS_RICH_TEXT || !tn_text_of(node)->support_rich_text ||
        !set_block(context, node, &block)) {
        return false;
    }
    TnPlacedLine placed = line_at(&block, point[TN_Y]);
    uint32_t shown = tn_glyphs_shown(block.glyphs, block.text->max_visible_characters);
    TnBox at = {(float)point[TN_X], (float)point[TN_Y], (float)point[TN_X], (float)point[TN_Y]};
    for (uint32_t index = placed.line->first; index < placed.line->end && index < shown; index++) {
        const TnGlyph *glyph = &block.glyphs->all.items[index];
        const TnTextStyle *style = &block.glyphs->styles.items[glyph->style];
        float gap = tn_maxf(glyph->gap, 0);
        TnBox box = box_between(&block, &placed, glyph->x - gap, glyph->x + glyph->advance + gap);
        if (style->link_offset && tn_box_contains(box, at)) {
            *id = block.text->text.bytes + style->link_offset;
            *length = style->link_length;
            return true;
        }
    }
    return false;
}
