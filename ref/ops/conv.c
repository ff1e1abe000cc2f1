/* Conv and ConvTranspose: Y[n, m, p] = B[m] + the sum, over the channels c of m's group and the
 * taps k, of W[m, c, k] * X[n, c, source(p, k)]. They differ in source() and in W's axes. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ref/ops/operand.h"
#include "ref/ops/product.h"
#include "ref/ops/window.h"
#include "ref/ops/winograd.h"

extern const ref_operator ref_conv_transpose;

typedef struct {
    ref_window window;
    int64_t filters;
    int64_t group_channels, group_filters;
    ref_box terms; /* Of one output: its group's channels, then the taps. */
    int64_t depth; /* How many those are. */
} convolution;

static bool describe(const ref_problem *problem, int reading, convolution *conv, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    const ref_view *w = &problem->inputs[1];
    const ref_view *b = &problem->inputs[2];
    const bool transposed = problem->op == &ref_conv_transpose;
    const int64_t groups = ref_int(problem, "group");
    *conv = (convolution){0};
    if (w->rank != x->rank) {
        return ref_refuse(error, "inputs", "X has rank %d, but W has rank %d", x->rank, w->rank);
    }
    if (!ref_window_of(problem, w->shape + 2, transposed, reading, &conv->window, error)) {
        return false;
    }
    const int64_t channels = transposed ? w->shape[0] : w->shape[1] * groups;
    conv->filters = transposed ? w->shape[1] * groups : w->shape[0];
    conv->group_channels = channels / groups;
    conv->group_filters = conv->filters / groups;
    conv->terms = (ref_box){conv->window.taps.rank + 1, .shape = {conv->group_channels}};
    memcpy(conv->terms.shape + 1, conv->window.taps.shape, REF_MAX_SPATIAL * sizeof(int64_t));
    conv->depth = ref_box_count(&conv->terms);
    if (channels != x->shape[1]) {
        return ref_refuse(error, "inputs", "X has %" PRId64 " channels, but W takes %" PRId64,
                          x->shape[1], channels);
    }
    if (b->present && (b->rank != 1 || b->shape[0] != conv->filters)) {
        return ref_refuse(error, "inputs", "B must have the shape [%" PRId64 "]", conv->filters);
    }
    return ref_check_mix(problem, 0, transposed ? 1 : 0, error);
}

static bool infer(ref_problem *problem, ref_error *error) {
    convolution conv;
    if (!describe(problem, REF_FIRST_READING, &conv, error)) {
        return false;
    }
    ref_window_set_output(&conv.window, conv.filters, problem);
    problem->terms = conv.depth + 1;
    problem->factors = 2;
    return true;
}

static void resolve(ref_problem *problem) {
    convolution conv;
    ref_error unused;
    if (describe(problem, REF_NO_NEGATIVE_PADS, &conv, &unused)) {
        ref_window_resolve(&conv.window, problem);
    }
}

static void draw_kernel(ref_problem *problem, const ref_draw *draw) {
    static const int64_t usual[] = {1, 1, 1, 2, 3, 3, 3, 3, 3, 4, 5, 7};
    const ref_attribute *stated = ref_attribute_of(problem, "kernel_shape");
    const bool square = ref_draw_percent(draw, "square kernel", 0, 50);
    ref_view *w = &problem->inputs[1];
    for (int i = 0; i < w->rank - 2; i++) {
        w->shape[2 + i] = stated ? stated->ints[i]
                                 : usual[ref_draw_below(draw, "kernel", square ? 0 : i,
                                                        sizeof usual / sizeof *usual)];
    }
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    ref_view *x = &problem->inputs[0];
    ref_view *w = &problem->inputs[1];
    const bool transposed = problem->op == &ref_conv_transpose;
    const int64_t groups = ref_int(problem, "group");
    const bool depthwise = groups > 1 && ref_draw_percent(draw, "depthwise", 0, 60);
    const int64_t group_channels = depthwise ? 1 : x->shape[1];
    const int64_t group_filters = depthwise && ref_draw_percent(draw, "one filter", 0, 70)
                                      ? 1
                                      : ref_draw_extent(draw, "filters", 0);
    x->shape[1] = groups * group_channels;
    w->shape[0] = groups * (transposed ? group_channels : group_filters);
    w->shape[1] = transposed ? group_filters : group_channels;
    problem->inputs[2].rank = 1;
    problem->inputs[2].shape[0] = groups * group_filters;
    draw_kernel(problem, draw);
    ref_window_conform(problem, w->shape + 2, transposed, draw);
}

/* Where some of a filter's terms lie in W. */
static ref_box filter_box(const convolution *conv, int64_t filter, const ref_box *terms) {
    ref_box box = {terms->rank + 1, {filter}, {1}};
    memcpy(box.start + 1, terms->start, terms->rank * sizeof(int64_t));
    memcpy(box.shape + 1, terms->shape, terms->rank * sizeof(int64_t));
    if (conv->window.transposed) {
        box.start[0] = filter / conv->group_filters * conv->group_channels + terms->start[0];
        box.shape[0] = terms->shape[0];
        box.start[1] = filter % conv->group_filters;
        box.shape[1] = 1;
    }
    return box;
}

/* Those terms' inputs at one position, as [channel][tap], with zeros where a tap misses X. */
static void read_patch(const ref_context *ctx, ref_operand *x, const convolution *conv,
                       const int64_t *position, const ref_box *terms, int64_t first_channel,
                       int64_t channels, double *patch) {
    ref_box taps = *terms;
    taps.shape[0] = 1;
    const int64_t count = ref_box_count(&taps);
    int64_t source[PLUMB_MAX_RANK] = {position[0], first_channel};
    int64_t tap[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&taps, tap); more; more = ref_box_next(&taps, tap), patch++) {
        if (ref_window_source(&conv->window, position, tap + 1, source) == REF_TAP_INSIDE) {
            ref_operand_read_line(ctx, x, source, 1, channels, patch, count);
            continue;
        }
        for (int64_t plane = 0; plane < (x->plane ? REF_PLANES : 1); plane++) {
            for (int64_t channel = 0; channel < channels; channel++) {
                patch[plane * x->plane + channel * count] = 0;
            }
        }
    }
}

/* ONNX's reference dilates a filter with zeros, and so meets what lies between its taps. */
static bool holes_meet_special(const ref_context *ctx, const ref_view *x, const convolution *conv,
                               const int64_t *position, int64_t group) {
    ref_box span = {
        x->rank, {position[0], group * conv->group_channels}, {1, conv->group_channels}};
    int64_t origin[PLUMB_MAX_RANK] = {0};
    for (int axis = 2; axis < x->rank; axis++) {
        const ref_window_axis *along = &conv->window.axes[axis - 2];
        origin[axis] = position[axis] * along->stride - along->pad_before;
        const int64_t end = origin[axis] + (along->kernel - 1) * along->dilation + 1;
        span.start[axis] = ref_max(origin[axis], 0);
        span.shape[axis] = ref_max(ref_min(end, along->input) - span.start[axis], 0);
    }
    int64_t at[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&span, at); more; more = ref_box_next(&span, at)) {
        for (int axis = 2; axis < x->rank; axis++) {
            if ((at[axis] - origin[axis]) % conv->window.axes[axis - 2].dilation != 0 &&
                !isfinite(ref_read_at(ctx, x, at))) {
                return true;
            }
        }
    }
    return false;
}

static bool has_holes(const ref_problem *problem, const ref_window *window) {
    bool dilated = false;
    for (int i = 0; i < window->taps.rank; i++) {
        dilated = dilated || window->axes[i].dilation > 1;
    }
    return dilated && !window->transposed && ref_format_of(problem->inputs[0].dtype)->floating;
}

/* Some filters at every position of a block, with room for a limited run of their terms. */
typedef struct {
    const ref_problem *problem;
    const convolution *conv;
    const ref_box *block;
    ref_result *results;
    double grain;
    ref_limits clamp;
    ref_product_types types;
    ref_operand *x, *w;
    ref_winograd winograd;
    bool multiplies_holes;
    int64_t first, end; /* Of the filters. */
    double *weights, *patch, *biases;
    ref_sum *weight_sizes; /* For Winograd's bound. */
    ref_dot *unfinished;   /* For each output of the block, if there are several runs; or NULL. */
} batch;

/* `peak` is the group's, for Winograd's bound. */
static ref_result finish(const ref_context *ctx, const batch *work, int64_t filter, ref_dot *dot,
                         double peak) {
    ref_dot_add_scaled(ctx, dot, work->biases[filter - work->first], 1);
    ref_result total =
        ref_product_total(ctx, &work->types, dot, work->winograd.axes ? 0 : work->grain);
    if (work->winograd.axes) {
        total = ref_winograd_result(ctx, &work->winograd, total,
                                    &work->weight_sizes[filter - work->first], peak);
    }
    return ref_clamp_product(ctx, total, work->clamp);
}

static void add_terms_at(const ref_context *ctx, const batch *work, const int64_t *position,
                         const ref_box *terms, bool last) {
    const convolution *conv = work->conv;
    const ref_view *x = &work->problem->inputs[0];
    const int64_t depth = ref_box_count(terms);
    const int64_t step = ref_box_step(work->block, 1);
    const int64_t first_group = work->first / conv->group_filters;
    const int64_t groups = (work->end - 1) / conv->group_filters + 1 - first_group;
    /* Several groups come together only if all their terms do. */
    read_patch(ctx, work->x, conv, position, terms,
               first_group * conv->group_channels + terms->start[0], groups * terms->shape[0],
               work->patch);
    int64_t output = ref_box_position(work->block, position);
    for (int64_t group = first_group, m = work->first; m < work->end; group++) {
        const double *inputs = work->patch + (group - first_group) * depth;
        const int64_t zeros = ref_count_zeros(inputs, depth);
        const bool special_in_holes =
            last && work->multiplies_holes && holes_meet_special(ctx, x, conv, position, group);
        const double peak = last && work->winograd.axes
                                ? ref_winograd_peak(ctx, &work->winograd, &conv->window, x,
                                                    position, group * conv->group_channels)
                                : 0;
        for (; m < ref_min(work->end, (group + 1) * conv->group_filters); m++, output += step) {
            ref_dot fresh = {0};
            ref_dot *dot = work->unfinished ? &work->unfinished[output] : &fresh;
            dot->sum.zeros += zeros;
            dot->sum.not_finite += special_in_holes ? NAN : 0;
            const double *weights = work->weights + (m - work->first) * depth;
            ref_dot_add_products(ctx, dot, weights, inputs, depth);
            if (work->x->plane) {
                ref_dot_add_details(dot, inputs, weights, depth, work->x->plane);
            }
            if (last) {
                ref_put(&work->results[output], finish(ctx, work, m, dot, peak));
            }
        }
    }
}

static void convolve(const ref_context *ctx, const batch *work, const ref_blocks *runs) {
    const convolution *conv = work->conv;
    const ref_view *w = &work->problem->inputs[1];
    const ref_view *b = &work->problem->inputs[2];
    for (int64_t m = work->first; m < work->end; m++) {
        work->biases[m - work->first] = b->present ? ref_read_at(ctx, b, &m) : 0;
        if (work->winograd.axes) {
            const ref_box filter = filter_box(conv, m, &conv->terms);
            work->weight_sizes[m - work->first] =
                ref_winograd_weights(ctx, w, &filter, conv->window.transposed ? 0 : 1);
        }
    }
    ref_box positions = *work->block;
    positions.start[1] = work->first;
    positions.shape[1] = 1;
    /* A sum of no terms has one empty run. */
    for (int64_t run = 0; run < ref_max(runs->count, 1); run++) {
        const ref_box terms = runs->count ? ref_block_at(runs, run) : conv->terms;
        for (int64_t m = work->first; m < work->end; m++) {
            const ref_box filter = filter_box(conv, m, &terms);
            ref_operand_read_box(ctx, work->w, &filter,
                                 work->weights + (m - work->first) * ref_box_count(&terms));
        }
        int64_t position[PLUMB_MAX_RANK];
        for (bool more = ref_box_first(&positions, position); more;
             more = ref_box_next(&positions, position)) {
            add_terms_at(ctx, work, position, &terms, run + 1 >= runs->count);
        }
    }
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_view *b = &problem->inputs[2];
    convolution conv;
    ref_error unused;
    if (!describe(problem, ctx->declared.reading, &conv, &unused) || conv.group_filters == 0) {
        return false;
    }
    const ref_blocks runs = ref_blocks_of(&conv.terms, REF_WEIGHT_BATCH);
    const int64_t depth = ref_min(conv.depth, REF_WEIGHT_BATCH);
    const int64_t filters = ref_min(REF_WEIGHT_BATCH / (conv.depth + 1) + 1, block->shape[1]);
    const int64_t room = filters * (2 * depth + 1);
    const int64_t plane = ref_operands_have_details(ctx, problem) ? room : 0;
    ref_operand x = ref_operand_of(ctx, problem, 0, &problem->inputs[0], 1, plane);
    ref_operand w = ref_operand_of(ctx, problem, 1, &problem->inputs[1], 1, plane);
    batch work = {
        .problem = problem,
        .conv = &conv,
        .block = block,
        .results = results,
        .grain = fmin(problem->inputs[0].grain * problem->inputs[1].grain,
                      b->present ? b->grain : INFINITY),
        .clamp = ref_clamp_limits(problem),
        .types = ref_product_types_of(ctx, problem),
        .x = &x,
        .w = &w,
        .winograd = ref_winograd_of(ctx, &conv.window, conv.group_channels),
        .multiplies_holes = has_holes(problem, &conv.window) && ref_chooses(ctx, REF_ADDS_ZEROS),
        .weights = calloc(plane ? REF_PLANES * plane : room, sizeof(double)),
        .weight_sizes = calloc(filters, sizeof(ref_sum)),
        .unfinished = runs.count > 1 ? calloc(ref_box_count(block), sizeof(ref_dot)) : NULL,
    };
    const bool ok = work.weights && work.weight_sizes && (work.unfinished || runs.count <= 1);
    const int64_t end = block->start[1] + block->shape[1];
    for (work.first = block->start[1]; ok && work.first < end; work.first = work.end) {
        work.end = ref_min(work.first + filters, end);
        work.patch = work.weights + filters * depth;
        work.biases = work.patch + filters * depth;
        convolve(ctx, &work, &runs);
    }
    free(work.weights);
    free(work.weight_sizes);
    free(work.unfinished);
    return ok;
}

static const ref_attribute_spec group_spec = {"group", REF_INT, "Groups of channels",
                                              REF_DEFAULT(1), .values = REF_GROUP_COUNT};
static const ref_attribute_spec kernel_shape = {"kernel_shape", REF_INTS,
                                                "The spatial extents of W", REF_IF_ABSENT("from W"),
                                                REF_SPATIAL_LIST(1)};
static const ref_attribute_spec output_padding = {"output_padding", REF_INTS,
                                                  "Extra output after each spatial axis",
                                                  REF_DEFAULT(0), REF_SPATIAL_LIST(0)};
static const ref_attribute_spec output_shape = {"output_shape", REF_INTS,
                                                "Spatial extents, which then decide pads",
                                                REF_IF_ABSENT("from pads"), REF_SPATIAL_LIST(1)};

#define SHARED_ATTRIBUTES                                                                          \
    &ref_auto_pad, &ref_dilations, &group_spec, &kernel_shape, &ref_pads, &ref_strides,            \
        &ref_clamp_spec

const ref_operator ref_conv = {
    .name = "Conv",
    .about = "Convolution over 1 to 3 spatial axes",
    .dtypes = REF_OPERAND_TYPES,
    .flags = REF_PRODUCT,
    .output = REF_RESULT,
    .inputs = {{"X", "[N, C, spatial...]", REF_LIKE_FIRST, REF_ACTIVATIONS},
               {"W", "[M, C / group, kernel...]", REF_OPERAND, REF_WEIGHTS},
               {"B", "[M]", REF_BIAS, REF_ADDEND}},
    .attributes = (const ref_attribute_spec *const[]){SHARED_ATTRIBUTES, NULL},
    .infer = infer,
    .resolve = resolve,
    .conform = conform,
    .compute = compute,
    .fit = ref_fit_product,
};

const ref_operator ref_conv_transpose = {
    .name = "ConvTranspose",
    .about = "Transposed convolution over 1 to 3 spatial axes",
    .dtypes = REF_OPERAND_TYPES,
    .flags = REF_PRODUCT,
    .output = REF_RESULT,
    .inputs = {{"X", "[N, C, spatial...]", REF_LIKE_FIRST, REF_ACTIVATIONS},
               {"W", "[C, M / group, kernel...]", REF_OPERAND, REF_WEIGHTS},
               {"B", "[M]", REF_BIAS, REF_ADDEND}},
    .attributes = (const ref_attribute_spec *const[]){SHARED_ATTRIBUTES, &output_padding,
                                                      &output_shape, NULL},
    .infer = infer,
    .resolve = resolve,
    .conform = conform,
    .compute = compute,
    .fit = ref_fit_product,
};
