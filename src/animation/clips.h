// Keyframe clips. They never change once they are built, so copies of a node share them.
#pragma once

#include "base/array.h"
#include "base/asset.h"
#include "base/host.h"
#include "base/utf8.h"
#include "scene/property.h"

typedef struct TnCurve {
    TnString path;
    uint32_t property, channel;
    uint32_t first_key, key_count;
} TnCurve;

typedef struct TnAnimationClip {
    TnString name;
    double duration;
    uint32_t first_curve, end_curve, first_event, end_event;
    TnWrap wrap;
    bool changes; // otherwise a loop of it needs no frames
    bool has_switches;
} TnAnimationClip;

typedef struct TnClips {
    TnAsset asset;
    const TnHost *host;
    TN_ARRAY(TnAnimationClip) clips;
    TN_ARRAY(TnCurve) curves;
    TN_ARRAY(TnKeyframe) keys;
    TN_ARRAY(TnClipEvent) events;
} TnClips;

// NULL when memory runs out.
TnClips *tn_clips_create(const TnHost *host);

// Each adds to the latest of what holds it, and gives false when memory runs out.
bool tn_clips_add_clip(TnClips *clips, const char *name, uint32_t length, double duration,
                       TnWrap wrap);
bool tn_clips_add_curve(TnClips *clips, const char *path, uint32_t length, uint32_t property,
                        uint32_t channel);
bool tn_clips_add_key(TnClips *clips, const TnKeyframe *key);
bool tn_clips_add_event(TnClips *clips, TnClipEvent event);

// NULL if there is none of that name. `clips` may be NULL.
const TnAnimationClip *tn_clip_named(const TnClips *clips, const char *name, uint32_t length);

static inline bool tn_clip_repeats(const TnAnimationClip *clip) {
    return clip->wrap != TN_WRAP_ONCE && clip->changes && clip->duration > 0;
}

// Whether a change of the property starts or stops some other animation.
bool tn_is_switch(TnPropertyKey key);

// The place in the clip after it has played for so long.
double tn_clip_time(const TnAnimationClip *clip, double elapsed);

double tn_curve_value(const TnClips *clips, const TnCurve *curve, double time);
