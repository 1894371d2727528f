#include "ui.h"

#include "controls/module.h"
#include "input/pointers.h"
#include "layout/scaler.h"
#include "scene/dirty.h"
#include "scene/property.h"

#include <stdlib.h>

enum {
    DEFAULT_TEXTURE_SIZE = 4096
};

bool tn_ui_init(TnUI *ui, const TnDesc *desc, const TnHost *host) {
    ui->host = *host;
    uint32_t texture_size = desc->max_texture_size ? desc->max_texture_size : DEFAULT_TEXTURE_SIZE;
    texture_size = texture_size < TN_MAX_IMAGE_SIZE ? texture_size : TN_MAX_IMAGE_SIZE;
    bool has_assets = tn_assets_init(&ui->assets, &ui->host, texture_size);
    tn_scene_init(&ui->scene, &ui->host);
    ui->graphics.assets = &ui->assets;
    ui->layout = (TnLayout){.graphics = &ui->graphics, .work = &ui->work};
    ui->layout.view = (TnView){.display = &ui->layout.display, .ui = ui};
    ui->scene.view = &ui->layout.view;
    tn_render_init(&ui->render, &ui->graphics, &ui->scene, &ui->work, desc->reference_mode);
    ui->input = (TnInput){.scene = &ui->scene, .layout = &ui->layout, .ui = ui};
    bool has_controls = tn_controls_init(&ui->controls, &ui->input, &ui->render);
    return has_assets && has_controls && !tn_ui_resize(ui, &desc->display);
}

void tn_destroy(TnUI *ui) {
    if (!ui) {
        return;
    }
    if (ui->open_calls) {
        ui->is_doomed = ui->controls.is_closing = true;
        ui->input.callback = NULL;
        return;
    }
    while (ui->scene.stage.last_child) {
        tn_controls_destroy_node(&ui->controls, ui->scene.stage.last_child);
    }
    if (TN_HAS_CUSTOMS) {
        tn_apply_deferred(&ui->controls, &ui->deferred); // which now only frees what they hold
    }
    free(ui->deferred.items);
    tn_controls_free(&ui->controls);
    tn_input_free(&ui->input);
    tn_scene_free(&ui->scene);
    tn_render_free(&ui->render);
    tn_graphic_context_free(&ui->graphics);
    tn_assets_free(&ui->assets);
    free(ui->message.bytes);
    free(ui);
}

static bool is_length(double value) {
    return value >= 0 && value <= 1e6;
}

TnError tn_ui_resize(TnUI *ui, const TnDisplay *display) {
    TnDisplay now = *display, *old = &ui->layout.display;
    now.pixel_ratio = now.pixel_ratio == 0 ? 1 : now.pixel_ratio;
    bool is_valid = is_length(now.width) && is_length(now.height) && is_length(now.pixel_ratio) &&
                    is_length(now.dpi);
    bool insets_changed = false;
    for (int side = 0; side < 4; side++) {
        is_valid = is_valid && is_length(now.safe_insets[side]);
        insets_changed |= now.safe_insets[side] != old->safe_insets[side];
    }
    if (!is_valid) {
        return TN_ERROR_OUT_OF_RANGE;
    }
    if (insets_changed || now.width != old->width || now.height != old->height ||
        now.pixel_ratio != old->pixel_ratio || now.dpi != old->dpi) {
        *old = now;
        ui->render.list.screen = (TnBox){0, 0, (float)now.width, (float)now.height};
        tn_render_repaint(&ui->render);
        tn_close_popups(&ui->controls); // they were placed for the old size
        tn_scaler_display_changed(&ui->scene, insets_changed);
    }
    return TN_OK;
}

TnError tn_ui_set_camera(TnUI *ui, const TnCamera *camera) {
    uint32_t revision = ui->layout.view.revision;
    TnError error = tn_view_set_camera(&ui->layout.view, &ui->scene, camera);
    // Something else may now lie under a resting pointer.
    ui->layout.revision += ui->layout.view.revision != revision;
    return error;
}

TnError tn_ui_define_material(TnUI *ui, const char *name, const char *fragment,
                              TnMaterial **defined) {
    uint32_t count = ui->render.list.materials.count;
    TnError error = tn_material_define(&ui->render.list, name, fragment, defined);
    TN_FOR_CHILDREN (root, &ui->scene.stage) {
        if (ui->render.list.materials.count > count) {
            tn_mark(root, TN_DIRTY_PAINT); // nodes may have named it already
        }
    }
    return error;
}

TnError tn_ui_move(TnUI *ui, TnNode *node, TnNode *parent, uint32_t index) {
    TnError error = tn_scene_move(&ui->scene, node, parent, index);
    if (!error) {
        tn_render_hide(&ui->render, node);
    }
    return error;
}

TnError tn_ui_set_native_size(TnUI *ui, TnNode *node) {
    if (!node->graphic) {
        return TN_ERROR_NO_COMPONENT;
    }
    tn_scaler_update(&ui->scene, &ui->layout.display);
    tn_layout_enter_root(&ui->layout, node);
    const TnGraphicClass *graphic = tn_graphic_class(node);
    double size[2];
    if (!graphic->native_size || !graphic->native_size(&ui->graphics, node, size)) {
        return TN_OK;
    }
    TnError error = tn_property_set_numbers(node, TN_NODE_SIZE_DELTA, size);
    return error ? error
                 : tn_property_set_numbers(node, TN_NODE_ANCHOR_MAX, node->authored.anchor_min);
}

void tn_ui_settle_for(TnUI *ui, TnNode *node) {
    tn_ui_update(ui);
    tn_layout_settle_inactive(&ui->layout, node);
}
