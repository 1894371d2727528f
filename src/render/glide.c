#include "render/glide.h"

#include "scene/dirty.h"
#include "scene/scene.h"

enum {
    // A game that steps at 60 Hz leaves gaps of two frames on a faster display.
    FRAMES_TO_REST = 3,
    FASTEST = 2, // pixels in one step
};

static bool is_whole(float pixels) {
    return fabsf(pixels - floorf(pixels + 0.5F)) < 0.01F;
}

bool tn_glide(TnRender *render, const TnNode *node, TnGlide *motion, double x, double y) {
    const float step[2] = {(float)x - motion->origin[TN_X], (float)y - motion->origin[TN_Y]};
    const float distance = tn_maxf(fabsf(step[TN_X]), fabsf(step[TN_Y]));
    const uint32_t pause = render->frame - motion->moved_in;
    if (distance > 1e-3F) {
        bool is_slow = distance < FASTEST && motion->moved_in;
        bool is_between_pixels = !is_whole(step[TN_X]) || !is_whole(step[TN_Y]) || distance < 0.5F;
        bool glides = is_slow && motion->was_slow && pause <= FRAMES_TO_REST &&
                      (motion->glides || is_between_pixels);
        *motion = (TnGlide){{(float)x, (float)y}, render->frame, is_slow, glides};
    } else if (pause >= FRAMES_TO_REST) {
        motion->glides = false;
    }
    TnNodeId *place = motion->glides ? TN_PUSH(render->gliding) : NULL;
    if (place) {
        *place = tn_id_of(node);
    }
    return place;
}

void tn_glide_begin_frame(TnRender *render) {
    for (uint32_t index = 0; index < render->gliding.count; index++) {
        TnNode *node = tn_scene_node(render->scene, render->gliding.items[index]);
        if (node) {
            tn_mark(node, TN_DIRTY_POSE);
        }
    }
    render->gliding.count = 0;
}
