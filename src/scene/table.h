// The property table as C sees it. The rows are generated from properties/.
#pragma once

#include "build.h"
#include "component_structs.h"
#include "tenter_ids.h"

typedef enum TnStorage {
    TN_STORAGE_BYTE,
    TN_STORAGE_INTEGER,
    TN_STORAGE_NUMBER,
    TN_STORAGE_STRING,
    TN_STORAGE_NODE,
    TN_STORAGE_SPRITE,
    TN_STORAGE_FONT,
    TN_STORAGE_SHARED, // any other TnAsset
} TnStorage;

typedef enum TnFamily {
    TN_FAMILY_NONE,
    TN_FAMILY_GRAPHIC,
    TN_FAMILY_GROUP,
    TN_FAMILY_SELECTABLE,
    TN_FAMILY_EFFECT,
} TnFamily;

// A value outside min..max is refused. One inside it is then clamped to low..high.
typedef struct TnBounds {
    double min, max, low, high;
} TnBounds;

typedef struct TnPropertyInfo {
    uint32_t dirties;
    uint16_t offset;
    uint8_t component;
    uint8_t storage;
    uint8_t count;
    uint8_t bounds; // an index into tn_property_bounds
} TnPropertyInfo;

typedef struct TnComponentInfo {
    const void *defaults;
    uint32_t dirties;
    uint16_t size;
    uint16_t first_property;
    uint8_t property_count;
    uint8_t family;
} TnComponentInfo;

extern const TnBounds tn_property_bounds[];
extern const TnPropertyInfo tn_property_table[];
extern const TnComponentInfo tn_component_table[];

// Apart from the rows, so that the npm build, which words its errors in JavaScript, leaves them
// out.
extern const char *const tn_property_names[];
extern const char *const tn_component_names[];
extern const char *const tn_error_messages[];
