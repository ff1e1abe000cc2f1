/* One variant's tensors in shared memory: laid out, filled and poisoned before the run, and
 * inspected after it. */
#ifndef HARNESS_RUN_STAGE_H
#define HARNESS_RUN_STAGE_H

#include "harness/judge/verdict.h"
#include "harness/memory/placement.h"
#include "harness/memory/store.h"

typedef struct {
    const ref_problem *oracle;
    const variant_spec *variant;
    uint64_t key;
    uint64_t poison_key;  /* The two default fills differ in its lowest bit alone. */
    bool opposite_poison; /* In the output. */
    placement_request requests[TENSOR_SLOTS];
    placement places[TENSOR_SLOTS];
    slot_extent extents[SLOT_COUNT];
    bool workspace_at_end;
    uint64_t workspace_bytes;

    /* Once the store has room: */
    char *pages[SLOT_COUNT];
    ref_view views[TENSOR_SLOTS];
    bool poison_may_pass; /* As an element of the output. */
} stage;

/* Chooses how each tensor is to be placed. `oracle` is the subject's, or one made from it. */
void stage_init(stage *scene, const subject *it, const ref_problem *oracle,
                const variant_spec *variant);

/* Leaves so many readable bytes after each tensor. */
void stage_allow_overread(stage *scene, int32_t bytes);

/* Has every tensor begin on a page, so that no guard spoils its alignment. */
void stage_align(stage *scene);

bool stage_negotiates(const stage *scene);

/* `wanted` has the backend's padding for each slot, or is NULL. Returns NULL or the obstacle. */
const char *stage_lay_out(stage *scene, const plumb_padding *wanted);
const char *stage_set_workspace(stage *scene, uint64_t bytes);

/* Returns NULL or, to be freed, why the store has no room. */
char *stage_take_memory(stage *scene, store *memory);

/* Leaves them be if the backend before this one had them in the same places, and left them so. */
void stage_write_inputs(const stage *scene, subject *it);

/* Poisons an input's gaps, and has `write` give each line's elements side by side. */
typedef void line_writer(const void *context, int slot, const ref_lines *line, void *to);
void stage_write_input(const stage *scene, int slot, line_writer *write, const void *context);

/* Gives one input its own data again. */
void stage_restore_input(const stage *scene, const subject *it, int slot);

/* Data that any operator can take: every index is 0, and every other element 1. */
void stage_write_constants(const stage *scene, subject *it);

/* After an inspection that found nothing. `borders` were the backend's to write. */
void stage_note_intact(const stage *scene, subject *it, const plumb_padding *borders);

void stage_poison_workspace(const stage *scene);
void stage_poison_output(stage *scene, subject *it);

uint32_t stage_poison(const stage *scene, int slot);

static inline bool stage_has(const stage *scene, int slot) {
    return SLOT_VIEW(scene->oracle, slot)->present;
}

static inline bool stage_in_place(const stage *scene) {
    return scene->variant->lifecycle == LIFECYCLE_INPLACE;
}

static inline const plumb_region *stage_region(const stage *scene) {
    return scene->variant->has_region ? &scene->variant->region : NULL;
}

/* Calls `visit` for each line of a placed input, on several threads if it is large. */
typedef void line_visitor(void *context, int slot, const ref_lines *line);
void stage_visit_input(const stage *scene, int slot, line_visitor *visit, void *context);

#endif
