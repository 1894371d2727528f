#include "graphics/image_fill.h"

#include "graphics/joins.h"

// A point of the quad, from 0 to 1 on each axis.
typedef struct Point {
    double s, t;
} Point;

static float lerp_edge(float from, float to, double t) {
    return t >= 1 ? to : (float)tn_lerp(from, to, t);
}

static uint16_t lerp_uv(uint16_t from, uint16_t to, double t) {
    return tn_round_uv(tn_lerp(from, to, t));
}

static TnQuad part_of(const TnQuad *whole, Point from, Point to) {
    const TnBox box = whole->box;
    const uint16_t *uv = whole->uv;
    return (TnQuad){
        .box = {lerp_edge(box[TN_LEFT], box[TN_RIGHT], from.s),
                lerp_edge(box[TN_BOTTOM], box[TN_TOP], from.t),
                lerp_edge(box[TN_LEFT], box[TN_RIGHT], to.s),
                lerp_edge(box[TN_BOTTOM], box[TN_TOP], to.t)},
        .uv = {lerp_uv(uv[0], uv[2], from.s), lerp_uv(uv[1], uv[3], from.t),
               lerp_uv(uv[0], uv[2], to.s), lerp_uv(uv[1], uv[3], to.t)},
        .color = whole->color,
        .tag = whole->tag,
    };
}

static void fill_straight(const TnImage *image, const TnQuad *whole, TnMesh *mesh) {
    double from = image->fill_origin == 1 ? 1 - image->fill_amount : 0;
    double to = image->fill_origin == 1 ? 1 : image->fill_amount;
    TnCell *cell = tn_mesh_push(mesh);
    if (cell) {
        cell->quad = image->fill_method == TN_FILL_METHOD_HORIZONTAL
                         ? part_of(whole, (Point){from, 0}, (Point){to, 1})
                         : part_of(whole, (Point){0, from}, (Point){1, to});
    }
}

// A radial fill sweeps over quadrants, each of which it treats as a unit square.
typedef struct Dial {
    Point center, reach;
    int quadrants;
    double start; // where a clockwise fill begins, in degrees counter-clockwise from the right
} Dial;

static Dial dial_of(const TnImage *image) {
    static const Point corners[4] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    static const Point edges[4] = {{0.5, 0}, {0, 0.5}, {0.5, 1}, {1, 0.5}};
    int origin = image->fill_origin;
    switch (image->fill_method) {
    case TN_FILL_METHOD_RADIAL90:
        return (Dial){corners[origin], {1, 1}, 1, 90.0 - 90 * origin};
    case TN_FILL_METHOD_RADIAL180:
        return (Dial){edges[origin], origin % 2 ? (Point){1, 0.5} : (Point){0.5, 1}, 2,
                      180.0 - 90 * origin};
    default:
        return (Dial){{0.5, 0.5}, {0.5, 0.5}, 4, 270.0 + 90 * origin};
    }
}

// Where the ray from the centre leaves the quad.
static Point rim(const Dial *dial, double degrees) {
    double direction[2];
    tn_direction(degrees, direction);
    double longer = tn_max(fabs(direction[TN_X]), fabs(direction[TN_Y]));
    return (Point){dial->center.s + dial->reach.s * direction[TN_X] / longer,
                   dial->center.t + dial->reach.t * direction[TN_Y] / longer};
}

static void fill_radial(const TnImage *image, const TnQuad *whole, TnMesh *mesh) {
    Dial dial = dial_of(image);
    double sign = image->fill_clockwise ? -1 : 1;
    double start = image->fill_clockwise ? dial.start : dial.start - 90.0 * dial.quadrants;
    double sweep = image->fill_amount * 90 * dial.quadrants;
    mesh->form = TN_MESH_FREE;
    for (int quadrant = 0; quadrant * 90 < sweep; quadrant++) {
        double from = start + sign * 90 * quadrant, angle = tn_min(sweep - quadrant * 90, 90);
        const Point corners[4] = {rim(&dial, from), dial.center,
                                  rim(&dial, from + sign * tn_min(angle, 45)),
                                  rim(&dial, from + sign * angle)};
        TnCell *cells = tn_mesh_push(mesh);
        for (int corner = 0; cells && corner < 4; corner++) {
            cells[corner].quad = part_of(whole, corners[corner], corners[corner]);
        }
    }
    tn_mesh_find_joins(mesh);
}

void tn_image_fill(const TnImage *image, const TnQuad *whole, TnMesh *mesh) {
    if (image->fill_amount < 0.001) {
        return;
    }
    if (image->fill_method <= TN_FILL_METHOD_VERTICAL) {
        fill_straight(image, whole, mesh);
    } else {
        fill_radial(image, whole, mesh);
    }
}
