// The functions that a program has defined for the custom components, by name.
#pragma once

#include "base/array.h"
#include "scene/node.h"
#include "tenter.h"

typedef struct TnDefinition {
    TnString name;
    TnComponentType type;
    TnMeshCallback *mesh;
    TnLayoutCallback *layout;
    void *user;
} TnDefinition;

typedef struct TnCustoms {
    TN_ARRAY(TnDefinition) definitions;
    TN_ARRAY(TnLayoutMember) members; // scratch
    TnNodeId undefined;               // the latest node to name what is not defined
    TnRaycastFilter *filter;
    void *filter_user;
    bool is_running; // a function of the program's has been called in the middle of a walk
} TnCustoms;

struct TnScene;

// The name is copied. Every node that has a custom component is marked.
TnError tn_customs_define(struct TnScene *scene, TnDefinition definition);
void tn_customs_free(TnCustoms *customs);

// Finds a component's definition, and fills in what to call it with. NULL, and noted, if it has
// none.
const TnDefinition *tn_customs_find(const TnNode *node, TnComponentType type, const TnString *name,
                                    const double *parameters, const TnString *data,
                                    TnCustom *custom);

#define TN_FIND_CUSTOM(node, type, it, custom)                                                     \
    tn_customs_find(node, type, &(it)->name, (it)->parameters, &(it)->data, custom)

// Marks what the node's custom components make.
void tn_customs_mark(TnNode *node);
