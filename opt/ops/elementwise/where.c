/* Where. */
#include "opt/core/checks.h"
#include "opt/ops/elementwise/map.h"
#include "opt/ops/move/mover.h"

enum { CONDITION, X, Y, INPUTS };

typedef struct {
    opt_mover mover;
    opt_tensor *tensors; /* The output, then the inputs with its shape. */
    opt_domain domain;
} where_state;

VEC_INLINE void choose(int64_t first, int64_t lanes, int32_t *results, const int32_t **lines) {
    const vmask is_false = vs32_equal(vs32_load_part(lines[CONDITION] + first, lanes), vs32_zero());
    vs32_store_part(results + first,
                    vs32_select(is_false, vs32_load_part(lines[Y] + first, lanes),
                                vs32_load_part(lines[X] + first, lanes)),
                    lanes);
}

/* An s64 takes two lanes, and so must its condition. */
static void repeat_lanes(const int32_t *from, int64_t count, int32_t *to) {
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        const vs32 lanes = vs32_load_part(from + i, opt_min(count - i, VEC_LANES));
        vs32_store_interleaved(to + 2 * i, lanes, lanes);
    }
}

static void fill(const opt_call *call, const opt_destination *to) {
    const where_state *self = call->state;
    opt_buffer buffers[INPUTS + 1];
    const int32_t *lines[INPUTS];
    for (int i = 0; i < INPUTS; i++) {
        const opt_row row = opt_row_at(&self->tensors[1 + i], call->inputs[i], to->index, to->axis);
        lines[i] = opt_line_load(i == CONDITION ? OPT_INTEGERS : self->domain, &row, to->count,
                                 &buffers[i]);
    }
    int64_t lanes = to->count;
    if (self->domain == OPT_LONGS) {
        repeat_lanes(lines[CONDITION], to->count, buffers[INPUTS].integers);
        lines[CONDITION] = buffers[INPUTS].integers;
        lanes *= 2;
    }
    int32_t *results = opt_line_target(self->domain, &to->row, &buffers[X]);
    OPT_EACH_VECTOR(lanes, choose, results, lines);
    opt_line_store(self->domain, &to->row, to->count, results);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    where_state *self = state;
    const opt_node *node = setup->node;
    const unsigned alike = OPT_MOVABLE_TYPES & opt_types_like(node->inputs[X]->dtype);
    OPT_TRY(opt_expect_input_type(setup, CONDITION, 1U << PLUMB_BOOL));
    OPT_TRY(opt_expect_input_type(setup, X, alike));
    OPT_TRY(opt_expect_input_type(setup, Y, alike));
    OPT_TRY(opt_expect_output_type(setup, alike));
    OPT_TRY(opt_map_broadcast(setup, &self->tensors));
    self->domain = opt_domain_of(node->output.dtype);
    const opt_tensor *const views[] = {&self->tensors[1], &self->tensors[2], &self->tensors[3]};
    return opt_mover_configure(&self->mover, setup, (opt_mover_rules){fill, views, INPUTS, 0});
}

const opt_operator opt_where = {
    .name = "Where",
    .min_inputs = INPUTS,
    .max_inputs = INPUTS,
    .state_size = sizeof(where_state),
    .configure = configure,
    .run = opt_mover_run,
};
