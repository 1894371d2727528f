// Draws a draw list with WebGL2. It owns every GL object, and all of them can be made again from
// the draw list and the assets, which is how a lost context is survived.
#pragma once

#include "gl/host_state.h"
#include "render/draw_list.h"

// The tables come first, at their own indices.
enum {
    TN_UNIT_ATLAS = TN_TABLE_COUNT,
    TN_UNIT_OWN_TEXTURE,
    TN_UNIT_MASKS,
    TN_UNIT_MATERIAL,
    TN_UNIT_COUNT = TN_UNIT_MATERIAL + TN_MAX_MATERIAL_TEXTURES
};

_Static_assert((int)TN_UNIT_COUNT == (int)TN_MOST_UNITS, "the host's state of each unit is kept");

struct TnGl {
    TnDrawList *list;
    TnAssets *assets;
    TnStats *work;

    TnUI *ui;

    TnHostState host;
    TnTarget target;
    GLuint target_framebuffer; // holds the target's texture
    GLuint masks, masks_framebuffer;
    TnBox masks_size;

    TnProgram program, *current;
    uint32_t features; // only ever grows
    TnBox screen;      // as the viewport has it
    int active_unit;   // -1 until one is chosen

    GLuint vertex_array, index_buffer;
    uint32_t index_capacity; // in quads

    GLuint tables[TN_TABLE_COUNT];
    uint32_t table_lines[TN_TABLE_COUNT];

    GLuint atlas;
    uint32_t atlas_layers;

    TN_ARRAY(uint32_t) scratch;
};

// Makes a unit the active one, ready for uploads.
void tn_gl_activate(TnGl *gl, int unit);

void tn_gl_bind(TnGl *gl, int unit, GLuint texture);

// Binds a framebuffer for drawing into the texture, making it first if it is 0.
void tn_gl_attach(GLuint *framebuffer, GLuint texture);

// `buffer` is GL_COLOR or GL_STENCIL.
void tn_gl_clear_box(TnGl *gl, TnBox box, GLenum buffer);

// Binds the target, with ordinary blending.
void tn_gl_aim(const TnGl *gl);

void tn_gl_draw_quads(uint32_t first, uint32_t count);

static inline GLuint tn_gl_texture_of(const TnSprite *sprite) {
    return sprite->host_texture ? sprite->host_texture : sprite->gl_texture;
}

// tn_gl_draw, without the wording of its errors.
TnError tn_gl_render(TnGl *gl);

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
