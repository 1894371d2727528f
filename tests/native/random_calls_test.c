// Seeded random calls, sensible and absurd, for the sanitizers to watch. After each frame the draw
// list must be consistent, and once every node is gone, so must every row and page be.
#include "check.h"
#include "random.h"
#include "render/passes.h"
#include "ui.h"

enum {
    SEEDS = 60,
    CALLS = 4000,
    SLOTS = 200
};

extern const uint8_t tn_default_font_bytes[];
extern const uint32_t tn_default_font_size;

typedef struct Trial {
    TnUI *ui;
    uint64_t state;
    TnNodeId nodes[SLOTS];
} Trial;

static uint32_t below(Trial *trial, uint32_t limit) {
    return random_below(&trial->state, limit);
}

static double any_number(Trial *trial) {
    static const double extremes[] = {1e12, -1e12, 1e-300, 1e6, 2147483647, NAN, INFINITY};
    switch (below(trial, 12)) {
    case 0:
        return extremes[below(trial, sizeof extremes / sizeof *extremes)];
    case 1:
    case 2:
    case 3:
        return below(trial, 1200) / 4.0 - 100;
    case 4:
    case 5:
    case 6:
        return below(trial, 101) / 100.0;
    default:
        return below(trial, 5);
    }
}

// They also name the custom components and materials.
static const char *const texts[] = {"", "Some words to wrap", "a\r\n\tb-c", "\xF0\x9F\xFF\xE4\xB8",
                                    "\b-1.5\b@é"};

static const char *any_text(Trial *trial) {
    return texts[below(trial, sizeof texts / sizeof *texts)];
}

static void set_sprite(Trial *trial, TnNodeId node, uint32_t property) {
    static const uint8_t pixels[16 * 16 * 4];
    TnSpriteDesc desc = {.texture = tn_create_texture(trial->ui, 16, 16, pixels)};
    for (int side = 0; side < 4; side++) {
        desc.border[side] = any_number(trial);
        desc.trim[side] = below(trial, 4) ? 0 : any_number(trial);
    }
    desc.repeats = below(trial, 4) == 0;
    TnSprite *sprite = tn_create_sprite(trial->ui, &desc);
    tn_set_sprite(trial->ui, node, property, sprite);
    tn_release(sprite);
    tn_release(desc.texture);
}

static void set_property(Trial *trial, TnNodeId node, uint32_t property) {
    TnUI *ui = trial->ui;
    const TnPropertyInfo *info = &tn_property_table[property];
    double x = any_number(trial), y = any_number(trial);
    if (property == TN_DROPDOWN_OPTIONS) {
        tn_set_strings(ui, node, property, texts, below(trial, 5));
    } else if (info->storage == TN_STORAGE_STRING) {
        tn_set_string(ui, node, property, any_text(trial));
    } else if (info->storage == TN_STORAGE_NODE) {
        TnNodeId child = tn_first_child(ui, node);
        const TnNodeId others[] = {child, tn_first_child(ui, child), tn_next_sibling(ui, child),
                                   tn_parent(ui, node), trial->nodes[below(trial, SLOTS)]};
        tn_set_reference(ui, node, property, others[below(trial, 5)]);
    } else if (info->storage == TN_STORAGE_SPRITE) {
        set_sprite(trial, node, property);
    } else if (info->storage == TN_STORAGE_FONT) {
        TnFont *font = tn_create_font(ui, tn_default_font_bytes, tn_default_font_size);
        tn_set_font(ui, node, property, font);
        tn_release(font);
    } else if (info->count == 1) {
        tn_set_number(ui, node, property, x);
    } else if (info->count == 2) {
        tn_set_vector2(ui, node, property, x, y);
    } else {
        tn_set_vector4(ui, node, property, x, y, y, x);
    }
}

static void edit_component(Trial *trial, TnNodeId node) {
    TnComponentType type = below(trial, TN_COMPONENT_COUNT);
    const TnComponentInfo *info = &tn_component_table[type];
    // Effects multiply the mesh, so they are removed more often than they are stacked.
    if (below(trial, info->family == TN_FAMILY_EFFECT ? 2 : 8) == 0) {
        tn_remove_component(trial->ui, node, type);
        return;
    }
    tn_add_component(trial->ui, node, type);
    for (uint32_t count = below(trial, 6); count > 0; count--) {
        set_property(trial, node, info->first_property + below(trial, info->property_count));
    }
}

static void run_frame(TnUI *ui) {
    if (tn_frame(ui, 1.0 / 60) == TN_ERROR_NESTED_FRAME) {
        return;
    }
    tn_render_undo_splices(&ui->render); // splice_test.c has those
    const TnDrawList *list = &ui->render.list;
    tn_render_has_changed(&ui->render);
    tn_render_plan(&ui->render, true);
    uint32_t in_batches = 0;
    for (uint32_t position = 0; position < list->pass_quad_end; position++) {
        const TnOrderedQuad *quad = tn_ordered_at(list, position);
        const uint32_t cell = quad->cell & TN_ORDER_CELL;
        CHECK(cell < list->tables[TN_QUAD_TABLE].used);
        CHECK(quad->row < list->tables[TN_INSTANCE_TABLE].used);
        const TnRenderer *renderer = &ui->render.renderers.items[quad->row];
        CHECK(!renderer->node || renderer->is_flattened ||
              cell - renderer->first_cell < renderer->cell_count);
    }
    for (uint32_t index = 0; index < list->batches.count; index++) {
        const TnBatch *batch = &list->batches.items[index];
        in_batches += batch->quad_count;
        CHECK(!batch->own_texture || batch->own_texture->asset.references > 0);
    }
    CHECK(in_batches == list->quad_count);
}

static TnNodeId add_part(Trial *trial, TnNodeId parent, TnComponentType type) {
    TnNodeId node = trial->nodes[below(trial, SLOTS)] = tn_create_node(trial->ui, parent, "Part");
    tn_add_component(trial->ui, node, TN_COMPONENT_IMAGE);
    tn_add_component(trial->ui, node, type);
    tn_listen(trial->ui, node, below(trial, TN_EVENT_BIND_ITEM + 1), true);
    return node;
}

// Chance alone would seldom wire one of these up.
static void add_working_control(Trial *trial, TnNodeId parent) {
    TnUI *ui = trial->ui;
    bool is_list = below(trial, 2);
    TnNodeId top =
        add_part(trial, parent, is_list ? TN_COMPONENT_SCROLL_RECT : TN_COMPONENT_DROPDOWN);
    TnNodeId template = add_part(trial, top, TN_COMPONENT_MASK);
    TnNodeId item = add_part(trial, template, TN_COMPONENT_TOGGLE);
    tn_set_number(ui, template, TN_NODE_ACTIVE, false);
    if (is_list) {
        TnNodeId content = add_part(trial, top, TN_COMPONENT_RECYCLED_LIST);
        tn_listen(ui, content, TN_EVENT_BIND_ITEM, true);
        tn_set_reference(ui, top, TN_SCROLL_RECT_CONTENT, content);
        tn_set_reference(ui, top, TN_SCROLL_RECT_VERTICAL_SCROLLBAR,
                         add_part(trial, top, TN_COMPONENT_SCROLLBAR));
        tn_set_reference(ui, content, TN_RECYCLED_LIST_TEMPLATE, template);
        tn_set_number(ui, content, TN_RECYCLED_LIST_COUNT, below(trial, 500));
    } else {
        tn_set_reference(ui, top, TN_DROPDOWN_TEMPLATE, template);
        tn_set_reference(ui, top, TN_DROPDOWN_ITEM_TEXT, item);
        tn_set_strings(ui, top, TN_DROPDOWN_OPTIONS, (const char *[]){"A", "B"}, 2);
    }
}

static void add_field(Trial *trial, TnNodeId parent) {
    TnNodeId field = add_part(trial, parent, TN_COMPONENT_INPUT_FIELD);
    TnNodeId label = trial->nodes[below(trial, SLOTS)] = tn_create_node(trial->ui, field, "Text");
    tn_add_component(trial->ui, label, TN_COMPONENT_TEXT);
    tn_set_reference(trial->ui, field, TN_INPUT_FIELD_TEXT_COMPONENT, label);
    set_property(trial, field, TN_INPUT_FIELD_CONTENT_TYPE);
    set_property(trial, field, TN_INPUT_FIELD_LINE_TYPE);
    tn_select(trial->ui, field);
}

static bool any_mesh(const TnCustom *custom, TnRect rect, TnVertexStream *stream) {
    Trial *trial = custom->user;
    for (uint32_t count = below(trial, 6); count > 0; count--) {
        TnVertex vertex = {(float)any_number(trial), (float)rect.y, (float)any_number(trial),
                           .color = {1, (float)any_number(trial), 1, 1}};
        uint32_t last = tn_add_vertex(stream, &vertex);
        tn_add_triangle(stream, last, last / 2, below(trial, 20) ? 0 : last + 1);
        if (below(trial, 4) == 0) {
            tn_copy_quad(stream, below(trial, 3));
        }
    }
    return below(trial, 10);
}

static bool any_layout(const TnCustom *custom, TnGroupLayout *layout) {
    Trial *trial = custom->user;
    layout->asks.preferred[below(trial, 2)] = (float)any_number(trial);
    for (uint32_t index = 0; index < layout->member_count; index++) {
        layout->members[index].offset[below(trial, 2)] = (float)any_number(trial);
        layout->members[index].size[below(trial, 2)] = (float)any_number(trial);
    }
    return below(trial, 10);
}

static void define_something(Trial *trial) {
    TnUI *ui = trial->ui;
    tn_define_graphic(ui, any_text(trial), any_mesh, trial);
    tn_define_effect(ui, any_text(trial), any_mesh, trial);
    tn_define_layout_group(ui, any_text(trial), any_layout, trial);
    TnMaterial *material = tn_define_material(ui, any_text(trial), "vec4 shade(Fragment f);");
    if (material) {
        tn_set_uniform(ui, material, "a", (float[16]){(float)any_number(trial)}, below(trial, 18));
        tn_set_material_texture(ui, material, below(trial, 2) ? "a" : "b", NULL);
    }
}

static void change_space(Trial *trial, TnNodeId node) {
    TnCamera camera = {.view = {1, [5] = 1, [10] = 1, [14] = -300, 1},
                       .projection = {1, [5] = 1, [10] = -1, -1, [14] = -0.2}};
    camera.view[below(trial, 16)] += any_number(trial);
    camera.projection[below(trial, 16)] += below(trial, 3) ? 0 : any_number(trial);
    tn_set_camera(trial->ui, below(trial, 8) ? &camera : NULL);
    tn_set_number(trial->ui, node, TN_CANVAS_RENDER_MODE, below(trial, 3));
    tn_set_world_matrix(trial->ui, node, below(trial, 2) ? camera.view : NULL);
}

static void give_input(Trial *trial, TnNodeId node) {
    TnUI *ui = trial->ui;
    TnPointerInput at = {140.0 + below(trial, 120), 90.0 + below(trial, 120),
                         .id = (int32_t)below(trial, 2)};
    switch (below(trial, 14)) {
    case 0:
        tn_wheel(ui, any_number(trial), any_number(trial), &at);
        break;
    case 1:
        tn_navigate(ui, below(trial, 4));
        break;
    case 2:
        (below(trial, 3) ? tn_submit : tn_cancel)(ui);
        break;
    case 3:
        tn_select(ui, node);
        break;
    case 4:
        tn_tween(
            ui, node,
            &(TnTweenDesc){below(trial, 2) ? TN_NODE_SIZE_DELTA : below(trial, TN_PROPERTY_COUNT),
                           {any_number(trial)},
                           any_number(trial),
                           .ease = below(trial, 19)});
        break;
    case 5:
    case 6:
        tn_type(ui, any_text(trial));
        break;
    default:
        tn_pointer(ui, below(trial, below(trial, 9) ? 3 : 5), &at);
    }
}

static void make_a_call(Trial *trial);

// A listener does anything that the rest of the program may.
static void on_event(TnUI *ui, const TnEvent *event, void *trial) {
    CHECK(tn_is_alive(ui, event->node));
    if (below(trial, 30) == 0) {
        tn_destroy_node(ui, below(trial, 2) ? event->node : event->subject);
    } else if (below(trial, 4) == 0) {
        ((Trial *)trial)->nodes[0] = event->node;
        make_a_call(trial);
    }
}

static bool filter(TnNodeId node, double x, double y, void *trial) {
    if (below(trial, 20) == 0) {
        ((Trial *)trial)->nodes[0] = node;
        edit_component(trial, node);
    }
    return x < y;
}

static void make_a_call(Trial *trial) {
    TnUI *ui = trial->ui;
    TnNodeId *node = &trial->nodes[below(trial, SLOTS)];
    TnNodeId other = trial->nodes[below(trial, below(trial, 2) ? 2 : SLOTS)];
    uint32_t choice = below(trial, 100);
    if (!tn_is_alive(ui, *node) && choice < 90) {
        *node = tn_create_node(ui, tn_is_alive(ui, other) ? other : TN_NO_NODE, "Node");
        tn_add_component(ui, *node, choice % 2 ? TN_COMPONENT_IMAGE : TN_COMPONENT_TEXT);
    } else if (choice < 2) {
        add_working_control(trial, *node);
    } else if (choice < 3) {
        add_field(trial, *node);
    } else if (choice < 4) {
        define_something(trial);
        tn_filter_raycasts(ui, *node, below(trial, 2));
    } else if (choice < 5) {
        change_space(trial, *node);
    } else if (choice < 30) {
        give_input(trial, *node);
    } else if (choice < 75) {
        edit_component(trial, *node);
    } else if (choice < 83) {
        tn_set_parent(ui, *node, other, below(trial, 90));
    } else if (choice < 85) {
        tn_destroy_node(ui, *node);
    } else if (choice < 88) {
        tn_screen_rect(ui, *node, &(TnRect){0});
        tn_set_native_size(ui, *node);
    } else if (choice < 89) {
        tn_resize(ui, &(TnDisplay){.width = 300 + any_number(trial),
                                   .height = 300,
                                   .dpi = any_number(trial)});
    } else {
        run_frame(ui);
    }
}

int main(void) {
    for (uint32_t seed = 0; seed < seed_count(SEEDS); seed++) {
        Trial trial = {.ui = tn_create(&(TnDesc){.display = {.width = 400, .height = 300}}),
                       .state = seed};
        tn_set_event_callback(trial.ui, on_event, &trial);
        tn_set_raycast_filter(trial.ui, filter, &trial);
        for (int call = 0; call < CALLS; call++) {
            make_a_call(&trial);
        }
        tn_set_event_callback(trial.ui, NULL, NULL);
        while (trial.ui->scene.stage.last_child) {
            tn_destroy_node(trial.ui, tn_id_of(trial.ui->scene.stage.last_child));
        }
        run_frame(trial.ui);
        TnStats stats = tn_stats(trial.ui);
        CHECK(stats.nodes == 0 && stats.graphics == 0 && stats.draw_calls == 0);
        CHECK(trial.ui->assets.atlas.pages_in_use[TN_PAGE_SPRITES] == 0);
        tn_destroy(trial.ui);
    }
    return 0;
}
