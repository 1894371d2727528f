#include "controls/parts.h"

#include "scene/component.h"
#include "scene/property.h"
#include "scrolling/scroll_zoom.h"

static bool is_graphic_switch(TnPropertyKey key) {
    const TnComponentInfo *info = &tn_component_table[tn_key_info(key)->component];
    return info->family == TN_FAMILY_GRAPHIC &&
           key + 1 == (uint32_t)info->first_property + info->property_count;
}

static uint32_t channels_of_scroll_rect(const TnScrollRect *rect, TnNodeId part,
                                        TnPropertyKey key) {
    if (key == TN_NODE_ANCHORED_POSITION && tn_same_node(rect->content, part)) {
        return (uint32_t)rect->horizontal << TN_X | (uint32_t)rect->vertical << TN_Y;
    }
    if (key == TN_NODE_LOCAL_SCALE && tn_same_node(rect->content, part)) {
        return tn_scroll_zooms(rect) ? 1U << TN_X | 1U << TN_Y : 0;
    }
    bool is_bar = tn_same_node(rect->horizontal_scrollbar, part) ||
                  tn_same_node(rect->vertical_scrollbar, part);
    bool is_shown = key == TN_NODE_ACTIVE || key == TN_SCROLLBAR_VALUE || key == TN_SCROLLBAR_SIZE;
    return is_bar && is_shown ? TN_ALL_CHANNELS : 0;
}

static bool is_shown_by_field(const TnInputField *field, TnNodeId part, TnPropertyKey key) {
    if (is_graphic_switch(key)) {
        return tn_same_node(field->placeholder, part);
    }
    return tn_same_node(field->text_component, part) &&
           (key == TN_TEXT_TEXT || key == TN_TEXT_HORIZONTAL_OVERFLOW ||
            key == TN_TEXT_VERTICAL_OVERFLOW);
}

static uint32_t channels_of(const TnNode *control, const TnNode *node, TnPropertyKey key) {
    TnNodeId part = tn_id_of(node);
    const TnInputField *field = tn_enabled(control, TN_COMPONENT_INPUT_FIELD);
    const TnDropdown *dropdown = tn_enabled(control, TN_COMPONENT_DROPDOWN);
    const TnSlider *slider = tn_enabled(control, TN_COMPONENT_SLIDER);
    const TnScrollRect *rect = tn_enabled(control, TN_COMPONENT_SCROLL_RECT);
    const TnImage *image = slider ? tn_component(node, TN_COMPONENT_IMAGE) : NULL;
    if ((field && is_shown_by_field(field, part, key)) ||
        (dropdown && key == TN_TEXT_TEXT && tn_same_node(dropdown->caption_text, part)) ||
        (image && key == TN_IMAGE_FILL_AMOUNT && image->type == TN_IMAGE_TYPE_FILLED &&
         tn_same_node(slider->fill_rect, part))) {
        return TN_ALL_CHANNELS;
    }
    return rect ? channels_of_scroll_rect(rect, part, key) : 0;
}

uint32_t tn_controlled_channels(const TnControls *controls, const TnNode *node, TnPropertyKey key) {
    // A scrollbar often lies beside its scroll view.
    const TnScrollbar *bar = tn_enabled(node, TN_COMPONENT_SCROLLBAR);
    const TnNode *owner = bar ? tn_part(controls, bar->owner) : NULL;
    uint32_t channels = owner ? channels_of(owner, node, key) : 0;
    for (const TnNode *above = node; above && !channels; above = above->parent) {
        channels = channels_of(above, node, key);
    }
    return channels;
}
