// Each allocation of a first frame fails in turn, alone and with all that follow it. The frame says
// that memory ran out, and the next ones draw everything. The linker sends allocations here.
#include "assets/font.h"
#include "assets/glyph_image.h"
#include "check.h"
#include "font_file.h"
#include "ui.h"

#include <limits.h>

static int allocations, first_failure = INT_MAX, last_failure;

static bool fails(void) {
    int index = allocations++;
    return index >= first_failure && index <= last_failure;
}

// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return fails() ? NULL : __real_realloc(block, size);
}
// NOLINTEND(bugprone-reserved-identifier)

static TnNodeId add(TnUI *ui, TnNodeId parent, TnComponentType type) {
    TnNodeId node = tn_create_node(ui, parent, "");
    CHECK(tn_add_component(ui, node, type) == TN_OK);
    return node;
}

static TnUI *build(void) {
    TnUI *ui = tn_create(&(TnDesc){.display = {.width = 800, .height = 600}});
    TnNodeId root = tn_create_node(ui, TN_NO_NODE, "");
    TnNodeId tilted = add(ui, add(ui, root, TN_COMPONENT_RECT_MASK_2D), TN_COMPONENT_TRANSFORM3D);
    CHECK(tn_set_number(ui, tilted, TN_TRANSFORM3D_ROTATION_Y, 20) == TN_OK);
    add(ui, tilted, TN_COMPONENT_IMAGE);
    TnNodeId mask = add(ui, root, TN_COMPONENT_IMAGE);
    CHECK(tn_add_component(ui, mask, TN_COMPONENT_MASK) == TN_OK);
    TnNodeId column = add(ui, mask, TN_COMPONENT_VERTICAL_LAYOUT_GROUP);
    for (int row = 0; row < 3; row++) {
        TnNodeId label = add(ui, column, TN_COMPONENT_TEXT);
        CHECK(tn_set_number(ui, label, TN_TEXT_FONT_SIZE, 10 + row) == TN_OK);
        CHECK(tn_set_string(ui, label, TN_TEXT_TEXT, "Words that wrap in a narrow box") == TN_OK);
    }
    return ui;
}

static bool draws_all(const TnUI *ui, TnStats whole) {
    TnStats now = tn_stats(ui);
    return now.graphics == whole.graphics && now.quads == whole.quads;
}

static void check_failure(int first, int last, TnStats whole) {
    TnUI *ui = build();
    allocations = 0;
    first_failure = first;
    last_failure = last;
    TnError error = tn_frame(ui, 0);
    first_failure = INT_MAX;
    bool is_told = error == TN_ERROR_OUT_OF_MEMORY || (error == TN_OK && draws_all(ui, whole));
    bool recovers = tn_frame(ui, 0) == TN_OK && draws_all(ui, whole);
    if (!is_told || !recovers) {
        fprintf(stderr, "allocations %d to %d: error %d, told %d, recovered %d\n", first, last,
                error, is_told, recovers);
    }
    CHECK(is_told && recovers);
    tn_destroy(ui);
}

// A glyph that is drawn short of memory is refused, and so is drawn again later. It is wide enough
// for stb_truetype to allocate its scanline.
static void check_drawing(const TnFont *font) {
    static uint32_t texels[128 * 128];
    TnFace *face = font->chain[0][0];
    TnGlyphKey key = {face, tn_face_look_up(face, 'O').glyph, .size = 120 * TN_SIZE_STEPS};
    TnAtlasGlyph glyph = tn_glyph_measure(NULL, key);
    CHECK(glyph.width > 64 && glyph.width <= 128 && glyph.height <= 128);
    allocations = 0;
    CHECK(tn_glyph_draw(NULL, &glyph, texels) && allocations > 2);
    for (int index = allocations; index-- > 0;) {
        allocations = 0;
        first_failure = last_failure = index;
        CHECK(!tn_glyph_draw(NULL, &glyph, texels));
    }
    first_failure = INT_MAX;
}

int main(int path_count, char **paths) {
    TnUI *ui = build();
    allocations = 0;
    CHECK(tn_frame(ui, 0) == TN_OK);
    int count = allocations;
    TnStats whole = tn_stats(ui);
    check_drawing(ui->assets.default_font);
    for (int index = 1; index < path_count; index++) {
        TnBytes file = read_font_file(paths[index]);
        TnFont *font = tn_create_font(ui, file.start, file.size);
        check_drawing(font);
        tn_release(font);
    }
    tn_destroy(ui);
    CHECK(count > 10 && whole.graphics == 5);
    for (int index = 0; index < count; index++) {
        check_failure(index, index, whole);
        check_failure(index, INT_MAX, whole);
    }
}
