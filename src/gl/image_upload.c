#include "gl/image_upload.h"

#include "gl/glyph_upload.h"
#include "gl/sprite_copy.h"

#include <string.h>

// A texture array cannot grow, so a larger one is filled again from the sources.
static void replace_atlas(TnGl *gl) {
    TnAssets *assets = gl->assets;
    uint32_t layers = assets->atlas.layer_count;
    layers = layers < 2 ? 2 : layers + layers / 3;
    gl->atlas_layers = layers < TN_MOST_PAGES ? layers : TN_MOST_PAGES;
    tn_gl_activate(gl, TN_UNIT_ATLAS);
    glDeleteTextures(1, &gl->atlas);
    gl->atlas = tn_gl_create_texture(GL_TEXTURE_2D_ARRAY, GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 1, GL_RGBA8, TN_PAGE_SIZE, TN_PAGE_SIZE,
                   (GLsizei)gl->atlas_layers);
    memset(gl->scratch.items, 0xFF, sizeof(uint32_t) * TN_WHITE_SIZE * TN_WHITE_SIZE);
    tn_gl_send_texels(gl, (TnAtlasSpot){0}, TN_WHITE_SIZE, TN_WHITE_SIZE);
    for (TnSprite *sprite = assets->sprites; sprite; sprite = sprite->next) {
        sprite->is_uploaded &= !sprite->is_in_atlas;
    }
    assets->has_unpacked_sprites = true;
    assets->glyphs.uploaded_count = 0;
}

// Gives whether a sprite outside the atlas has changed, and copies it if there is a copier. A
// texture of the host's may change at any time, and needs no copy.
static bool refresh(TnSprite *sprite, TnSpriteCopier *copier) {
    bool is_stale = sprite && !sprite->is_uploaded;
    if (is_stale && copier && !sprite->host_texture) {
        tn_copy_sprite(copier, sprite);
    }
    return is_stale;
}

static bool refresh_drawn_sprites(const TnDrawList *list, TnSpriteCopier *copier) {
    bool is_stale = false;
    for (uint32_t index = 0; index < list->batches.count; index++) {
        const TnBatch *batch = &list->batches.items[index];
        const TnMaterial *material = tn_material_at(list, batch->material);
        is_stale |= refresh(batch->own_texture, copier);
        for (uint32_t each = 0; material && each < material->uniforms.count; each++) {
            is_stale |= refresh(material->uniforms.items[each].texture, copier);
        }
    }
    return is_stale;
}

bool tn_gl_shows_stale_image(const TnDrawList *list) {
    return refresh_drawn_sprites(list, NULL);
}

// Those of the atlas go all at once, so that a sheet is sent once for all of its sprites. The
// others wait until they are first drawn.
static void upload_sprites(TnGl *gl) {
    TnSpriteCopier copier = {.gl = gl};
    TnSprite *sprite = gl->assets->has_unpacked_sprites ? gl->assets->sprites : NULL;
    for (; sprite; sprite = sprite->next) {
        if (sprite->is_in_atlas && !sprite->is_uploaded) {
            tn_copy_sprite(&copier, sprite);
        }
    }
    gl->assets->has_unpacked_sprites = false;
    refresh_drawn_sprites(gl->list, &copier);
    tn_finish_copying(&copier);
}

bool tn_gl_upload_images(TnGl *gl) {
    if (!TN_RESERVE(gl->scratch, TN_WHITE_SIZE * TN_WHITE_SIZE)) {
        return false;
    }
    if (!gl->atlas || gl->assets->atlas.layer_count > gl->atlas_layers) {
        replace_atlas(gl);
    }
    upload_sprites(gl);
    return tn_gl_upload_glyphs(gl);
}

void tn_gl_delete_orphans(TnGl *gl) {
    if (gl->assets->orphans.count) {
        glDeleteTextures((GLsizei)gl->assets->orphans.count, gl->assets->orphans.items);
        gl->assets->orphans.count = 0;
    }
}

void tn_gl_release_images(TnGl *gl, bool context_is_lost) {
    // Chromium goes on reporting a deleted texture array as bound, to the context's next user.
    if (!context_is_lost && !gl->host.is_shared) {
        tn_gl_activate(gl, TN_UNIT_ATLAS);
        glBindTexture(GL_TEXTURE_2D_ARRAY, 0);
    }
    if (!context_is_lost) {
        tn_gl_delete_orphans(gl);
        glDeleteTextures(1, &gl->atlas);
    }
    gl->assets->orphans.count = 0;
    for (TnSprite *sprite = gl->assets->sprites; sprite; sprite = sprite->next) {
        if (sprite->gl_texture && !context_is_lost) {
            glDeleteTextures(1, &sprite->gl_texture);
        }
        sprite->gl_texture = 0;
        sprite->is_uploaded = false;
    }
}
