#include "ref/ops/window.h"

#include <inttypes.h>
#include <stddef.h>

enum { NOTSET, SAME_UPPER, SAME_LOWER, VALID };
static const char *const pad_rules[] = {"NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", NULL};

const ref_attribute_spec ref_auto_pad = {"auto_pad", REF_WORD, "A rule that replaces pads",
                                         REF_DEFAULT_WORD("NOTSET", pad_rules)};
const ref_attribute_spec ref_pads = {"pads",
                                     REF_INTS,
                                     "Padding before each spatial axis, then after each",
                                     REF_DEFAULT(0),
                                     REF_SPATIAL_LIST(0),
                                     .both_ends = true};
const ref_attribute_spec ref_strides = {"strides", REF_INTS, "Steps between windows",
                                        REF_DEFAULT(1), REF_SPATIAL_LIST(1)};
const ref_attribute_spec ref_dilations = {"dilations", REF_INTS, "Steps between taps",
                                          REF_DEFAULT(1), REF_SPATIAL_LIST(1)};

static bool product_fits(int64_t a, int64_t b) {
    return ref_shape_fits(2, (const int64_t[]){a, b});
}

static bool is_pool(const ref_problem *problem) {
    return problem->input_count == 1;
}

static int64_t span_of(const ref_window_axis *axis) {
    return (axis->kernel - 1) * axis->dilation + 1;
}

/* The extent that the windows of a transposed axis cover. */
static int64_t spread_of(const ref_window_axis *axis) {
    return (axis->input - 1) * axis->stride + span_of(axis);
}

/* What becomes of a negative total of padding. ONNX's formula keeps it, and its reference halves it
 * downward; its shape inference cuts it to 0. For a pool, the text does not say how to halve it. */
enum { HALVED_DOWNWARD, CUT_TO_ZERO = REF_NO_NEGATIVE_PADS, HALVED_TOWARD_ZERO, PAD_READINGS };

static void share_padding(ref_window_axis *axis, int64_t total, int64_t rule, int reading) {
    total = reading == CUT_TO_ZERO ? ref_max(total, 0) : total;
    const int64_t half = reading == HALVED_DOWNWARD ? -ref_ceil_div(-total, 2) : total / 2;
    axis->pad_before = rule == SAME_UPPER ? half : total - half;
    axis->pad_after = total - axis->pad_before;
}

static bool starts_after_input(const ref_window_axis *axis, int64_t output) {
    return output * axis->stride >= axis->pad_before + axis->input;
}

static void size_same_axis(const ref_problem *problem, int64_t rule, ref_window *window,
                           ref_window_axis *axis) {
    axis->output = ref_ceil_div(axis->input, axis->stride);
    const int64_t total = (axis->output - 1) * axis->stride + span_of(axis) - axis->input;
    /* Conv's text has no formula for its pads, and nothing in ONNX gives it a negative one. */
    const bool pools = is_pool(problem);
    share_padding(axis, total, rule, pools ? window->reading % PAD_READINGS : CUT_TO_ZERO);
    window->readings = pools && total < 0 ? PAD_READINGS : window->readings;
    /* Inference finds a window in an empty axis. */
    window->disputed |= axis->input == 0 && total < 0;
}

static bool size_forward_axis(const ref_problem *problem, int64_t rule, ref_window *window,
                              ref_window_axis *axis, ref_error *error) {
    if (rule == SAME_UPPER || rule == SAME_LOWER) {
        size_same_axis(problem, rule, window, axis);
        return true;
    }
    const int64_t padded = axis->pad_before + axis->input + axis->pad_after;
    const int64_t room = padded - span_of(axis);
    const int64_t floored = 1 - ref_ceil_div(-room, axis->stride);
    const int64_t ceiled = 1 + ref_ceil_div(room, axis->stride);
    const bool ceil_mode = ref_int(problem, "ceil_mode");
    if ((ceil_mode && rule == NOTSET ? ceiled : floored) < 1) {
        return ref_refuse(error, "inputs",
                          "the window spans %" PRId64 " elements, the padded input only %" PRId64,
                          span_of(axis), padded);
    }
    /* Inference heeds ceil_mode under VALID too, where the text does not. */
    const int64_t inferred = ceil_mode ? ceiled - starts_after_input(axis, ceiled - 1) : floored;
    axis->output = rule == VALID ? floored : inferred;
    /* The text ignores every window of a pool that starts after the input, not only the last. */
    window->disputed |= axis->output != inferred ||
                        (is_pool(problem) && starts_after_input(axis, axis->output - 1));
    return true;
}

static bool size_transposed_axis(const ref_problem *problem, int64_t rule, ref_window *window,
                                 int spatial, ref_error *error) {
    ref_window_axis *axis = &window->axes[spatial];
    const int64_t extra = ref_int_at(problem, "output_padding", spatial);
    const bool stated = ref_attribute_of(problem, "output_shape");
    if (extra >= ref_max(axis->stride, axis->dilation)) {
        return ref_refuse(error, "output_padding",
                          "output_padding must be less than the stride or the dilation");
    }
    if (axis->input == 0 || !product_fits(axis->input, axis->stride)) {
        return ref_refuse(error, "inputs", "a spatial extent times its stride is 0 or over 2^48");
    }
    /* The text wants it less than the "stride/dilation". The reference needs the first. */
    window->disputed |= extra >= axis->stride;
    const int64_t full = spread_of(axis) + extra;
    if (stated || rule == SAME_UPPER || rule == SAME_LOWER) {
        axis->output =
            stated ? ref_int_at(problem, "output_shape", spatial) : axis->input * axis->stride;
        share_padding(axis, full - axis->output, rule, window->reading);
        /* ONNX's own test of output_shape rules out halving toward zero. */
        window->readings = full < axis->output ? CUT_TO_ZERO + 1 : window->readings;
        const int64_t inferred = full - ref_max(span_of(axis) - axis->stride, 0);
        window->disputed |= stated ? axis->output < axis->input : axis->output != inferred;
        /* Without SAME, the reference takes a surplus for more output padding. */
        window->disputed |=
            rule != SAME_UPPER && rule != SAME_LOWER && extra + axis->output - full >= axis->stride;
    } else {
        axis->output = full - axis->pad_before - axis->pad_after;
    }
    return axis->output > 0 || ref_refuse(error, "pads", "pads leave nothing of the output");
}

bool ref_window_of(const ref_problem *problem, const int64_t *kernel, bool transposed, int reading,
                   ref_window *window, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    const ref_attribute *stated_kernel = ref_attribute_of(problem, "kernel_shape");
    const int rank = x->rank - 2;
    const int64_t rule = ref_int(problem, "auto_pad");
    *window = (ref_window){
        .transposed = transposed, .taps.rank = rank, .reading = reading, .readings = 1};
    if (rank < 1 || rank > REF_MAX_SPATIAL) {
        return ref_refuse(error, "inputs", "X has rank %d, but needs N, C and 1 to 3 spatial axes",
                          x->rank);
    }
    if (rule != NOTSET && ref_attribute_of(problem, "pads")) {
        return ref_refuse(error, "pads", "pads cannot be given with auto_pad %s", pad_rules[rule]);
    }
    for (int i = 0; i < rank; i++) {
        ref_window_axis *axis = &window->axes[i];
        *axis = (ref_window_axis){
            .input = x->shape[2 + i],
            .kernel = kernel[i],
            .stride = ref_int_at(problem, "strides", i),
            .dilation = ref_int_at(problem, "dilations", i),
            .pad_before = ref_int_at(problem, "pads", i),
            .pad_after = ref_int_at(problem, "pads", rank + i),
        };
        window->taps.shape[i] = kernel[i];
        if (stated_kernel && stated_kernel->ints[i] != kernel[i]) {
            return ref_refuse(error, "kernel_shape", "kernel_shape is not the shape of W");
        }
        if (kernel[i] == 0 || !product_fits(kernel[i], axis->dilation) ||
            !ref_shape_fits(i + 1, kernel)) {
            return ref_refuse(error, "inputs", "the window is empty, or spans over 2^48 elements");
        }
        if (transposed ? !size_transposed_axis(problem, rule, window, i, error)
                       : !size_forward_axis(problem, rule, window, axis, error)) {
            return false;
        }
    }
    return true;
}

void ref_window_set_output(const ref_window *window, int64_t channels, ref_problem *problem) {
    problem->readings = window->readings;
    problem->disputed = window->disputed;
    problem->output.rank = 2 + window->taps.rank;
    problem->output.shape[0] = problem->inputs[0].shape[0];
    problem->output.shape[1] = channels;
    for (int i = 0; i < window->taps.rank; i++) {
        problem->output.shape[2 + i] = window->axes[i].output;
    }
}

void ref_window_resolve(const ref_window *window, ref_problem *problem) {
    const int rank = window->taps.rank;
    int64_t pads[2 * REF_MAX_SPATIAL];
    int64_t surplus[REF_MAX_SPATIAL];
    for (int i = 0; i < rank; i++) {
        const ref_window_axis *axis = &window->axes[i];
        pads[i] = axis->pad_before;
        pads[rank + i] = axis->pad_after;
        surplus[i] = window->transposed
                         ? axis->pad_before + axis->output + axis->pad_after - spread_of(axis)
                         : 0;
    }
    if (ref_int(problem, "auto_pad") != NOTSET) {
        ref_drop_attribute(problem, "ceil_mode");
    }
    ref_drop_attribute(problem, "auto_pad");
    ref_set_ints(problem, "kernel_shape", rank, window->taps.shape);
    ref_set_ints(problem, "pads", 2 * rank, pads);
    if (window->transposed) {
        ref_drop_attribute(problem, "output_shape");
        ref_set_ints(problem, "output_padding", rank, surplus);
    }
}

void ref_window_conform(ref_problem *problem, const int64_t *kernel, bool transposed,
                        const ref_draw *draw) {
    ref_view *x = &problem->inputs[0];
    const int rank = x->rank - 2;
    int64_t extras[REF_MAX_SPATIAL];
    int64_t outputs[REF_MAX_SPATIAL];
    if (ref_int(problem, "auto_pad") != NOTSET) {
        ref_drop_attribute(problem, "pads");
    }
    for (int i = 0; i < rank; i++) {
        const ref_window_axis axis = {.input = x->shape[2 + i],
                                      .kernel = kernel[i],
                                      .stride = ref_int_at(problem, "strides", i),
                                      .dilation = ref_int_at(problem, "dilations", i)};
        if (!product_fits(axis.kernel, axis.dilation) || !product_fits(axis.input, axis.stride)) {
            return;
        }
        const int64_t pads = ref_int_at(problem, "pads", i) + ref_int_at(problem, "pads", rank + i);
        if (!transposed && axis.input + pads < span_of(&axis) &&
            ref_draw_percent(draw, "window fits", i, 80)) {
            x->shape[2 + i] += span_of(&axis) - 1;
        }
        extras[i] = ref_int_at(problem, "output_padding", i) % ref_max(axis.stride, axis.dilation);
        outputs[i] = spread_of(&axis) + extras[i] + 1 - ref_draw_below(draw, "cropped by", i, 5);
    }
    if (ref_attribute_of(problem, "output_padding")) {
        ref_set_ints(problem, "output_padding", rank, extras);
    }
    if (ref_attribute_of(problem, "output_shape")) {
        ref_set_ints(problem, "output_shape", rank, outputs);
    }
}

ref_tap_place ref_window_source(const ref_window *window, const int64_t *position,
                                const int64_t *tap, int64_t *source) {
    ref_tap_place place = REF_TAP_INSIDE;
    for (int i = 0; i < window->taps.rank; i++) {
        const ref_window_axis *axis = &window->axes[i];
        const int64_t offset = tap[i] * axis->dilation - axis->pad_before;
        int64_t at;
        if (!window->transposed) {
            at = position[2 + i] * axis->stride + offset;
        } else if ((position[2 + i] - offset) % axis->stride == 0) {
            at = (position[2 + i] - offset) / axis->stride;
        } else {
            return REF_TAP_OUTSIDE;
        }
        if (at >= axis->input + ref_max(axis->pad_after, 0)) {
            return REF_TAP_OUTSIDE;
        }
        if (at < 0 || at >= axis->input) {
            place = REF_TAP_PADDING;
        }
        source[2 + i] = at;
    }
    return place;
}

/* How many taps of one output's window lie before the input coordinate `limit`. */
static int64_t taps_before(const ref_window_axis *axis, int64_t output, int64_t limit) {
    const int64_t first = output * axis->stride - axis->pad_before;
    return ref_min(ref_max(ref_ceil_div(limit - first, axis->dilation), 0), axis->kernel);
}

ref_box ref_window_taps_inside(const ref_window *window, const int64_t *position) {
    ref_box taps = window->taps;
    for (int i = 0; i < taps.rank; i++) {
        const ref_window_axis *axis = &window->axes[i];
        taps.start[i] = taps_before(axis, position[2 + i], 0);
        taps.shape[i] = taps_before(axis, position[2 + i], axis->input) - taps.start[i];
    }
    return taps;
}

int64_t ref_window_padded_taps(const ref_window *window, const int64_t *position) {
    int64_t count = 1;
    for (int i = 0; i < window->taps.rank; i++) {
        const ref_window_axis *axis = &window->axes[i];
        count *= taps_before(axis, position[2 + i], axis->input + axis->pad_after);
    }
    return count;
}
