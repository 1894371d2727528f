// Sets GL's state, unless it is known to be so already.
#pragma once

#include "gl/backend.h"

// More ways to blend, after those of TnBlend.
enum {
    TN_BLEND_REPLACE = TN_BLEND_FILL + 1,
    TN_BLEND_UNDER,
    TN_BLEND_MARK,
    TN_BLEND_COUNT_MARKED,
};

// Takes nothing to be known.
void tn_gl_forget_state(TnGl *gl);

// Makes a unit the active one, ready for uploads.
void tn_gl_activate(TnGl *gl, int unit);

void tn_gl_bind(TnGl *gl, int unit, GLuint texture);

void tn_gl_bind_framebuffer(TnGl *gl, GLuint framebuffer);

// Binds a framebuffer for drawing into the texture, making it first if it is 0.
void tn_gl_attach(TnGl *gl, GLuint *framebuffer, GLuint texture);

void tn_gl_set_viewport(TnGl *gl, TnBox size);

// An empty box switches the test off.
void tn_gl_set_scissor(TnGl *gl, TnBox box);

void tn_gl_set_blend(TnGl *gl, int blend);

void tn_gl_aim(TnGl *gl, const TnSurface *surface);

// The host's clear colour is neither relied on nor changed.
void tn_gl_clear_color(void);

void tn_gl_draw_quads(uint32_t first, uint32_t count);

// Both framebuffers must be bound.
void tn_gl_blit(TnBox from, TnBox to, GLenum filter);

// Makes sure that it holds the box.
TnScratch *tn_gl_scratch(TnGl *gl, int index, TnBox box, GLenum format);

void tn_gl_delete_scratch(TnGl *gl, int index);

// A new texture, bound to the active unit.
GLuint tn_gl_create_texture(GLenum target, GLint min_filter, GLint mag_filter, GLint wrap);
