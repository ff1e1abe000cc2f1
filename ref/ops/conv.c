/* Conv and ConvTranspose: Y[n, m, p] = B[m] + the sum, over the channels c of m's group and the
 * taps k, of W[m, c, k] * X[n, c, source(p, k)]. They differ in source() and in W's axes. */
#include <inttypes.h>
#include <stdlib.h>

#include "ref/ops/product.h"
#include "ref/ops/window.h"
#include "ref/ops/winograd.h"

extern const ref_operator ref_conv_transpose;

typedef struct {
    ref_window window;
    int64_t filters;
    int64_t group_channels, group_filters;
    int64_t taps;
    int64_t depth; /* The weights of one filter. */
} convolution;

static bool describe(const ref_problem *problem, convolution *conv, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    const ref_view *w = &problem->inputs[1];
    const ref_view *b = &problem->inputs[2];
    const bool transposed = problem->op == &ref_conv_transpose;
    const int64_t groups = ref_int(problem, "group", 1);
    *conv = (convolution){0};
    if (w->rank != x->rank) {
        return ref_refuse(error, "inputs", "X has rank %d, but W has rank %d", x->rank, w->rank);
    }
    if (!ref_window_of(problem, w->shape + 2, transposed, &conv->window, error)) {
        return false;
    }
    if (groups < 1 || x->shape[1] % groups != 0 || w->shape[0] % groups != 0 ||
        !ref_shape_fits(2, (const int64_t[]){groups, w->shape[1]})) {
        return ref_refuse(error, "group",
                          "%" PRId64 " groups do not divide both the %" PRId64
                          " channels of X and the first extent of W, %" PRId64,
                          groups, x->shape[1], w->shape[0]);
    }
    const int64_t channels = transposed ? w->shape[0] : w->shape[1] * groups;
    conv->filters = transposed ? w->shape[1] * groups : w->shape[0];
    conv->group_channels = channels / groups;
    conv->group_filters = conv->filters / groups;
    conv->taps = ref_box_count(&conv->window.taps);
    conv->depth = conv->group_channels * conv->taps;
    if (channels != x->shape[1]) {
        return ref_refuse(error, "inputs", "X has %" PRId64 " channels, but W takes %" PRId64,
                          x->shape[1], channels);
    }
    if (b->present && (b->rank != 1 || b->shape[0] != conv->filters)) {
        return ref_refuse(error, "inputs", "B must have the shape [%" PRId64 "]", conv->filters);
    }
    return ref_check_product(problem, transposed ? 1 : 0, error);
}

static bool infer(ref_problem *problem, ref_error *error) {
    convolution conv;
    if (!describe(problem, &conv, error)) {
        return false;
    }
    ref_window_set_output(&conv.window, conv.filters, problem);
    problem->terms = conv.depth + 1;
    problem->factors = 2;
    return true;
}

/* As [channel][tap], followed by the bias. */
static void read_filter(const ref_problem *problem, const convolution *conv, int64_t filter,
                        double *weights) {
    ref_box box = ref_view_box(&problem->inputs[1]);
    if (conv->window.transposed) {
        box.start[0] = filter / conv->group_filters * conv->group_channels;
        box.shape[0] = conv->group_channels;
        box.start[1] = filter % conv->group_filters;
        box.shape[1] = 1;
    } else {
        box.start[0] = filter;
        box.shape[0] = 1;
    }
    ref_view_read(&problem->inputs[1], &box, weights);
    weights[conv->depth] =
        problem->inputs[2].present ? ref_view_at(&problem->inputs[2], &filter) : 0;
}

/* The window of one position, as [channel][tap], with zeros where it misses the input. */
static void read_patch(const ref_view *x, const convolution *conv, const int64_t *position,
                       int64_t first_channel, int64_t channels, double *patch) {
    int64_t tap[PLUMB_MAX_RANK] = {0};
    int64_t source[PLUMB_MAX_RANK] = {position[0], first_channel};
    for (int64_t k = 0; k < conv->taps; k++, ref_box_next(&conv->window.taps, tap)) {
        if (ref_window_source(&conv->window, position, tap, source) == REF_TAP_INSIDE) {
            ref_view_read_line(x, source, 1, channels, patch + k, conv->taps);
            continue;
        }
        for (int64_t channel = 0; channel < channels; channel++) {
            patch[channel * conv->taps + k] = 0;
        }
    }
}

/* Filters `first` to `end`, at every position of the block. */
static bool convolve(const ref_problem *problem, const convolution *conv, const ref_box *block,
                     int64_t first, int64_t end, ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    const ref_view *b = &problem->inputs[2];
    const int64_t first_group = first / conv->group_filters;
    const int64_t groups = (end - 1) / conv->group_filters + 1 - first_group;
    const ref_limits clamp = ref_clamp_limits(problem);
    const double grain =
        fmin(x->grain * problem->inputs[1].grain, b->present ? b->grain : INFINITY);
    double *weights = calloc((end - first + groups) * (conv->depth + 1), sizeof *weights);
    if (!weights) {
        return false;
    }
    double *patch = weights + (end - first) * (conv->depth + 1);
    for (int64_t m = first; m < end; m++) {
        read_filter(problem, conv, m, weights + (m - first) * (conv->depth + 1));
    }

    const ref_winograd winograd = ref_winograd_of(&conv->window, conv->group_channels);
    const int64_t step = ref_box_step(block, 1);
    ref_box positions = *block;
    positions.start[1] = first;
    positions.shape[1] = 1;
    int64_t position[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&positions, position); more;
         more = ref_box_next(&positions, position)) {
        read_patch(x, conv, position, first_group * conv->group_channels,
                   groups * conv->group_channels, patch);
        ref_result *result = results + ref_box_position(block, position);
        int64_t group = first_group;
        double peak = 0;
        int64_t zeros = 0;
        for (int64_t m = first; m < end; m++) {
            const double *filter = weights + (m - first) * (conv->depth + 1);
            group += m == (group + 1) * conv->group_filters;
            const double *inputs = patch + (group - first_group) * conv->depth;
            const bool new_group = m == first || m == group * conv->group_filters;
            zeros = new_group ? ref_count_zeros(inputs, conv->depth) : zeros;
            ref_sum sum = {.zeros = zeros};
            ref_sum_add(&sum, filter[conv->depth]);
            ref_sum_add_products(&sum, filter, inputs, conv->depth);
            ref_result total = ref_sum_result(&sum, winograd.axes ? 0 : grain);
            if (winograd.axes) {
                if (new_group) {
                    peak = ref_winograd_peak(&winograd, &conv->window, x, position,
                                             group * conv->group_channels);
                }
                total = ref_winograd_result(&winograd, total, filter, peak);
            }
            result[(m - first) * step] = isinf(total.bound) && isfinite(total.value)
                                             ? total
                                             : ref_clamp(total, clamp.low, clamp.high);
        }
    }
    free(weights);
    return true;
}

static bool compute(const ref_problem *problem, const ref_box *block, ref_result *results) {
    convolution conv;
    ref_error unused;
    bool ok = describe(problem, &conv, &unused) && conv.group_filters > 0;
    const int64_t batch = REF_WEIGHT_BATCH / (conv.depth + 1) + 1;
    const int64_t end = block->start[1] + block->shape[1];
    for (int64_t first = block->start[1]; ok && first < end; first += batch) {
        ok = convolve(problem, &conv, block, first, ref_min(first + batch, end), results);
    }
    return ok;
}

static const ref_attribute_spec group_spec = {"group", REF_INT, "1", "Groups of channels", NULL};
static const ref_attribute_spec kernel_shape = {"kernel_shape", REF_INTS, "from W",
                                                "The spatial extents of W", NULL};
static const ref_attribute_spec output_padding = {"output_padding", REF_INTS, "0",
                                                  "Extra output after each spatial axis", NULL};
static const ref_attribute_spec output_shape = {"output_shape", REF_INTS, "from pads",
                                                "Spatial extents, which then decide pads", NULL};

#define SHARED_ATTRIBUTES                                                                          \
    &ref_auto_pad, &ref_dilations, &group_spec, &kernel_shape, &ref_pads, &ref_strides,            \
        &ref_clamp_spec

const ref_operator ref_conv = {
    .name = "Conv",
    .about = "Convolution over 1 to 3 spatial axes",
    .dtypes = REF_FLOATING | REF_QUANTIZED,
    .inputs = {{"X", "[N, C, spatial...]", REF_LIKE_FIRST, 0},
               {"W", "[M, C / group, kernel...]", REF_LIKE_FIRST, REF_WEIGHTS},
               {"B", "[M]", REF_BIAS, REF_WEIGHTS | REF_OPTIONAL}},
    .attributes = (const ref_attribute_spec *const[]){SHARED_ATTRIBUTES, NULL},
    .infer = infer,
    .compute = compute,
    .fit = ref_fit_product,
};

const ref_operator ref_conv_transpose = {
    .name = "ConvTranspose",
    .about = "Transposed convolution over 1 to 3 spatial axes",
    .dtypes = REF_FLOATING | REF_QUANTIZED,
    .inputs = {{"X", "[N, C, spatial...]", REF_LIKE_FIRST, 0},
               {"W", "[C, M / group, kernel...]", REF_LIKE_FIRST, REF_WEIGHTS},
               {"B", "[M]", REF_BIAS, REF_WEIGHTS | REF_OPTIONAL}},
    .attributes = (const ref_attribute_spec *const[]){SHARED_ATTRIBUTES, &output_padding,
                                                      &output_shape, NULL},
    .infer = infer,
    .compute = compute,
    .fit = ref_fit_product,
};
