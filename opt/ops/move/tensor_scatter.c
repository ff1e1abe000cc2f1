/* TensorScatter. In place, only the update is moved. What would pass the end of a linear cache is
 * dropped. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/move/lookup.h"
#include "opt/ops/move/mover.h"

enum { CACHE, UPDATE, STARTS };

typedef struct {
    opt_mover mover;
    int axis;
    int is_circular;
} scatter_state;

/* The position in the update that belongs at `index`. It may lie outside. */
static int64_t position_in_update(const opt_call *call, const int64_t *index) {
    const scatter_state *self = call->state;
    const opt_tensor *starts = opt_input(call->node, STARTS);
    const int64_t length = call->node->output.shape[self->axis];
    int64_t start = starts ? opt_index_at(starts, call->inputs[STARTS], index) : 0;
    if (!self->is_circular) {
        return index[self->axis] - opt_clamp(start, -length, length);
    }
    start = start % length + (start % length < 0 ? length : 0);
    return index[self->axis] - start + (index[self->axis] < start ? length : 0);
}

static void fill(const opt_call *call, const opt_destination *to) {
    const scatter_state *self = call->state;
    const opt_tensor *const *inputs = call->node->inputs;
    const int64_t updated = inputs[UPDATE]->shape[self->axis];
    const int64_t period = self->is_circular ? inputs[CACHE]->shape[self->axis] : INT64_MAX;
    for (int64_t done = 0, count; done < to->count; done += count) {
        int64_t index[PLUMB_MAX_RANK];
        memcpy(index, to->index, sizeof index);
        index[to->axis] += done;
        const int64_t position = position_in_update(call, index);
        const int source = position >= 0 && position < updated ? UPDATE : CACHE;
        const int64_t next_change = position < 0 ? 0 : source == UPDATE ? updated : period;
        count = to->axis == 0 ? 1 : to->count - done;
        count = to->axis == self->axis ? opt_min(count, next_change - position) : count;
        index[self->axis] = source == UPDATE ? position : index[self->axis];
        opt_move(opt_row_skip(to->row, done),
                 opt_row_at(inputs[source], call->inputs[source], index, to->axis), count);
    }
}

static plumb_status configure(void *state, const opt_setup *setup) {
    static const char *const modes[] = {"linear", "circular", NULL};
    scatter_state *self = state;
    const opt_node *node = setup->node;
    const opt_tensor *cache = node->inputs[CACHE];
    const opt_tensor *starts = opt_input(node, STARTS);
    const unsigned alike = OPT_MOVABLE_TYPES & opt_types_like(cache->dtype);
    OPT_TRY(opt_expect_input_type(setup, CACHE, alike));
    OPT_TRY(opt_expect_input_type(setup, UPDATE, alike));
    OPT_TRY(opt_expect_input_type(setup, STARTS, OPT_INDEX_TYPES));
    OPT_TRY(opt_expect_output_type(setup, alike));
    OPT_TRY(opt_attribute_choice(setup, "mode", modes, &self->is_circular));
    OPT_TRY(
        opt_resolve_axis(setup, opt_attribute_int(setup, "axis", -2), cache->rank, &self->axis));
    opt_tensor update = *cache;
    update.shape[self->axis] =
        opt_min(node->inputs[UPDATE]->shape[self->axis], cache->shape[self->axis]);
    if (self->axis == 0 || !opt_tensor_has_shape(node->inputs[UPDATE], update.rank, update.shape)) {
        return opt_invalid(setup->message,
                           "update must fit the cache, and be shorter only on a sequence axis");
    }
    if (starts && !opt_tensor_has_shape(starts, 1, cache->shape)) {
        return opt_invalid(setup->message, "write_indices needs one element for each sample");
    }
    OPT_TRY(opt_expect_output_shape(setup, cache->rank, cache->shape));
    setup->plan->allows_in_place = 1;
    const unsigned mapped = OPT_AXIS_BIT(0) | OPT_AXIS_BIT(self->axis);
    return opt_mover_configure(&self->mover, setup,
                               (opt_mover_rules){fill, node->inputs, 2, mapped});
}

static const opt_attribute_rule attributes[] = {{"axis", OPT_INT}, {"mode", OPT_TEXT}, {0}};

const opt_operator opt_tensor_scatter = {
    .name = "TensorScatter",
    .min_inputs = 2,
    .max_inputs = 3,
    .attributes = attributes,
    .state_size = sizeof(scatter_state),
    .configure = configure,
    .run = opt_mover_run,
};
