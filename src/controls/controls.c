#include "controls/controls.h"

#include "controls/module.h"
#include "controls/recycler.h"
#include "controls/selectable.h"
#include "scene/dirty.h"
#include "scene/extras.h"

#define DECLARE(type, name) extern const TnControlClass name;
#define LIST(type, name) [type] = &(name),
#define BIT(type, name) | 1ULL << (type)

TN_CONTROL_CLASSES(DECLARE)

const TnControlClass *const tn_control_classes[TN_COMPONENT_COUNT] = {TN_CONTROL_CLASSES(LIST)};

static const uint64_t control_types = 0 TN_CONTROL_CLASSES(BIT);

static uint32_t class_events(const TnControlClass *control, const TnNode *node) {
    return control->events | (control->passing_events ? control->passing_events(node) : 0);
}

static uint32_t events_of(const TnNode *node) {
    uint32_t events = 0;
    for (uint64_t types = node->enabled & control_types; types; types &= types - 1) {
        events |= class_events(tn_control_classes[__builtin_ctzll(types)], node);
    }
    const TnSelectable *selectable = node->enabled & control_types ? tn_selectable_of(node) : NULL;
    return events | (selectable ? tn_selectable_events(selectable) : 0);
}

static void react(void *context, TnNode *node, const TnEvent *event) {
    TnControls *controls = context;
    uint64_t types = node->enabled & control_types;
    if (tn_selectable_of(node)) {
        tn_selectable_react(controls, node, event);
    }
    for (; types; types &= types - 1) {
        TnComponentType type = (TnComponentType)__builtin_ctzll(types);
        const TnControlClass *control = tn_control_classes[type];
        if (tn_part_as(controls, event->node, type) &&
            (class_events(control, node) & TN_EVENT_BIT(event->type))) {
            control->react(controls, node, event);
        }
    }
    tn_controls_reconcile(controls);
}

static bool takes_key(void *controls, TnNode *node, TnEventType type) {
    const TnSelectable *selectable = tn_selectable_of(node);
    const TnControlClass *control =
        selectable ? tn_control_classes[selectable->component.type] : NULL;
    return control && control->takes_key && control->takes_key(controls, node, type);
}

bool tn_controls_init(TnControls *controls, TnInput *input, TnRender *render) {
    *controls = (TnControls){input->scene, input->layout, render, input, .reconciled = 0};
    input->reactor = (TnReactor){controls, events_of, react, .takes_key = takes_key};
    return tn_modules_init(controls);
}

void tn_controls_free(TnControls *controls) {
    tn_update_lists_free(controls);
    tn_modules_free(controls);
}

static void release(TnControls *controls, TnNode *node, TnComponent *component) {
    const TnControlClass *control = tn_control_classes[component->type];
    if (tn_family(component) == TN_FAMILY_SELECTABLE) {
        tn_selectable_release(controls, node, (TnSelectable *)component);
    }
    if (control && control->release) {
        control->release(controls, node);
    }
}

static void reconcile_node(TnControls *controls, TnNode *node) {
    TnNodeId id = tn_id_of(node);
    controls->has_changed = true;
    TN_FOR_COMPONENTS (component, node) {
        if (!component->enabled) {
            release(controls, node, component);
        }
    }
    bool has_selectable = tn_selectable_of(node) != NULL;
    for (uint64_t types = node->enabled & control_types; types; types &= types - 1) {
        TnComponentType type = (TnComponentType)__builtin_ctzll(types);
        if (tn_control_classes[type]->reconcile && tn_part_as(controls, id, type)) {
            tn_control_classes[type]->reconcile(controls, node);
        }
    }
    if (has_selectable && tn_part(controls, id) && tn_selectable_of(node)) {
        tn_selectable_reconcile(controls, node);
    }
}

static void queue_children(TnNode *node) {
    TN_FOR_CHUNKS(chunk, node) {
        if (chunk->contains & TN_CONTAINS_CONTROL) {
            TN_FOR_CHUNK(child, chunk) {
                tn_mark(child, TN_DIRTY_CONTROLS);
            }
        }
    }
}

// A listener that edits a control comes back in here, and goes on with the same queue.
void tn_controls_reconcile(TnControls *controls) {
    TnScene *scene = controls->scene;
    while (controls->reconciled < scene->stale_controls.count) {
        TnNode *node = tn_part(controls, scene->stale_controls.items[controls->reconciled++]);
        if (!node) {
            continue;
        }
        if (node->dirty & TN_DIRTY_CONTROLS) {
            queue_children(node);
        }
        node->dirty &= ~(TN_DIRTY_CONTROL | TN_DIRTY_CONTROLS);
        reconcile_node(controls, node);
    }
    controls->reconciled = scene->stale_controls.count = 0;
    TN_FOR_MODULES (module, controls, reconciled) {
        module->reconciled(controls);
    }
}

TnError tn_controls_read(TnControls *controls, TnNode *node, TnPropertyKey key, double *values) {
    TnError error = tn_property_get_numbers(node, key, values);
    if (!error && tn_property_is_request(key)) {
        tn_control_classes[tn_key_info(key)->component]->read(controls, node, (TnProperty)key,
                                                              values);
    }
    return error;
}

static void release_subtree(TnControls *controls, TnNode *node) {
    if (!(node->contains & TN_CONTAINS_CONTROL)) {
        return;
    }
    TN_FOR_COMPONENTS (component, node) {
        release(controls, node, component);
    }
    TN_FOR_CHILDREN (child, node) {
        release_subtree(controls, child);
    }
}

void tn_controls_destroy_node(TnControls *controls, TnNode *node) {
    if (node) {
        TN_FOR_MODULES (module, controls, remove_subtree) {
            module->remove_subtree(controls, node);
        }
        release_subtree(controls, node);
        tn_render_hide(controls->render, node);
        tn_scene_destroy(controls->scene, node);
    }
}

TnError tn_controls_remove_component(TnControls *controls, TnNode *node, TnComponentType type) {
    TnComponent *component = tn_component(node, type);
    if (component) {
        release(controls, node, component);
    }
    return tn_component_remove(node, type);
}

void tn_restart_control(TnControls *controls, TnNode *node, TnComponentType type) {
    if (tn_has(node, type)) {
        tn_control_classes[type]->release(controls, node);
        tn_mark(node, TN_DIRTY_CONTROL);
    }
}

void tn_notify_value(TnControls *controls, TnNode *node, TnPropertyKey key, double value) {
    if (!tn_is_rebinding(controls, node)) {
        tn_note_change(controls, node, key);
        tn_send(controls->input, tn_id_of(node), TN_EVENT_VALUE_CHANGED,
                &(TnEvent){.value = {value}});
    }
}

void tn_drive_part(TnControls *controls, TnNodeId *driven, TnNode *node, const TnAnchoring *drive,
                   const void *driver) {
    TnNode *old = tn_part(controls, *driven);
    if (old && old != node) {
        tn_drive(old, &TN_UNDRIVEN, NULL);
    }
    *driven = tn_id_of(node);
    if (node) {
        tn_drive(node, drive, driver);
    }
}
