// After random edits to a large scene, the spliced draw list paints what a rebuilt one does, in the
// same order and with the same draw calls.
#include "check.h"
#include "random.h"
#include "ui.h"

#include <string.h>

enum {
    SEEDS = 12,
    NODES = 900,
    FRAMES = 250,
    MOST_QUADS = 1 << 17
};

// Two UIs get the same calls. One has its list built again in each frame.
typedef struct Trial {
    TnUI *ui;
    uint64_t state;
    TnNodeId root, nodes[NODES];
    TnSprite *own_texture;
} Trial;

static uint32_t below(Trial *trial, uint32_t limit) {
    return random_below(&trial->state, limit);
}

static TnNodeId any_node(Trial *trial) {
    TnNodeId node = trial->nodes[below(trial, NODES)];
    return below(trial, 3) && tn_is_alive(trial->ui, node) ? node : trial->root;
}

static void write_text(Trial *trial, TnNodeId node) {
    static const char digits[] = "012345678901234567890123456789";
    tn_set_string(trial->ui, node, TN_TEXT_TEXT, digits + below(trial, sizeof digits));
}

static void add(Trial *trial, TnNodeId *place, bool may_break_batches) {
    TnUI *ui = trial->ui;
    TnNodeId node = *place = tn_create_node(ui, any_node(trial), "");
    uint32_t kind = below(trial, 200);
    tn_add_component(ui, node, kind % 3 ? TN_COMPONENT_IMAGE : TN_COMPONENT_TEXT);
    write_text(trial, node);
    if (kind < 4) {
        tn_add_component(ui, node, TN_COMPONENT_CANVAS);
        tn_set_number(ui, node, TN_CANVAS_OVERRIDE_SORTING, true);
        tn_set_number(ui, node, TN_CANVAS_SORTING_ORDER, kind - 1.0);
    } else if (kind == 4 && may_break_batches) {
        tn_add_component(ui, node, TN_COMPONENT_MASK);
    } else if (kind == 5 && may_break_batches) {
        tn_set_sprite(ui, node, TN_IMAGE_SPRITE, trial->own_texture);
    }
}

static void edit(Trial *trial, bool may_break_batches) {
    TnUI *ui = trial->ui;
    TnNodeId *place = &trial->nodes[below(trial, NODES)];
    switch (tn_is_alive(ui, *place) ? below(trial, 7) : 7) {
    case 0:
        tn_destroy_node(ui, *place);
        break;
    case 1:
        tn_set_parent(ui, *place, any_node(trial), below(trial, 300));
        break;
    case 2:
        tn_set_number(ui, *place, TN_NODE_ACTIVE, below(trial, 4) > 0);
        break;
    case 3:
        tn_set_vector2(ui, *place, TN_NODE_ANCHORED_POSITION,
                       below(trial, 8) ? below(trial, 200) : 9999, 0);
        break;
    case 4:
        tn_set_vector4(ui, *place, TN_IMAGE_COLOR, 1, 1, 1, below(trial, 4) > 0);
        break;
    case 7:
        add(trial, place, may_break_batches);
        break;
    default:
        write_text(trial, *place);
    }
}

static void start(Trial *trial, uint64_t seed) {
    static const uint8_t pixel[4];
    *trial = (Trial){tn_create(&(TnDesc){.display = {2000, 2000}}), seed, .root = TN_NO_NODE};
    trial->root = tn_create_node(trial->ui, TN_NO_NODE, "");
    TnTexture *texture = tn_create_texture(trial->ui, 1, 1, pixel);
    trial->own_texture = tn_create_sprite(trial->ui, &(TnSpriteDesc){texture, .repeats = true});
    tn_release(texture);
    for (int index = 0; index < NODES; index++) {
        add(trial, &trial->nodes[index], seed % 2);
    }
}

// Lists each quad's cell with its stencil step.
static uint32_t list_painting(const TnDrawList *list, uint64_t *painted) {
    CHECK(list->quad_count <= MOST_QUADS);
    uint32_t count = 0, position = 0;
    for (uint32_t index = 0; index < list->batches.count; index++) {
        const TnBatch *batch = &list->batches.items[index];
        CHECK(batch->first_quad == position);
        for (uint32_t end = position + batch->quad_count; position < end; position++) {
            const uint32_t cell = tn_ordered_at(list, position)->cell;
            if (cell) {
                painted[count++] = (uint64_t)cell << 32 | batch->stencil << 8 | batch->depth;
            }
        }
    }
    CHECK(position == list->quad_count);
    return count;
}

// Gives whether the first has spliced.
static bool run_frame(Trial trials[2], bool may_break_batches) {
    static uint64_t painted[2][MOST_QUADS];
    uint32_t counts[2];
    for (int which = 0; which < 2; which++) {
        Trial *trial = &trials[which];
        for (uint32_t count = 1 + below(trial, 3); count > 0; count--) {
            edit(trial, may_break_batches);
        }
        trial->ui->render.order_changed |= which;
        CHECK(tn_frame(trial->ui, 0) == TN_OK);
        counts[which] = list_painting(&trial->ui->render.list, painted[which]);
        CHECK(counts[which] == tn_stats(trial->ui).quads);
    }
    CHECK(counts[0] == counts[1] && !memcmp(painted[0], painted[1], counts[0] * sizeof **painted));
    CHECK(tn_stats(trials[0].ui).draw_calls == tn_stats(trials[1].ui).draw_calls);
    return trials[0].ui->render.splicing.has_spliced;
}

int main(void) {
    static Trial trials[2];
    uint32_t spliced[2] = {0};
    for (uint32_t seed = 0; seed < seed_count(SEEDS); seed++) {
        start(&trials[0], seed);
        start(&trials[1], seed);
        for (int frame = 0; frame < FRAMES; frame++) {
            spliced[seed % 2] += run_frame(trials, seed % 2);
        }
        for (int which = 0; which < 2; which++) {
            tn_release(trials[which].own_texture);
            tn_destroy(trials[which].ui);
        }
    }
    // Half of the seeds have masks and textures, among which fewer edits can be spliced.
    uint32_t frames = seed_count(SEEDS) * FRAMES / 2;
    CHECK(spliced[0] > frames * 3 / 4 && spliced[1] > frames / 10);
    return 0;
}
