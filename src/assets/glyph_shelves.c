#include "assets/glyph_shelves.h"

enum {
    SHELF_WIDTH = TN_PAGE_SIZE / 2,
    HEIGHT_STEP = 4,
    // A taller glyph has a shelf of its own size, since a shared one would often stay nearly empty.
    TALLEST_SHARED = 64,
};

TnShelf *tn_shelf_for(TnShelves *shelves, TnAtlas *atlas, int width, int height,
                      bool is_from_host) {
    TnShelf made = {.is_from_host = is_from_host, .width = width, .height = height};
    if (height <= TALLEST_SHARED && width <= SHELF_WIDTH / 2) {
        made.width = SHELF_WIDTH;
        made.height = (height + HEIGHT_STEP - 1) / HEIGHT_STEP * HEIGHT_STEP;
        for (uint32_t index = shelves->count; index-- > 0;) {
            TnShelf *shelf = &shelves->items[index];
            if (shelf->height == made.height && shelf->is_from_host == is_from_host &&
                shelf->used + width <= shelf->width) {
                return shelf;
            }
        }
    }
    if (!TN_RESERVE(*shelves, shelves->count + 1) ||
        !tn_atlas_allocate(atlas, TN_PAGE_GLYPHS, made.width, made.height, &made.spot)) {
        return NULL;
    }
    shelves->items[shelves->count] = made;
    return &shelves->items[shelves->count++];
}

void tn_shelves_clear(TnShelves *shelves, TnAtlas *atlas) {
    while (shelves->count) {
        tn_atlas_release(atlas, shelves->items[--shelves->count].spot);
    }
}
