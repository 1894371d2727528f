#include "controls/track.h"

enum {
    FILL,
    HANDLE
};

static TnSlider *slider_of(const TnNode *node) {
    return tn_component(node, TN_COMPONENT_SLIDER);
}

static double share_of(const TnSlider *slider) {
    double range = slider->max_value - slider->min_value;
    return range != 0 ? tn_clamp((slider->value - slider->min_value) / range, 0, 1) : 0;
}

static void react(TnControls *controls, TnNode *node, const TnEvent *event) {
    TnSlider *slider = slider_of(node);
    const TnNode *handle = tn_part(controls, slider->handle_rect);
    const TnNode *part = handle ? handle : tn_part(controls, slider->fill_rect);
    int axis = tn_track_axis(slider->direction);
    if (!part || !tn_may_act(node, event) || event->type == TN_EVENT_INITIALIZE_POTENTIAL_DRAG) {
        return;
    }
    tn_layout_settle(controls->layout, controls->scene);
    // A finger that may be about to scroll changes nothing until it drags along, or lifts.
    bool waits = !controls->input->reactor.drags_at_once(node, event->pointer.is_touch);
    bool is_tap = waits && !event->is_cancelled && tn_same_node(event->subject, event->node);
    if (event->type == TN_EVENT_POINTER_UP && !is_tap) {
        return;
    }
    if (event->type == TN_EVENT_POINTER_DOWN) {
        double local[2];
        bool grabs = handle && tn_is_over(handle, event->pointer.x, event->pointer.y, local);
        slider->grab = grabs ? local[axis] : 0;
        if (grabs || waits) {
            return;
        }
    }
    double distance = tn_track_distance(part, axis, event) - slider->grab;
    if (!isnan(distance)) {
        double share = tn_clamp(distance / part->parent->size[axis], 0, 1);
        tn_put_number(node, TN_SLIDER_NORMALIZED_VALUE,
                      tn_track_is_reversed(slider->direction) ? 1 - share : share);
    }
}

static bool takes_move(TnControls *controls, TnNode *node, TnDirection direction, bool has_link) {
    (void)controls;
    const TnSlider *slider = slider_of(node);
    int sign = tn_track_step(slider->direction, direction, has_link);
    double step = slider->whole_numbers ? 1 : (slider->max_value - slider->min_value) / 10;
    tn_put_number(node, TN_SLIDER_VALUE, slider->value + sign * step);
    return sign != 0;
}

static void reconcile(TnControls *controls, TnNode *node) {
    TnSlider *slider = slider_of(node);
    double share = 0;
    if (tn_take_request(&slider->normalized_value, &share)) {
        slider->value = tn_lerp(slider->min_value, slider->max_value, tn_clamp(share, 0, 1));
    }
    slider->value = slider->value < slider->min_value ? slider->min_value
                                                      : tn_min(slider->value, slider->max_value);
    slider->value = slider->whole_numbers ? rint(slider->value) + 0 : slider->value;
    share = share_of(slider);

    TnNode *fill = tn_part(controls, slider->fill_rect);
    const TnImage *image = fill ? tn_component(fill, TN_COMPONENT_IMAGE) : NULL;
    bool is_filled = image && image->type == TN_IMAGE_TYPE_FILLED;
    if (is_filled) {
        tn_put_number(fill, TN_IMAGE_FILL_AMOUNT, share);
    }
    TnAnchoring fill_span = tn_track_span(slider->direction, 0, is_filled ? 1 : share);
    TnAnchoring handle_span = tn_track_span(slider->direction, share, share);
    tn_drive_part(controls, &slider->driven[FILL], fill, &fill_span, slider);
    tn_drive_part(controls, &slider->driven[HANDLE], tn_part(controls, slider->handle_rect),
                  &handle_span, slider);

    bool notifies = slider->selectable.state.is_ready && slider->value != slider->old_value;
    slider->old_value = slider->value;
    if (notifies) {
        tn_notify_value(controls, node, TN_SLIDER_VALUE, slider->value);
    }
}

static void release(TnControls *controls, TnNode *node) {
    tn_drive_part(controls, &slider_of(node)->driven[FILL], NULL, NULL, NULL);
    tn_drive_part(controls, &slider_of(node)->driven[HANDLE], NULL, NULL, NULL);
}

static void read(TnControls *controls, TnNode *node, TnProperty property, double *values) {
    (void)controls, (void)property;
    *values = share_of(slider_of(node));
}

static uint32_t controlled_channels(const TnNode *node, const TnNode *part, TnPropertyKey key) {
    const TnImage *image = tn_component(part, TN_COMPONENT_IMAGE);
    bool is_filled = image && image->type == TN_IMAGE_TYPE_FILLED &&
                     tn_same_node(slider_of(node)->fill_rect, tn_id_of(part));
    return is_filled && key == TN_IMAGE_FILL_AMOUNT ? TN_ALL_CHANNELS : 0;
}

const TnControlClass tn_slider_class = {
    .events = TN_EVENT_BIT(TN_EVENT_POINTER_DOWN) | TN_EVENT_BIT(TN_EVENT_POINTER_UP) |
              TN_EVENT_BIT(TN_EVENT_INITIALIZE_POTENTIAL_DRAG) | TN_EVENT_BIT(TN_EVENT_DRAG),
    .react = react,
    .reconcile = reconcile,
    .release = release,
    .read = read,
    .takes_move = takes_move,
    .controlled_channels = controlled_channels,
};
