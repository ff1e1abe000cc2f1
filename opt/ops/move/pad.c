/* Pad. Negative pads crop first. A line is then a few runs: forward, backward or repeating. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/move/mover.h"
#include "opt/vector/long.h"

enum { CONSTANT, REFLECT, EDGE, WRAP };
static const char *const mode_names[] = {"constant", "reflect", "edge", "wrap", NULL};

/* So that sums of a few pads and an extent cannot overflow. */
#define LONGEST (INT64_MAX / 8)

typedef struct {
    int64_t added; /* Before the elements that are kept. */
    int64_t cropped, kept;
} padded_axis;

typedef struct {
    opt_mover mover;
    int mode;
    padded_axis axes[PLUMB_MAX_RANK];
    unsigned padded_axes;
    opt_domain domain;
    int64_t constant; /* An s64, or a lane twice. */
} pad_state;

/* What the output holds from some coordinate on. */
typedef struct {
    int64_t source, direction, length;
    bool is_constant;
} run;

static int64_t phase_in(int64_t period, int64_t position) {
    return position - opt_floor_div(position, period) * period;
}

/* Sources count from the first element that is kept. */
static run run_from(int mode, const padded_axis *axis, int64_t coordinate) {
    const int64_t at = coordinate - axis->added;
    const int64_t last = axis->kept - 1;
    if (at >= 0 && at <= last) {
        return (run){at, 1, axis->kept - at, false};
    }
    if (mode == WRAP) {
        const int64_t phase = phase_in(axis->kept, at);
        return (run){phase, 1, axis->kept - phase, false};
    }
    if (mode == REFLECT && last > 0) {
        const int64_t phase = phase_in(2 * last, at);
        return phase < last ? (run){phase, 1, last - phase, false}
                            : (run){2 * last - phase, -1, 2 * last - phase, false};
    }
    return (run){at < 0 ? 0 : last, 0, at < 0 ? -at : INT64_MAX, mode == CONSTANT};
}

static void fill_constant(const pad_state *self, opt_row row, int64_t count) {
    opt_buffer buffer;
    opt_buffer_fill(&buffer, self->domain == OPT_LONGS ? 2 * count : count,
                    vs64_bits(vs64_splat(self->constant)));
    opt_line_store(self->domain, &row, count, &buffer);
}

static void fill(const opt_call *call, const opt_destination *to) {
    const pad_state *self = call->state;
    const opt_tensor *input = call->node->inputs[0];
    int64_t index[PLUMB_MAX_RANK];
    memcpy(index, to->index, sizeof index);
    for (int axis = 0; axis < input->rank; axis++) {
        if (axis != to->axis && self->padded_axes & OPT_AXIS_BIT(axis)) {
            const run here = run_from(self->mode, &self->axes[axis], to->index[axis]);
            if (here.is_constant) {
                fill_constant(self, to->row, to->count);
                return;
            }
            index[axis] = self->axes[axis].cropped + here.source;
        }
    }
    if (!(self->padded_axes & OPT_AXIS_BIT(to->axis))) {
        opt_move(to->row, opt_row_at(input, call->inputs[0], index, to->axis), to->count);
        return;
    }
    const padded_axis *along = &self->axes[to->axis];
    for (int64_t done = 0; done < to->count;) {
        const run next = run_from(self->mode, along, to->index[to->axis] + done);
        const int64_t count = opt_min(next.length, to->count - done);
        if (next.is_constant) {
            fill_constant(self, opt_row_skip(to->row, done), count);
        } else {
            index[to->axis] = along->cropped + next.source;
            opt_row from = opt_row_at(input, call->inputs[0], index, to->axis);
            from.stride *= next.direction;
            opt_move(opt_row_skip(to->row, done), from, count);
        }
        done += count;
    }
}

static plumb_status read_pads(pad_state *self, const opt_setup *setup) {
    opt_tensor padded = *setup->node->inputs[0];
    opt_axis_list list;
    int64_t pads[2 * PLUMB_MAX_RANK] = {0};
    if (!opt_attribute(setup, "pads")) {
        return opt_invalid(setup->message, "pads is required");
    }
    OPT_TRY(opt_attribute_axes(setup, "axes", padded.rank, &list));
    OPT_TRY(opt_attribute_ints(setup, "pads", 2 * list.count, -LONGEST, pads));
    for (int i = 0; i < list.count; i++) {
        const int axis = list.axes[i];
        const int64_t before = pads[i];
        const int64_t after = pads[list.count + i];
        if (opt_max(opt_max(before, after), padded.shape[axis]) > LONGEST) {
            return opt_unsupported(setup->message, "a padded extent does not fit in 60 bits");
        }
        padded_axis *plan = &self->axes[axis];
        plan->added = opt_max(before, 0);
        plan->cropped = plan->added - before;
        plan->kept = padded.shape[axis] - plan->cropped + opt_min(after, 0);
        padded.shape[axis] += before + after;
        if (self->mode != CONSTANT && plan->kept < 1 && padded.shape[axis] > 0) {
            return opt_invalid(setup->message, "nothing is left of axis %d to pad with", axis);
        }
        self->padded_axes |= before != 0 || after != 0 ? OPT_AXIS_BIT(axis) : 0;
    }
    return opt_expect_output_shape(setup, padded.rank, padded.shape);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    pad_state *self = state;
    const opt_node *node = setup->node;
    OPT_TRY(opt_expect_like_types(setup, OPT_MOVABLE_TYPES));
    OPT_TRY(opt_attribute_choice(setup, "mode", mode_names, &self->mode));
    OPT_TRY(read_pads(self, setup));
    const double constant = opt_attribute_float(setup, "constant_value", 0);
    const uint64_t lane = (uint32_t)opt_lane_in(node->output.dtype, constant).integer;
    self->domain = opt_domain_of(node->output.dtype);
    self->constant =
        self->domain == OPT_LONGS ? opt_long_of(constant) : (int64_t)(lane << 32 | lane);
    return opt_mover_configure(&self->mover, setup,
                               (opt_mover_rules){fill, node->inputs, 1, self->padded_axes});
}

static const opt_attribute_rule attributes[] = {
    {"mode", OPT_TEXT}, {"pads", OPT_INTS}, {"constant_value", OPT_FLOAT}, {"axes", OPT_INTS}, {0}};

const opt_operator opt_pad = {
    .name = "Pad",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = attributes,
    .state_size = sizeof(pad_state),
    .configure = configure,
    .run = opt_mover_run,
};
