// Fonts with random bytes changed are refused, or are measured and drawn without a fault. It
// damages the default font, and any files that it is given.
#include "assets/glyph_image.h"
#include "check.h"
#include "font_file.h"
#include "random.h"
#include "ui.h"

#include <string.h>

enum {
    SEEDS = 400
};

extern const uint8_t tn_default_font_bytes[];
extern const uint32_t tn_default_font_size;

static void draw_glyphs(TnUI *ui, TnFont *font, uint32_t seed) {
    static uint32_t texels[TN_PAGE_SIZE * TN_PAGE_SIZE];
    TnNodeId label = tn_create_node(ui, TN_NO_NODE, "");
    tn_add_component(ui, label, TN_COMPONENT_TEXT);
    tn_set_font(ui, label, TN_TEXT_FONT, font);
    tn_set_string(ui, label, TN_TEXT_TEXT, "AVATAR To, O Ç café Åñ¼ 小 0123456789 jumpy quiz");
    tn_set_number(ui, label, TN_TEXT_FONT_STYLE, seed % 4);
    tn_set_number(ui, label, TN_TEXT_GLYPH_MODE, seed % 16 ? 0 : TN_GLYPH_MODE_DISTANCE_FIELD);
    tn_set_number(ui, label, TN_TEXT_VERTICAL_OVERFLOW, TN_VERTICAL_WRAP_MODE_OVERFLOW);
    tn_frame(ui, 0);
    for (uint32_t index = 0; index < ui->assets.glyphs.glyphs.count; index++) {
        const TnAtlasGlyph *glyph = &ui->assets.glyphs.glyphs.items[index];
        CHECK(!glyph->width || tn_glyph_draw(NULL, glyph, texels));
    }
    tn_destroy_node(ui, label);
}

// Damage goes round one place, which is often the start of a table, where its offsets are.
static void damage(uint8_t *bytes, uint32_t size, uint64_t state) {
    TnBytes file = {bytes, size};
    uint32_t table = tn_read32(file, 20 + 16 * random_below(&state, tn_read16(file, 4)));
    uint32_t start = random_below(&state, 3) ? table : random_below(&state, size);
    uint32_t reach = 8U << random_below(&state, 10);
    for (uint32_t count = 1 + random_below(&state, 12); count > 0; count--) {
        uint32_t value = random_below(&state, 4) ? random_below(&state, 256) : 0xFF;
        bytes[(start + random_below(&state, reach)) % size] = (uint8_t)value;
    }
}

static void try_copies(const uint8_t *bytes, uint32_t size) {
    TnUI *ui = tn_create(&(TnDesc){.display = {400, 400}});
    uint8_t *copy = malloc(size);
    uint32_t accepted = 0;
    for (uint32_t seed = 0; seed < seed_count(SEEDS); seed++) {
        damage(memcpy(copy, bytes, size), size, seed);
        TnFont *font = tn_create_font(ui, copy, size);
        if (font) {
            accepted++;
            draw_glyphs(ui, font, seed);
        }
        tn_release(font);
    }
    CHECK(accepted > 0 && accepted < seed_count(SEEDS));
    free(copy);
    tn_destroy(ui);
}

int main(int count, char **paths) {
    try_copies(tn_default_font_bytes, tn_default_font_size);
    for (int index = 1; index < count; index++) {
        TnBytes file = read_font_file(paths[index]);
        try_copies(file.start, file.size);
    }
    return 0;
}
