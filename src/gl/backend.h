// Draws a draw list with WebGL2. It owns every GL object, and all of them can be made again from
// the draw list and the assets, which is how a lost context is survived.
#pragma once

#include "render/draw_list.h"

#include <GLES3/gl3.h>

// The tables come first, at their own indices.
enum {
    TN_UNIT_ATLAS = TN_TABLE_COUNT,
    TN_UNIT_OWN_TEXTURE,
    TN_UNIT_COUNT
};

struct TnGl {
    TnDrawList *list;
    TnAssets *assets;
    TnStats *work;

    GLuint program;
    uint32_t program_features;
    GLint screen_uniform, glide_uniform;
    TnBox screen;    // as the viewport and that uniform have it
    int active_unit; // -1 until one is chosen

    GLuint vertex_array, index_buffer;
    uint32_t index_capacity; // in quads

    GLuint tables[TN_TABLE_COUNT];
    uint32_t table_lines[TN_TABLE_COUNT];

    GLuint atlas;
    uint32_t atlas_layers;

    TN_ARRAY(uint32_t) scratch;
};

// The context is this UI's alone, so state that is set stays set.
static inline void tn_gl_activate(TnGl *gl, int unit) {
    if (gl->active_unit != unit) {
        gl->active_unit = unit;
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    }
}

// Makes no GL call, and takes no GL object to exist.
void tn_gl_init(TnGl *gl, TnDrawList *list, TnAssets *assets, TnStats *work);

// Deletes the GL objects, unless they went with their context.
void tn_gl_free(TnGl *gl, bool context_is_lost);

// A new texture, bound to the active unit.
static inline GLuint tn_gl_create_texture(GLenum target, GLint min_filter, GLint mag_filter,
                                          GLint wrap) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, min_filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, mag_filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}
