#include "graphics/particles.h"

// Height over width.
static float shape_of(const TnSprite *sprite) {
    return sprite ? (float)(tn_sprite_size(sprite, TN_Y) / tn_sprite_size(sprite, TN_X)) : 1;
}

static TnFloats channels_of(const double color[4], const double tint[4]) {
    TnFloats channels;
    for (int index = 0; index < 4; index++) {
        channels[index] = (float)(color[index] * tint[index] * 255);
    }
    return channels;
}

// `box` holds its edges before it is turned about its centre.
static TN_HOT void write_corners(TnCell *cells, const TnQuad *quad, uint32_t color, TnFloats box,
                                 float turns) {
    float sine = tn_quick_sine(turns), cosine = tn_quick_sine(turns + 0.25F);
    const float center[2] = {(box[0] + box[2]) / 2, (box[1] + box[3]) / 2};
    for (int corner = 0; corner < 4; corner++) {
        int across = corner & 1 ? 2 : 0, upwards = corner & 2 ? 3 : 1;
        float along = box[across] - center[TN_X], up = box[upwards] - center[TN_Y];
        float x = center[TN_X] + along * cosine - up * sine;
        float y = center[TN_Y] + along * sine + up * cosine;
        uint16_t u = quad->uv[across], v = quad->uv[upwards];
        cells[corner].quad = (TnQuad){{x, y, x, y}, {{u, v, u, v}}, color, quad->tag};
    }
}

// A point, as a box of no size.
static TN_HOT TnFloats twice(float x, float y) {
    return (TnFloats){x, y, x, y};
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
        pixels[TN_RIGHT] = (float)tn_sprite_size(it->sprite, TN_X);
        pixels[TN_TOP] = (float)tn_sprite_size(it->sprite, TN_Y);
    }
    const TnQuad quad = tn_sprite_quad(&map, pixels, pixels, 0);
    const TnFloats color = channels_of(it->start_color, it->graphic.color);
    const TnFloats fade = channels_of(it->end_color, it->graphic.color) - color;
    const TnFloats unit = {-0.5F, -shape_of(it->sprite) / 2, 0.5F, shape_of(it->sprite) / 2};
    const TnFloats size = unit * (float)it->start_size, growth = unit * (float)it->end_size - size;
    const TnFloats fall = twice((float)it->gravity[TN_X], (float)it->gravity[TN_Y]) / 2;
    const TnFloats target = twice(swarm->target[TN_X], swarm->target[TN_Y]);
    const bool has_target = swarm->has_target;
    const double clock = swarm->clock;
    TnCell *cell = mesh->cells.items;
    for (const TnParticle *each = swarm->particles.items, *end = each + swarm->particles.count;
         each < end; each++) {
        float age = (float)(clock - each->birth), life = age * each->life_rate;
        TnFloats box = twice(each->origin[TN_X], each->origin[TN_Y]) +
                       (twice(each->velocity[TN_X], each->velocity[TN_Y]) + fall * age) * age;
        if (has_target) {
            box += (target - box) * (life * life);
        }
        box += size + growth * life;
        const uint32_t packed = tn_round_to_bytes(color + fade * life);
        if (spins) {
            write_corners(cell, &quad, packed, box, each->spin * age);
            cell += TN_MESH_FREE;
        } else {
            cell->quad = quad;
            cell->quad.color = packed;
            memcpy(&(cell++)->quad.box, &box, sizeof box);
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
