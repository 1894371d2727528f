#include "graphics/picture.h"

#include "scene/dirty.h"

#include <stdlib.h>

enum {
    LARGEST_RASTER = 4096
};

static void destroy_picture(TnAsset *asset) {
    TnPicture *picture = (TnPicture *)asset;
    tn_assets_forget(picture->assets, picture);
    tn_asset_release(picture->sprite);
    free(picture->watchers.items);
    free(picture);
}

TnPicture *tn_picture_create(TnAssets *assets) {
    TnPicture *picture = malloc(sizeof(TnPicture));
    if (picture) {
        *picture = (TnPicture){.asset = {1, destroy_picture}, .assets = assets};
    }
    return picture;
}

void tn_picture_settle(TnPicture *picture, const TnScene *scene, TnSprite *sprite) {
    tn_asset_retain(sprite);
    picture->sprite = sprite;
    picture->is_settled = true;
    for (uint32_t index = 0; sprite && index < picture->watchers.count; index++) {
        TnNode *node = tn_scene_node(scene, picture->watchers.items[index]);
        if (node) {
            tn_mark(node, TN_DIRTY_MESH | TN_DIRTY_MEASURE);
        }
    }
}

void tn_ask_for_picture(const TnAssets *assets, const TnNode *node) {
    TnImage *image = (TnImage *)node->graphic;
    if (assets->host->find_picture) {
        image->picture = assets->host->find_picture(node, image->src.bytes, image->src.length);
    }
    TnPicture *picture = image->picture;
    TnNodeId *watcher = picture && !picture->is_settled ? TN_PUSH(picture->watchers) : NULL;
    if (watcher) {
        *watcher = tn_id_of(node);
    }
}

static TnSprite *rasterize(const TnSprite *sprite, const double units[2], double density) {
    const TnAssets *assets = sprite->desc.texture->assets;
    double size[2], most = tn_min(assets->max_texture_size, LARGEST_RASTER);
    for (int axis = 0; axis < 2; axis++) {
        size[axis] = tn_clamp(rint(tn_sprite_size(sprite, axis) * units[axis] * density), 1, most);
    }
    return assets->host->rasterize(sprite->desc.texture, sprite->desc.rect, sprite->desc.trim,
                                   size[TN_X], size[TN_Y]);
}

TnSpriteMap tn_use_raster(TnMesh *mesh, TnSprite *sprite, const double units[2],
                          TnSprite **raster) {
    TnSprite *copy =
        units[TN_X] > 0 && units[TN_Y] > 0 ? rasterize(sprite, units, mesh->density.scale) : NULL;
    tn_asset_release(*raster);
    *raster = copy;
    TnSpriteMap map = tn_mesh_use_sprite(mesh, copy ? copy : sprite);
    for (int axis = 0; copy && axis < 2; axis++) {
        map.step[axis] *= tn_sprite_size(copy, axis) / tn_sprite_size(sprite, axis);
    }
    if (copy) {
        mesh->has_glyphs = true; // like them, it suits one density
        mesh->is_pixel_aligned = mesh->density.is_on_grid;
    }
    return map;
}

TnBox tn_whole_pixels(TnBox box, double scale) {
    // The origin's half pixel is rounded up and this one down, so that the two cancel.
    double x = ceil(box[TN_LEFT] * scale - 0.5), y = ceil(box[TN_BOTTOM] * scale - 0.5);
    double width = rint((box[TN_RIGHT] - box[TN_LEFT]) * scale),
           height = rint((box[TN_TOP] - box[TN_BOTTOM]) * scale);
    return (TnBox){(float)(x / scale), (float)(y / scale), (float)((x + width) / scale),
                   (float)((y + height) / scale)};
}
