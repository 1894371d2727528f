#include "accessibility/semantic_records.h"

#include "accessibility/semantic_names.h"
#include "controls/track.h"
#include "dropdown/dropdown.h"
#include "fields/field_editing.h"
#include "fields/field_rules.h"
#include "graphics/text_query.h"

#include <string.h>

void tn_place_record(const TnControls *controls, TnSemantic *it, TnRect rect) {
    const double sides[4] = {rect.x, controls->layout->display.height - rect.y - rect.height,
                             rect.width, rect.height};
    for (int side = 0; side < 4; side++) {
        it->rect[side] = (int32_t)floor(tn_clamp(sides[side], -1e6, 1e6) + 0.5);
    }
}

static TnSemantic begin(const TnSemanticWriter *writer, TnNode *node, uint32_t role,
                        uint32_t part) {
    TnSemantic it = {.role = role,
                     .node = node,
                     .part = part,
                     .parent = writer->container,
                     .cuts = {writer->out->words.length}};
    tn_place_record(writer->controls, &it, tn_node_screen_rect(node));
    return it;
}

static void append(const TnSemanticWriter *writer, const TnString *string) {
    tn_string_append(&writer->out->words, string->bytes, string->length);
}

// Ends the name, and adds what the accessibility component says besides. The value comes next.
static void annotate(const TnSemanticWriter *writer, TnSemantic *it, const TnAccessibility *notes) {
    it->cuts[TN_SEMANTIC_DESCRIPTION] = writer->out->words.length;
    if (notes) {
        append(writer, &notes->description);
        it->flags |= notes->live;
    }
    it->cuts[TN_SEMANTIC_VALUE] = writer->out->words.length;
}

static void finish(const TnSemanticWriter *writer, TnSemantic *it) {
    const TnString *words = &writer->out->words;
    TnSemantic *place = TN_PUSH(writer->out->all);
    it->cuts[TN_SEMANTIC_STRINGS] = words->length;
    it->hash = tn_hash_bytes(2166136261, it, offsetof(TnSemantic, hash));
    for (int index = 0; index < TN_SEMANTIC_STRINGS; index++) {
        it->hash = tn_hash_bytes(it->hash + 1, words->bytes + it->cuts[index],
                                 it->cuts[index + 1] - it->cuts[index]);
    }
    if (place) {
        *place = *it;
    }
}

static void add_range(const TnSemanticWriter *writer, TnSemantic *it) {
    const TnSlider *slider = tn_enabled(it->node, TN_COMPONENT_SLIDER);
    const TnScrollbar *bar = tn_enabled(it->node, TN_COMPONENT_SCROLLBAR);
    const TnImage *image = tn_enabled(it->node, TN_COMPONENT_IMAGE);
    it->range[2] = 1;
    if (slider) {
        memcpy(it->range, (double[3]){slider->value, slider->min_value, slider->max_value},
               sizeof it->range);
        tn_append_reading(writer->controls, it->node, &writer->out->words);
    } else {
        it->range[0] = tn_clamp(bar ? bar->value : image ? image->fill_amount : 0, 0, 1);
    }
    if ((slider || bar) && tn_track_axis(slider ? slider->direction : bar->direction) == TN_Y) {
        it->flags |= TN_SEMANTIC_VERTICAL;
    }
}

// Of a password, it tells only the length.
static void add_field(const TnSemanticWriter *writer, TnSemantic *it) {
    const TnInputField *field = tn_field_of(it->node);
    TnFieldRules rules = tn_field_rules(field);
    it->flags |=
        (rules.line_type ? TN_SEMANTIC_VERTICAL : 0) | (field->read_only ? TN_SEMANTIC_ON : 0);
    it->range[0] = tn_utf8_count(field->text.bytes, field->text.length);
    it->range[1] = rules.input_type;
    if (rules.input_type != TN_INPUT_TYPE_PASSWORD) {
        append(writer, &field->text);
    }
}

static void add_state(const TnSemanticWriter *writer, TnSemantic *it) {
    const TnNode *node = it->node;
    const TnToggle *toggle = tn_enabled(node, TN_COMPONENT_TOGGLE);
    const TnDropdown *dropdown = tn_enabled(node, TN_COMPONENT_DROPDOWN);
    if (it->role != TN_ACCESSIBLE_ROLE_PROGRESS_BAR && tn_selectable_of(node)) {
        it->flags |= TN_SEMANTIC_OPERABLE | (tn_is_interactable(node) ? 0 : TN_SEMANTIC_DISABLED);
        it->flags |= tn_is_reachable(node) ? TN_SEMANTIC_SELECTS : 0;
    }
    if (it->role == TN_ACCESSIBLE_ROLE_BUTTON || it->role == TN_ACCESSIBLE_ROLE_LINK) {
        it->flags |= TN_SEMANTIC_OPERABLE;
    }
    if ((toggle && toggle->is_on) || (dropdown && tn_part(writer->controls, dropdown->list))) {
        it->flags |= TN_SEMANTIC_ON;
    }
    if (dropdown) {
        const char *option = tn_dropdown_chosen(dropdown);
        tn_string_append(&writer->out->words, option, (uint32_t)strlen(option));
    } else if (it->role == TN_ROLE_FIELD) {
        add_field(writer, it);
    } else if (it->role == TN_ROLE_SLIDER || it->role == TN_ROLE_SCROLLBAR ||
               it->role == TN_ACCESSIBLE_ROLE_PROGRESS_BAR) {
        add_range(writer, it);
    }
}

void tn_write_own(const TnSemanticWriter *writer, TnNode *node, uint32_t role,
                  const TnAccessibility *notes) {
    TnSemantic it = begin(writer, node, role, 1);
    if (role == TN_ACCESSIBLE_ROLE_GROUP) { // a scroll view, whose text is read by itself
        const TnString *label = &tn_accessibility_of(node)->label;
        append(writer, label->length ? label : &node->authored.name);
        it.flags = TN_SEMANTIC_OPERABLE | TN_SEMANTIC_SELECTS;
    } else if (role != TN_ROLE_TEXT || (notes && notes->label.length)) {
        tn_append_name(writer->controls, node, &writer->out->words);
    } else {
        tn_append_text(writer->controls, node, &writer->out->words);
    }
    annotate(writer, &it, notes);
    add_state(writer, &it);
    finish(writer, &it);
}

static void keep_first(void *user, TnBox box) {
    TnBox *first = user;
    if ((*first)[TN_LEFT] >= (*first)[TN_RIGHT]) {
        *first = box;
    }
}

// On its first line, since the middle of a link that wraps may be other text.
static void place_link(const TnSemanticWriter *writer, TnSemantic *it, uint32_t from, uint32_t to) {
    TnBox box = {0};
    double a[2], b[2];
    tn_text_range_boxes(writer->controls->layout->graphics, it->node, from, to, keep_first, &box);
    if (box[TN_LEFT] < box[TN_RIGHT]) {
        tn_to_display(it->node, (double[2]){box[TN_LEFT], box[TN_BOTTOM]}, a);
        tn_to_display(it->node, (double[2]){box[TN_RIGHT], box[TN_TOP]}, b);
        tn_place_record(
            writer->controls, it,
            (TnRect){tn_min(a[0], b[0]), tn_min(a[1], b[1]), fabs(a[0] - b[0]), fabs(a[1] - b[1])});
    }
}

void tn_write_links(const TnSemanticWriter *writer, TnNode *node) {
    const TnGlyphs *glyphs = node->instance_row ? tn_rich_glyphs(writer->controls, node) : NULL;
    for (uint32_t index = 0, first = 0, part = 2; glyphs && index < glyphs->all.count;) {
        const TnGlyph *all = glyphs->all.items;
        const TnTextStyle *style = &glyphs->styles.items[all[first].style];
        if (++index < glyphs->all.count &&
            glyphs->styles.items[all[index].style].link_offset == style->link_offset) {
            continue;
        }
        if (style->link_offset) {
            TnSemantic it = begin(writer, node, TN_ACCESSIBLE_ROLE_LINK, part++);
            it.flags = TN_SEMANTIC_OPERABLE;
            tn_append_glyphs(node, all + first, all + index, &writer->out->words);
            annotate(writer, &it, NULL);
            tn_string_append(&writer->out->words,
                             tn_own_text(node)->text.bytes + style->link_offset,
                             style->link_length);
            place_link(writer, &it, all[first].offset, all[index - 1].offset + 1);
            finish(writer, &it);
        }
        first = index;
    }
}

void tn_write_container(const TnSemanticWriter *writer, TnNode *node, uint32_t role,
                        bool is_modal) {
    TnSemantic it = begin(writer, node, role, 0);
    const TnAccessibility *notes = tn_accessibility_of(node);
    bool needs_name = role == TN_ACCESSIBLE_ROLE_DIALOG || role == TN_ACCESSIBLE_ROLE_REGION;
    if (role == TN_ROLE_LISTBOX) {
        tn_append_name(writer->controls, node->parent, &writer->out->words);
    } else {
        append(writer, notes->label.length || !needs_name ? &notes->label : &node->authored.name);
    }
    it.flags = is_modal ? TN_SEMANTIC_ON : 0;
    annotate(writer, &it, notes);
    finish(writer, &it);
}
