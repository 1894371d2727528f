// The workloads move, text and open, as bench/workloads has them.
#pragma once

#include <tenter.h>

typedef enum SceneKind {
    SCENE_MOVE,
    SCENE_TEXT,
    SCENE_OPEN,
} SceneKind;

typedef struct Item {
    TnNodeId node;
    double x, y, reach_x, reach_y;
} Item;

typedef struct Scene {
    TnUI *ui;
    TnSprite *panel, *icon;
    SceneKind kind;
    int count;
    TnNodeId root, list;
    Item *items;
} Scene;

// It needs `ui` and the sprites.
void scene_build(Scene *scene, SceneKind kind, int count);
void scene_change(Scene *scene, int frame);
// Closes the list that a change has opened.
void scene_undo(Scene *scene);
void scene_clear(Scene *scene);
