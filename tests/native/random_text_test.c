// Seeded random markup in random settings, for the sanitizers to watch. The browser is stood in for
// by a host that marks clusters and directions arbitrarily.
#include "check.h"
#include "graphics/text_query.h"
#include "random.h"
#include "text_upkeep.h"

#include <string.h>

enum {
    SEEDS = 300,
    ROUNDS = 12,
    LONGEST = 2000
};

static const char *const scraps[] = {
    "word",
    "AV",
    " ",
    "  ",
    "\n",
    "\r\n",
    "\t",
    "-",
    "12",
    "(",
    ")",
    "<",
    ">",
    "</",
    "=",
    "\"",
    "<b>",
    "</b>",
    "<i>",
    "<u>",
    "<s>",
    "</u>",
    "<sup>",
    "<sub>",
    "<br>",
    "<size=",
    "<size=300%>",
    "<size=0>",
    "<size=99999999999>",
    "</size>",
    "<color=",
    "<color=red>",
    "<#f80>",
    "<alpha=#",
    "<link=a>",
    "</link>",
    "<sprite=a>",
    "<font=a>",
    "<indent=30%>",
    "<indent=2em>",
    "</indent>",
    "<align=flush>",
    "<align=right>",
    "</align>",
    "<mark>",
    "</mark>",
    "<voffset=-9>",
    "<cspace=-1em>",
    "<line-height=0>",
    "</line-height>",
    "<smallcaps>",
    "</smallcaps>",
    "“",
    "»",
    "<uppercase>",
    "<lowercase>",
    "</uppercase>",
    "<sprite name=",
    "<mark=#",
    "<size=-99>",
    "<size=1.5em>",
    "<indent=-99999999999%>",
    "<line-height=99999999999%>",
    "<voffset=99999999999em>",
    "<cspace=99999999999>",
    "ß",
    "<noparse>",
    "</noparse>",
    "\xC2\xAD",
    "\u200b",
    "\u200d",
    "\u0301",
    "获得",
    "あ",
    "\n",
    "\n",
    "《",
    "。",
    "مرحبا",
    "ภาษาไทยภาษาไทยภาษาไทยภาษาไทยภาษาไทย",
    "😀",
    "\xFF",
    "\xE4\xB8",
};

static TnMarkedCode *mark_at(const TnMarkedCode *codes, uint32_t stride, uint32_t index) {
    return (TnMarkedCode *)((char *)codes + (size_t)index * stride);
}

static void analyze(TnMarkedCode *codes, uint32_t stride, uint32_t count, TnBaseDirection base) {
    uint64_t state = count;
    for (uint32_t index = 0; index < count; index++) {
        TnMarkedCode *mark = mark_at(codes, stride, index);
        mark->level = random_below(&state, 4);
        mark->continues = index && mark->code > 0x7F && random_below(&state, 2);
        mark->starts_word = random_below(&state, 30) == 0;
        mark->in_right_to_left = base == TN_RIGHT_TO_LEFT;
    }
}

static uint32_t find_cluster(const void *font, uint32_t variant, const TnMarkedCode *codes,
                             uint32_t stride, uint32_t count, float *advances, uint32_t before,
                             uint32_t after) {
    (void)before, (void)after;
    for (uint32_t index = 0; index < count; index++) {
        advances[index] = mark_at(codes, stride, index)->continues ? 0 : 0.7F;
    }
    return (font != NULL) + variant + count + 2;
}

static float kern_clusters(uint32_t left, uint32_t right) {
    return left < right ? -0.1F : 0;
}

static void measure_cluster(uint32_t id, float size, int32_t box[4]) {
    memcpy(box, (int32_t[4]){0, (int32_t)-size, (int32_t)(size / 2) + (int32_t)id % 2, 1},
           4 * sizeof *box);
}

static void *find_asset(const void *node, bool is_font, const char *name, uint32_t length) {
    const TnImage *image = tn_component(((const TnNode *)node)->parent, TN_COMPONENT_IMAGE);
    return !is_font && length && *name == 'a' ? image->sprite : NULL;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the host's signature
static bool find_color(const char *name, uint32_t length, uint32_t *color) {
    (void)name, (void)length, (void)color;
    return false;
}

static const TnTextHost host = {
    .analyze = analyze,
    .find_cluster = find_cluster,
    .kern_clusters = kern_clusters,
    .measure_cluster = measure_cluster,
    .find_asset = find_asset,
    .find_color = find_color,
};

static void set_random_fields(TnUI *ui, TnNodeId label, uint64_t *state) {
    static const double numbers[] = {0,  0,  1,   1,  1,   2,      3,   7.3,
                                     14, 40, 300, -1, -80, 1e-300, 1e6, 1e12};
    if (random_below(state, 8) == 0) {
        tn_add_component(ui, label, TN_COMPONENT_TEXT_STYLE);
    }
    for (int edit = 0; edit < 8; edit++) {
        const TnComponentInfo *info =
            &tn_component_table[edit < 6 ? TN_COMPONENT_TEXT : TN_COMPONENT_TEXT_STYLE];
        uint32_t property = info->first_property + random_below(state, info->property_count - 1U);
        double value = numbers[random_below(state, sizeof numbers / sizeof *numbers)];
        tn_set_number(ui, label, property, value);
        tn_set_vector2(ui, label, property, value, -value);
        tn_set_vector4(ui, label, property, value, value, 0, value);
        if (edit >= 6) {
            tn_set_string(ui, label, property,
                          scraps[random_below(state, sizeof scraps / sizeof *scraps)]);
        }
    }
    tn_set_vector2(ui, label, TN_NODE_SIZE_DELTA, random_below(state, 300),
                   random_below(state, 300));
}

static void check_box(void *user, TnBox box) {
    (void)user;
    CHECK(!(box[TN_LEFT] > box[TN_RIGHT]));
}

// What was kept of the text before must make no difference.
static void compare_with_fresh(TnUI *ui, TnNode *node) {
    TnGraphicContext fresh = {.assets = &ui->assets};
    TnMesh meshes[2] = {0};
    for (int which = 0; which < 2 && node->graphic; which++) {
        meshes[which].density = (TnDensity){1, true};
        tn_graphic_build(which ? &fresh : &ui->graphics, node, &meshes[which]);
    }
    CHECK(meshes[0].cells.count == meshes[1].cells.count);
    for (uint32_t index = 0; index < meshes[0].cells.count; index += meshes[0].form) {
        TnQuad one = meshes[0].cells.items[index].quad, other = meshes[1].cells.items[index].quad;
        CHECK(one.box[TN_LEFT] == other.box[TN_LEFT] &&
              one.box[TN_BOTTOM] == other.box[TN_BOTTOM] && one.color == other.color &&
              one.uv[0] == other.uv[0] && one.uv[1] == other.uv[1]);
    }
    free(meshes[0].cells.items);
    free(meshes[0].edges.items);
    free(meshes[1].cells.items);
    free(meshes[1].edges.items);
    tn_graphic_context_free(&fresh);
}

static void run_round(TnUI *ui, TnNodeId label, uint64_t *state) {
    char text[LONGEST + 200] = "";
    const char *before = tn_get_string(ui, label, TN_TEXT_TEXT);
    size_t length = strlen(before) * random_below(state, 4) / 3;
    memcpy(text, before, strlen(before) + 1);
    text[length] = 0;
    for (uint32_t count = random_below(state, 60); count > 0 && length < LONGEST; count--) {
        const char *scrap = scraps[random_below(state, sizeof scraps / sizeof *scraps)];
        memcpy(text + length, scrap, strlen(scrap) + 1);
        length += strlen(scrap);
    }
    CHECK(tn_set_string(ui, label, TN_TEXT_TEXT, text) == TN_OK);
    if (random_below(state, 3) == 0) {
        set_random_fields(ui, label, state);
    }
    TnError error = tn_frame(ui, 0);
    CHECK(error == TN_OK || error == TN_ERROR_ATLAS_FULL);

    TnNode *node = tn_scene_node(&ui->scene, label);
    compare_with_fresh(ui, node);
    const double point[2] = {random_below(state, 300) - 150.0, random_below(state, 300) - 150.0};
    uint32_t offset = tn_text_offset_at(&ui->graphics, node, point), id_length;
    const TnStyling *styling = tn_styling_of(node);
    CHECK(offset <= length + styling->opening_tags.length + styling->closing_tags.length);
    tn_text_caret(&ui->graphics, node, offset);
    tn_text_range_boxes(&ui->graphics, node, offset / 2, offset + 9, check_box, NULL);
    tn_ui_link_at(ui, node, (double[2]){point[TN_X] + 200, point[TN_Y] + 200}, &id_length);
}

static void run_seed(uint64_t state) {
    static const uint8_t pixels[4 * 2 * 4];
    TnUI *ui = tn_create(&(TnDesc){.display = {400, 400}});
    ui->assets.text_host = state % 4 ? &host : NULL;
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, ""), label = tn_create_node(ui, root, "");
    TnTexture *texture = tn_create_texture(ui, 4, 2, pixels);
    TnSprite *sprite = tn_create_sprite(ui, &(TnSpriteDesc){.texture = texture});
    tn_add_component(ui, root, TN_COMPONENT_IMAGE);
    tn_set_sprite(ui, root, TN_IMAGE_SPRITE, sprite);
    tn_release(sprite);
    tn_release(texture);
    tn_add_component(ui, label, TN_COMPONENT_TEXT);
    tn_set_number(ui, label, TN_TEXT_SUPPORT_RICH_TEXT, true);
    for (int round = 0; round < ROUNDS; round++) {
        run_round(ui, label, &state);
    }
    tn_destroy(ui);
}

int main(void) {
    for (uint32_t seed = 0; seed < seed_count(SEEDS); seed++) {
        run_seed(seed);
    }
    return 0;
}
