// Automatic navigation and Tab skip what they can. Through random edits, they must agree with a
// look at every selectable.
#include "check.h"
#include "controls/selectable.h"
#include "layout/query.h"
#include "layout/transform.h"
#include "navigation/navigation.h"
#include "random.h"
#include "ui.h"

enum {
    SEEDS = 12,
    NODES = 300,
    STEPS = 200
};

static uint64_t state;
static TnNodeId nodes[NODES];
static TnNode *listed[NODES];
static uint32_t listed_count, moves;

static uint32_t below(uint32_t limit) {
    return random_below(&state, limit);
}

// The first few get most of the children, and so have several chunks.
static TnNodeId any_parent(uint32_t count) {
    return nodes[below(4) ? below(count < 3 ? count : 3) : below(count)];
}

// On a coarse grid, so that there are ties.
static double any_place(void) {
    return below(40) ? ((double)below(21) - 10) * 50 : 4e6 + below(100);
}

static void edit(TnUI *ui, TnNodeId node) {
    static const TnComponentType types[] = {
        TN_COMPONENT_BUTTON,           TN_COMPONENT_BUTTON,      TN_COMPONENT_IMAGE,
        TN_COMPONENT_RECT_MASK_2D,     TN_COMPONENT_TRANSFORM3D, TN_COMPONENT_CANVAS,
        TN_COMPONENT_GRID_LAYOUT_GROUP};
    static const uint32_t switches[] = {TN_NODE_ACTIVE, TN_BUTTON_ENABLED, TN_BUTTON_INTERACTABLE,
                                        TN_CANVAS_ENABLED, TN_BUTTON_NAVIGATION_WRAP_AROUND};
    switch (below(10)) {
    case 0:
    case 1:
        (below(3) ? tn_add_component : tn_remove_component)(ui, node, types[below(7)]);
        break;
    case 2:
        tn_set_number(ui, node, switches[below(5)], below(3) != 0);
        break;
    case 3:
        tn_set_number(ui, node, below(2) ? TN_NODE_ROTATION : TN_TRANSFORM3D_ROTATION_Y,
                      below(8) * 45);
        break;
    case 4:
        tn_set_vector2(ui, node, below(2) ? TN_NODE_LOCAL_SCALE : TN_NODE_PIVOT,
                       (double)below(4) - 1, 1);
        break;
    case 5:
        tn_set_parent(ui, node, any_parent(NODES), below(100));
        break;
    case 6:
        tn_set_number(ui, node, TN_BUTTON_NAVIGATION_MODE,
                      below(3) + TN_NAVIGATION_MODE_HORIZONTAL);
        break;
    default:
        tn_set_vector2(ui, node, below(4) ? TN_NODE_ANCHORED_POSITION : TN_NODE_SIZE_DELTA,
                       any_place(), any_place());
    }
}

static void list_all(const TnNode *node) {
    TN_FOR_CHILDREN (child, node) {
        const TnCanvas *canvas = tn_component(child, TN_COMPONENT_CANVAS);
        if (child->authored.active && (!canvas || canvas->component.enabled)) {
            if (tn_is_reachable(child)) {
                listed[listed_count++] = child;
            }
            list_all(child);
        }
    }
}

static void point_on(const TnNode *node, double x, double y, double point[2]) {
    TnAffine world = tn_world_affine(node);
    point[TN_X] = node->size[TN_X] * (0.5 + x / 2 - node->authored.pivot[TN_X]);
    point[TN_Y] = node->size[TN_Y] * (0.5 + y / 2 - node->authored.pivot[TN_Y]);
    tn_affine_apply(&world, point, point);
}

// The nearest that lies across the whole way from `start` to the best, or else the best.
static TnNode *first_in_the_way(const TnNode *source, TnNode *best, const double start[2],
                                const double towards[2]) {
    int axis = fabs(towards[TN_Y]) > 0.5;
    double end[2], least = INFINITY;
    point_on(best, 0, 0, end);
    for (uint32_t index = 0; index < listed_count; index++) {
        TnRect rect = tn_node_screen_rect(listed[index]);
        const double low[2] = {rect.x, rect.y}, size[2] = {rect.width, rect.height};
        double distance = (low[axis] + size[axis] / 2 - start[axis]) * towards[axis];
        if (listed[index] != source && distance < least && distance - size[axis] / 2 > -0.01 &&
            distance + size[axis] / 2 < (end[axis] - start[axis]) * towards[axis] &&
            low[!axis] <= fmin(start[!axis], end[!axis]) &&
            low[!axis] + size[!axis] >= fmax(start[!axis], end[!axis])) {
            least = distance;
            best = listed[index];
        }
    }
    return best;
}

static TnNode *best_of_all(const TnNode *source, double angle, bool wraps) {
    double towards[2], start[2], center[2], scores[2] = {0};
    tn_direction(angle, towards);
    point_on(source, towards[TN_X], towards[TN_Y], start);
    for (const TnNode *each = source; !tn_is_root(each); each = each->parent) {
        angle += tn_node_rotation(each);
    }
    tn_direction(angle, towards);
    TnNode *best[2] = {0};
    for (uint32_t index = 0; index < listed_count; index++) {
        point_on(listed[index], 0, 0, center);
        double x = center[TN_X] - start[TN_X], y = center[TN_Y] - start[TN_Y];
        double along = x * towards[TN_X] + y * towards[TN_Y], squared = x * x + y * y;
        bool is_behind = along < 0;
        double score = is_behind ? -along * squared : along / squared;
        if (listed[index] != source && score > scores[is_behind]) {
            scores[is_behind] = score;
            best[is_behind] = listed[index];
        }
    }
    if (best[0] && towards[TN_X] * towards[TN_Y] == 0) {
        return first_in_the_way(source, best[0], start, towards);
    }
    return best[0] || !wraps ? best[0] : best[1];
}

static void check_moves(TnUI *ui, TnNode *source) {
    static const double angles[] = {180, 0, 90, 270};
    const TnSelectable *it = tn_selectable_of(source);
    for (TnDirection way = TN_LEFTWARDS; it && way <= TN_DOWNWARDS; way++) {
        bool is_its_axis = it->navigation_mode == (way < TN_UPWARDS ? TN_NAVIGATION_MODE_HORIZONTAL
                                                                    : TN_NAVIGATION_MODE_VERTICAL);
        if (is_its_axis || it->navigation_mode == TN_NAVIGATION_MODE_AUTOMATIC) {
            tn_ui_settle_for(ui, source);
            const TnNode *best =
                best_of_all(source, angles[way], is_its_axis && it->navigation_wrap_around);
            CHECK(tn_find_neighbour(&ui->controls, source, way) == best);
            moves += best != NULL;
        }
    }
}

static void check_tab(TnUI *ui, uint32_t from, bool backwards) {
    uint32_t to = backwards ? from - 1 : from + 1;
    tn_select(ui, tn_id_of(listed[from]));
    CHECK(tn_tab(&ui->controls, backwards) == (to < listed_count));
    CHECK(tn_same_node(tn_selected(ui), tn_id_of(to < listed_count ? listed[to] : NULL)));
}

static void run_seed(void) {
    TnUI *ui = tn_create(&(TnDesc){.display = {800, 600, .pixel_ratio = 1.5}});
    nodes[0] = tn_create_node(ui, TN_NO_NODE, "");
    for (uint32_t index = 1; index < NODES; index++) {
        nodes[index] = tn_create_node(ui, any_parent(index), "");
        // Neighbours in the tree lie near each other, or there would be little to skip.
        tn_set_vector2(ui, nodes[index], TN_NODE_ANCHORED_POSITION, below(4) * 50,
                       (index & ~3U) * 25);
        tn_add_component(ui, nodes[index], below(8) ? TN_COMPONENT_BUTTON : TN_COMPONENT_IMAGE);
    }
    for (int step = 0; step < STEPS; step++) {
        TnNodeId edited = below(10) ? nodes[1 + below(NODES - 1)] : nodes[1 + below(2)];
        edit(ui, edited);
        below(2) ? (void)tn_frame(ui, 0) : tn_force_update(ui);
        listed_count = 0;
        list_all(&ui->scene.stage);
        check_moves(ui, tn_scene_node(&ui->scene, edited));
        check_moves(ui, tn_scene_node(&ui->scene, nodes[below(NODES)]));
        if (listed_count) {
            check_tab(ui, below(listed_count), below(2));
        }
    }
    tn_destroy(ui);
}

int main(void) {
    for (uint32_t seed = 0; seed < seed_count(SEEDS); seed++) {
        state = seed;
        run_seed();
    }
    CHECK(moves > SEEDS * STEPS);
}
