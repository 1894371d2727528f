#include "dropdown/dropdown.h"

#include "controls/selectable.h"
#include "dropdown/option_images.h"
#include "layout/query.h"
#include "layout/transform.h"
#include "navigation/focus_scope.h"
#include "navigation/navigation.h"
#include "scene/clone.h"
#include "scene/dirty.h"

#include <string.h>

// Above every layer but the focus ring's.
enum {
    LIST_LAYER = INT32_MAX - 1
};

static TnDropdown *dropdown_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_DROPDOWN);
}

// Each option ends in a zero byte.
static int32_t option_count(const TnDropdown *dropdown) {
    int32_t count = 0;
    for (uint32_t index = 0; index < dropdown->options.length; index++) {
        count += dropdown->options.bytes[index] == 0;
    }
    return count;
}

static uint32_t hash_of_options(const TnDropdown *dropdown) {
    uint32_t hash = 0;
    for (uint32_t index = 0; index < dropdown->options.length; index++) {
        hash = hash * 16777619 + (uint8_t)dropdown->options.bytes[index] + 1;
    }
    return hash;
}

static const char *next_option(const char *option) {
    return option + strlen(option) + 1;
}

const char *tn_dropdown_chosen(const TnDropdown *dropdown) {
    if (dropdown->value < 0 || dropdown->value >= option_count(dropdown)) {
        return "";
    }
    const char *option = dropdown->options.bytes;
    for (int32_t index = 0; index < dropdown->value; index++) {
        option = next_option(option);
    }
    return option;
}

static void show_option(TnNode *label, const char *option) {
    if (label) {
        tn_property_set_string(label, TN_TEXT_TEXT, option, (uint32_t)strlen(option));
    }
}

// Takes a node out of every mask, group and order above it.
static TnError lift(TnNode *node, const char *name, int order) {
    node->traits |= TN_INTERNAL;
    TnError error = tn_component_add(node, TN_COMPONENT_CANVAS);
    error = error ? error : tn_component_add(node, TN_COMPONENT_LAYOUT_ELEMENT);
    tn_property_set_string(node, TN_NODE_NAME, name, (uint32_t)strlen(name));
    tn_put_number(node, TN_NODE_ACTIVE, true);
    tn_put_number(node, TN_LAYOUT_ELEMENT_IGNORE_LAYOUT, true);
    tn_put_number(node, TN_CANVAS_OVERRIDE_SORTING, true);
    tn_put_number(node, TN_CANVAS_SORTING_LAYER_ID, LIST_LAYER);
    tn_put_number(node, TN_CANVAS_SORTING_ORDER, order);
    return error;
}

static void link_to(const TnNode *dropdown, TnSelectable *selectable, int32_t option) {
    selectable->state.owner = tn_id_of(dropdown);
    selectable->state.option = option;
}

// A clear button behind the list, which closes it.
static TnError add_blocker(TnControls *controls, TnNode *node) {
    TnNode *blocker = NULL;
    TnError error = tn_scene_create(controls->scene, node, TN_LAST, &blocker);
    dropdown_of(node)->blocker = tn_id_of(blocker);
    const TnComponentType parts[] = {TN_COMPONENT_IMAGE, TN_COMPONENT_BUTTON, TN_COMPONENT_CURSOR};
    for (size_t index = 0; !error && index < sizeof parts / sizeof *parts; index++) {
        error = tn_component_add(blocker, parts[index]);
    }
    if (error) {
        return error;
    }
    tn_put_vector(blocker, TN_NODE_SIZE_DELTA, 1e6, 1e6);
    tn_property_set_numbers(blocker, TN_IMAGE_COLOR, (double[4]){0});
    tn_put_number(blocker, TN_BUTTON_NAVIGATION_MODE, TN_NAVIGATION_MODE_NONE);
    link_to(node, tn_selectable_of(blocker), -1);
    return lift(blocker, "Blocker", 0);
}

// Copies the item for each option, one below another, and gives the chosen one.
static TnError add_items(TnControls *controls, TnNode *node, TnNode *model, const TnNode *label,
                         TnNode **chosen) {
    const TnDropdown *dropdown = dropdown_of(node);
    TnNode *content = model->parent;
    double height = model->size[TN_Y], pivot = model->authored.pivot[TN_Y];
    double top = tn_position(model)[TN_Y] + height * (1 - pivot) -
                 content->size[TN_Y] * (1 - content->authored.pivot[TN_Y]);
    int32_t count = option_count(dropdown);
    const char *option = dropdown->options.bytes;
    const TnNode *icon = tn_part(controls, dropdown->item_image),
                 *template = tn_part(controls, dropdown->template);
    icon = icon && tn_is_inside(icon, template)
               ? tn_counterpart(template, tn_part(controls, dropdown->list), icon)
               : NULL;
    icon = icon && tn_is_inside(icon, model) ? icon : NULL;
    uint32_t icon_cursor = 0;
    for (int32_t index = 0; index < count; index++, option = next_option(option)) {
        TnNode *item;
        TnError error = tn_scene_clone(controls->scene, model, content, &item);
        if (error) {
            return error;
        }
        const TnRectTransform *rect = &item->authored;
        tn_put_vector(item, TN_NODE_ANCHOR_MIN, rect->anchor_min[TN_X], 1);
        tn_put_vector(item, TN_NODE_ANCHOR_MAX, rect->anchor_max[TN_X], 1);
        tn_put_vector(item, TN_NODE_SIZE_DELTA, rect->size_delta[TN_X], height);
        tn_put_vector(item, TN_NODE_ANCHORED_POSITION, rect->anchored_position[TN_X],
                      top - height * (index + 1 - pivot));
        tn_put_number(item, TN_TOGGLE_IS_ON, index == dropdown->value);
        show_option(tn_counterpart(model, item, label), option);
        tn_show_next_option_image(controls, node, icon ? tn_counterpart(model, item, icon) : NULL,
                                  &icon_cursor);
        link_to(node, tn_selectable_of(item), index);
        *chosen = index == dropdown->value ? item : *chosen;
    }
    const double *size = content->authored.size_delta;
    tn_put_vector(content, TN_NODE_SIZE_DELTA, size[TN_X], size[TN_Y] + height * (count - 1));
    tn_controls_destroy_node(controls, model);
    return TN_OK;
}

// How many pixels the node reaches past the display along each axis, positive past its far side.
// Gives the sum of their sizes.
static double overhang(TnControls *controls, const TnNode *node, double pixels[2]) {
    tn_layout_settle(controls->layout, controls->scene);
    TnRect rect = tn_node_screen_rect(node);
    const TnDisplay *display = &controls->layout->display;
    pixels[TN_X] = rect.x < 0 ? rect.x : tn_max(rect.x + rect.width - display->width, 0);
    pixels[TN_Y] = rect.y < 0 ? rect.y : tn_max(rect.y + rect.height - display->height, 0);
    return fabs(pixels[TN_X]) + fabs(pixels[TN_Y]);
}

static void flip(TnNode *node, int axis) {
    TnRectTransform rect = node->authored;
    rect.anchor_min[axis] = 1 - node->authored.anchor_max[axis];
    rect.anchor_max[axis] = 1 - node->authored.anchor_min[axis];
    rect.pivot[axis] = 1 - rect.pivot[axis];
    rect.anchored_position[axis] *= -1;
    tn_property_set_numbers(node, TN_NODE_ANCHOR_MIN, rect.anchor_min);
    tn_property_set_numbers(node, TN_NODE_ANCHOR_MAX, rect.anchor_max);
    tn_property_set_numbers(node, TN_NODE_PIVOT, rect.pivot);
    tn_property_set_numbers(node, TN_NODE_ANCHORED_POSITION, rect.anchored_position);
}

// One that is too large is made shorter if it can scroll, and then smaller.
static void fit_display(TnControls *controls, TnNode *list) {
    const TnDisplay *display = &controls->layout->display;
    for (bool shortens = tn_has(list, TN_COMPONENT_SCROLL_RECT);; shortens = false) {
        tn_layout_settle(controls->layout, controls->scene);
        TnRect rect = tn_node_screen_rect(list);
        double share =
            tn_clamp(tn_min(display->width / rect.width, display->height / rect.height), 0.01, 1);
        const TnRectTransform *own = &list->authored;
        if (!shortens) {
            tn_put_vector(list, TN_NODE_LOCAL_SCALE, own->local_scale[TN_X] * share,
                          own->local_scale[TN_Y] * share);
            return;
        }
        tn_put_vector(list, TN_NODE_SIZE_DELTA, own->size_delta[TN_X],
                      own->size_delta[TN_Y] - list->size[TN_Y] * (1 - share));
    }
}

// Its axes may be turned any way from the display's.
static void keep_on_screen(TnControls *controls, TnNode *list) {
    double pixels[2], from[2], to[2];
    fit_display(controls, list);
    for (int axis = 0; axis < 2; axis++) {
        double before = overhang(controls, list, pixels);
        flip(list, axis);
        if (overhang(controls, list, pixels) >= before - 0.01) {
            flip(list, axis);
        }
    }
    // If neither side has room, it covers the dropdown.
    overhang(controls, list, pixels);
    tn_to_display(list, (double[2]){0}, from);
    if (tn_to_local(list->parent, (double[2]){from[TN_X] - pixels[TN_X], from[TN_Y] - pixels[TN_Y]},
                    to) &&
        tn_to_local(list->parent, from, from)) {
        const double *position = list->authored.anchored_position;
        tn_put_vector(list, TN_NODE_ANCHORED_POSITION, position[TN_X] + (to[TN_X] - from[TN_X]),
                      position[TN_Y] + (to[TN_Y] - from[TN_Y]));
    }
}

static TnError add_list(TnControls *controls, TnNode *node, TnNode **chosen) {
    TnDropdown *dropdown = dropdown_of(node);
    const TnNode *template = tn_part(controls, dropdown->template),
                 *label = tn_part(controls, dropdown->item_text);
    const TnNode *item = label;
    while (item && !tn_has(item, TN_COMPONENT_TOGGLE)) {
        item = tn_parent_of(item);
    }
    if (!template || !item || item == template || !tn_is_inside(item, template)) {
        return TN_ERROR_NO_TEMPLATE;
    }
    TnNode *list;
    TnError error = tn_scene_clone(controls->scene, template, node, &list);
    dropdown->list = tn_id_of(list);
    dropdown->listed_options = hash_of_options(dropdown);
    error = error ? error : lift(list, "Dropdown List", 1);
    error = error ? error : tn_component_add(list, TN_COMPONENT_FOCUS_SCOPE);
    if (error) {
        return error;
    }
    ((TnFocusScope *)tn_component(list, TN_COMPONENT_FOCUS_SCOPE))->before = tn_id_of(node);
    TnNode *model = tn_counterpart(template, list, item), *content = model->parent;
    tn_put_number(model, TN_NODE_ACTIVE, true);
    tn_layout_settle(controls->layout, controls->scene);
    error = add_items(controls, node, model, tn_counterpart(template, list, label), chosen);
    tn_layout_settle(controls->layout, controls->scene);
    const double *size = list->authored.size_delta;
    tn_put_vector(list, TN_NODE_SIZE_DELTA, size[TN_X],
                  size[TN_Y] - tn_max(list->size[TN_Y] - content->size[TN_Y], 0));
    keep_on_screen(controls, list);
    return error;
}

static void close_list(TnControls *controls, TnNode *node) {
    link_to(NULL, &dropdown_of(node)->selectable, -1);
    tn_destroy_part(controls, node, dropdown_of(node)->list);
    tn_destroy_part(controls, node, dropdown_of(node)->blocker);
}

TnError tn_dropdown_show(TnControls *controls, TnNode *node) {
    const TnDropdown *dropdown = tn_enabled(node, TN_COMPONENT_DROPDOWN);
    if (!dropdown || tn_part(controls, dropdown->list) || !dropdown->options.length ||
        !tn_is_interactable(node) || !tn_is_active_in_hierarchy(node)) {
        return TN_OK;
    }
    TnNode *chosen = NULL;
    tn_use_module(controls, TN_MODULE_DROPDOWN);
    TnError error = add_list(controls, node, &chosen);
    error = error ? error : add_blocker(controls, node);
    if (error) {
        close_list(controls, node);
    } else {
        link_to(node, &dropdown_of(node)->selectable, -1); // so that cancel reaches it
        tn_focus(controls, tn_id_of(chosen));
    }
    return error;
}

void tn_dropdown_choose(TnControls *controls, TnNodeId id, int32_t option) {
    const TnDropdown *dropdown = tn_part_as(controls, id, TN_COMPONENT_DROPDOWN);
    if (!dropdown || !tn_part(controls, dropdown->list)) {
        return;
    }
    close_list(controls, tn_part(controls, id));
    if (option >= 0) {
        tn_put_number(tn_part(controls, id), TN_DROPDOWN_VALUE, option);
    }
    tn_input_select(controls->input, id);
}

static void close_open_list(TnControls *controls) {
    const TnNode *scope = tn_open_scope(controls);
    if (scope && (scope->traits & TN_INTERNAL) && tn_has(scope->parent, TN_COMPONENT_DROPDOWN)) {
        close_list(controls, scope->parent);
    }
}

static void react(TnControls *controls, TnNode *node, const TnEvent *event) {
    TnError error = tn_may_act(node, event) ? tn_dropdown_show(controls, node) : TN_OK;
    if (error) {
        tn_controls_fail(controls, node, error);
    }
}

static void reconcile(TnControls *controls, TnNode *node) {
    TnDropdown *dropdown = dropdown_of(node);
    int32_t count = option_count(dropdown);
    dropdown->value = (int32_t)tn_max(tn_min(dropdown->value, count - 1), 0);
    show_option(tn_part(controls, dropdown->caption_text), tn_dropdown_chosen(dropdown));
    tn_show_caption_image(controls, node);
    if (!tn_is_active_in_hierarchy(node) || !tn_is_interactable(node) ||
        dropdown->listed_options != hash_of_options(dropdown)) {
        close_list(controls, node);
    }
    bool notifies = dropdown->selectable.state.is_ready && dropdown->value != dropdown->old_value;
    dropdown->old_value = dropdown->value;
    if (notifies) {
        tn_notify_value(controls, node, TN_DROPDOWN_VALUE, dropdown->value);
    }
}

static uint32_t controlled_channels(const TnNode *node, const TnNode *part, TnPropertyKey key) {
    bool is_caption = tn_same_node(dropdown_of(node)->caption_text, tn_id_of(part));
    return is_caption && key == TN_TEXT_TEXT ? TN_ALL_CHANNELS : 0;
}

const TnControlClass tn_dropdown_class = {
    .events = TN_EVENT_BIT(TN_EVENT_POINTER_CLICK) | TN_EVENT_BIT(TN_EVENT_SUBMIT),
    .react = react,
    .reconcile = reconcile,
    .release = close_list,
    .choose = tn_dropdown_choose,
    .controlled_channels = controlled_channels,
};

const TnModule tn_dropdown_module = {.close_popups = close_open_list};
