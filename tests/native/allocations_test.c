// Once it has settled, a scene that keeps changing in the same way allocates nothing.
#include "../../bench/c/scenes.c" // NOLINT(bugprone-suspicious-include): each test is one file
#include "check.h"

enum {
    FRAMES = 120,
    SETTLING_ROUNDS = 4,
    COUNT = 200
};

// AddressSanitizer's. It is weak, so that a build without the sanitizer still links.
// NOLINTBEGIN(bugprone-reserved-identifier)
__attribute__((weak)) int
__sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                          void (*on_free)(const volatile void *));
// NOLINTEND(bugprone-reserved-identifier)

typedef void Change(Scene *scene, int frame);

static volatile int allocations;

static void note_malloc(const volatile void *pointer, size_t size) {
    (void)pointer, (void)size;
    allocations++;
}

static void note_free(const volatile void *pointer) {
    (void)pointer;
}

static void rest(Scene *scene, int frame) {
    (void)scene, (void)frame;
}

static void scroll(Scene *scene, int frame) {
    TnNodeId content = tn_first_child(scene->ui, scene->list);
    tn_set_vector2(scene->ui, content, TN_NODE_ANCHORED_POSITION, 0, frame % FRAMES * 7);
}

static void change_width(Scene *scene, int frame) {
    TnNodeId content = tn_first_child(scene->ui, scene->list);
    tn_set_vector2(scene->ui, content, TN_NODE_SIZE_DELTA, 400 - frame % FRAMES, 36);
}

static int allocations_in(Scene *scene, Change *change, int first_frame, int frames) {
    allocations = 0;
    for (int frame = first_frame; frame < first_frame + frames; frame++) {
        change(scene, frame);
        CHECK(tn_frame(scene->ui, 1.0 / 60) == TN_OK);
    }
    return allocations;
}

static void check_steady(const char *name, SceneKind kind, Change *change) {
    Scene scene = {.ui = tn_create(&(TnDesc){.display = {.width = 1280, .height = 720}})};
    scene_build(&scene, kind, COUNT);
    scene_change(&scene, 0);
    // The first frames do allocate, which shows that the count works.
    CHECK(allocations_in(&scene, change, 0, SETTLING_ROUNDS * FRAMES) > 0);
    int steady = allocations_in(&scene, change, SETTLING_ROUNDS * FRAMES, FRAMES);
    if (steady) {
        fprintf(stderr, "%s: %d allocations in %d frames\n", name, steady, FRAMES);
    }
    CHECK(steady == 0);
    scene_clear(&scene);
    tn_destroy(scene.ui);
}

int main(void) {
    CHECK(__sanitizer_install_malloc_and_free_hooks);
    __sanitizer_install_malloc_and_free_hooks(note_malloc, note_free);
    check_steady("idle", SCENE_OPEN, rest);
    check_steady("move", SCENE_MOVE, scene_change);
    check_steady("text", SCENE_TEXT, scene_change);
    check_steady("relayout", SCENE_OPEN, change_width);
    check_steady("scroll", SCENE_OPEN, scroll);
}
