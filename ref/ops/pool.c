/* MaxPool, AveragePool and LpPool: each channel's window becomes one value. */
#include <stdlib.h>

#include "ref/ops/window.h"

typedef enum { MAXIMUM, AVERAGE, NORM } pooling;

typedef struct {
    ref_sum sum;
    double maximum;
} tally;

static pooling pooling_of(const ref_problem *problem) {
    return *(const pooling *)problem->op->detail;
}

static int64_t power_of(const ref_problem *problem) {
    return pooling_of(problem) == NORM ? ref_int(problem, "p", 2) : 1;
}

static bool describe(const ref_problem *problem, ref_window *window, ref_error *error) {
    return ref_window_of(problem, ref_attribute_of(problem, "kernel_shape")->ints, false, window,
                         error);
}

static bool infer(ref_problem *problem, ref_error *error) {
    ref_window window;
    if (!describe(problem, &window, error)) {
        return false;
    }
    if (power_of(problem) < 1 || power_of(problem) > 16) {
        return ref_refuse(error, "p", "p must be from 1 to 16");
    }
    ref_window_set_output(&window, problem->inputs[0].shape[1], problem);
    problem->reads = ref_box_count(&window.taps);
    problem->terms = pooling_of(problem) == MAXIMUM ? 1 : problem->reads;
    problem->factors = (int)power_of(problem);
    return true;
}

static double raised(double value, int64_t power) {
    double product = value;
    for (int64_t i = 1; i < power; i++) {
        product *= value;
    }
    return product;
}

typedef struct {
    pooling kind;
    int64_t power;
    bool divides, counts_padding;
    double grain; /* Of a term. */
} rule;

/* A window that holds nothing has the maximum -infinity and the mean 0. */
static ref_result finish(const rule *how, tally channel, int64_t padding) {
    if (how->kind == MAXIMUM) {
        return ref_extreme(channel.maximum, -INFINITY);
    }
    const int64_t divisor = channel.sum.count + (how->counts_padding ? padding : 0);
    /* A power is rounded once for each multiplication, and the sum allows for one. */
    channel.sum.count += ref_max(how->power - 2, 0);
    return ref_root(how->divides && divisor > 0
                        ? ref_mean(&channel.sum, how->grain, (double)divisor)
                        : ref_sum_result(&channel.sum, how->grain),
                    (double)how->power);
}

static bool compute(const ref_problem *problem, const ref_box *block, ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    const rule how = {
        .kind = pooling_of(problem),
        .power = power_of(problem),
        .divides = pooling_of(problem) == AVERAGE || ref_int(problem, "mean", 0),
        .counts_padding = ref_int(problem, "count_include_pad", 0),
        .grain = raised(x->grain, power_of(problem)),
    };
    const int64_t channels = block->shape[1];
    const int64_t step = ref_box_step(block, 1);
    ref_window window;
    ref_error unused;
    tally *tallies = calloc(channels, sizeof *tallies);
    double *values = calloc(channels, sizeof *values);
    const bool ok = tallies && values && describe(problem, &window, &unused);

    ref_box positions = *block;
    positions.shape[1] = 1;
    int64_t position[PLUMB_MAX_RANK];
    for (bool more = ok && ref_box_first(&positions, position); more;
         more = ref_box_next(&positions, position)) {
        for (int64_t c = 0; c < channels; c++) {
            tallies[c] = (tally){.maximum = -INFINITY};
        }
        int64_t padding = 0;
        int64_t tap[PLUMB_MAX_RANK] = {0};
        int64_t source[PLUMB_MAX_RANK] = {position[0], position[1]};
        do {
            const ref_tap_place place = ref_window_source(&window, position, tap, source);
            padding += place == REF_TAP_PADDING;
            if (place != REF_TAP_INSIDE) {
                continue;
            }
            ref_view_read_line(x, source, 1, channels, values, 1);
            for (int64_t c = 0; c < channels; c++) {
                if (how.kind == MAXIMUM) {
                    tallies[c].maximum = ref_is_ignored(values[c])
                                             ? tallies[c].maximum
                                             : ref_larger(tallies[c].maximum, values[c]);
                } else {
                    ref_sum_add(&tallies[c].sum,
                                how.kind == NORM ? raised(fabs(values[c]), how.power) : values[c]);
                    tallies[c].sum.zeros += values[c] == 0;
                }
            }
        } while (ref_box_next(&window.taps, tap));
        ref_result *result = results + ref_box_position(block, position);
        for (int64_t c = 0; c < channels; c++) {
            result[c * step] = finish(&how, tallies[c], padding);
        }
    }
    free(tallies);
    free(values);
    return ok;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    if (pooling_of(problem) == MAXIMUM) {
        range->rivals = problem->reads;
    }
    /* The powers must stay finite in f32. */
    const double limit = ldexp(1, (int)(96 / power_of(problem)));
    range->low = fmax(range->low, -limit);
    range->high = fmin(range->high, limit);
}

static const ref_attribute_spec kernel_shape = {"kernel_shape", REF_INTS, NULL,
                                                "The window's extents", NULL};
static const ref_attribute_spec ceil_mode = {"ceil_mode", REF_FLAG, "0",
                                             "Keep a last window that overhangs", NULL};
static const ref_attribute_spec count_include_pad = {"count_include_pad", REF_FLAG, "0",
                                                     "Padding counts in the divisor", NULL};
static const ref_attribute_spec power = {"p", REF_INT, "2", "The power, 1 to 16", NULL};
static const ref_attribute_spec mean = {"mean", REF_FLAG, "0",
                                        "Take the root of the mean, not of the sum", NULL};

#define POOL(kind, ...)                                                                            \
    .dtypes = REF_FLOATING | REF_QUANTIZED,                                                        \
    .inputs = {{"X", "[N, C, spatial...]", REF_LIKE_FIRST, 0}},                                    \
    .attributes = (const ref_attribute_spec *const[]){&ref_auto_pad, &ceil_mode, &ref_dilations,   \
                                                      &kernel_shape, &ref_pads,  &ref_strides,     \
                                                      __VA_ARGS__},                                \
    .infer = infer, .compute = compute, .fit = fit, .detail = &(const pooling) {                   \
        kind                                                                                       \
    }

const ref_operator ref_max_pool = {
    .name = "MaxPool",
    .about = "The largest element of each window",
    .flags = REF_KEEPS_SCALE,
    POOL(MAXIMUM, NULL),
};

const ref_operator ref_average_pool = {
    .name = "AveragePool",
    .about = "The mean of each window",
    POOL(AVERAGE, &count_include_pad, NULL),
};

const ref_operator ref_lp_pool = {
    .name = "LpPool",
    .about = "The p-norm of each window",
    POOL(NORM, &power, &mean, &count_include_pad, NULL),
};
