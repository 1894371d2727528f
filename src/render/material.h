// A user's fragment code and the values that it reads. Nodes refer to one by name.
#pragma once

#include "assets/sprite.h"
#include "base/utf8.h"

enum {
    TN_LOG_SIZE = 1024
};

typedef struct TnUniform {
    TnString name;
    uint32_t size; // in floats; 0 for a texture
    float values[16];
    TnSprite *texture; // outside the atlas, or NULL
    int32_t location;  // the back end's
    bool is_sent;
} TnUniform;

// What src/gl keeps for a program. All zeros while there is none.
typedef struct TnProgram {
    uint32_t name, features;
    uint32_t shaders[2]; // until its link has been checked
    int32_t screen_uniform, camera_uniform, host_uniform, backdrop_uniform;
    // As its uniforms have them.
    float screen[2];
    int32_t host[4];
    uint32_t camera_revision;
} TnProgram;

// See gl/program.h.
typedef struct TnPrograms {
    TnProgram general, fitted, next;
    uint32_t started_in; // the draw in which `next` began to link
} TnPrograms;

struct TnMaterial {
    struct TnDrawList *list;
    TnString name, fragment;
    TN_ARRAY(TnUniform) uniforms;
    uint32_t texture_count;

    TnPrograms programs;
    uint32_t located_in; // the program whose locations its uniforms hold
    bool has_changed;    // since it was last drawn
    bool is_stale;       // its code or its list of uniforms has changed
    bool has_failed;     // so its graphics are drawn without it
    bool is_reported;
    char log[TN_LOG_SIZE];
};

// Adds a material or, if the name is taken, gives that one new code and no uniforms.
TnError tn_material_define(struct TnDrawList *list, const char *name, const char *fragment,
                           TnMaterial **defined);

// One more than its index, or 0.
uint32_t tn_material_find(const struct TnDrawList *list, const char *name, uint32_t length);

// The first value given to a name declares that uniform, and fixes its size.
TnError tn_material_set(TnMaterial *material, const char *name, const float *values, uint32_t size);
TnError tn_material_set_texture(TnMaterial *material, const char *name, TnSprite *sprite);

// Gives a material whose failure to compile has not been reported, and counts it as reported.
TnMaterial *tn_material_take_failure(const struct TnDrawList *list);

void tn_materials_free(struct TnDrawList *list);
