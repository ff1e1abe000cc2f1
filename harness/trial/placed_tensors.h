/* One variant's tensors in shared memory: laid out, filled and poisoned before the run, and
 * inspected after it. */
#ifndef HARNESS_TRIAL_PLACED_TENSORS_H
#define HARNESS_TRIAL_PLACED_TENSORS_H

#include "harness/judge/verdict.h"
#include "harness/memory/placement.h"
#include "harness/transport/buffers.h"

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
} placed_tensors;

/* Chooses how each tensor is to be placed. `oracle` is the subject's, or one made from it. */
void tensors_init(placed_tensors *tensors, const test_data *data, const ref_problem *oracle,
                  const variant_spec *variant);

/* Leaves so many readable bytes after each tensor. */
void tensors_allow_overread(placed_tensors *tensors, int32_t bytes);

/* Has every tensor begin on a page, so that no guard spoils its alignment. */
void tensors_align(placed_tensors *tensors);

bool tensors_negotiates(const placed_tensors *tensors);

/* `wanted` has the backend's padding for each slot, or is NULL. Returns NULL or the obstacle. */
const char *tensors_lay_out(placed_tensors *tensors, const plumb_padding *wanted);
const char *tensors_set_workspace(placed_tensors *tensors, uint64_t bytes);

/* Returns NULL or, to be freed, why the store has no room. */
char *tensors_take_memory(placed_tensors *tensors, tensor_buffers *memory);

/* Leaves them be if the backend before this one had them in the same places, and left them so. */
void tensors_write_inputs(const placed_tensors *tensors, test_data *data);

/* Poisons an input's gaps, and has `write` give each line's elements side by side. */
typedef void line_writer(const void *context, int slot, const ref_lines *line, void *to);
void tensors_write_input(const placed_tensors *tensors, int slot, line_writer *write,
                         const void *context);

/* Gives one input its own data again. */
void tensors_restore_input(const placed_tensors *tensors, const test_data *data, int slot);

/* Data that any operator can take: every index is 0, and every other element 1. */
void tensors_write_constants(const placed_tensors *tensors, test_data *data);

/* After an inspection that found nothing. `borders` were the backend's to write. */
void tensors_note_intact(const placed_tensors *tensors, test_data *data,
                         const plumb_padding *borders);

void tensors_poison_workspace(const placed_tensors *tensors);
void tensors_poison_output(placed_tensors *tensors, test_data *data);

uint32_t tensors_poison(const placed_tensors *tensors, int slot);

static inline bool tensors_has(const placed_tensors *tensors, int slot) {
    return SLOT_VIEW(tensors->oracle, slot)->present;
}

static inline bool tensors_in_place(const placed_tensors *tensors) {
    return tensors->variant->lifecycle == LIFECYCLE_INPLACE;
}

static inline const plumb_region *tensors_region(const placed_tensors *tensors) {
    return tensors->variant->has_region ? &tensors->variant->region : NULL;
}

/* Calls `visit` for each line of a placed input, on several threads if it is large. */
typedef void line_visitor(void *context, int slot, const ref_lines *line);
void tensors_visit_input(const placed_tensors *tensors, int slot, line_visitor *visit,
                         void *context);

#endif
