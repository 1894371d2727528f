// Seeded clips and controllers, sensible and absurd, for the sanitizers to watch. Whatever is
// accepted is played, and must leave every rectangle finite.
#include "check.h"
#include "random.h"
#include "tenter.h"

#include <math.h>

enum {
    SEEDS = 400,
    STEPS = 120,
    MOST = 4 // of each thing in a description
};

static uint64_t state;
static uint32_t accepted, refused;

static const char *const clip_names[] = {"a", "b", "c", "", NULL};
static const char *const paths[] = {NULL, NULL, NULL, "", "Child", "Child/Gone", "..", "[0]"};

static uint32_t below(uint32_t limit) {
    return random_below(&state, limit);
}

// Nearly always below the limit.
static uint32_t any_index(uint32_t limit) {
    const uint32_t wrong[] = {limit, limit + 1, INT32_MAX, UINT32_MAX};
    return limit && below(150) ? below(limit) : wrong[below(4)];
}

static double any_number(void) {
    static const double extremes[] = {1e12, -1e12, 1e-300, 1e-9, 1e300, -1, NAN, INFINITY};
    return below(60) ? below(5) * 0.25 : extremes[below(8)];
}

static void count(TnError error) {
    *(error ? &refused : &accepted) += 1;
}

static TnKeyframe any_key(double time, TnSprite *sprite) {
    return (TnKeyframe){.time = time,
                        .value = any_number(),
                        .sprite = below(2) ? sprite : NULL,
                        .interpolation = any_index(3),
                        .ease = any_index(19),
                        .in_slope = any_number(),
                        .out_slope = any_number(),
                        .is_weighted = below(2),
                        .in_weight = any_number(),
                        .out_weight = any_number()};
}

static void set_clips(TnUI *ui, TnNodeId node, TnSprite *sprite) {
    const uint32_t properties[] = {
        TN_NODE_SIZE_DELTA, TN_NODE_ROTATION, TN_NODE_ACTIVE, TN_NODE_LOCAL_SCALE,
        TN_IMAGE_SPRITE,    TN_IMAGE_COLOR,   TN_NODE_OFFSET, any_index(TN_PROPERTY_COUNT)};
    TnKeyframe keys[MOST];
    TnClipEvent events[MOST];
    TnCurveDesc curves[MOST];
    TnClipDesc clips[MOST];
    for (uint32_t at = 0; at < MOST; at++) {
        keys[at] = any_key((at ? keys[at - 1].time : 0) + any_number(), sprite);
        events[at] = (TnClipEvent){(at ? events[at - 1].time : 0) + any_number(), (int32_t)at};
        curves[at] = (TnCurveDesc){paths[below(8)], properties[below(8)], any_index(1), keys,
                                   below(20) ? 1 + below(MOST) : 0};
        clips[at] = (TnClipDesc){.name = clip_names[below(30) ? at : below(5)],
                                 .duration = any_number(),
                                 .wrap = any_index(3),
                                 .curves = curves,
                                 .curve_count = below(MOST + 1),
                                 .events = events,
                                 .event_count = below(MOST + 1)};
    }
    count(tn_set_clips(ui, node, clips, below(MOST)));
}

static void set_controller(TnUI *ui, TnNodeId node) {
    TnParameter parameters[MOST];
    TnAnimatorLayer layers[MOST];
    TnAnimatorState states[MOST];
    TnAnimatorTransition transitions[MOST];
    TnCondition conditions[MOST];
    TnControllerDesc desc = {
        parameters,   layers, states,          transitions, conditions, 1 + below(MOST),
        1 + below(2), MOST,   below(MOST + 1), MOST,        {0}};
    for (uint32_t at = 0; at < MOST; at++) {
        uint32_t layer = at % desc.layer_count, from = any_index(MOST);
        parameters[at] = (TnParameter){any_number(), below(2)};
        layers[at] = (TnAnimatorLayer){any_number(), below(20) ? at : any_index(MOST)};
        states[at] = (TnAnimatorState){clip_names[below(5)], below(4) ? any_number() : -1,
                                       below(20) ? layer : any_index(2), below(2)};
        conditions[at] = (TnCondition){any_index(desc.parameter_count), any_index(4), any_number()};
        transitions[at] =
            (TnAnimatorTransition){.from = below(3) ? from : TN_ANY_STATE,
                                   .to = below(8) ? from ^ (below(2) * 2) : any_index(MOST),
                                   .first_condition = any_index(MOST - 1),
                                   .condition_count = any_index(3),
                                   .exit_time = any_number(),
                                   .offset = any_number(),
                                   .duration = any_number(),
                                   .has_exit_time = below(2),
                                   .to_self = below(2),
                                   .is_atomic = below(2)};
        desc.selectable_triggers[at] = any_index(desc.parameter_count + 1);
    }
    count(tn_set_controller(ui, node, &desc));
}

static void act(TnUI *ui, TnNodeId node, TnSprite *sprite) {
    uint32_t choice = below(12);
    if (choice == 0) {
        set_clips(ui, node, sprite);
    } else if (choice == 1) {
        set_controller(ui, node);
    } else if (choice == 2) {
        tn_play(ui, node, clip_names[below(4)], NULL, NULL);
    } else if (choice == 3) {
        tn_animator_set(ui, node, any_index(MOST), any_number());
    } else if (choice == 4) {
        tn_animator_play(ui, node, any_index(MOST), any_number());
    } else if (choice == 5) {
        tn_set_number(ui, node, TN_NODE_ACTIVE, below(4) > 0);
        tn_set_reduced_motion(ui, below(4) == 0);
    } else if (choice == 6) {
        tn_select(ui, below(2) ? node : TN_NO_NODE);
    } else {
        TnRect rect = {0};
        tn_frame(ui, below(20) ? any_number() : 1e6);
        CHECK(!tn_screen_rect(ui, node, &rect));
        CHECK(isfinite(rect.x + rect.y + rect.width + rect.height));
    }
}

int main(void) {
    for (uint32_t seed = 0; seed < seed_count(SEEDS); seed++) {
        state = seed;
        TnUI *ui = tn_create(&(TnDesc){.display = {.width = 400, .height = 300}});
        TnNodeId node = tn_create_node(ui, tn_create_node(ui, TN_NO_NODE, "Canvas"), "Node");
        tn_add_component(ui, tn_create_node(ui, node, "Child"), TN_COMPONENT_IMAGE);
        tn_add_component(ui, node, TN_COMPONENT_IMAGE);
        tn_add_component(ui, node, TN_COMPONENT_BUTTON);
        tn_set_number(ui, node, TN_BUTTON_TRANSITION, TN_TRANSITION_ANIMATION);
        tn_listen(ui, node, TN_EVENT_ANIMATION_EVENT, true);
        TnTexture *texture = tn_create_texture(ui, 1, 1, (uint8_t[4]){0});
        TnSprite *sprite = tn_create_sprite(ui, &(TnSpriteDesc){.texture = texture});
        for (int step = 0; step < STEPS; step++) {
            act(ui, node, sprite);
        }
        tn_release(sprite);
        tn_release(texture);
        tn_destroy(ui);
    }
    CHECK(accepted > refused / 4 && refused > accepted / 20);
    return 0;
}
