/* Where one variant's tensors and its workspace lie, between their guards. */
#ifndef HARNESS_TRIAL_PLACED_TENSORS_H
#define HARNESS_TRIAL_PLACED_TENSORS_H

#include "harness/data/test_data.h"
#include "harness/memory/placement.h"
#include "harness/transport/buffers.h"

typedef struct {
    const ref_problem *oracle;
    const variant_spec *variant;
    uint64_t key;
    uint64_t poison_key;  /* The two default fills differ in its lowest bit alone. */
    bool opposite_poison; /* In the outputs. */
    int64_t page_bytes;   /* The worker's. */
    placement_request requests[TENSOR_SLOTS];
    placement places[TENSOR_SLOTS];
    slot_extent extents[SLOT_COUNT];
    bool workspace_at_end[WORKSPACE_SLOTS];
    uint64_t workspace_bytes[WORKSPACE_SLOTS];

    /* Once they have their memory: */
    tensor_buffers *memory;
    char *pages[SLOT_COUNT];
    ref_view views[TENSOR_SLOTS];
    bool poison_may_pass; /* As an element of an output. */
    bool had_prior_run;   /* In which they lay PRIOR_RUN_SHIFT further on. */
} placed_tensors;

/* Chooses how each tensor is to be placed. `oracle` is the data's, or one made from it. */
void tensors_init(placed_tensors *tensors, const test_data *data, const ref_problem *oracle,
                  const variant_spec *variant, int64_t page_bytes);

/* Leaves so many readable bytes after each tensor. */
void tensors_allow_overread(placed_tensors *tensors, int32_t bytes);

/* Has every tensor begin on a page, so that no guard spoils its alignment. */
void tensors_align(placed_tensors *tensors);

/* Whether any of them takes the padding that the backend asks for. */
bool tensors_negotiate(const placed_tensors *tensors);

/* `wanted` has the backend's padding for each slot, or is NULL. These two return NULL, or why the
 * variant must be skipped. */
const char *tensors_lay_out(placed_tensors *tensors, const plumb_padding *wanted);
const char *tensors_set_workspace(placed_tensors *tensors, const uint64_t bytes[WORKSPACE_SLOTS]);

/* Returns NULL or, to be freed, why there is no room. */
char *tensors_take_memory(placed_tensors *tensors, tensor_buffers *memory);

/* What a slot adds to a key. Released cases have the workspace next to the first output. */
static inline int slot_seed(int slot) {
    return slot == WORKSPACE_SLOT ? OUTPUT_SLOT + 1 : slot + (slot > OUTPUT_SLOT);
}

static inline bool tensors_has(const placed_tensors *tensors, int slot) {
    return SLOT_VIEW(tensors->oracle, slot)->present;
}

/* Whether the first output lies on the first input. */
static inline bool tensors_in_place(const placed_tensors *tensors) {
    return tensors->variant->lifecycle == LIFECYCLE_INPLACE;
}

static inline const plumb_region *tensors_region(const placed_tensors *tensors) {
    return tensors->variant->has_region ? &tensors->variant->region : NULL;
}

#endif
