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

static TnSprite *stale_texture_of(const TnBatch *batch) {
    return batch->own_texture && !batch->own_texture->is_uploaded ? batch->own_texture : NULL;
}

bool tn_gl_shows_stale_image(const TnDrawList *list) {
    for (uint32_t index = 0; index < list->batches.count; index++) {
        if (stale_texture_of(&list->batches.items[index])) {
            return true;
        }
    }
    return false;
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
    for (uint32_t index = 0; index < gl->list->batches.count; index++) {
        sprite = stale_texture_of(&gl->list->batches.items[index]);
        if (sprite) {
            tn_copy_sprite(&copier, sprite);
        }
    }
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
