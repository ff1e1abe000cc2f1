/* Steps that leave something out, or put a default in its place. */
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/shrink/shrinker.h"

#define OTHER_SEEDS 32
#define MOST_CLEARED_VALUES 256

/* Edits a copy of the best candidate. `which` counts through slots or attributes. An edit that
 * changes nothing costs no trial. */
typedef void edit(shrink_candidate *candidate, int which);

static void default_setting(shrink_candidate *candidate, int which) {
    variant_spec *variant = &candidate->variant;
    const variant_spec was = *variant;
    variant->lifecycle = which == 0 ? LIFECYCLE_ONCE : was.lifecycle;
    /* Real threads may fail here by luck, and pass elsewhere. */
    variant->schedule = which == 1 && was.threads == 1 ? SCHEDULE_THREADS : was.schedule;
    variant->has_region = which != 2 && was.has_region;
    variant->memory = which == 3 ? (memory_spec){.kind = MEMORY_DENSE} : was.memory;
    variant->layout = which == 4 ? PLUMB_NCHW : was.layout;
    variant->threads = which == 5 ? 1 : was.threads;
    candidate->problem.seed = which == 6 ? 0 : candidate->problem.seed;
}
#define SETTING_COUNT 7

static void plain_fill(shrink_candidate *candidate, int which) {
    if (candidate->problem.fill.kind != FILL_EXACT) {
        candidate->problem.fill = (fill_spec){.kind = which == 0 ? FILL_EXACT : FILL_RANDOM};
    }
}

static void drop_scales(shrink_candidate *candidate, int slot) {
    tensor_spec *tensor = &candidate->problem.tensors[slot];
    free(tensor->scales);
    free(tensor->zero_points);
    tensor->scales = tensor->zero_points = NULL;
    tensor->scale_count = tensor->zero_point_count = 0;
}

static void drop_channel_axis(shrink_candidate *candidate, int slot) {
    tensor_spec *tensor = &candidate->problem.tensors[slot];
    SLOT_VIEW(&candidate->problem.oracle, slot)->quantized_axis = -1;
    tensor->scale_count = ref_min(tensor->scale_count, 1);
    tensor->zero_point_count = ref_min(tensor->zero_point_count, 1);
}

static void drop_data(shrink_candidate *candidate, int slot) {
    free(candidate->problem.tensors[slot].data);
    candidate->problem.tensors[slot].data = NULL;
}

static void drop_own_layout(shrink_candidate *candidate, int slot) {
    candidate->problem.tensors[slot].has_layout = false;
}

static void drop_own_memory(shrink_candidate *candidate, int slot) {
    candidate->problem.tensors[slot].has_memory = false;
}

static void drop_own_fill(shrink_candidate *candidate, int slot) {
    candidate->problem.tensors[slot].has_fill = false;
}

static void drop_input(shrink_candidate *candidate, int slot) {
    ref_problem *oracle = &candidate->problem.oracle;
    const ref_input_spec *input_spec = ref_input_spec_of(oracle->op, slot);
    if (slot >= oracle->input_count) {
        return;
    }
    const plumb_dtype dtype = oracle->inputs[0].dtype;
    const tensor_spec dropped = candidate->problem.tensors[slot];
    for (; input_spec && input_spec->flags & REF_VARIADIC && slot + 1 < oracle->input_count;
         slot++) {
        oracle->inputs[slot] = oracle->inputs[slot + 1];
        candidate->problem.tensors[slot] = candidate->problem.tensors[slot + 1];
    }
    candidate->problem.tensors[slot] = dropped;
    problem_reset_tensor(&candidate->problem, slot, dtype);
    while (oracle->input_count > 0 && !oracle->inputs[oracle->input_count - 1].present) {
        oracle->input_count--;
    }
}

/* Counts from the end, so that a success does not renumber those still to try. */
static void drop_attribute(shrink_candidate *candidate, int which) {
    ref_problem *oracle = &candidate->problem.oracle;
    const int place = REF_MAX_ATTRIBUTES - 1 - which;
    if (place < oracle->attribute_count) {
        oracle->attribute_count--;
        memmove(&oracle->attributes[place], &oracle->attributes[place + 1],
                (oracle->attribute_count - place) * sizeof(ref_attribute));
    }
}

static void use_default_dtype(shrink_candidate *candidate, int which) {
    (void)which;
    ref_problem *oracle = &candidate->problem.oracle;
    if (oracle->inputs[0].dtype == REF_DEFAULT_DTYPE) {
        return;
    }
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        SLOT_VIEW(oracle, slot)->dtype = default_dtype_of(oracle->op, slot, REF_DEFAULT_DTYPE);
        drop_channel_axis(candidate, slot);
        drop_scales(candidate, slot);
    }
}

static const struct {
    edit *apply;
    int count;
} edits[] = {{default_setting, SETTING_COUNT},
             {plain_fill, 2},
             {drop_input, REF_MAX_INPUTS},
             {drop_attribute, REF_MAX_ATTRIBUTES},
             {drop_own_layout, TENSOR_SLOTS},
             {drop_own_memory, TENSOR_SLOTS},
             {drop_own_fill, TENSOR_SLOTS},
             {drop_data, TENSOR_SLOTS},
             {drop_scales, TENSOR_SLOTS},
             {drop_channel_axis, TENSOR_SLOTS},
             {use_default_dtype, 1}};

/* A committed case must fail without --seed, so it needs a `seed` of its own that does. */
static void adopt_seed(shrinker *self) {
    for (int seed = 0; self->best.run_seed != 0 && seed <= OTHER_SEEDS; seed++) {
        shrink_candidate candidate = candidate_copy(&self->best);
        candidate.run_seed = 0;
        candidate.problem.seed = seed;
        offer(self, candidate);
    }
}

static void clear_values(shrinker *self, int slot) {
    const tensor_spec *tensor = &self->best.problem.tensors[slot];
    for (int64_t i = 0;
         tensor->data && i < tensor->data_count && tensor->data_count <= MOST_CLEARED_VALUES; i++) {
        shrink_candidate candidate = candidate_copy(&self->best);
        candidate.problem.tensors[slot].data[i] = 0;
        offer(self, candidate);
    }
}

void shrink_settings(shrinker *self) {
    adopt_seed(self);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        for (int which = 0; which < edits[i].count; which++) {
            shrink_candidate candidate = candidate_copy(&self->best);
            edits[i].apply(&candidate, which);
            offer(self, candidate);
        }
    }
    for (int slot = 0; slot < OUTPUT_SLOT; slot++) {
        clear_values(self, slot);
    }
}
