// Builds clips, flipbooks and controllers from their descriptions.
#include "animation/animator.h"
#include "api/calls.h"

#include <string.h>

static bool is_within(double value, double low, double high) {
    return value >= low && value <= high;
}

static bool is_number(double value) {
    return is_within(value, -1e12, 1e12);
}

static bool is_array(const void *items, uint32_t count) {
    return items || !count;
}

// Takes over the reference to `asset`.
static TnError set_built(TnUI *ui, TnNode *node, TnProperty property, void *asset, TnError error,
                         const char *subject) {
    tn_open_call(ui);
    tn_begin_edit(ui);
    tn_report(ui, error, node, subject);
    error = error ? error : tn_add_component(ui, tn_expose(node), tn_key_info(property)->component);
    error = error ? error : tn_put_asset(ui, node, property, asset);
    tn_asset_release(asset);
    tn_end_edit(ui);
    tn_leave_call(ui);
    return error;
}

static bool is_keyframe(const TnKeyframe *key, double earliest) {
    return is_within(key->time, earliest, 1e6) && is_number(key->value) &&
           is_number(key->in_slope) && is_number(key->out_slope) &&
           is_within(key->in_weight, 0, 1) && is_within(key->out_weight, 0, 1) &&
           (uint32_t)key->interpolation <= TN_INTERPOLATION_STEP &&
           (uint32_t)key->ease <= TN_EASE_IN_OUT_BOUNCE;
}

static TnError add_curve(TnUI *ui, TnClips *clips, const TnCurveDesc *curve, const char **subject) {
    *subject = "a curve's property, channel or count of keys";
    if (tn_key_property(curve->property) >= TN_PROPERTY_COUNT || !curve->keys ||
        !curve->key_count || curve->channel >= tn_key_info(curve->property)->count) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    *subject = tn_property_names[tn_key_property(curve->property)];
    if ((tn_key_info(curve->property)->storage > TN_STORAGE_NUMBER &&
         !tn_is_sprite_key(curve->property)) ||
        tn_property_is_request(curve->property)) {
        return TN_ERROR_WRONG_TYPE;
    }
    const char *path = curve->path ? curve->path : "";
    bool has_room =
        tn_clips_add_curve(clips, path, (uint32_t)strlen(path), curve->property, curve->channel);
    for (uint32_t index = 0; index < curve->key_count && has_room; index++) {
        const TnKeyframe *key = &curve->keys[index];
        if (!is_keyframe(key, index ? key[-1].time : 0)) {
            *subject = "a key's time, value, slope, weight or ease";
            return TN_ERROR_OUT_OF_RANGE;
        }
        if (!tn_is_own_sprite(ui, key->sprite)) {
            return TN_ERROR_WRONG_TYPE;
        }
        has_room = tn_clips_add_key(clips, key);
    }
    return has_room ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
}

static TnError add_clip(TnUI *ui, TnClips *clips, const TnClipDesc *clip, const char **subject) {
    *subject = clip->name ? "a clip's duration, wrap or list" : "a clip's name";
    if (!clip->name) {
        return TN_ERROR_WRONG_TYPE;
    }
    if (!is_within(clip->duration, 0, 1e6) || (uint32_t)clip->wrap > TN_WRAP_PING_PONG ||
        !is_array(clip->curves, clip->curve_count) || !is_array(clip->events, clip->event_count)) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    bool has_room = tn_clips_add_clip(clips, clip->name, (uint32_t)strlen(clip->name),
                                      clip->duration, clip->wrap);
    for (uint32_t index = 0; index < clip->event_count && has_room; index++) {
        const TnClipEvent *event = &clip->events[index];
        if (!is_within(event->time, index ? event[-1].time : 0, clip->duration)) {
            *subject = "an event's time";
            return TN_ERROR_OUT_OF_RANGE;
        }
        has_room = tn_clips_add_event(clips, *event);
    }
    TnError error = has_room ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
    for (uint32_t index = 0; index < clip->curve_count && !error; index++) {
        error = add_curve(ui, clips, &clip->curves[index], subject);
    }
    return error;
}

TnError tn_set_clips(TnUI *ui, TnNodeId id, const TnClipDesc *descs, uint32_t count) {
    TnNode *node = tn_resolve(ui, id, __func__);
    if (!node || (count && !tn_is_given(ui, descs, "the list of clips"))) {
        return node ? TN_ERROR_WRONG_TYPE : TN_ERROR_DESTROYED;
    }
    TnClips *clips = tn_clips_create(&ui->host);
    TnError error = clips ? TN_OK : TN_ERROR_OUT_OF_MEMORY;
    const char *subject = "animations.clips";
    for (uint32_t index = 0; index < count && !error; index++) {
        error = add_clip(ui, clips, &descs[index], &subject);
    }
    return set_built(ui, node, TN_ANIMATIONS_CLIPS, clips, error, subject);
}

TnError tn_set_flipbook(TnUI *ui, TnNodeId id, TnSprite *const *sprites, uint32_t count) {
    TnNode *node = tn_resolve(ui, id, __func__);
    if (!node || (count && !tn_is_given(ui, (const void *)sprites, "the list of sprites"))) {
        return node ? TN_ERROR_WRONG_TYPE : TN_ERROR_DESTROYED;
    }
    for (uint32_t index = 0; index < count; index++) {
        if (!tn_is_own_sprite(ui, sprites[index])) {
            return TN_ERROR_WRONG_TYPE;
        }
    }
    TnClips *clips = tn_clips_create(&ui->host);
    bool has_room = clips && tn_clips_add_clip(clips, "", 0, 0, TN_WRAP_ONCE) &&
                    tn_clips_add_curve(clips, "", 0, TN_IMAGE_SPRITE, 0);
    for (uint32_t index = 0; index < count && has_room; index++) {
        has_room = tn_clips_add_key(clips, &(TnKeyframe){index, .sprite = sprites[index]});
    }
    return set_built(ui, node, TN_FLIPBOOK_SPRITES, clips,
                     has_room ? TN_OK : TN_ERROR_OUT_OF_MEMORY, "flipbook.sprites");
}

static bool is_transition(const TnControllerDesc *desc, const TnAnimatorTransition *it) {
    bool has_source =
        it->from == TN_ANY_STATE || (it->from < desc->state_count && it->to < desc->state_count &&
                                     desc->states[it->from].layer == desc->states[it->to].layer);
    return has_source && it->to < desc->state_count &&
           (uint64_t)it->first_condition + it->condition_count <= desc->condition_count &&
           (it->condition_count || it->has_exit_time) && is_within(it->exit_time, 0, 1e6) &&
           is_within(it->offset, 0, 1e6) && is_within(it->duration, 0, 1e6);
}

// What is wrong with it, or NULL.
static const char *flaw_in(const TnControllerDesc *desc) {
    if (!desc->layers || !desc->layer_count || !desc->states ||
        !is_array(desc->parameters, desc->parameter_count) ||
        !is_array(desc->transitions, desc->transition_count) ||
        !is_array(desc->conditions, desc->condition_count)) {
        return "a count of the controller";
    }
    for (uint32_t index = 0; index < desc->layer_count; index++) {
        const TnAnimatorLayer *layer = &desc->layers[index];
        if (!is_within(layer->weight, 0, 1) || layer->default_state >= desc->state_count ||
            desc->states[layer->default_state].layer != index) {
            return "a layer's weight or default state";
        }
    }
    for (uint32_t index = 0; index < desc->state_count; index++) {
        if (desc->states[index].layer >= desc->layer_count ||
            !is_within(desc->states[index].speed, -1e6, 1e6)) {
            return "a state's layer or speed";
        }
    }
    for (uint32_t index = 0; index < desc->transition_count; index++) {
        if (!is_transition(desc, &desc->transitions[index])) {
            return "a transition's state, time or count of conditions";
        }
    }
    for (uint32_t index = 0; index < desc->condition_count; index++) {
        if (desc->conditions[index].parameter >= desc->parameter_count ||
            (uint32_t)desc->conditions[index].comparison > TN_LESS) {
            return "a condition's parameter or comparison";
        }
    }
    for (size_t state = 0; state < sizeof desc->selectable_triggers / sizeof(uint32_t); state++) {
        if (desc->selectable_triggers[state] > desc->parameter_count) {
            return "a selectable's trigger";
        }
    }
    return NULL;
}

#define COPY(array, source, length)                                                                \
    (!(length) || (TN_RESERVE(array, length) &&                                                    \
                   memcpy((array).items, source, ((array).count = (length)) * sizeof *(source))))

TnError tn_set_controller(TnUI *ui, TnNodeId id, const TnControllerDesc *desc) {
    TnNode *node = tn_resolve(ui, id, __func__);
    if (!node || !tn_is_given(ui, desc, "the controller")) {
        return node ? TN_ERROR_WRONG_TYPE : TN_ERROR_DESTROYED;
    }
    if (flaw_in(desc)) {
        return tn_report(ui, TN_ERROR_OUT_OF_RANGE, node, flaw_in(desc));
    }
    TnController *it = tn_controller_create(&ui->host);
    bool has_room = it && COPY(it->parameters, desc->parameters, desc->parameter_count) &&
                    COPY(it->layers, desc->layers, desc->layer_count) &&
                    COPY(it->transitions, desc->transitions, desc->transition_count) &&
                    COPY(it->conditions, desc->conditions, desc->condition_count);
    for (uint32_t index = 0; index < desc->state_count && has_room; index++) {
        const TnAnimatorState *state = &desc->states[index];
        has_room =
            tn_controller_add_state(it, state, state->clip ? (uint32_t)strlen(state->clip) : 0);
    }
    if (has_room) {
        memcpy(it->selectable_triggers, desc->selectable_triggers, sizeof it->selectable_triggers);
    }
    return set_built(ui, node, TN_ANIMATOR_CONTROLLER, it,
                     has_room ? TN_OK : TN_ERROR_OUT_OF_MEMORY, "animator.controller");
}
