/* GatherElements and GatherND. */
#include "opt/core/checks.h"
#include "opt/ops/move/lookup.h"
#include "opt/ops/move/mover.h"

enum { DATA, INDICES };

typedef struct {
    opt_mover mover;
    opt_lookup lookup;
} gather_state;

static void fill(const opt_call *call, const opt_destination *to) {
    const opt_lookup *lookup = &((const gather_state *)call->state)->lookup;
    opt_row from = opt_row_at(&lookup->data, call->inputs[DATA], to->index, to->axis);
    opt_line line = {.count = to->count};
    opt_offsets offsets;
    opt_buffer buffer;
    memcpy(line.index, to->index, sizeof line.index);
    if (!opt_lookup_line(lookup, call->inputs[INDICES], &line, to->axis, &from, &offsets)) {
        from = opt_collect(from, offsets.at, to->count, &buffer);
    }
    opt_move(to->row, from, to->count);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    gather_state *self = state;
    opt_lookup *lookup = &self->lookup;
    const opt_tensor *data = setup->node->inputs[DATA];
    const bool by_slices = *(const bool *)setup->node->op->variant;
    OPT_TRY(opt_expect_input_type(setup, DATA, OPT_MOVABLE_TYPES));
    OPT_TRY(opt_expect_output_type(setup, opt_types_like(data->dtype)));
    OPT_TRY((by_slices ? opt_lookup_slices : opt_lookup_elements)(lookup, setup, data));
    OPT_TRY(opt_expect_output_shape(setup, lookup->data.rank, lookup->data.shape));
    const opt_tensor *const views[] = {&lookup->data, &lookup->indices};
    return opt_mover_configure(&self->mover, setup, (opt_mover_rules){fill, views, 2, 0});
}

#define GATHER(title, attribute, by_slices)                                                        \
    {                                                                                              \
        .name = (title), .min_inputs = 2, .max_inputs = 2,                                         \
        .attributes = (const opt_attribute_rule[]){{attribute, OPT_INT}, {0}},                     \
        .variant = &(const bool){by_slices}, .state_size = sizeof(gather_state),                   \
        .configure = configure, .run = opt_mover_run                                               \
    }

const opt_operator opt_gather_elements = GATHER("GatherElements", "axis", false);
const opt_operator opt_gather_nd = GATHER("GatherND", "batch_dims", true);
