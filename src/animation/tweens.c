#include "animation/tweens.h"

#include "animation/easing.h"
#include "scene/extras.h"
#include "scene/property.h"

#include <stdlib.h>

typedef enum Phase {
    WAITING,
    RUNNING,
    COMPLETE,
    CANCELLED
} Phase;

typedef struct TnTween {
    TnTweenDesc desc;
    TnNodeId node;
    struct TnTween *older, *newer; // on its node
    double from[4];
    double time; // negative during the delay
    Phase phase;
} TnTween;

TnError tn_tweens_add(TnTweens *tweens, TnNode *node, const TnTweenDesc *desc) {
    const TnPropertyInfo *info = tn_key_info(desc->property);
    const TnBounds *bounds = &tn_property_bounds[info->bounds];
    if (info->storage != TN_STORAGE_NUMBER && info->storage != TN_STORAGE_INTEGER) {
        return TN_ERROR_WRONG_TYPE;
    }
    bool is_valid = desc->duration >= 0 && isfinite(desc->duration + desc->delay) &&
                    desc->delay >= 0 && desc->repeats >= 0;
    for (int index = 0; index < info->count; index++) {
        is_valid = is_valid && desc->to[index] >= bounds->min && desc->to[index] <= bounds->max;
    }
    if (!is_valid || !tn_property_address(node, desc->property)) {
        return is_valid ? TN_ERROR_NO_COMPONENT : TN_ERROR_OUT_OF_RANGE;
    }
    TnTween *tween = malloc(sizeof(TnTween));
    if (!tween || !tn_extras_of(node) || !TN_RESERVE(tweens->running, tweens->running.count + 1)) {
        free(tween);
        return TN_ERROR_OUT_OF_MEMORY;
    }
    *tween = (TnTween){*desc, tn_id_of(node), node->extras->tweens, .time = -desc->delay};
    if (tween->older) {
        tween->older->newer = tween;
    }
    tweens->running.items[tweens->running.count++].tween = node->extras->tweens = tween;
    tweens->has_waiting = true;
    return TN_OK;
}

void tn_tweens_cancel(TnNode *node, uint32_t tag) {
    for (TnTween *each = node->extras ? node->extras->tweens : NULL; each; each = each->older) {
        each->phase = each->desc.tag == tag && each->phase < COMPLETE ? CANCELLED : each->phase;
    }
}

bool tn_is_animated(const TnNode *node, TnPropertyKey key) {
    const TnTween *each = node->extras ? node->extras->tweens : NULL;
    while (each && (each->desc.property != key || each->phase >= COMPLETE)) {
        each = each->older;
    }
    return each;
}

static void start(TnTweens *tweens, TnTween *tween, TnNode *node) {
    // One that was added later may wait its turn. One that has started has replaced all before it.
    for (TnTween *other = tween->older; other; other = other->older) {
        if (other->desc.property == tween->desc.property && other->phase < COMPLETE) {
            bool had_started = other->phase == RUNNING;
            other->phase = CANCELLED;
            if (had_started) {
                break;
            }
        }
    }
    bool failed = tn_controls_read(tweens->controls, node, tween->desc.property, tween->from);
    tween->phase = failed ? CANCELLED : RUNNING;
}

// How far along the way from `from` to `to` it is, before easing.
static double progress_of(TnTween *tween) {
    const TnTweenDesc *desc = &tween->desc;
    double plays = desc->duration > 0 ? tween->time / desc->duration : INFINITY;
    double last = isfinite(plays) || isfinite(desc->repeats) ? floor(desc->repeats) : 0;
    // Sixty sixtieths must make a second.
    tween->phase = plays >= last + 1 - 1e-9 ? COMPLETE : RUNNING;
    double play = tween->phase == COMPLETE ? last : floor(plays);
    double progress = tween->phase == COMPLETE ? 1 : plays - play;
    return desc->yoyo && floor(play / 2) * 2 != play ? 1 - progress : progress;
}

static void write_value(TnTween *tween, TnNode *node) {
    const TnTweenDesc *desc = &tween->desc;
    const TnPropertyInfo *info = tn_key_info(desc->property);
    const TnBounds *bounds = &tn_property_bounds[info->bounds];
    double t = tn_ease(desc->ease, progress_of(tween)), values[4];
    for (int index = 0; index < info->count; index++) {
        double value = t == 1 ? desc->to[index] : tn_lerp(tween->from[index], desc->to[index], t);
        values[index] = tn_clamp(info->storage == TN_STORAGE_INTEGER ? rint(value) : value,
                                 bounds->min, bounds->max);
    }
    if (tn_property_set_numbers(node, desc->property, values)) {
        tween->phase = CANCELLED;
    }
}

static void finish(const TnScene *scene, TnTween *tween, TnNode *node) {
    if (node) {
        *(tween->newer ? &tween->newer->older : &node->extras->tweens) = tween->older;
    }
    if (node && tween->older) {
        tween->older->newer = tween->newer;
    }
    if (scene->host->tween_ended) {
        scene->host->tween_ended(tween->desc.tag, tween->phase == COMPLETE);
    }
    free(tween);
}

// Before any tween moves, so that one that is replaced takes no last step.
static void start_those_due(TnTweens *tweens, double dt) {
    tweens->has_waiting = false;
    for (uint32_t index = 0; index < tweens->running.count; index++) {
        TnTween *tween = tweens->running.items[index].tween;
        TnNode *node =
            tween->phase == WAITING ? tn_scene_node(tweens->controls->scene, tween->node) : NULL;
        if (node && tween->time + dt >= 0) {
            start(tweens, tween, node);
        }
        tweens->has_waiting |= tween->phase == WAITING;
    }
}

void tn_tweens_advance(TnTweens *tweens, double dt) {
    const TnScene *scene = tweens->controls->scene;
    if (tweens->has_waiting) {
        start_those_due(tweens, dt);
    }
    uint32_t kept = 0;
    for (uint32_t index = 0; index < tweens->running.count; index++) {
        TnTween *tween = tweens->running.items[index].tween;
        TnNode *node = tn_scene_node(scene, tween->node);
        tween->time += dt;
        if (node && tween->phase == RUNNING) {
            write_value(tween, node);
        }
        if (node && tween->phase < COMPLETE) {
            tweens->running.items[kept++].tween = tween;
        } else {
            finish(scene, tween, node);
        }
    }
    tweens->running.count = kept;
}

void tn_tweens_free(TnTweens *tweens) {
    for (uint32_t index = 0; index < tweens->running.count; index++) {
        free(tweens->running.items[index].tween);
    }
    free(tweens->running.items);
}
