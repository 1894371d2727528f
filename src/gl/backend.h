// Draws a draw list with WebGL2. It owns every GL object, and all of them can be made again from
// the draw list and the assets, which is how a lost context is survived.
#pragma once

#include "gl/host_state.h"
#include "render/render.h"

// The tables come first, at their own indices.
enum {
    TN_UNIT_ATLAS = TN_TABLE_COUNT,
    TN_UNIT_OWN_TEXTURE,
    TN_UNIT_MASKS,
    TN_UNIT_BACKDROP, // also what a blur reads
    TN_UNIT_MATERIAL,
    TN_UNIT_COUNT = TN_UNIT_MATERIAL + TN_MAX_MATERIAL_TEXTURES
};

_Static_assert((int)TN_UNIT_COUNT == (int)TN_MOST_UNITS, "the host's state of each unit is kept");

// A texture that is drawn into. It only grows, and its lowest left part is used.
typedef struct TnScratch {
    GLuint texture, framebuffer;
    GLenum format;
    int width, height;
} TnScratch;

// Every picture shares these, and they are deleted with the last.
enum {
    TN_SCRATCH_PAINT,
    TN_SCRATCH_BLUR, // and the next
    TN_SCRATCH_BACKDROP = TN_SCRATCH_BLUR + 2,
    TN_SCRATCH_MASKS, // this one serves the stencil masks in a shared context too
    TN_SCRATCH_COUNT
};

// Where a pass draws.
typedef struct TnSurface {
    GLuint framebuffer;
    TnBox size, scissor;
    bool is_linear;
    bool has_stencil; // or else masks are counted in a texture
    const TnScratch *scratch;
} TnSurface;

struct TnGl {
    TnRender *render;
    TnDrawList *list;
    TnAssets *assets;
    TnStats *work;

    TnUI *ui;
    uint32_t draws;
    bool has_started, has_drawn;
    bool links_in_parallel; // the context has KHR_parallel_shader_compile
    bool is_preserved;      // the drawing buffer keeps its picture from one frame to the next

    TnHostState host;
    TnTarget target;
    GLuint target_framebuffer; // holds the target's texture
    TnScratch scratches[TN_SCRATCH_COUNT];
    bool backdrop_was_canvas; // so the format of its scratch texture still holds

    TnPrograms programs;
    TnProgram blur, *current;
    char log[TN_LOG_SIZE]; // why one of those does not link
    uint32_t features;     // only ever grows

    // As GL has them, or else with values that match nothing.
    int active_unit;
    GLuint bound[TN_UNIT_COUNT], framebuffer;
    TnBox viewport, scissor;
    int blend;

    GLuint vertex_array, index_buffer;
    uint32_t index_capacity; // in quads

    GLuint tables[TN_TABLE_COUNT];
    uint32_t table_lines[TN_TABLE_COUNT];

    GLuint atlas;
    uint32_t atlas_layers;

    TN_ARRAY(uint32_t) scratch;
};

static inline GLuint tn_gl_texture_of(const TnSprite *sprite) {
    return sprite->host_texture ? sprite->host_texture : sprite->gl_texture;
}

// tn_gl_draw, without the wording of its errors.
TnError tn_gl_render(TnGl *gl);

// Makes no GL call, and takes no GL object to exist.
void tn_gl_init(TnGl *gl, TnRender *render, TnStats *work);

// Deletes the GL objects, unless they went with their context.
void tn_gl_free(TnGl *gl, bool context_is_lost);
