/* Trilu. A line crosses the diagonal once at most. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/move/mover.h"

typedef struct {
    opt_mover mover;
    bool upper;
    int64_t diagonal;
} trilu_state;

static void fill(const opt_call *call, const opt_destination *to) {
    const trilu_state *self = call->state;
    const opt_tensor *input = call->node->inputs[0];
    const int rows = input->rank - 2;
    const int columns = rows + 1;
    /* An element is kept if this is not negative. */
    const int64_t side = self->upper ? 1 : -1;
    const int64_t margin = side * (to->index[columns] - to->index[rows] - self->diagonal);
    const int64_t slope = side * ((to->axis == columns) - (to->axis == rows));
    const int64_t end = slope < 0 ? margin + 1 : slope == 0 && margin < 0 ? 0 : to->count;
    const opt_range kept =
        opt_range_within(slope > 0 ? -margin : 0, end, (opt_range){0, to->count});
    const opt_row from = opt_row_at(input, call->inputs[0], to->index, to->axis);
    opt_move_zeros(to->row, kept.begin);
    if (kept.end > kept.begin) {
        opt_move(opt_row_skip(to->row, kept.begin), opt_row_skip(from, kept.begin),
                 opt_range_length(kept));
    }
    if (kept.end < to->count) {
        opt_move_zeros(opt_row_skip(to->row, kept.end), to->count - kept.end);
    }
}

static plumb_status configure(void *state, const opt_setup *setup) {
    trilu_state *self = state;
    const opt_tensor *input = setup->node->inputs[0];
    const int rows = input->rank - 2;
    if (rows < 0) {
        return opt_invalid(setup->message, "the input needs two axes");
    }
    self->upper = true;
    self->diagonal =
        opt_clamp(opt_attribute_int(setup, "k", 0), -input->shape[rows], input->shape[rows + 1]);
    OPT_TRY(opt_expect_like_types(setup, OPT_MOVABLE_TYPES));
    OPT_TRY(opt_attribute_flag(setup, "upper", &self->upper));
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    setup->plan->allows_in_place = 1;
    return opt_mover_configure(&self->mover, setup,
                               (opt_mover_rules){fill, &input, 1, OPT_ALL_AXES << rows});
}

static const opt_attribute_rule attributes[] = {{"k", OPT_INT}, {"upper", OPT_INT}, {0}};

const opt_operator opt_trilu = {
    .name = "Trilu",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = attributes,
    .state_size = sizeof(trilu_state),
    .configure = configure,
    .run = opt_mover_run,
};
