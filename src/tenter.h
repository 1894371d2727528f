// Tenter: a UI runtime with the model of uGUI. This is its C interface; docs/c.md explains it.
//
// Positions on the display are device pixels from its bottom-left corner. A call that fails changes
// nothing, and tn_error_message then names the place and the cause.
//
// Check what tn_create gives: only tn_destroy, tn_error_message and tn_gl_create take a NULL UI.
// Any other NULL that has no stated meaning is TN_ERROR_WRONG_TYPE, and so is a sprite, font or
// timeline of another UI. A node's id is only a number, so that of another UI is not detected.
#pragma once

#include "base/node_id.h"
#include "tenter_ids.h"

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TnUI TnUI;
typedef struct TnTexture TnTexture;
typedef struct TnSprite TnSprite;
typedef struct TnFont TnFont;
typedef struct TnMaterial TnMaterial;
typedef struct TnGl TnGl;

typedef struct TnRect {
    double x, y, width, height;
} TnRect;

typedef struct TnDisplay {
    double width, height;
    double pixel_ratio;    // device pixels per CSS pixel; 0 means 1
    double dpi;            // 0 means unknown
    double safe_insets[4]; // left, bottom, right, top
} TnDisplay;

typedef struct TnDesc {
    TnDisplay display;
    uint32_t max_texture_size; // of the device; 0 means 4096
    // Rebuilds everything each frame, culls nothing and draws one graphic at a time. It is slow,
    // and gives the pixels that the ordinary mode must equal.
    bool reference_mode;
} TnDesc;

typedef struct TnStats {
    // The present picture.
    uint32_t nodes, graphics, quads, draw_calls, atlas_pages;
    // The work of the latest frame, with that of any forced update since the one before.
    uint32_t layout_passes, groups_arranged, meshes_built, upload_bytes;
} TnStats;

typedef enum TnHook {
    TN_HOOK_PRE_WILL_RENDER, // before the scaler
    TN_HOOK_WILL_RENDER,     // after the scaler, before layout
    TN_HOOK_COUNT,
} TnHook;

typedef void TnHookCallback(TnUI *ui, double dt, void *user);

// NULL when memory runs out or the display is not valid.
TnUI *tn_create(const TnDesc *desc);
// Inside a hook or callback, it takes effect as the outermost call returns. Destroy the UI's TnGl
// first.
void tn_destroy(TnUI *ui);
TnError tn_resize(TnUI *ui, const TnDisplay *display);
void tn_set_hook(TnUI *ui, TnHook hook, TnHookCallback *callback, void *user);
// Brings the draw list up to date. If it reports a graphic, the others are still drawn.
TnError tn_frame(TnUI *ui, double dt);
// Whether another frame would differ from the last, with no further edit or input. While it is
// false, a program that only shows the UI may stop its frames.
bool tn_is_animating(const TnUI *ui);
// Settles the scaler and layout now.
void tn_force_update(TnUI *ui);
TnStats tn_stats(const TnUI *ui);
// Describes the latest error. The text is valid until the next one.
const char *tn_error_message(const TnUI *ui);
// Its code, for a call that gives only NULL, false or TN_NO_NODE.
TnError tn_last_error(const TnUI *ui);

// Controls react, and tell their listeners, as each call that edits the scene returns. Between
// these two they wait, so the order of the calls does not matter: a slider's value may come before
// its range. Pairs nest. Input or a frame in between makes the controls react early.
void tn_begin_edit(TnUI *ui);
void tn_end_edit(TnUI *ui);

// Draws a UI into the current WebGL2 context, which is the UI's alone and needs a stencil buffer.
// When the context is lost, destroy this; make another when it is restored. NULL when memory runs
// out.
TnGl *tn_gl_create(TnUI *ui);
// The same for a context that the program draws in too. Each draw sets all the state that it needs,
// and with `restores_state` leaves it as it was. It never touches the program's stencil buffer.
TnGl *tn_gl_create_shared(TnUI *ui, bool restores_state);
void tn_gl_destroy(TnGl *gl, bool context_is_lost);
// Call it straight after tn_frame. In its own context it clears the canvas and draws, but makes no
// GL call if the picture has not changed. In a shared one it draws over what is there. A material
// that fails is reported once, and its graphics are drawn without it.
TnError tn_gl_draw(TnGl *gl);
// Says that a context of the UI's own has preserveDrawingBuffer. Only what changed is then painted.
void tn_gl_set_preserved(TnGl *gl, bool is_preserved);
// Makes the next draw paint everything, for a canvas that has lost its picture.
void tn_repaint(TnUI *ui);

// Where a shared context draws. All zeros, or NULL, is the canvas.
typedef enum TnCanvases {
    TN_CANVASES_ALL,
    TN_CANVASES_IN_3D, // "3d": camera and world canvases, tested against the target's depth
    TN_CANVASES_OVERLAY,
} TnCanvases;

typedef struct TnTarget {
    uint32_t framebuffer;
    uint32_t texture;       // instead of a framebuffer; it is cleared first
    bool is_linear;         // it takes linear light, as a float or sRGB8_ALPHA8 attachment does
    TnCanvases canvases;    // one tn_frame can be drawn in two parts, on two targets
    bool is_display_p3;     // colours are converted to that gamut
    uint32_t width, height; // if not the display's, which is then stretched to fit
} TnTarget;

void tn_gl_set_target(TnGl *gl, const TnTarget *target);

// Matrices are 16 numbers, column by column.
typedef struct TnCamera {
    double view[16]; // from the world to the camera's own space
    double projection[16];
    bool reversed_depth; // nearer things have the greater depth
} TnCamera;

// Camera and world canvases are drawn and hit through it. NULL takes it away.
TnError tn_set_camera(TnUI *ui, const TnCamera *camera);
// Carries a world-space root, as a parent object would. NULL stands for the identity.
TnError tn_set_world_matrix(TnUI *ui, TnNodeId root, const double matrix[16]);

// From the camera, in the world's units. The direction has a length of 1.
typedef struct TnRay {
    double origin[3], direction[3], distance;
} TnRay;

// Says whether something of the program's lies on the ray before it reaches the node.
typedef bool TnRayBlocker(TnUI *ui, const TnRay *ray, TnNodeId node, void *user);

void tn_set_ray_blocker(TnUI *ui, TnRayBlocker *blocker, void *user);

#define TN_LAST UINT32_MAX

// With TN_NO_NODE as the parent, the node is a root and has a canvas. TN_NO_NODE on failure.
TnNodeId tn_create_node(TnUI *ui, TnNodeId parent, const char *name);
// The same with no name, at `index` among its siblings or at TN_LAST.
TnNodeId tn_insert_node(TnUI *ui, TnNodeId parent, uint32_t index);
// Copies a subtree, with its authored values and what it listens to. A reference to a node of the
// subtree leads to that node's copy.
TnNodeId tn_clone_node(TnUI *ui, TnNodeId source, TnNodeId parent, uint32_t index);
TnError tn_destroy_node(TnUI *ui, TnNodeId node);
// Keeps the node's own values. `index` is its place among its new siblings, or TN_LAST.
TnError tn_set_parent(TnUI *ui, TnNodeId node, TnNodeId parent, uint32_t index);
bool tn_is_alive(const TnUI *ui, TnNodeId node);
TnNodeId tn_parent(TnUI *ui, TnNodeId node);
TnNodeId tn_first_child(TnUI *ui, TnNodeId node);
TnNodeId tn_next_sibling(TnUI *ui, TnNodeId node);
// The other roots are its siblings. The focus ring is one of them while it shows.
TnNodeId tn_first_root(TnUI *ui);
TnNodeId tn_root(TnUI *ui, TnNodeId node);
uint32_t tn_get_sibling_index(TnUI *ui, TnNodeId node);
uint32_t tn_node_count(const TnUI *ui);
// Whether the node and all of its ancestors are active.
bool tn_is_active(TnUI *ui, TnNodeId node);

// Follows a path such as "Menu/Play", "../Bar" or "**/Quantity".
TnNodeId tn_find(TnUI *ui, TnNodeId from, const char *path);
// Here and below, a `sized` call takes a string that needs no terminator, and may hold zeros.
TnNodeId tn_find_sized(TnUI *ui, TnNodeId from, const char *path, uint32_t length);
// Writes the names from the root down, as errors give them. Like snprintf, it writes no more than
// `size` bytes, the terminator included, and gives the whole length.
uint32_t tn_path(TnUI *ui, TnNodeId node, char *buffer, uint32_t size);

// An internal node is one that a control made, such as a list's row. Clones leave it out.
bool tn_is_internal(TnUI *ui, TnNodeId node);
TnError tn_make_internal(TnUI *ui, TnNodeId node);

// An effect is appended to the node's list. Removing one removes all of its type.
TnError tn_add_component(TnUI *ui, TnNodeId node, TnComponentType type);
TnError tn_remove_component(TnUI *ui, TnNodeId node, TnComponentType type);
bool tn_has_component(TnUI *ui, TnNodeId node, TnComponentType type);
// Of all its components, or of its effects alone, in the order added. Past the last, they give
// TN_COMPONENT_NODE.
TnComponentType tn_component_type(TnUI *ui, TnNodeId node, uint32_t index);
TnComponentType tn_effect_type(TnUI *ui, TnNodeId node, uint32_t index);

// A property of the effect at an index in the node's list. The first effect needs no macro.
#define TN_OF_EFFECT(index, property) ((uint32_t)(index) << 16 | (property))

// For numbers, integers, booleans and enums.
TnError tn_set_number(TnUI *ui, TnNodeId node, uint32_t property, double value);
TnError tn_set_vector2(TnUI *ui, TnNodeId node, uint32_t property, double x, double y);
// Also for colours, corner radii and padding (left, bottom, right, top).
TnError tn_set_vector4(TnUI *ui, TnNodeId node, uint32_t property, double x, double y, double z,
                       double w);
// For any of the above. It reads as many values as the property holds.
TnError tn_set_numbers(TnUI *ui, TnNodeId node, uint32_t property, const double values[4]);
// In these four, NULL clears the property.
TnError tn_set_string(TnUI *ui, TnNodeId node, uint32_t property, const char *utf8);
TnError tn_set_sized_string(TnUI *ui, TnNodeId node, uint32_t property, const char *utf8,
                            uint32_t length);
TnError tn_set_sprite(TnUI *ui, TnNodeId node, uint32_t property, TnSprite *sprite);
TnError tn_set_font(TnUI *ui, TnNodeId node, uint32_t property, TnFont *font);
// A reference to another node. TN_NO_NODE clears it.
TnError tn_set_reference(TnUI *ui, TnNodeId node, uint32_t property, TnNodeId other);
TnError tn_set_strings(TnUI *ui, TnNodeId node, uint32_t property, const char *const *utf8,
                       uint32_t count);
// The quickest way to move a node.
TnError tn_set_anchored_position(TnUI *ui, TnNodeId node, double x, double y);

// These give the values that were set, or that an animation is showing, and not what layout makes
// of them. `values` receives as many numbers as the property holds.
TnError tn_get_numbers(TnUI *ui, TnNodeId node, uint32_t property, double *values);
// Valid until the property changes. NULL on failure.
const char *tn_get_string(TnUI *ui, TnNodeId node, uint32_t property);
// One of those that tn_set_strings set. NULL past the last, which is no failure.
const char *tn_get_string_at(TnUI *ui, TnNodeId node, uint32_t property, uint32_t index);
// These two give no reference: the node's own lasts until the property changes.
TnSprite *tn_get_sprite(TnUI *ui, TnNodeId node, uint32_t property);
TnFont *tn_get_font(TnUI *ui, TnNodeId node, uint32_t property);
TnNodeId tn_get_reference(TnUI *ui, TnNodeId node, uint32_t property);
// Whether a scene file would leave the property out. False on failure.
bool tn_is_default(TnUI *ui, TnNodeId node, uint32_t property);

typedef enum TnPointerAction {
    TN_POINTER_MOVE,
    TN_POINTER_DOWN,
    TN_POINTER_UP,
    TN_POINTER_CANCEL, // ends its presses with no click and no drop
    TN_POINTER_LEAVE,
} TnPointerAction;

typedef enum TnDirection {
    TN_LEFTWARDS,  // "left"
    TN_RIGHTWARDS, // "right"
    TN_UPWARDS,    // "up"
    TN_DOWNWARDS,  // "down"
} TnDirection;

typedef struct TnPointerInput {
    double x, y;
    double time; // in seconds, for counting clicks
    int32_t id;
    int32_t button; // as in the DOM: 0 left, 1 middle, 2 right
    bool is_touch;  // it hovers only while it is down
} TnPointerInput;

typedef struct TnEvent {
    TnEventType type;
    TnNodeId node;    // that receives it
    TnNodeId hit;     // under the pointer
    TnNodeId subject; // the dragged node, or the item to bind
    TnPointerInput pointer;
    double delta[2]; // pixels that the pointer moved, or that a real wheel asks for
    double press[2]; // where the press began
    double value[2]; // a control's value, or the wheel's notches
    double rotation; // of a pinch since it began, in degrees counter-clockwise
    // The click count, a move's TnDirection, or the item to bind. In a select event, it is 1 if a
    // closing focus scope has given the selection back.
    int32_t index;
    bool is_cancelled;
    bool is_in_pages; // the wheel's `delta` counts views, not pixels
} TnEvent;

// It may change or destroy anything, the UI included.
typedef void TnEventCallback(TnUI *ui, const TnEvent *event, void *user);

void tn_set_event_callback(TnUI *ui, TnEventCallback *callback, void *user);
// Makes the node a handler of the event, or no longer one.
TnError tn_listen(TnUI *ui, TnNodeId node, TnEventType event, bool listens);
// The callback also gets these events from nodes that do not listen, and that makes none a handler.
// `event_bits` has `1 << type` for each.
void tn_overhear(TnUI *ui, uint32_t event_bits);

// Each gives whether the UI used the input. Positive notches scroll towards the top and the left.
bool tn_pointer(TnUI *ui, TnPointerAction action, const TnPointerInput *pointer);
bool tn_wheel(TnUI *ui, double notches_x, double notches_y, const TnPointerInput *pointer);
bool tn_navigate(TnUI *ui, TnDirection direction);
bool tn_submit(TnUI *ui);
bool tn_cancel(TnUI *ui);
// Types over the selection of the inputField that is being edited. "\b" is a backspace.
bool tn_type(TnUI *ui, const char *utf8);
bool tn_type_sized(TnUI *ui, const char *utf8, uint32_t length);

// The topmost node hit, or TN_NO_NODE.
TnNodeId tn_raycast(TnUI *ui, double x, double y);
// Also scrolls the node into view. TN_NO_NODE selects nothing.
void tn_select(TnUI *ui, TnNodeId node);
TnNodeId tn_selected(const TnUI *ui);

typedef struct TnSpriteDesc {
    TnTexture *texture;
    double rect[4];         // x, y, width, height from the bottom-left; all zeros for everything
    double border[4];       // left, bottom, right, top, measured with the trimmed margins
    double trim[4];         // the clear margins that a packer cut off: left, bottom, right, top
    double pixels_per_unit; // 0 means 100
    // Repeating keeps a sprite out of the atlas. Only a point-filtered one has to ask for mipmaps.
    bool point_filter, repeats, mipmaps;
} TnSpriteDesc;

// Each gives NULL on failure, or one reference for the caller to release before tn_destroy. Nodes
// and sprites hold references of their own. Bytes are copied.
// `rgba` is not premultiplied, and starts with the top row.
TnTexture *tn_create_texture(TnUI *ui, uint32_t width, uint32_t height, const uint8_t *rgba);
TnSprite *tn_create_sprite(TnUI *ui, const TnSpriteDesc *desc);
TnFont *tn_create_font(TnUI *ui, const void *bytes, uint32_t size);
// These two also serve for pictures and timelines, and do nothing with NULL.
void tn_retain(void *texture_sprite_or_font);
void tn_release(void *texture_sprite_or_font);

// What one image.src names. Images with the same src may share one.
typedef struct TnPicture TnPicture;

// Runs when an image with a src is first measured or drawn, and so under the rules of
// tenter_custom.h. It gives a reference to a picture, which the image takes over, or NULL.
typedef TnPicture *TnImageLoader(TnUI *ui, TnNodeId node, const char *src, void *user);

void tn_set_image_loader(TnUI *ui, TnImageLoader *loader, void *user);
// One reference, for tn_release or for the loader to give. NULL on failure.
TnPicture *tn_create_picture(TnUI *ui);
// Call it once, inside the loader or later. NULL says that it could not be loaded. Until it has a
// sprite, its images show their own.
TnError tn_settle_picture(TnUI *ui, TnPicture *picture, TnSprite *sprite);

typedef enum TnTextureFlag {
    TN_TEXTURE_BOTTOM_UP = 1 << 0, // its first row is its lowest, as in one that GL drew into
    TN_TEXTURE_LINEAR = 1 << 1,    // sampling it gives linear light
    TN_TEXTURE_STRAIGHT = 1 << 2,  // its colour is not premultiplied by its alpha
} TnTextureFlag;

// A sprite that shows a GL texture of the program's, which stays the program's to delete.
TnSprite *tn_wrap_texture(TnUI *ui, uint32_t gl_texture, uint32_t width, uint32_t height,
                          uint32_t flags);

#define TN_MAX_MATERIALS 1024
#define TN_MAX_UNIFORMS 64 // of a material, its textures included
#define TN_MAX_MATERIAL_TEXTURES 4

// `fragment` is GLSL that defines `vec4 shade(Fragment f)`; see docs/materials.md. A name that is
// taken gets the new code, and loses its uniforms. It lives as long as the UI. NULL on failure.
TnMaterial *tn_define_material(TnUI *ui, const char *name, const char *fragment);
// The first call with a name declares that uniform. `count` is 1 to 4, or 16 for a mat4.
TnError tn_set_uniform(TnUI *ui, TnMaterial *material, const char *name, const float *values,
                       uint32_t count);
TnError tn_set_material_texture(TnUI *ui, TnMaterial *material, const char *name, TnSprite *sprite);

#include "tenter_animation.h"
#include "tenter_controls.h"
#include "tenter_custom.h"
#include "tenter_input.h"
#include "tenter_layout.h"
#include "tenter_text.h"

#ifdef __cplusplus
}
#endif
