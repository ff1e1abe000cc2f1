/* Steps that leave something out, or put a default in its place. */
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/shrink/shrinker.h"
#include "ref/fused.h"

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
    tensor_drop_scales(&candidate->problem.tensors[slot]);
}

static void drop_channel_axis(shrink_candidate *candidate, int slot) {
    tensor_spec *tensor = &candidate->problem.tensors[slot];
    ref_view *view = SLOT_VIEW(&candidate->problem.oracle, slot);
    view->quantized_axis = view->present ? -1 : view->quantized_axis;
    view->block_size = 0;
    tensor->scale_count = ref_min(tensor->scale_count, 1);
    tensor->zero_point_count = ref_min(tensor->zero_point_count, 1);
    tensor->offset_count = ref_min(tensor->offset_count, 1);
}

static void drop_offsets(shrink_candidate *candidate, int slot) {
    if (!candidate->problem.tensors[slot].offsets) {
        SLOT_VIEW(&candidate->problem.oracle, slot)->has_offsets = false;
    }
}

static void drop_scale_dtype(shrink_candidate *candidate, int slot) {
    SLOT_VIEW(&candidate->problem.oracle, slot)->scale_dtype = PLUMB_SCALE_F32;
}

static void drop_later_output(shrink_candidate *candidate, int which) {
    ref_problem *oracle = &candidate->problem.oracle;
    problem_reset_tensor(&candidate->problem, OUTPUT_SLOT + 1 + which, REF_DEFAULT_DTYPE);
    while (oracle->later_output_count > 0 && !oracle->outputs[oracle->later_output_count].present) {
        oracle->later_output_count--;
    }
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
    const ref_tensor_spec *input_spec = ref_input_spec_of(oracle->op, slot);
    if (slot >= oracle->input_count) {
        return;
    }
    const plumb_dtype dtype = ref_main_input(oracle)->dtype;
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

static void drop_last_step(shrink_candidate *candidate, int which) {
    (void)which;
    ref_problem *oracle = &candidate->problem.oracle;
    const ref_operator *before = oracle->op;
    const ref_operator *ops[REF_MAX_STAGES];
    const int kept = ref_stage_count(before) - 1;
    for (int number = 0; number < kept; number++) {
        ops[number] = before->stages[number].op;
    }
    if (kept == 0) {
        return;
    }
    for (int slot = oracle->input_count - 1; slot >= before->stages[kept].first_input; slot--) {
        drop_input(candidate, slot);
    }
    ref_error unused;
    oracle->op = must((void *)ref_fuse(ops, kept, &unused));
    const int stated = oracle->attribute_count;
    oracle->attribute_count = 0;
    for (int i = 0; i < stated; i++) {
        ref_attribute attribute = oracle->attributes[i];
        attribute.spec = ref_attribute_named(oracle->op, attribute.spec->name);
        oracle->attributes[oracle->attribute_count] = attribute;
        oracle->attribute_count += attribute.spec != NULL;
    }
}

static void reset_type(shrink_candidate *candidate, int slot, plumb_dtype dtype) {
    ref_problem *oracle = &candidate->problem.oracle;
    ref_view_take_type(
        SLOT_VIEW(oracle, slot),
        &(ref_view){.dtype = default_dtype_of(oracle, slot, dtype), .quantized_axis = -1});
    scale_where_needed(oracle, slot);
    drop_scales(candidate, slot);
}

static void use_default_dtype(shrink_candidate *candidate, int which) {
    (void)which;
    const ref_problem *oracle = &candidate->problem.oracle;
    if (ref_main_input(oracle)->dtype == REF_DEFAULT_DTYPE) {
        return;
    }
    for (int turn = 0; turn < TENSOR_SLOTS; turn++) {
        reset_type(candidate, slot_in_typing_order(oracle->op, turn), REF_DEFAULT_DTYPE);
    }
}

static bool states_output_type(const ref_problem *oracle) {
    return oracle->output.dtype !=
           default_dtype_of(oracle, OUTPUT_SLOT, ref_main_input(oracle)->dtype);
}

static void drop_output_type(shrink_candidate *candidate, int which) {
    (void)which;
    const ref_problem *oracle = &candidate->problem.oracle;
    if (states_output_type(oracle)) {
        reset_type(candidate, OUTPUT_SLOT, ref_main_input(oracle)->dtype);
    }
}

/* Each tensor of a product may have a type that the failure does not need. */
static void use_default_dtype_for(shrink_candidate *candidate, int slot) {
    const ref_problem *oracle = &candidate->problem.oracle;
    const ref_view *view = SLOT_VIEW(oracle, slot);
    if (oracle->op->flags & REF_PRODUCT && view->present && view->dtype != REF_DEFAULT_DTYPE &&
        (slot != OUTPUT_SLOT || states_output_type(oracle))) {
        reset_type(candidate, slot, REF_DEFAULT_DTYPE);
    }
}

static const struct {
    edit *apply;
    int count;
} edits[] = {{default_setting, SETTING_COUNT},
             {plain_fill, 2},
             {drop_last_step, PLUMB_MAX_STEPS},
             {drop_input, REF_MAX_INPUTS},
             {drop_attribute, REF_MAX_ATTRIBUTES},
             {drop_own_layout, TENSOR_SLOTS},
             {drop_own_memory, TENSOR_SLOTS},
             {drop_own_fill, TENSOR_SLOTS},
             {drop_data, TENSOR_SLOTS},
             {drop_scales, TENSOR_SLOTS},
             {drop_channel_axis, TENSOR_SLOTS},
             {drop_offsets, TENSOR_SLOTS},
             {drop_scale_dtype, TENSOR_SLOTS},
             {drop_later_output, OUTPUT_SLOTS - 1},
             {use_default_dtype, 1},
             {drop_output_type, 1},
             {use_default_dtype_for, TENSOR_SLOTS}};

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
