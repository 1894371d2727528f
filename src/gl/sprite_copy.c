#include "gl/sprite_copy.h"

#include "gl/state.h"

static void fill_bound_texture(TnGl *gl, const TnTexture *texture) {
    if (texture->pixels) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)texture->width, (GLsizei)texture->height,
                     0, GL_RGBA, GL_UNSIGNED_BYTE, texture->pixels);
    } else {
        gl->assets->host->upload_texture(texture);
    }
    gl->work->upload_bytes += texture->width * texture->height * 4;
}

static void load_source(TnSpriteCopier *copier, const TnSprite *sprite) {
    const TnTexture *texture = sprite->desc.texture;
    if (!copier->source) {
        copier->source = tn_gl_create_texture(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST, GL_REPEAT);
        glGenFramebuffers(2, copier->framebuffers);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, copier->framebuffers[0]);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, copier->framebuffers[1]);
        tn_gl_set_scissor(copier->gl, TN_EMPTY_BOX);
    }
    if (copier->loaded != texture || sprite->halvings || copier->level) {
        glBindTexture(GL_TEXTURE_2D, copier->source);
        if (copier->loaded != texture) {
            fill_bound_texture(copier->gl, texture);
        }
        if (sprite->halvings) {
            glGenerateMipmap(GL_TEXTURE_2D);
        }
        copier->loaded = texture;
        copier->level = sprite->halvings;
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               copier->source, copier->level);
    }
}

// A stretch of texels along one axis.
typedef struct Strip {
    float from[2], to[2];
} Strip;

// The sprite itself, then its last texel again to the end of its block, for the mipmaps. A trimmed
// side ends in clear texels instead.
static void cut_strips(const TnSprite *sprite, int axis, float corner, Strip strips[2]) {
    const TnSpriteDesc *desc = &sprite->desc;
    const double length = desc->rect[2 + axis], scale = 1.0 / (1 << sprite->halvings);
    // Rows count from the top.
    const double from =
        axis == TN_X ? desc->rect[TN_X] : desc->texture->height - desc->rect[TN_Y] - length;
    const float start = (float)floor(from * scale),
                end = (float)tn_max(floor((from + length) * scale), start + 1);
    const float to = corner + (float)floor(desc->trim[axis == TN_X ? TN_LEFT : TN_TOP] * scale);
    const float block_end =
        corner + (float)(tn_blocks_for(tn_sprite_texels(sprite, axis)) * TN_BLOCK_SIZE);
    const bool extends =
        sprite->is_in_atlas && desc->trim[axis == TN_X ? TN_RIGHT : TN_BOTTOM] == 0;
    const float last = tn_minf(to + end - start, block_end);
    strips[0] = (Strip){{start, end}, {to, last}};
    strips[1] = (Strip){{end - 1, end}, {last, extends ? block_end : last}};
}

// Gives the blocks that it takes.
static TnBox blit(TnGl *gl, const TnSprite *sprite, TnAtlasSpot corner) {
    Strip columns[2], rows[2];
    cut_strips(sprite, TN_X, corner.x, columns);
    cut_strips(sprite, TN_Y, corner.y, rows);
    const TnBox blocks = tn_box_shift(
        (TnBox){0, 0, (float)(tn_blocks_for(tn_sprite_texels(sprite, TN_X)) * TN_BLOCK_SIZE),
                (float)(tn_blocks_for(tn_sprite_texels(sprite, TN_Y)) * TN_BLOCK_SIZE)},
        corner.x, corner.y);
    const double *trim = sprite->desc.trim;
    if (sprite->is_in_atlas && trim[0] + trim[1] + trim[2] + trim[3] > 0) {
        tn_gl_set_scissor(gl, blocks);
        tn_gl_clear_color();
        tn_gl_set_scissor(gl, TN_EMPTY_BOX);
    }
    for (int part = 0; part < 4; part++) {
        const Strip x = columns[part % 2], y = rows[part / 2];
        if (x.to[0] < x.to[1] && y.to[0] < y.to[1]) {
            tn_gl_blit((TnBox){x.from[0], y.from[0], x.from[1], y.from[1]},
                       (TnBox){x.to[0], y.to[0], x.to[1], y.to[1]}, GL_NEAREST);
        }
    }
    return blocks;
}

static bool has_mipmaps(const TnSprite *sprite) {
    return sprite->desc.mipmaps || !sprite->desc.point_filter;
}

static void bind_own_texture(TnSprite *sprite) {
    const TnSpriteDesc *desc = &sprite->desc;
    if (sprite->gl_texture) {
        glBindTexture(GL_TEXTURE_2D, sprite->gl_texture);
        return;
    }
    GLint filter = desc->point_filter ? GL_NEAREST : GL_LINEAR;
    sprite->gl_texture =
        tn_gl_create_texture(GL_TEXTURE_2D, has_mipmaps(sprite) ? GL_LINEAR_MIPMAP_LINEAR : filter,
                             filter, desc->repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

static void fill_own_texture(TnSpriteCopier *copier, TnSprite *sprite) {
    if (tn_sprite_is_whole(sprite)) {
        bind_own_texture(sprite);
        fill_bound_texture(copier->gl, sprite->desc.texture);
    } else {
        load_source(copier, sprite);
        bind_own_texture(sprite);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)tn_sprite_size(sprite, TN_X),
                     (GLsizei)tn_sprite_size(sprite, TN_Y), 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               sprite->gl_texture, 0);
        blit(copier->gl, sprite, (TnAtlasSpot){0});
    }
    if (has_mipmaps(sprite)) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void tn_copy_sprite(TnSpriteCopier *copier, TnSprite *sprite) {
    tn_gl_activate(copier->gl, TN_UNIT_ATLAS); // whose 2D binding no shader reads
    if (sprite->is_in_atlas) {
        load_source(copier, sprite);
        glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, copier->gl->atlas, 0,
                                  sprite->spot.page);
        const TnBox blocks = blit(copier->gl, sprite, sprite->spot);
        const uint64_t page = 1ULL << sprite->spot.page;
        TnBox *changed = &copier->changed[sprite->spot.page];
        *changed = copier->pages & page ? tn_box_union(*changed, blocks) : blocks;
        copier->pages |= page;
    } else {
        fill_own_texture(copier, sprite);
    }
    sprite->is_uploaded = true;
}

// glGenerateMipmap would redo every page.
static void make_mipmaps(const TnGl *gl, int page, TnBox box) {
    for (int level = 1; level < TN_ATLAS_LEVELS; level++) {
        const TnBox half = {box[TN_LEFT] / 2, box[TN_BOTTOM] / 2, box[TN_RIGHT] / 2,
                            box[TN_TOP] / 2};
        glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, gl->atlas, level - 1,
                                  page);
        glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, gl->atlas, level,
                                  page);
        tn_gl_blit(box, half, GL_LINEAR);
        box = half;
    }
}

void tn_finish_copying(TnSpriteCopier *copier) {
    for (int page = 0; page < TN_MOST_PAGES; page++) {
        if (copier->pages >> page & 1) {
            make_mipmaps(copier->gl, page, copier->changed[page]);
        }
    }
    if (copier->source) {
        glBindFramebuffer(GL_FRAMEBUFFER, copier->gl->framebuffer = 0);
        glDeleteFramebuffers(2, copier->framebuffers);
        glDeleteTextures(1, &copier->source);
    }
}
