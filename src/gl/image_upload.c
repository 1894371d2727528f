#include "gl/image_upload.h"

#include "gl/glyph_upload.h"
#include "gl/sprite_copy.h"
#include "gl/state.h"

static uint32_t layers_for(const TnAssets *assets) {
    uint32_t layers = assets->atlas.layer_count;
    layers = layers < 2 ? 2 : layers + layers / 3;
    return layers < TN_MOST_PAGES ? layers : TN_MOST_PAGES;
}

bool tn_gl_atlas_is_oversized(const TnGl *gl) {
    return gl->atlas_layers > layers_for(gl->assets) * 2;
}

// A texture array cannot change its size, so another is filled again from the sources.
static void replace_atlas(TnGl *gl) {
    TnAssets *assets = gl->assets;
    gl->atlas_layers = layers_for(assets);
    tn_gl_activate(gl, TN_UNIT_ATLAS);
    glDeleteTextures(1, &gl->atlas);
    gl->atlas = tn_gl_create_texture(GL_TEXTURE_2D_ARRAY, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR,
                                     GL_CLAMP_TO_EDGE);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, TN_ATLAS_LEVELS, GL_RGBA8, TN_PAGE_SIZE, TN_PAGE_SIZE,
                   (GLsizei)gl->atlas_layers);
    for (TnSprite *sprite = assets->sprites; sprite; sprite = sprite->next) {
        sprite->is_uploaded &= !sprite->is_in_atlas;
    }
    assets->has_unpacked_sprites = true;
    assets->glyphs.uploaded_count = 0;
}

static bool needs_copy(const TnSprite *sprite) {
    return sprite && !sprite->is_uploaded && !sprite->host_texture &&
           !sprite->desc.texture->is_painted;
}

bool tn_gl_upload_atlas(TnGl *gl) {
    TnAssets *assets = gl->assets;
    if (!gl->atlas || assets->atlas.layer_count > gl->atlas_layers ||
        tn_gl_atlas_is_oversized(gl)) {
        replace_atlas(gl);
    }
    if (assets->has_unpacked_sprites) {
        TnSpriteCopier copier = {.gl = gl};
        for (TnSprite *sprite = assets->sprites; sprite; sprite = sprite->next) {
            if (sprite->is_in_atlas && needs_copy(sprite)) {
                tn_copy_sprite(&copier, sprite);
            }
        }
        tn_finish_copying(&copier);
        assets->has_unpacked_sprites = false;
    }
    return tn_gl_upload_glyphs(gl);
}

static void refresh(TnGl *gl, TnSprite *sprite) {
    if (needs_copy(sprite)) {
        TnSpriteCopier copier = {.gl = gl};
        tn_copy_sprite(&copier, sprite);
        tn_finish_copying(&copier);
    }
}

void tn_gl_upload_own_textures(TnGl *gl) {
    const TnDrawList *list = gl->list;
    for (const TnPass *pass = list->passes.items; pass < list->passes.items + list->passes.count;
         pass++) {
        for (uint32_t index = 0; index < pass->batch_count; index++) {
            const TnBatch *batch = &pass->batches->items[pass->first_batch + index];
            const TnMaterial *material = tn_material_at(list, batch->material);
            refresh(gl, batch->own_texture);
            for (uint32_t each = 0; material && each < material->uniforms.count; each++) {
                refresh(gl, material->uniforms.items[each].texture);
            }
        }
    }
}

void tn_gl_keep_picture(TnGl *gl, const TnScratch *from, TnBox area, TnSprite *sprite) {
    const TnAtlasSpot spot = sprite->is_in_atlas ? sprite->spot : (TnAtlasSpot){0};
    const GLsizei width = (GLsizei)(area[TN_RIGHT] - area[TN_LEFT]),
                  height = (GLsizei)(area[TN_TOP] - area[TN_BOTTOM]);
    tn_gl_activate(gl, TN_UNIT_ATLAS); // whose 2D binding no shader reads
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    if (sprite->is_in_atlas) {
        glCopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, spot.x, spot.y, spot.page, (GLint)area[TN_LEFT],
                            (GLint)area[TN_BOTTOM], width, height);
    } else {
        if (sprite->gl_texture) {
            glBindTexture(GL_TEXTURE_2D, sprite->gl_texture);
        } else {
            sprite->gl_texture =
                tn_gl_create_texture(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
            glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, width, height);
        }
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
    }
    if (!tn_is_shared(&gl->host)) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    }
    sprite->is_uploaded = true;
}

void tn_gl_delete_orphans(TnGl *gl) {
    if (gl->assets->orphans.count) {
        glDeleteTextures((GLsizei)gl->assets->orphans.count, gl->assets->orphans.items);
        gl->assets->orphans.count = 0;
    }
}

void tn_gl_release_images(TnGl *gl, bool context_is_lost) {
    // Chromium goes on reporting a deleted texture array as bound, to the context's next user.
    if (!context_is_lost && !tn_is_shared(&gl->host)) {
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
