#include "graphics/particles.h"

typedef float Channels __attribute__((vector_size(16)));
typedef int32_t WholeChannels __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(4)));

// Height over width.
static float shape_of(const TnSprite *sprite) {
    return sprite ? (float)(tn_sprite_size(sprite, TN_Y) / tn_sprite_size(sprite, TN_X)) : 1;
}

static Channels channels_of(const double color[4], const double tint[4]) {
    Channels channels;
    for (int index = 0; index < 4; index++) {
        channels[index] = (float)(color[index] * tint[index] * 255 + 0.5);
    }
    return channels;
}

static TN_INLINE uint32_t pack(Channels channels) {
    Bytes bytes = __builtin_convertvector(__builtin_convertvector(channels, WholeChannels), Bytes);
    uint32_t packed;
    memcpy(&packed, &bytes, sizeof packed);
    return packed;
}

static TN_INLINE void write_corners(TnCell *cells, const TnQuad *quad, const float center[2],
                                    const float half[2], float turns) {
    float sine = tn_quick_sine(turns), cosine = tn_quick_sine(turns + 0.25F);
    for (int corner = 0; corner < 4; corner++) {
        float along = corner & 1 ? half[TN_X] : -half[TN_X];
        float up = corner & 2 ? half[TN_Y] : -half[TN_Y];
        float x = center[TN_X] + along * cosine - up * sine;
        float y = center[TN_Y] + along * sine + up * cosine;
        uint16_t u = quad->uv[corner & 1 ? 2 : 0], v = quad->uv[corner & 2 ? 3 : 1];
        cells[corner].quad = (TnQuad){{x, y, x, y}, {{u, v, u, v}}, quad->color, quad->tag};
    }
}

static void build(TnGraphicContext *context, const TnNode *node, TnMesh *mesh) {
    (void)context;
    const TnParticles *it = (const TnParticles *)node->graphic;
    const TnSwarm *swarm = it->swarm;
    if (!swarm || !swarm->particles.count) {
        return;
    }
    TnSpriteMap map = tn_mesh_use_sprite(mesh, it->sprite);
    const bool spins = swarm->spins;
    mesh->form = spins ? TN_MESH_FREE : TN_MESH_PLAIN;
    if (!TN_RESERVE(mesh->cells, swarm->particles.count * mesh->form)) {
        mesh->error = TN_ERROR_OUT_OF_MEMORY;
        return;
    }
    mesh->cells.count = swarm->particles.count * mesh->form;
    TnBox pixels = {0};
    if (it->sprite) {
        pixels.x1 = (float)tn_sprite_size(it->sprite, TN_X);
        pixels.y1 = (float)tn_sprite_size(it->sprite, TN_Y);
    }
    TnQuad quad = tn_sprite_quad(&map, pixels, pixels, 0);
    const Channels color = channels_of(it->start_color, it->graphic.color);
    const Channels fade = channels_of(it->end_color, it->graphic.color) - color;
    const float radius = (float)it->start_size / 2, growth = (float)it->end_size / 2 - radius;
    const float shape = shape_of(it->sprite), homing = swarm->has_target ? 1 : 0;
    const float fall[2] = {(float)it->gravity[TN_X] / 2, (float)it->gravity[TN_Y] / 2};
    const float target[2] = {swarm->target[TN_X], swarm->target[TN_Y]};
    const double clock = swarm->clock;
    TnCell *cell = mesh->cells.items;
    for (const TnParticle *each = swarm->particles.items, *end = each + swarm->particles.count;
         each < end; each++) {
        float age = tn_maxf((float)(clock - each->birth), 0);
        float life = tn_minf(age * each->life_rate, 1), center[2];
        for (int axis = 0; axis < 2; axis++) {
            float loose = each->origin[axis] + (each->velocity[axis] + fall[axis] * age) * age;
            center[axis] = loose + (target[axis] - loose) * (homing * life * life);
        }
        const float half[2] = {radius + growth * life, (radius + growth * life) * shape};
        quad.color = pack(color + fade * life);
        if (spins) {
            write_corners(cell, &quad, center, half, each->spin * age);
            cell += TN_MESH_FREE;
        } else {
            quad.box = (TnBox){center[TN_X] - half[TN_X], center[TN_Y] - half[TN_Y],
                               center[TN_X] + half[TN_X], center[TN_Y] + half[TN_Y]};
            (cell++)->quad = quad;
        }
    }
}

static TnBox bounds(TnGraphicContext *context, const TnNode *node) {
    (void)context;
    const TnParticles *it = (const TnParticles *)node->graphic;
    const TnSwarm *swarm = it->swarm;
    if (!swarm || !swarm->particles.count) {
        return TN_EMPTY_BOX;
    }
    float time = swarm->longest_life * swarm->longest_life / 2;
    TnBox box =
        tn_box_union(swarm->reach, tn_box_shift(swarm->reach, (float)it->gravity[TN_X] * time,
                                                (float)it->gravity[TN_Y] * time));
    if (swarm->has_target) {
        const float *target = swarm->target;
        box = tn_box_union(box, (TnBox){target[TN_X], target[TN_Y], target[TN_X], target[TN_Y]});
    }
    float margin = (float)tn_max(it->start_size, it->end_size) * (1 + shape_of(it->sprite)) / 2;
    return tn_box_grow(box, margin, margin);
}

// Sparks over a button must not take its clicks.
static bool is_solid_at(const TnGraphicContext *context, const TnNode *node,
                        const double point[2]) {
    (void)context, (void)node, (void)point;
    return false;
}

const TnGraphicClass tn_particles_class = {
    .build = build, .bounds = bounds, .is_solid_at = is_solid_at};
