// Timelines, clips and animators through the C interface, and random use of them from callbacks.
#include "check.h"
#include "random.h"
#include "tenter.h"

#include <math.h>
#include <string.h>

enum {
    NODES = 6,
    TIMELINES = 3
};

static const TnKeyframe rising[] = {{.time = 0}, {.time = 1, .value = 40}};
static const TnCurveDesc curves[] = {{NULL, TN_NODE_ROTATION, 0, rising, 2},
                                     {"[0]", TN_NODE_OFFSET, 1, rising, 2}};
static const TnClipEvent events[] = {{0.5, 7}};
static const TnClipDesc clips[] = {{"turn", 1, curves, events, 1, 1, TN_WRAP_ONCE},
                                   {"swing", 1, curves, events, 2, 1, TN_WRAP_PING_PONG}};

static const TnControllerDesc controller = {
    .parameters = (TnParameter[]){{0, true}},
    .layers = (TnAnimatorLayer[]){{1, 0}},
    .states =
        (TnAnimatorState[]){{NULL, 1, 0, true}, {"turn", 1, 0, false}, {"swing", -2, 0, false}},
    .transitions =
        (TnAnimatorTransition[]){{TN_ANY_STATE, 1, 0, 1, .duration = 0},
                                 {1, 2, .exit_time = 1, .duration = 0.3, .has_exit_time = true},
                                 {2, 0, .exit_time = 0.5, .has_exit_time = true}},
    .conditions = (TnCondition[]){{0, TN_EQUALS, 1}},
    .parameter_count = 1,
    .layer_count = 1,
    .state_count = 3,
    .transition_count = 3,
    .condition_count = 1,
};

static TnUI *create(void) {
    return tn_create(&(TnDesc){.display = {.width = 800, .height = 600}});
}

static double rotation_of(TnUI *ui, TnNodeId node) {
    double rotation = NAN;
    CHECK(!tn_get_numbers(ui, node, TN_NODE_ROTATION, &rotation));
    return rotation;
}

static void count_call(TnUI *ui, const double values[4], void *count) {
    (void)ui, (void)values;
    ++*(int *)count;
}

static void count_end(TnUI *ui, bool is_complete, void *count) {
    (void)ui;
    *(int *)count += is_complete ? 10 : 100;
}

static void count_event(TnUI *ui, const TnEvent *event, void *count) {
    (void)ui;
    *(int *)count += event->index;
}

static void test_timeline(void) {
    TnUI *ui = create();
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, "Canvas"), box = tn_create_node(ui, root, "Box");
    int count = 0;
    TnTimeline *timeline = tn_create_timeline(ui, count_end, &count);
    TnTweenDesc turn = {TN_NODE_ROTATION, {100}, .duration = 1, .delay = 1};
    CHECK(!tn_timeline_add(ui, timeline, box, &turn));
    CHECK(!tn_timeline_add_call(ui, timeline, 1.75, count_call, &count));
    CHECK(!tn_frame(ui, 1.5) && rotation_of(ui, box) == 50 && count == 0);
    CHECK(!tn_timeline_finish(ui, timeline) && rotation_of(ui, box) == 100 && count == 1);
    CHECK(!tn_frame(ui, 0) && count == 11);
    CHECK(!tn_timeline_set_speed(ui, timeline, -1) && !tn_frame(ui, 0.75));
    CHECK(rotation_of(ui, box) == 25 && tn_timeline_time(timeline) == 1.25);
    tn_release(timeline);
    CHECK(tn_tween(ui, root, &turn) == TN_ERROR_DRIVEN);
    CHECK(strstr(tn_error_message(ui), "Canvas: rotation cannot be animated"));
    tn_destroy(ui);
}

static void test_clips(void) {
    TnUI *ui = create();
    TnNodeId box = tn_create_node(ui, tn_create_node(ui, TN_NO_NODE, "Canvas"), "Box");
    int count = 0;
    tn_set_event_callback(ui, count_event, &count);
    CHECK(!tn_listen(ui, box, TN_EVENT_ANIMATION_EVENT, true) && !tn_set_clips(ui, box, clips, 2));
    CHECK(tn_play(ui, box, "none", NULL, NULL) == TN_ERROR_NO_CLIP);
    CHECK(tn_play(ui, box, "swing", NULL, NULL) == TN_ERROR_NO_TARGET);
    CHECK(!tn_play(ui, box, "turn", count_end, &count) && !tn_frame(ui, 0.75));
    CHECK(rotation_of(ui, box) == 30 && count == 7);
    CHECK(!tn_stop_clips(ui, box) && !tn_frame(ui, 0) && rotation_of(ui, box) == 0 && count == 107);

    TnControllerDesc broken = controller;
    broken.state_count = 2;
    CHECK(tn_set_controller(ui, box, &broken) == TN_ERROR_OUT_OF_RANGE);
    CHECK(strstr(tn_error_message(ui), "Canvas/Box: a transition's"));
    uint32_t state = 0;
    CHECK(!tn_set_controller(ui, box, &controller) && !tn_animator_set(ui, box, 0, 1));
    CHECK(!tn_frame(ui, 0.5) && rotation_of(ui, box) == 20);
    CHECK(!tn_animator_state(ui, box, 0, &state) && state == 1);
    tn_destroy(ui);
}

static void test_flipbook_and_particles(void) {
    TnUI *ui = create();
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, "Canvas"), box = tn_create_node(ui, root, "Box");
    uint32_t frame = 0;
    CHECK(tn_emit_particles(ui, root, 3) == TN_ERROR_NO_COMPONENT);
    CHECK(!tn_add_component(ui, root, TN_COMPONENT_PARTICLES) && !tn_emit_particles(ui, root, 3));
    CHECK(!tn_add_component(ui, box, TN_COMPONENT_IMAGE));
    CHECK(!tn_set_flipbook(ui, box, (TnSprite *[5]){NULL}, 5) &&
          !tn_set_flipbook_frame(ui, box, 1));
    CHECK(!tn_frame(ui, 0.25) && !tn_get_flipbook_frame(ui, box, &frame) && frame == 4);
    CHECK(tn_particle_count(ui, root) == 3);
    tn_destroy(ui);
}

typedef struct Trial {
    uint32_t random;
    int depth;
    TnNodeId root, nodes[NODES];
    TnTimeline *timelines[TIMELINES];
    TnSprite *sprite;
} Trial;

static uint32_t below(Trial *trial, uint32_t count) {
    trial->random = trial->random * 1664525 + 1013904223;
    return (trial->random >> 8) % count;
}

static void act(TnUI *ui, Trial *trial);

static void act_on_update(TnUI *ui, const double values[4], void *trial) {
    (void)values;
    act(ui, trial);
}

static void act_on_end(TnUI *ui, bool is_complete, void *trial) {
    (void)is_complete;
    act(ui, trial);
}

static void act_on_event(TnUI *ui, const TnEvent *event, void *trial) {
    (void)event;
    act(ui, trial);
}

static double act_on_ease(TnUI *ui, double t, void *trial) {
    act(ui, trial);
    return t;
}

static TnTweenDesc any_tween(Trial *trial) {
    const uint32_t properties[] = {TN_NODE_ROTATION, TN_NODE_OFFSET, TN_PLAIN_VALUES};
    TnTweenDesc desc = {properties[below(trial, 3)], {below(trial, 50)}, .user = trial};
    desc.duration = below(trial, 4) * 0.2;
    desc.delay = below(trial, 3) * 0.15;
    desc.repeats = below(trial, 8) ? (double)below(trial, 2) : INFINITY;
    desc.has_from = below(trial, 2);
    desc.spring = (TnSpring){below(trial, 4) ? 0 : 100, 20, 0};
    desc.ease_function = below(trial, 4) ? NULL : act_on_ease;
    desc.on_update = below(trial, 4) ? NULL : act_on_update;
    desc.on_end = act_on_end;
    return desc;
}

static void act_on_timeline(TnUI *ui, Trial *trial, TnNodeId node) {
    TnTimeline **slot = &trial->timelines[below(trial, TIMELINES)], *timeline = *slot;
    TnTweenDesc desc = any_tween(trial);
    uint32_t choice = below(trial, 10);
    if (choice == 0) {
        *slot = tn_create_timeline(ui, act_on_end, trial);
        tn_release(timeline);
    } else if (choice == 1) {
        tn_timeline_add_call(ui, timeline, desc.delay, act_on_update, trial);
    } else if (choice == 2) {
        tn_timeline_add_clip(ui, timeline, desc.delay, node, "turn");
    } else if (choice == 3) {
        tn_timeline_set_speed(ui, timeline, below(trial, 4) - 1.0);
    } else if (choice == 4) {
        tn_timeline_seek(ui, timeline, desc.duration);
    } else if (choice == 5) {
        (below(trial, 2) ? tn_timeline_finish : tn_timeline_cancel)(ui, timeline);
    } else {
        tn_timeline_add(ui, timeline, node, &desc);
    }
}

static void act_on_components(TnUI *ui, Trial *trial, TnNodeId node) {
    const TnComponentType types[] = {
        TN_COMPONENT_ANIMATIONS,       TN_COMPONENT_ANIMATOR, TN_COMPONENT_FLIPBOOK,
        TN_COMPONENT_PARTICLES,        TN_COMPONENT_IMAGE,    TN_COMPONENT_LAYOUT_TRANSITION,
        TN_COMPONENT_GRID_LAYOUT_GROUP};
    uint32_t choice = below(trial, 10);
    if (choice < 2) {
        (choice ? tn_add_component : tn_remove_component)(ui, node, types[below(trial, 7)]);
    } else if (choice == 2) {
        tn_set_clips(ui, node, clips, 1 + below(trial, 2));
    } else if (choice == 3) {
        tn_set_controller(ui, node, &controller);
    } else if (choice == 4) {
        tn_set_flipbook(ui, node, (TnSprite *[]){trial->sprite, NULL}, below(trial, 3));
    } else if (choice == 5) {
        tn_play(ui, node, clips[below(trial, 2)].name, act_on_end, trial);
    } else if (choice == 6) {
        tn_animator_set(ui, node, 0, 1);
        tn_animator_play(ui, node, below(trial, 6), 0.4);
    } else if (choice == 7) {
        tn_emit_particles(ui, node, 5);
        tn_set_sprite(ui, node, TN_IMAGE_SPRITE, trial->sprite);
    } else if (choice == 8) {
        tn_set_string(ui, node, TN_ANIMATIONS_AUTOPLAY, below(trial, 2) ? "swing" : "");
    } else {
        tn_set_number(ui, node, TN_NODE_ACTIVE, below(trial, 3) > 0);
    }
}

static void act(TnUI *ui, Trial *trial) {
    if (trial->depth > 2 || (trial->depth && below(trial, 3))) {
        return;
    }
    trial->depth++;
    TnNodeId *node = &trial->nodes[below(trial, NODES)], other = trial->nodes[below(trial, NODES)];
    TnTweenDesc desc = any_tween(trial);
    uint32_t choice = below(trial, 40);
    if (!tn_is_alive(ui, *node)) {
        *node = tn_create_node(ui, tn_is_alive(ui, other) ? other : trial->root, NULL);
        tn_listen(ui, *node, TN_EVENT_ANIMATION_EVENT, true);
    } else if (choice == 0) {
        below(trial, 2) ? tn_destroy_node(ui, *node) : tn_exit_node(ui, *node, &desc);
    } else if (choice == 1) {
        tn_set_parent(ui, *node, below(trial, 2) ? other : trial->root, 0);
    } else if (choice < 6) {
        tn_tween(ui, *node, &desc);
    } else if (choice < 14) {
        tn_frame(ui, desc.duration);
    } else {
        (choice < 25 ? act_on_timeline : act_on_components)(ui, trial, *node);
    }
    trial->depth--;
}

static void test_random_use(uint32_t seed) {
    TnUI *ui = create();
    Trial trial = {seed, .root = tn_create_node(ui, TN_NO_NODE, "Canvas")};
    TnTexture *texture = tn_create_texture(ui, 1, 1, (uint8_t[4]){0});
    trial.sprite = tn_create_sprite(ui, &(TnSpriteDesc){.texture = texture});
    tn_set_event_callback(ui, act_on_event, &trial);
    for (int step = 0; step < 600; step++) {
        act(ui, &trial);
    }
    for (int index = 0; index < TIMELINES; index++) {
        tn_release(trial.timelines[index]);
    }
    tn_release(trial.sprite);
    tn_release(texture);
    tn_destroy(ui);
}

int main(void) {
    test_timeline();
    test_clips();
    test_flipbook_and_particles();
    for (uint32_t seed = 1; seed <= seed_count(1600); seed++) {
        test_random_use(seed);
    }
    return 0;
}
