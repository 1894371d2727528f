#include "controls/transition.h"

#include "scene/dirty.h"
#include "scene/extras.h"

#include <string.h>

enum {
    SCALE = 4
};

static const float plain_look[TN_LOOK_CHANNELS] = {1, 1, 1, 1, 1};

static void look_of(const TnSelectable *it, TnSelectionState state, float look[TN_LOOK_CHANNELS]) {
    const double *colors[] = {it->colors_normal_color, it->colors_highlighted_color,
                              it->colors_pressed_color, it->colors_selected_color,
                              it->colors_disabled_color};
    const double scales[] = {1, it->scales_highlighted_scale, it->scales_pressed_scale,
                             it->scales_selected_scale, it->scales_disabled_scale};
    bool tweens = it->transition == TN_TRANSITION_TWEEN;
    bool tints = tweens || it->transition == TN_TRANSITION_COLOR_TINT;
    for (int channel = 0; channel < 4; channel++) {
        look[channel] = tints ? (float)(colors[state][channel] * it->colors_color_multiplier) : 1;
    }
    look[SCALE] = tweens ? (float)scales[state] : 1;
}

static TnSprite *sprite_of(const TnSelectable *it, TnSelectionState state) {
    TnSprite *sprites[] = {NULL, it->sprite_state_highlighted_sprite,
                           it->sprite_state_pressed_sprite, it->sprite_state_selected_sprite,
                           it->sprite_state_disabled_sprite};
    return it->transition == TN_TRANSITION_SPRITE_SWAP ? sprites[state] : NULL;
}

// Enabled or not.
static TnGraphic *graphic_of(const TnNode *node) {
    for (TnComponent *each = node ? node->authored.component.next : NULL; each; each = each->next) {
        if (tn_family(each) == TN_FAMILY_GRAPHIC) {
            return (TnGraphic *)each;
        }
    }
    return NULL;
}

static void set_loss(TnNode *node, float *loss, float value) {
    if (*loss != 1 - value) {
        *loss = 1 - value;
        node->traits |= TN_TINTED;
        tn_mark(node, TN_DIRTY_PAINT);
    }
}

void tn_fade_graphic(TnNode *node, float alpha) {
    TnGraphic *graphic = graphic_of(node);
    if (graphic) {
        set_loss(node, &graphic->fade_loss, alpha);
    }
}

static void dress(TnNode *target, const float look[TN_LOOK_CHANNELS], TnSprite *sprite) {
    TnGraphic *graphic = graphic_of(target);
    for (int channel = 0; graphic && channel < 4; channel++) {
        set_loss(target, &graphic->tint_complement[channel], look[channel]);
    }
    TnImage *image = target ? tn_component(target, TN_COMPONENT_IMAGE) : NULL;
    if (image && image->override_sprite != sprite) {
        tn_asset_retain(sprite);
        tn_asset_release(image->override_sprite);
        image->override_sprite = sprite;
        tn_mark(target, TN_DIRTY_MESH | TN_DIRTY_MEASURE);
    }
}

static void set_control_scale(TnNode *node, float scale) {
    if ((node->extras ? node->extras->extra_scale : 0) != scale - 1 && tn_extras_of(node)) {
        node->extras->extra_scale = scale - 1;
        tn_mark(node, TN_DIRTY_BOUNDS | TN_DIRTY_POSE);
    }
}

static void show(TnControls *controls, TnNode *node, TnSelectable *selectable) {
    TnNodeId target =
        selectable->target_graphic.generation ? selectable->target_graphic : tn_id_of(node);
    if (!tn_same_node(target, selectable->state.target)) {
        dress(tn_part(controls, selectable->state.target), plain_look, NULL);
        selectable->state.target = target;
    }
    dress(tn_part(controls, target), selectable->state.look,
          sprite_of(selectable, tn_selection_state(node)));
    set_control_scale(node, selectable->state.look[SCALE]);
}

void tn_transition_clear(TnControls *controls, TnNode *node, TnSelectable *selectable) {
    dress(tn_part(controls, selectable->state.target), plain_look, NULL);
    set_control_scale(node, 1);
}

void tn_transition_jump(TnControls *controls, TnNode *node) {
    TnSelectable *selectable = tn_selectable_of(node);
    TnSelectableState *state = &selectable->state;
    look_of(selectable, tn_selection_state(node), state->goal);
    memcpy(state->look, state->goal, sizeof state->look);
    memcpy(state->from, state->goal, sizeof state->from);
    state->trigger_count = 0;
    show(controls, node, selectable);
}

void tn_transition_begin(TnControls *controls, TnNode *node) {
    TnSelectable *selectable = tn_selectable_of(node);
    TnSelectableState *state = &selectable->state;
    state->trigger_count -= state->trigger_count == TN_MOST_TRIGGERS;
    state->triggers[state->trigger_count++] = (uint8_t)tn_selection_state(node);
    look_of(selectable, tn_selection_state(node), state->goal);
    show(controls, node, selectable);
    tn_add_to_update_list(controls, &controls->animating, node);
    if (selectable->transition == TN_TRANSITION_ANIMATION) {
        tn_mark(node, TN_DIRTY_CONTROL); // its animator follows the state
    }
}

bool tn_transition_is_stale(TnControls *controls, TnNode *node) {
    TnSelectable *selectable = tn_selectable_of(node);
    float wanted[TN_LOOK_CHANNELS];
    look_of(selectable, tn_selection_state(node), wanted);
    show(controls, node, selectable);
    bool differs = false;
    for (int channel = 0; channel < TN_LOOK_CHANNELS; channel++) {
        differs |= wanted[channel] != selectable->state.goal[channel];
    }
    return differs;
}

static bool take_step(TnSelectable *selectable, double dt) {
    TnSelectableState *state = &selectable->state;
    state->elapsed += (float)dt;
    double t = state->elapsed < selectable->colors_fade_duration
                   ? state->elapsed / selectable->colors_fade_duration
                   : 1;
    for (int channel = 0; channel < TN_LOOK_CHANNELS; channel++) {
        state->look[channel] = t < 1 ? (float)tn_lerp(state->from[channel], state->goal[channel], t)
                                     : state->goal[channel];
    }
    return t < 1;
}

bool tn_transition_step(TnControls *controls, TnNode *node, double dt) {
    TnSelectable *selectable = tn_selectable_of(node);
    TnSelectableState *state = &selectable->state;
    // In uGUI every trigger takes its fade's first step at once, in place of the frame's.
    bool goes_on = !state->trigger_count && take_step(selectable, dt);
    for (int index = 0; index < state->trigger_count; index++) {
        memcpy(state->from, state->look, sizeof state->from);
        look_of(selectable, (TnSelectionState)state->triggers[index], state->goal);
        state->elapsed = 0;
        goes_on = take_step(selectable, dt);
    }
    state->trigger_count = 0;
    show(controls, node, selectable);
    return goes_on;
}
