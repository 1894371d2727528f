#include "gl/sprite_copy.h"

static void fill_bound_texture(TnGl *gl, const TnTexture *texture) {
    if (texture->pixels) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)texture->width, (GLsizei)texture->height,
                     0, GL_RGBA, GL_UNSIGNED_BYTE, texture->pixels);
    } else {
        gl->assets->host->upload_texture(texture);
    }
    gl->work->upload_bytes += texture->width * texture->height * 4;
}

static void load_source(TnSpriteCopier *copier, const TnTexture *texture) {
    if (!copier->source) {
        copier->source = tn_gl_create_texture(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST, GL_REPEAT);
        glGenFramebuffers(2, copier->framebuffers);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, copier->framebuffers[0]);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, copier->framebuffers[1]);
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               copier->source, 0);
    }
    if (copier->loaded != texture) {
        copier->loaded = texture;
        glBindTexture(GL_TEXTURE_2D, copier->source);
        fill_bound_texture(copier->gl, texture);
    }
}

// A stretch of texels along one axis.
typedef struct Strip {
    int from, to, length;
} Strip;

// The sprite itself, then its first and last texel again for the frame. A trimmed side ends in
// clear texels, and so does its frame.
static void cut_strips(const TnSprite *sprite, int axis, int corner, Strip strips[3]) {
    const TnSpriteDesc *desc = &sprite->desc;
    int length = (int)desc->rect[2 + axis];
    // Rows count from the top.
    int from = axis == TN_X ? (int)desc->rect[TN_X]
                            : (int)desc->texture->height - (int)desc->rect[TN_Y] - length;
    int before = (int)desc->trim[axis == TN_X ? TN_LEFT : TN_TOP];
    int after = (int)desc->trim[axis == TN_X ? TN_RIGHT : TN_BOTTOM];
    int to = corner + sprite->is_in_atlas + before;
    strips[0] = (Strip){from, to, length};
    strips[1] = (Strip){from, to - 1, sprite->is_in_atlas && !before};
    strips[2] = (Strip){from + length - 1, to + length, sprite->is_in_atlas && !after};
}

static void blit(TnGl *gl, const TnSprite *sprite, TnAtlasSpot corner) {
    int width = (int)tn_sprite_size(sprite, TN_X), height = (int)tn_sprite_size(sprite, TN_Y);
    Strip columns[3], rows[3];
    cut_strips(sprite, TN_X, corner.x, columns);
    cut_strips(sprite, TN_Y, corner.y, rows);
    if (sprite->is_in_atlas && (width > columns[0].length || height > rows[0].length)) {
        TnBox frame = {corner.x, corner.y, (float)(corner.x + width + 2),
                       (float)(corner.y + height + 2)};
        tn_gl_clear_box(gl, frame, GL_COLOR);
    }
    for (int part = 0; part < 9; part++) {
        Strip x = columns[part % 3], y = rows[part / 3];
        if (x.length && y.length) {
            glBlitFramebuffer(x.from, y.from, x.from + x.length, y.from + y.length, x.to, y.to,
                              x.to + x.length, y.to + y.length, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
    }
}

static void bind_own_texture(TnSprite *sprite) {
    const TnSpriteDesc *desc = &sprite->desc;
    if (sprite->gl_texture) {
        glBindTexture(GL_TEXTURE_2D, sprite->gl_texture);
        return;
    }
    GLint filter = desc->point_filter ? GL_NEAREST : GL_LINEAR;
    sprite->gl_texture =
        tn_gl_create_texture(GL_TEXTURE_2D, desc->mipmaps ? GL_LINEAR_MIPMAP_LINEAR : filter,
                             filter, desc->repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

static void fill_own_texture(TnSpriteCopier *copier, TnSprite *sprite) {
    if (tn_sprite_is_whole(sprite)) {
        bind_own_texture(sprite);
        fill_bound_texture(copier->gl, sprite->desc.texture);
    } else {
        load_source(copier, sprite->desc.texture);
        bind_own_texture(sprite);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)tn_sprite_size(sprite, TN_X),
                     (GLsizei)tn_sprite_size(sprite, TN_Y), 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               sprite->gl_texture, 0);
        blit(copier->gl, sprite, (TnAtlasSpot){0});
    }
    if (sprite->desc.mipmaps) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void tn_copy_sprite(TnSpriteCopier *copier, TnSprite *sprite) {
    tn_gl_activate(copier->gl, TN_UNIT_ATLAS); // whose 2D binding no shader reads
    if (sprite->is_in_atlas) {
        load_source(copier, sprite->desc.texture);
        glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, copier->gl->atlas, 0,
                                  sprite->spot.page);
        blit(copier->gl, sprite, sprite->spot);
    } else {
        fill_own_texture(copier, sprite);
    }
    sprite->is_uploaded = true;
}

void tn_finish_copying(TnSpriteCopier *copier) {
    if (copier->source) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glDeleteFramebuffers(2, copier->framebuffers);
        glDeleteTextures(1, &copier->source);
    }
}
