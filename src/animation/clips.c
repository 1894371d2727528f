#include "animation/clips.h"

#include "animation/easing.h"
#include "animation/hold.h"
#include "animation/motion.h"

#include <stdlib.h>

static void destroy(TnAsset *asset) {
    TnClips *clips = (TnClips *)asset;
    if (clips->host->forget) {
        clips->host->forget(clips);
    }
    for (uint32_t index = 0; index < clips->clips.count; index++) {
        free(clips->clips.items[index].name.bytes);
    }
    for (uint32_t index = 0; index < clips->curves.count; index++) {
        free(clips->curves.items[index].path.bytes);
    }
    for (uint32_t index = 0; index < clips->keys.count; index++) {
        tn_asset_release(clips->keys.items[index].sprite);
    }
    free(clips->clips.items);
    free(clips->curves.items);
    free(clips->keys.items);
    free(clips->events.items);
    free(clips);
}

TnClips *tn_clips_create(const TnHost *host) {
    TnClips *clips = malloc(sizeof(TnClips));
    if (clips) {
        *clips = (TnClips){.asset = {1, destroy}, .host = host};
    }
    return clips;
}

static TnAnimationClip *latest_clip(const TnClips *clips) {
    return &clips->clips.items[clips->clips.count - 1];
}

bool tn_clips_add_clip(TnClips *clips, const char *name, uint32_t length, double duration,
                       TnWrap wrap) {
    TnAnimationClip *clip = TN_PUSH(clips->clips);
    if (clip) {
        uint32_t curves = clips->curves.count, events = clips->events.count;
        *clip = (TnAnimationClip){{0}, duration, curves, curves, events, events, .wrap = wrap};
    }
    return clip && tn_string_assign(&clip->name, name, length);
}

bool tn_is_switch(TnPropertyKey key) {
    return key == TN_NODE_ACTIVE || key == TN_ANIMATIONS_ENABLED || key == TN_ANIMATOR_ENABLED ||
           key == TN_FLIPBOOK_ENABLED || key == TN_FLIPBOOK_PLAYING ||
           key == TN_PARTICLES_ENABLED || key == TN_PARTICLES_RATE;
}

bool tn_clips_add_curve(TnClips *clips, const char *path, uint32_t length, uint32_t property,
                        uint32_t channel) {
    TnCurve *curve = TN_PUSH(clips->curves);
    if (curve) {
        *curve = (TnCurve){{0}, property, channel, clips->keys.count, 0};
        latest_clip(clips)->end_curve++;
        latest_clip(clips)->has_switches |= tn_is_switch(property);
    }
    return curve && tn_string_assign(&curve->path, path, length);
}

bool tn_clips_add_key(TnClips *clips, const TnKeyframe *key) {
    TnKeyframe *added = TN_PUSH(clips->keys);
    if (!added) {
        return false;
    }
    TnCurve *curve = &clips->curves.items[clips->curves.count - 1];
    *added = *key;
    if (tn_is_sprite_key(curve->property)) {
        added->value = tn_sprite_number(key->sprite);
    }
    if (tn_is_sprite_key(curve->property) ||
        tn_key_info(curve->property)->storage == TN_STORAGE_BYTE) {
        added->interpolation = TN_INTERPOLATION_STEP;
    }
    tn_asset_retain(key->sprite);
    if (curve->key_count++) {
        latest_clip(clips)->changes |=
            added->value != added[-1].value || added->in_slope != 0 || added[-1].out_slope != 0;
    }
    return true;
}

bool tn_clips_add_event(TnClips *clips, TnClipEvent event) {
    TnClipEvent *added = TN_PUSH(clips->events);
    if (added) {
        *added = event;
        latest_clip(clips)->end_event++;
        latest_clip(clips)->changes = true;
    }
    return added;
}

const TnAnimationClip *tn_clip_named(const TnClips *clips, const char *name, uint32_t length) {
    for (uint32_t index = 0; clips && index < clips->clips.count; index++) {
        if (tn_string_equals(&clips->clips.items[index].name, name, length)) {
            return &clips->clips.items[index];
        }
    }
    return NULL;
}

double tn_clip_time(const TnAnimationClip *clip, double elapsed) {
    if (!tn_clip_repeats(clip)) {
        return tn_min(elapsed, clip->duration);
    }
    double play = floor((elapsed + TN_INSTANT) / clip->duration);
    double time = tn_max(elapsed - play * clip->duration, 0);
    bool is_returning = clip->wrap == TN_WRAP_PING_PONG && floor(play / 2) * 2 != play;
    return is_returning ? clip->duration - time : time;
}

static double between(const TnKeyframe *a, const TnKeyframe *b, double time) {
    double span = b->time - a->time, u = tn_max((time - a->time) / span, 0);
    if (a->interpolation == TN_INTERPOLATION_EASED) {
        return tn_lerp(a->value, b->value, tn_ease(a->ease, u));
    }
    double rise = b->value - a->value, out = a->out_slope * span, in = b->in_slope * span;
    if (a->is_weighted) {
        const double handles[4] = {a->out_weight, a->out_weight * out, 1 - b->in_weight,
                                   rise - b->in_weight * in};
        return a->value + tn_bezier(handles, rise, u);
    }
    return a->value + u * (u * (3 - 2 * u) * rise + (1 - u) * ((1 - u) * out - u * in));
}

double tn_curve_value(const TnClips *clips, const TnCurve *curve, double time) {
    const TnKeyframe *key = &clips->keys.items[curve->first_key];
    const TnKeyframe *last = key + curve->key_count - 1;
    for (const TnKeyframe *high = last; key < high;) {
        const TnKeyframe *middle = high - (high - key) / 2;
        if (middle->time <= time + TN_INSTANT) {
            key = middle;
        } else {
            high = middle - 1;
        }
    }
    bool holds = key == last || time <= key->time || key->interpolation == TN_INTERPOLATION_STEP;
    return holds ? key->value : between(key, key + 1, time);
}
