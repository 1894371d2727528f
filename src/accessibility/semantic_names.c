#include "accessibility/semantic_names.h"

#include "controls/selectable.h"
#include "graphics/text_window.h"
#include "scene/dirty.h"

// Text beside a control is its label only if it is this short, in bytes, and this few siblings off.
enum {
    LONGEST_LABEL = 120,
    FURTHEST_LABEL = 3
};

const TnAccessibility *tn_accessibility_of(const TnNode *node) {
    const TnAccessibility *own = tn_enabled(node, TN_COMPONENT_ACCESSIBILITY);
    return own ? own : tn_component_table[TN_COMPONENT_ACCESSIBILITY].defaults;
}

TnText *tn_own_text(const TnNode *node) {
    return node && tn_has(node, TN_COMPONENT_TEXT) && !tn_field_shown_in(node)
               ? (TnText *)node->graphic
               : NULL;
}

const TnGlyphs *tn_rich_glyphs(TnControls *controls, const TnNode *node) {
    TnText *text = tn_own_text(node);
    TnGraphicContext *context = controls->layout->graphics;
    return text && text->support_rich_text
               ? tn_glyphs_of(&context->typesetter, context->assets, node, text)
               : NULL;
}

static void append(TnString *words, const TnString *more) {
    tn_string_append(words, more->bytes, more->length);
}

void tn_append_glyphs(const TnNode *node, const TnGlyph *from, const TnGlyph *to, TnString *words) {
    const TnString *source = &tn_own_text(node)->text;
    for (; from < to; from++) {
        const char *start = source->bytes + from->offset, *end = start;
        // A glyph that a tag stands for is left out, but for a line break.
        tn_utf8_next(&end, source->bytes + source->length);
        if (from->kind == TN_GLYPH_LINE_END) {
            tn_string_append(words, "\n", 1);
        } else if (*start != '<' || from->mark.code < 0x80) {
            tn_string_append(words, start, (uint32_t)(end - start));
        }
    }
}

void tn_append_text(TnControls *controls, const TnNode *node, TnString *words) {
    const TnGlyphs *glyphs = tn_rich_glyphs(controls, node);
    if (glyphs) {
        tn_append_glyphs(node, glyphs->all.items, glyphs->all.items + glyphs->all.count, words);
    } else if (tn_own_text(node)) {
        append(words, &tn_own_text(node)->text);
    }
}

typedef struct Gathering {
    TnControls *controls;
    TnString *words;
    uint32_t start;
    const TnNode *left_out;
    // In a slider, the first text that is no number is the name, and the rest is the reading.
    bool splits, wants_reading, has_name;
} Gathering;

static void gather_own(Gathering *it, const TnNode *node) {
    TnString *words = it->words;
    uint32_t before = words->length;
    tn_string_append(words, " ", before > it->start);
    uint32_t first = words->length;
    append(words, &tn_accessibility_of(node)->label);
    if (words->length == first) {
        tn_append_text(it->controls, node, words);
    }
    bool is_empty = words->length == first;
    bool is_name = !is_empty && !it->has_name && (uint8_t)words->bytes[first] > '9';
    it->has_name |= is_name;
    if (is_empty || (it->splits && is_name == it->wants_reading)) {
        words->length = before;
    }
}

static void gather(Gathering *it, const TnNode *node) {
    TN_FOR_CHILDREN (child, node) {
        if ((child->traits & TN_ACTIVE) && child != it->left_out && !tn_selectable_of(child) &&
            !tn_sorts_alone(child) && !tn_accessibility_of(child)->hidden) {
            gather_own(it, child);
            gather(it, child);
        }
    }
}

// The part of a control that shows its value or state.
static TnNodeId display_of(const TnNode *node) {
    const TnToggle *toggle = tn_enabled(node, TN_COMPONENT_TOGGLE);
    const TnDropdown *dropdown = tn_enabled(node, TN_COMPONENT_DROPDOWN);
    const TnInputField *field = tn_enabled(node, TN_COMPONENT_INPUT_FIELD);
    if (toggle) {
        return tn_same_node(toggle->graphic, tn_id_of(node)) ? TN_NO_NODE : toggle->graphic;
    }
    return dropdown ? dropdown->caption_text : field ? field->placeholder : TN_NO_NODE;
}

static void gather_inside(TnControls *controls, const TnNode *node, bool wants_reading,
                          TnString *words) {
    Gathering it = {controls,
                    words,
                    words->length,
                    tn_part(controls, display_of(node)),
                    tn_has(node, TN_COMPONENT_SLIDER),
                    wants_reading,
                    false};
    if (!wants_reading) {
        tn_append_text(controls, node, words);
    }
    gather(&it, node);
}

// The nearest text on one side, with no control between.
static const TnNode *label_beside(const TnNode *node, bool is_after) {
    for (int step = 0; step < FURTHEST_LABEL; step++) {
        node = is_after ? node->next : node->previous;
        if (!node || ((node->traits & TN_ACTIVE) && (node->contains & TN_CONTAINS_CONTROL) &&
                      (node->chunks || tn_selectable_of(node)))) {
            return NULL;
        }
        const TnText *text = node->traits & TN_ACTIVE ? tn_own_text(node) : NULL;
        if (text && text->text.length && !tn_accessibility_of(node)->live) {
            return text->text.length <= LONGEST_LABEL ? node : NULL;
        }
    }
    return NULL;
}

void tn_append_name(TnControls *controls, const TnNode *node, TnString *words) {
    const uint32_t start = words->length;
    const TnInputField *field = tn_enabled(node, TN_COMPONENT_INPUT_FIELD);
    const TnNode *hint = field ? tn_part(controls, field->placeholder) : NULL;
    const TnText *hint_text = hint ? tn_component(hint, TN_COMPONENT_TEXT) : NULL;
    // A control that is alone in a cell of a row has the cell's neighbours.
    const TnNode *cell = node->next || node->previous || node->depth < 3 ? node : node->parent;
    append(words, &tn_accessibility_of(node)->label);
    if (words->length == start) {
        gather_inside(controls, node, false, words);
    }
    if (words->length == start) {
        tn_append_text(controls, label_beside(cell, false), words);
    }
    if (words->length == start && hint_text) {
        append(words, &hint_text->text);
    }
    if (words->length == start) {
        tn_append_text(controls, label_beside(cell, true), words);
    }
    if (words->length == start) {
        append(words, &node->authored.name);
    }
}

void tn_append_reading(TnControls *controls, const TnNode *node, TnString *words) {
    gather_inside(controls, node, true, words);
}
