#include "accessibility/semantics.h"

#include "accessibility/semantic_names.h"
#include "accessibility/semantic_records.h"
#include "accessibility/semantic_roles.h"
#include "base/simd.h"
#include "controls/selectable.h"
#include "fields/field_editing.h"
#include "layout/query.h"
#include "layout/transform.h"
#include "navigation/focus_scope.h"
#include "navigation/navigation.h"

typedef struct Walk {
    TnControls *controls;
    TnSemantics *out;
    const TnNode *selected;
    const TnNode *modal; // an open scope with a backdrop, or NULL
    TnBox backdrop;
    int64_t modal_order;
    bool has_met_modal;
} Walk;

// What a node inherits.
typedef struct Context {
    int32_t container;
    int64_t order; // of its canvas
    TnBox clip;
    bool is_masked;
    bool is_spoken_for; // its text is part of a name
    bool is_faded_out, leads_to_selection;
} Context;

static TnBox box_on_screen(const TnNode *node) {
    TnRect rect = tn_node_screen_rect(node);
    return (TnBox){(float)rect.x, (float)rect.y, (float)(rect.x + rect.width),
                   (float)(rect.y + rect.height)};
}

// Content that is scrolling is kept ready some way outside its mask, and so counts as shown.
static bool is_clipped(const Walk *walk, const Context *context, const TnNode *node) {
    TnBox box = box_on_screen(node);
    if (tn_is_unmaskable(node)) {
        return false;
    }
    if (node->graphic && (node->traits & TN_OVERFLOWS)) {
        TnAffine world = tn_world_affine(node);
        TnBox ink = tn_graphic_bounds(walk->controls->layout->graphics, node);
        box = tn_box_union(box, tn_affine_box(&world, ink));
    }
    return !tn_box_overlaps(box, context->clip);
}

static bool is_behind_modal(const Walk *walk, const Context *context, const TnNode *node) {
    if (!walk->modal || context->order > walk->modal_order ||
        (context->order == walk->modal_order && walk->has_met_modal) ||
        tn_is_inside(walk->modal, node)) {
        return false;
    }
    TnBox box = box_on_screen(node);
    float x = (box[TN_LEFT] + box[TN_RIGHT]) / 2, y = (box[TN_BOTTOM] + box[TN_TOP]) / 2;
    return tn_box_contains(walk->backdrop, (TnBox){x, y, x, y});
}

static bool is_out_of_sight(const Walk *walk, const Context *context, const TnNode *node) {
    return node != walk->selected && (is_behind_modal(walk, context, node) ||
                                      (context->is_masked && is_clipped(walk, context, node)));
}

// A pointer is aimed at the middle of an element, which must be a part that shows.
static void clip_record(const Walk *walk, TnSemantic *it, TnBox clip) {
    TnBox box = box_on_screen(it->node);
    if (it->role == TN_ROLE_FIELD || tn_is_unmaskable(it->node) || !tn_box_overlaps(box, clip)) {
        return;
    }
    box = tn_box_intersection(box, clip);
    tn_place_record(walk->controls, it,
                    (TnRect){box[TN_LEFT], box[TN_BOTTOM], box[TN_RIGHT] - box[TN_LEFT],
                             box[TN_TOP] - box[TN_BOTTOM]});
}

// Inlined, its locals would be on the stack at every level of the hierarchy.
TN_NOINLINE static void add_node(const Walk *walk, Context *context, TnNode *node) {
    const TnAccessibility *notes = tn_accessibility_of(node);
    uint32_t container = tn_container_role(node), role = tn_own_role(node, context->is_spoken_for);
    TnSemanticWriter writer = {walk->controls, walk->out, context->container};
    bool is_in_listbox =
        context->container >= 0 && walk->out->all.items[context->container].role == TN_ROLE_LISTBOX;
    if (is_in_listbox && role != TN_ROLE_OPTION) {
        return;
    }
    if (container && !is_behind_modal(walk, context, node)) {
        tn_write_container(&writer, node, container, node == walk->modal);
        writer.container = context->container = (int32_t)walk->out->all.count - 1;
        role = role == TN_ACCESSIBLE_ROLE_IMAGE || tn_has(node, TN_COMPONENT_SELECTABLE) ? 0 : role;
    }
    if (role && !is_out_of_sight(walk, context, node)) {
        const uint32_t index = walk->out->all.count;
        tn_write_own(&writer, node, role, container ? NULL : notes);
        if (context->is_masked && index < walk->out->all.count) {
            clip_record(walk, &walk->out->all.items[index], context->clip);
        }
    }
    if (tn_own_text(node) && tn_own_text(node)->support_rich_text &&
        !is_out_of_sight(walk, context, node)) {
        tn_write_links(&writer, node);
    }
    context->is_spoken_for |= role && role != TN_ROLE_TEXT && role != TN_ACCESSIBLE_ROLE_GROUP;
}

static void visit_children(Walk *walk, const Context *context, const TnNode *node);

static void visit(Walk *walk, Context context, TnNode *node) {
    const TnCanvasGroup *group = tn_enabled(node, TN_COMPONENT_CANVAS_GROUP);
    if (tn_accessibility_of(node)->hidden || tn_plays_exit(node)) {
        return;
    }
    if (group) {
        context.is_faded_out =
            group->alpha == 0 || (context.is_faded_out && !group->ignore_parent_groups);
    }
    if (tn_sorts_alone(node)) {
        context.is_spoken_for = context.is_masked = false;
        context.order = tn_canvas_order(tn_component(node, TN_COMPONENT_CANVAS));
    }
    walk->has_met_modal |= node == walk->modal;
    if (!context.is_faded_out || context.leads_to_selection) {
        add_node(walk, &context, node);
    }
    if (tn_has(node, TN_COMPONENT_RECT_MASK_2D) || tn_is_stencil_mask(node)) {
        TnBox box = box_on_screen(node);
        context.clip = context.is_masked ? tn_box_intersection(context.clip, box) : box;
        context.is_masked = true;
    }
    visit_children(walk, &context, node);
}

static void visit_children(Walk *walk, const Context *context, const TnNode *node) {
    const TnNode *on_path = context->leads_to_selection ? walk->selected : NULL;
    while (on_path && on_path->parent != node) {
        on_path = on_path->parent;
    }
    Context inner = *context;
    TN_FOR_CHUNKS(chunk, node) {
        if (node->parent && !(chunk->traits & TN_SHOWN) && !(on_path && on_path->chunk == chunk)) {
            continue;
        }
        TN_FOR_CHUNK(child, chunk) {
            // A live region must be there while it is empty, for its first words to be read.
            bool waits =
                (child->traits & TN_ACTIVE) && !child->chunks && tn_accessibility_of(child)->live;
            inner.leads_to_selection = child == on_path;
            if (((child->traits & TN_SHOWN) && (child->traits & TN_ACTIVE)) || waits ||
                child == on_path) {
                visit(walk, inner, child);
            }
        }
    }
}

void tn_describe_scene(TnControls *controls, bool only_edited, TnSemantics *semantics) {
    const TnNode *selected = tn_part(controls, controls->input->selected),
                 *scope = tn_open_scope(controls);
    TnNode *edited = TN_HAS_EDITING ? tn_part(controls, tn_editing_of(controls)->edited) : NULL;
    Walk walk = {controls, semantics,
                 selected && tn_is_active_in_hierarchy(selected) ? selected : NULL, .modal = NULL};
    const Context top = {.container = -1, .leads_to_selection = true};
    semantics->all.count = 0;
    if (!tn_string_assign(&semantics->words, "", 0)) {
        return;
    }
    tn_layout_settle(controls->layout, controls->scene);
    if (scope && scope->graphic && scope->graphic->raycast_target &&
        !(scope->traits & TN_INTERNAL)) {
        walk.modal = scope;
        walk.backdrop = box_on_screen(scope);
        while (!tn_sorts_alone(scope) && !tn_is_root(scope)) {
            scope = scope->parent;
        }
        walk.modal_order = tn_canvas_order(tn_component(scope, TN_COMPONENT_CANVAS));
    }
    if (!only_edited) {
        visit_children(&walk, &top, &controls->scene->stage);
    }
    for (uint32_t index = 0; index < semantics->all.count; index++) {
        const TnSemantic *each = &semantics->all.items[index];
        edited = each->node == edited && each->role == TN_ROLE_FIELD ? NULL : edited;
    }
    if (edited) { // even a hidden field needs an element to be typed in
        tn_write_own(&(TnSemanticWriter){controls, semantics, -1}, edited, TN_ROLE_FIELD,
                     tn_accessibility_of(edited));
    }
}

void tn_activate(TnControls *controls, TnNode *node) {
    TnInput *input = controls->input;
    TnNodeId id = tn_id_of(node);
    const TnSelectable *selectable = tn_selectable_of(node);
    TnRect rect = tn_node_screen_rect(node);
    const double x = rect.x + rect.width / 2, y = rect.y + rect.height / 2;
    TnEventType type = tn_handles(input, node, TN_EVENT_BIT(TN_EVENT_POINTER_CLICK))
                           ? TN_EVENT_POINTER_CLICK
                           : TN_EVENT_SUBMIT;
    if (!tn_is_active_in_hierarchy(node) || tn_is_exiting(node) ||
        (selectable && !tn_is_interactable(node))) {
        return;
    }
    if (tn_is_reachable(node)) {
        tn_focus(controls, id);
    }
    tn_send(input, id, type,
            &(TnEvent){.hit = id, .pointer = {x, y, .id = -1}, .press = {x, y}, .index = 1});
}

// It is a control only so that a change of it counts as news.
const TnControlClass tn_accessibility_class = {0};
