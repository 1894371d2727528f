#include "text_upkeep.h"

#include "graphics/text_mesh.h"
#include "graphics/text_query.h"
#include "layout/transform.h"
#include "scene/dirty.h"
#include "scene/siblings.h"

static void mark_text(TnNode *node) {
    if (tn_text_of(node)) {
        tn_mark(node, tn_property_table[TN_TEXT_FONT].dirties);
    }
}

void tn_ui_refresh_text(TnUI *ui) {
    if (ui->assets.has_stale_text) {
        ui->assets.has_stale_text = false;
        tn_glyph_cache_clear(&ui->assets);
        tn_visit_descendants(&ui->scene.stage, mark_text);
    }
}

static TnDensity density_for(const TnUI *ui, const TnNode *node) {
    if (node->instance_row && ui->render.renderers.items[node->instance_row].density.scale != 0) {
        return ui->render.renderers.items[node->instance_row].density;
    }
    const TnCanvas *canvas = tn_component(tn_root_of(node), TN_COMPONENT_CANVAS);
    return (TnDensity){(float)canvas->scale_factor, true};
}

TnError tn_ui_warm_text(TnUI *ui, TnNode *node, TnString characters) {
    if (!tn_text_of(node)) {
        return TN_ERROR_NO_COMPONENT;
    }
    if (tn_utf8_count(characters.bytes, characters.length) > TN_MAX_TEXT_LENGTH) {
        return TN_ERROR_TEXT_TOO_LONG;
    }
    tn_ui_settle_for(ui, node);
    TnText sample = *tn_text_of(node);
    sample.text = characters;
    sample.max_visible_characters = -1;
    sample.horizontal_overflow = TN_HORIZONTAL_WRAP_MODE_WRAP;
    sample.vertical_overflow = TN_VERTICAL_WRAP_MODE_OVERFLOW;
    TnTextBlock block;
    TnMesh *mesh = &ui->render.mesh;
    tn_mesh_reset(mesh);
    mesh->density = density_for(ui, node);
    if (tn_set_block(&ui->graphics, node, &sample, &block)) {
        tn_warm_text(&ui->assets, &block, mesh);
    }
    tn_glyph_cache_keep(&ui->assets);
    ui->render.list.has_changed = true; // glyphs are drawn into the atlas as a frame is
    return mesh->error;
}

const char *tn_ui_link_at(TnUI *ui, TnNode *node, const double point[2], uint32_t *length) {
    const char *id = NULL;
    double local[2];
    if (tn_text_of(node)) {
        tn_ui_settle_for(ui, node);
        tn_to_local(node, point, local);
        tn_text_link_at(&ui->graphics, node, local, &id, length);
    }
    return id;
}
