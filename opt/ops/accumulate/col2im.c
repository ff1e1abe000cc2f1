/* Col2Im. Each element of the image sums the taps that fall on it. Along a spatial axis, those that
 * lie a stride apart meet the same taps, and read neighbouring columns. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/sliding.h"
#include "opt/ops/elementwise/arithmetic.h"
#include "opt/ops/move/mover.h"

enum { FIRST_SPATIAL = 2, MOST_SPATIAL = PLUMB_MAX_RANK - FIRST_SPATIAL };

/* The window slides over the image, and its outputs are the columns. */
typedef struct {
    opt_sliding_axis window;
    int64_t tap_stride, column_stride; /* In the input's bytes. */
} spatial_axis;

typedef struct {
    opt_mover mover;
    opt_domain domain;
    int rank;
    int64_t channel_stride;
    spatial_axis axes[PLUMB_MAX_RANK];
} col2im_state;

/* Some elements of a line, which meet the same taps. */
typedef struct {
    const col2im_state *state;
    int64_t index[PLUMB_MAX_RANK];
    int axis;
    int64_t count;
    opt_buffer sums;
} phase;

static void add_row(phase *self, const opt_row *terms, opt_range part) {
    const opt_domain domain = self->state->domain;
    const int64_t count = opt_range_length(part);
    void *sums = self->sums.integers + part.begin * (domain == OPT_LONGS ? 2 : 1);
    opt_buffer buffer;
    opt_combine(&opt_add, domain, sums, sums, opt_line_load(domain, terms, count, &buffer), count);
}

/* Tries each tap of this axis, and under it those of the axes that follow. */
static void add_taps(phase *self, int axis, opt_row terms, opt_range part) {
    if (axis == self->state->rank) {
        add_row(self, &terms, part);
        return;
    }
    const spatial_axis *along = &self->state->axes[axis];
    const opt_sliding_axis *window = &along->window;
    const opt_range elements = {0, axis == self->axis ? self->count : 1};
    for (int64_t tap = 0; tap < window->kernel; tap++) {
        const int64_t reached = self->index[axis] - opt_sliding_input(window, 0, tap);
        const int64_t column = reached / window->stride;
        const opt_range inside = opt_steps_inside(column, 1, window->output, elements);
        if (reached % window->stride == 0 && inside.end > inside.begin) {
            opt_row own = terms;
            own.address += tap * along->tap_stride + (column + inside.begin) * along->column_stride;
            add_taps(self, axis + 1, own, axis == self->axis ? inside : part);
        }
    }
}

static void fill(const opt_call *call, const opt_destination *to) {
    const col2im_state *state = call->state;
    const opt_tensor *input = call->node->inputs[0];
    const bool is_spatial = to->axis >= FIRST_SPATIAL;
    const int64_t phases = is_spatial ? opt_min(state->axes[to->axis].window.stride, to->count) : 1;
    opt_row terms = opt_row_like(input, (const char *)call->inputs[0] +
                                            to->index[OPT_BATCH] * input->strides[OPT_BATCH] +
                                            to->index[OPT_CHANNEL] * state->channel_stride);
    terms.stride = is_spatial                ? state->axes[to->axis].column_stride
                   : to->axis == OPT_CHANNEL ? state->channel_stride
                                             : input->strides[OPT_BATCH];
    phase self;
    self.state = state;
    self.axis = to->axis;
    memcpy(self.index, to->index, sizeof self.index);
    for (int64_t i = 0; i < phases; i++, self.index[to->axis]++) {
        opt_row target = opt_row_skip(to->row, i);
        target.stride *= phases;
        self.count = opt_ceil_div(to->count - i, phases);
        opt_buffer_fill(&self.sums, self.count * (state->domain == OPT_LONGS ? 2 : 1), vs32_zero());
        add_taps(&self, FIRST_SPATIAL, terms, (opt_range){0, self.count});
        opt_line_store(state->domain, &target, self.count, &self.sums);
    }
}

static plumb_status read_windows(col2im_state *self, const opt_setup *setup, int count) {
    int64_t image[MOST_SPATIAL] = {0};
    int64_t block[MOST_SPATIAL] = {0};
    int64_t strides[MOST_SPATIAL] = {1, 1, 1, 1, 1, 1};
    int64_t dilations[MOST_SPATIAL] = {1, 1, 1, 1, 1, 1};
    int64_t pads[2 * MOST_SPATIAL] = {0};
    OPT_TRY(opt_attribute_ints(setup, "image_shape", count, 0, image));
    OPT_TRY(opt_attribute_ints(setup, "block_shape", count, 1, block));
    OPT_TRY(opt_attribute_ints(setup, "strides", count, 1, strides));
    OPT_TRY(opt_attribute_ints(setup, "dilations", count, 1, dilations));
    OPT_TRY(opt_attribute_ints(setup, "pads", 2 * count, 0, pads));
    for (int i = 0; i < count; i++) {
        opt_sliding_axis *window = &self->axes[FIRST_SPATIAL + i].window;
        *window = (opt_sliding_axis){image[i],     0,       block[i],       strides[i],
                                     dilations[i], pads[i], pads[count + i]};
        const int64_t padded = opt_size_add(opt_size_add(pads[i], pads[count + i]), image[i]);
        const int64_t reach = opt_sliding_reach(window);
        if (reach == OPT_OVERFLOW || reach > padded) {
            return opt_invalid(setup->message, "a block must fit in the padded image");
        }
        window->output = (padded - reach) / strides[i] + 1;
    }
    return PLUMB_OK;
}

static plumb_status configure(void *state, const opt_setup *setup) {
    col2im_state *self = state;
    const opt_tensor *input = setup->node->inputs[0];
    const plumb_attribute *image = opt_attribute(setup, "image_shape");
    if (!image || !opt_attribute(setup, "block_shape") || image->count < 1 ||
        image->count > MOST_SPATIAL || input->rank != 3) {
        return opt_invalid(setup->message,
                           "the input needs 3 axes, and image_shape and "
                           "block_shape 1 to %d",
                           MOST_SPATIAL);
    }
    OPT_TRY(opt_expect_like_types(setup, OPT_MOVABLE_TYPES));
    OPT_TRY(read_windows(self, setup, (int)image->count));
    self->rank = FIRST_SPATIAL + (int)image->count;
    self->domain = opt_domain_of(input->dtype);
    int64_t shape[PLUMB_MAX_RANK] = {input->shape[OPT_BATCH]};
    int64_t taps = 1;
    int64_t columns = 1;
    for (int axis = self->rank - 1; axis >= FIRST_SPATIAL; axis--) {
        spatial_axis *along = &self->axes[axis];
        along->tap_stride = opt_size_mul(taps, input->strides[1]);
        along->column_stride = opt_size_mul(columns, input->strides[2]);
        taps = opt_size_mul(taps, along->window.kernel);
        columns = opt_size_mul(columns, along->window.output);
        shape[axis] = along->window.input;
    }
    if (taps < 1 || input->shape[1] % taps != 0 || input->shape[2] != columns) {
        return opt_invalid(setup->message,
                           "the input needs whole blocks, in a column for each window");
    }
    if (setup->node->output.quantized_axis >= FIRST_SPATIAL) {
        return opt_unsupported(setup->message, "scales along a spatial axis are not implemented");
    }
    shape[OPT_CHANNEL] = input->shape[1] / taps;
    self->channel_stride = opt_size_mul(taps, input->strides[1]);
    OPT_TRY(opt_expect_output_shape(setup, self->rank, shape));
    return opt_mover_configure(&self->mover, setup,
                               (opt_mover_rules){fill, .mapped_axes = OPT_ALL_AXES});
}

static const opt_attribute_rule attributes[] = {
    {"image_shape", OPT_INTS}, {"block_shape", OPT_INTS}, {"strides", OPT_INTS},
    {"dilations", OPT_INTS},   {"pads", OPT_INTS},        {0}};

const opt_operator opt_col2im = {
    .name = "Col2Im",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = attributes,
    .state_size = sizeof(col2im_state),
    .configure = configure,
    .run = opt_mover_run,
};
