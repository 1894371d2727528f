// A recycled list in a view that zooms takes random edits and gestures, from inside its listeners
// too. At rest, each row must show the item that the program has at its index.
#include "check.h"
#include "random.h"
#include "tenter.h"

#include <math.h>
#include <string.h>

enum {
    SEEDS = 30,
    STEPS = 500,
    MOST_ITEMS = 400
};

static uint64_t state;
static TnNodeId view, list;
static int32_t items[MOST_ITEMS], count, made, mischief;
static uint32_t heard;

static int32_t below(int32_t limit) {
    return (int32_t)random_below(&state, (uint32_t)limit);
}

static void insert(int32_t index, int32_t item) {
    memmove(items + index + 1, items + index, (size_t)(count++ - index) * sizeof *items);
    items[index] = item;
}

static int32_t take(int32_t index) {
    int32_t item = items[index];
    memmove(items + index, items + index + 1, (size_t)(--count - index) * sizeof *items);
    return item;
}

static void act(TnUI *ui) {
    TnPointerInput at = {below(300) + 250, below(300) + 150, .id = below(3), .is_touch = true};
    int32_t index = below(count + 1), other = below(count + 1), kind = below(12);
    bool are_items = index < count && other < count;
    if (kind == 0 && count < MOST_ITEMS) {
        insert(index, made++);
        CHECK(!tn_insert_items(ui, list, index, 1));
    } else if (kind == 1 && are_items) {
        take(index);
        CHECK(!tn_remove_items(ui, list, index, 1));
    } else if (kind == 2 && are_items) {
        insert(other, take(index));
        CHECK(!tn_move_item(ui, list, index, other));
    } else if (kind == 3) {
        CHECK((tn_scroll_to_item(ui, list, index, NAN) == TN_OK) == (index < count));
    } else if (kind == 4) {
        below(2) ? tn_navigate(ui, below(4)) : tn_scroll_key(ui, below(4));
    } else if (kind == 5) {
        below(2) ? (void)tn_pinch(ui, 0.5 + below(3) * 0.5, &at) : (void)tn_refresh_items(ui, list);
    } else {
        tn_pointer(ui, below(8) ? below(3) : TN_POINTER_CANCEL, &at);
    }
}

static void on_event(TnUI *ui, const TnEvent *event, void *user) {
    (void)user;
    heard |= 1U << event->type;
    if (event->type == TN_EVENT_BIND_ITEM) {
        CHECK(event->index == tn_item_index(ui, event->subject) && event->index < count);
        tn_set_number(ui, event->subject, TN_IMAGE_PIXELS_PER_UNIT_MULTIPLIER,
                      items[event->index] + 1);
        tn_set_vector2(ui, event->subject, TN_NODE_SIZE_DELTA, 0, 20 + items[event->index] % 50);
    }
    if (mischief > 0 && !below(4)) {
        mischief--;
        act(ui);
    }
}

static void build(TnUI *ui) {
    view = tn_create_node(ui, tn_create_node(ui, TN_NO_NODE, ""), "View");
    list = tn_create_node(ui, view, "Content");
    TnNodeId row = tn_create_node(ui, view, "Row");
    tn_set_vector2(ui, view, TN_NODE_SIZE_DELTA, 300, 300);
    tn_set_vector2(ui, list, TN_NODE_SIZE_DELTA, 300, 0);
    tn_add_component(ui, view, TN_COMPONENT_SCROLL_RECT);
    tn_set_reference(ui, view, TN_SCROLL_RECT_CONTENT, list);
    tn_set_vector2(ui, view, TN_SCROLL_RECT_ZOOM_RANGE, 0.5, 2);
    tn_set_number(ui, row, TN_NODE_ACTIVE, false);
    tn_add_component(ui, row, TN_COMPONENT_IMAGE);
    tn_add_component(ui, row, TN_COMPONENT_TOGGLE);
    tn_add_component(ui, row, TN_COMPONENT_GESTURES);
    tn_set_number(ui, row, TN_GESTURES_HOLD_TO_DRAG, TN_HOLD_TO_DRAG_TOUCH);
    tn_set_number(ui, row, TN_GESTURES_HOLD_DURATION, 0.05);
    tn_add_component(ui, list, TN_COMPONENT_RECYCLED_LIST);
    tn_set_reference(ui, list, TN_RECYCLED_LIST_TEMPLATE, row);
    tn_set_number(ui, list, TN_RECYCLED_LIST_COLUMNS, 1 + below(2));
    tn_set_number(ui, list, TN_RECYCLED_LIST_STICK_TO_BOTTOM, below(2));
    for (TnEventType type = 0; type <= TN_EVENT_PINCH; type++) {
        tn_listen(ui, row, type, type != TN_EVENT_PINCH);
        tn_listen(ui, view, type, true);
    }
    tn_listen(ui, list, TN_EVENT_BIND_ITEM, true);
    tn_set_event_callback(ui, on_event, NULL);
    for (count = 0; count < 100;) {
        insert(0, made++);
    }
    tn_set_number(ui, list, TN_RECYCLED_LIST_COUNT, count);
}

static void check_rows(TnUI *ui) {
    int32_t last = -1;
    for (TnNodeId row = tn_first_child(ui, list); row.generation; row = tn_next_sibling(ui, row)) {
        double shown, is_active;
        tn_get_numbers(ui, row, TN_NODE_ACTIVE, &is_active);
        tn_get_numbers(ui, row, TN_IMAGE_PIXELS_PER_UNIT_MULTIPLIER, &shown);
        int32_t index = tn_item_index(ui, row);
        CHECK(is_active == (index >= 0));
        CHECK(index < 0 || (index > last && shown == items[index] + 1));
        last = index < 0 ? last : index;
    }
    CHECK(last >= 0 || !count);
}

int main(void) {
    for (uint32_t seed = 0; seed < seed_count(SEEDS); seed++) {
        state = seed;
        TnUI *ui = tn_create(&(TnDesc){.display = {.width = 800, .height = 600}});
        build(ui);
        for (int step = 0; step < STEPS; step++) {
            mischief = below(4);
            act(ui);
            CHECK(!tn_frame(ui, 1.0 / 60));
            mischief = 0;
            CHECK(!tn_frame(ui, 1.0 / 60));
            check_rows(ui);
        }
        CHECK(tn_insert_items(ui, view, 0, 1) == TN_ERROR_NO_COMPONENT);
        CHECK(tn_remove_items(ui, list, count, 1) == TN_ERROR_OUT_OF_RANGE);
        tn_destroy(ui);
    }
    const uint32_t wanted = 1U << TN_EVENT_PINCH | 1U << TN_EVENT_LONG_PRESS |
                            1U << TN_EVENT_END_REACHED | 1U << TN_EVENT_DROP;
    CHECK((heard & wanted) == wanted);
}
