#include "scenes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// The box is measured from the parent's top-left corner.
static TnNodeId add_placed(TnUI *ui, TnNodeId parent, TnRect box) {
    TnNodeId node = tn_create_node(ui, parent, "");
    tn_set_vector2(ui, node, TN_NODE_ANCHOR_MIN, 0, 1);
    tn_set_vector2(ui, node, TN_NODE_ANCHOR_MAX, 0, 1);
    tn_set_vector2(ui, node, TN_NODE_PIVOT, 0, 1);
    tn_set_vector2(ui, node, TN_NODE_ANCHORED_POSITION, box.x, -box.y);
    tn_set_vector2(ui, node, TN_NODE_SIZE_DELTA, box.width, box.height);
    return node;
}

static TnNodeId add_icon(const Scene *scene, TnNodeId parent, TnRect box) {
    TnNodeId node = add_placed(scene->ui, parent, box);
    tn_add_component(scene->ui, node, TN_COMPONENT_IMAGE);
    tn_set_sprite(scene->ui, node, TN_IMAGE_SPRITE, scene->icon);
    return node;
}

static TnNodeId add_label(TnUI *ui, TnNodeId parent, TnRect box, const char *text) {
    TnNodeId node = add_placed(ui, parent, box);
    tn_add_component(ui, node, TN_COMPONENT_TEXT);
    tn_set_number(ui, node, TN_TEXT_FONT_SIZE, 12);
    tn_set_string(ui, node, TN_TEXT_TEXT, text);
    return node;
}

static Item add_mover(const Scene *scene, int index) {
    div_t cell = div(index, 125);
    double x = 16.5 + cell.rem * 10;
    double y = 16.5 + cell.quot * 8.6;
    TnNodeId node = add_icon(scene, scene->root, (TnRect){x, y, 8, 8});
    return (Item){node, x, y, 12 * cos(index), 12 * sin(index)};
}

static Item add_counter(const Scene *scene, int index) {
    div_t cell = div(index, 20);
    TnRect box = {cell.rem * 64, cell.quot * 14, 62, 14};
    return (Item){.node = add_label(scene->ui, scene->root, box, "")};
}

static void add_row(const Scene *scene, TnNodeId content, int index) {
    TnUI *ui = scene->ui;
    TnNodeId row = tn_create_node(ui, content, "");
    tn_add_component(ui, row, TN_COMPONENT_IMAGE);
    tn_set_sprite(ui, row, TN_IMAGE_SPRITE, scene->panel);
    tn_set_number(ui, row, TN_IMAGE_TYPE, TN_IMAGE_TYPE_SLICED);
    tn_add_component(ui, row, TN_COMPONENT_LAYOUT_ELEMENT);
    tn_set_number(ui, row, TN_LAYOUT_ELEMENT_PREFERRED_HEIGHT, 36);
    add_icon(scene, row, (TnRect){6, 4, 28, 28});
    char text[32];
    snprintf(text, sizeof text, "Item number %d", index);
    add_label(ui, row, (TnRect){44, 11, 240, 16}, text);
    snprintf(text, sizeof text, "%d gold", index * 97 % 1000);
    add_label(ui, row, (TnRect){320, 11, 72, 16}, text);
}

static void open_list(Scene *scene) {
    TnUI *ui = scene->ui;
    scene->list = add_placed(ui, scene->root, (TnRect){440, 20, 400, 680});
    tn_add_component(ui, scene->list, TN_COMPONENT_RECT_MASK_2D);
    TnNodeId content = add_placed(ui, scene->list, (TnRect){0, 0, 400, 36});
    tn_add_component(ui, content, TN_COMPONENT_VERTICAL_LAYOUT_GROUP);
    tn_set_number(ui, content, TN_VERTICAL_LAYOUT_GROUP_SPACING, 4);
    tn_set_number(ui, content, TN_VERTICAL_LAYOUT_GROUP_CHILD_FORCE_EXPAND_HEIGHT, false);
    tn_add_component(ui, content, TN_COMPONENT_CONTENT_SIZE_FITTER);
    tn_set_number(ui, content, TN_CONTENT_SIZE_FITTER_VERTICAL_FIT, TN_FIT_MODE_PREFERRED_SIZE);
    for (int index = 0; index < scene->count; index++) {
        add_row(scene, content, index);
    }
}

static void move_all(const Scene *scene, int frame) {
    double swing = sin(frame / 10.0);
    for (const Item *item = scene->items; item < scene->items + scene->count; item++) {
        tn_set_vector2(scene->ui, item->node, TN_NODE_ANCHORED_POSITION,
                       item->x + item->reach_x * swing, -(item->y + item->reach_y * swing));
    }
}

// The digits are written by hand, since snprintf would take longer than the library does.
static void rewrite_all(const Scene *scene, int frame) {
    char text[] = "HP 00000";
    for (int index = 0; index < scene->count; index++) {
        int64_t value = 10000 + (index * 7919LL + frame * 1237LL) % 90000;
        for (char *digit = text + sizeof text - 2; value; digit--, value /= 10) {
            *digit = (char)('0' + value % 10);
        }
        tn_set_string(scene->ui, scene->items[index].node, TN_TEXT_TEXT, text);
    }
}

void scene_build(Scene *scene, SceneKind kind, int count) {
    scene->kind = kind;
    scene->count = count;
    scene->root = tn_create_node(scene->ui, TN_NO_NODE, "Canvas");
    scene->items = calloc(count, sizeof(Item));
    for (int index = 0; kind != SCENE_OPEN && index < count; index++) {
        scene->items[index] = (kind == SCENE_MOVE ? add_mover : add_counter)(scene, index);
    }
}

void scene_change(Scene *scene, int frame) {
    if (scene->kind == SCENE_OPEN) {
        open_list(scene);
    } else {
        (scene->kind == SCENE_MOVE ? move_all : rewrite_all)(scene, frame);
    }
}

void scene_undo(Scene *scene) {
    if (tn_is_alive(scene->ui, scene->list)) {
        tn_destroy_node(scene->ui, scene->list);
    }
}

void scene_clear(Scene *scene) {
    if (scene->items) {
        tn_destroy_node(scene->ui, scene->root);
        free(scene->items);
        scene->items = NULL;
    }
}
