// Random cameras, poses, masks and materials, for the sanitizers to watch. Every row of the GPU
// tables that they take must come back.
#include "check.h"
#include "ui.h"

#include <string.h>

enum {
    NODES = 24,
    STEPS = 30000
};

static uint32_t below(uint32_t count) {
    static uint64_t state = 5;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(state >> 33) % count;
}

static double any_number(void) {
    static const double extremes[] = {0, 1, 90, 180, 1e-12, 1e12, -1e12};
    return below(6) ? (double)below(200) - 100 : extremes[below(7)];
}

static void move_camera(TnUI *ui) {
    TnCamera camera = {
        .view = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, any_number(), 0, -200, 1},
        .projection = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.002, -1, 0, 0, -2, 0},
    };
    if (!below(4)) {
        (below(2) ? camera.view : camera.projection)[below(16)] = any_number();
    }
    tn_set_camera(ui, below(10) ? &camera : NULL);
}

static void edit(TnUI *ui, TnNodeId node) {
    static const TnComponentType types[] = {
        TN_COMPONENT_TRANSFORM3D, TN_COMPONENT_RECT_MASK_2D, TN_COMPONENT_MASK,
        TN_COMPONENT_MATERIAL,    TN_COMPONENT_CANVAS,       TN_COMPONENT_IMAGE,
    };
    static const uint32_t numbers[] = {TN_TRANSFORM3D_Z, TN_TRANSFORM3D_ROTATION_X,
                                       TN_TRANSFORM3D_ROTATION_Y, TN_CANVAS_PLANE_DISTANCE};
    static const uint32_t choices[] = {TN_CANVAS_RENDER_MODE, TN_CANVAS_FACE_CAMERA,
                                       TN_CANVAS_OVERRIDE_SORTING, TN_NODE_ACTIVE};
    (below(3) ? tn_add_component : tn_remove_component)(ui, node, types[below(6)]);
    tn_set_number(ui, node, numbers[below(4)], any_number());
    tn_set_number(ui, node, choices[below(4)], below(3));
    tn_set_vector2(ui, node, below(8) ? TN_NODE_ANCHORED_POSITION : TN_NODE_LOCAL_SCALE,
                   any_number(), any_number());
    tn_set_string(ui, node, TN_MATERIAL_NAME, below(2) ? "first" : "second");
}

static bool destroys_sometimes(TnUI *ui, const TnRay *ray, TnNodeId node, void *user) {
    (void)ray, (void)user;
    return !below(20) && tn_destroy_node(ui, node) == TN_OK;
}

static void define_material(TnUI *ui, TnSprite *sprite) {
    TnMaterial *material = tn_define_material(ui, below(2) ? "first" : "second", "code");
    CHECK(tn_set_uniform(ui, material, "pair", (float[]){1, 2}, 2) == TN_OK);
    CHECK(tn_set_uniform(ui, material, "pair", (float[]){1}, 1) == TN_ERROR_BAD_UNIFORM);
    CHECK(tn_set_material_texture(ui, material, "image", sprite) == TN_OK);
}

static uint32_t cells_in_use(const TnGpuTable *table) {
    uint32_t count = table->used - 1;
    for (uint32_t size = 1; size <= 16; size++) {
        for (uint32_t row = table->free_ranges[size]; row; count -= size) {
            memcpy(&row, tn_table_cell(table, row), sizeof row);
        }
    }
    return count;
}

int main(void) {
    TnUI *ui = tn_create(&(TnDesc){.display = {.width = 400, .height = 400}});
    TnTexture *texture = tn_create_texture(ui, 1, 1, (uint8_t[4]){0});
    TnSprite *sprite = tn_create_sprite(ui, &(TnSpriteDesc){.texture = texture});
    TnNodeId nodes[NODES] = {0};
    uint32_t hits = 0;
    tn_set_ray_blocker(ui, destroys_sometimes, NULL);
    for (int step = 0; step < STEPS; step++) {
        TnNodeId *node = &nodes[below(NODES)], other = nodes[below(NODES)];
        other = tn_is_alive(ui, other) && below(4) ? other : TN_NO_NODE;
        if (!tn_is_alive(ui, *node)) {
            *node = tn_create_node(ui, other, "Node");
        } else if (!below(20)) {
            tn_set_parent(ui, *node, other, TN_LAST);
        } else if (!below(50)) {
            define_material(ui, sprite);
        }
        edit(ui, *node);
        move_camera(ui);
        tn_screen_rect(ui, *node, &(TnRect){0});
        hits += tn_is_alive(ui, tn_raycast(ui, 150 + below(100), 150 + below(100)));
        tn_frame(ui, 0);
    }
    for (int index = 0; index < NODES; index++) {
        tn_destroy_node(ui, nodes[index]);
    }
    CHECK(hits > STEPS / 100);
    CHECK(cells_in_use(&ui->render.list.tables[TN_CLIP_TABLE]) == 0);
    CHECK(cells_in_use(&ui->render.list.tables[TN_INSTANCE_TABLE]) == 0);
    tn_release(sprite);
    tn_release(texture);
    tn_destroy(ui);
    return 0;
}
