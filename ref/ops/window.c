#include "ref/ops/window.h"

#include <inttypes.h>
#include <stddef.h>

enum { NOTSET, SAME_UPPER, SAME_LOWER, VALID };
static const char *const pad_rules[] = {"NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", NULL};

const ref_attribute_spec ref_auto_pad = {"auto_pad", REF_WORD, "NOTSET",
                                         "A rule that replaces pads", pad_rules};
const ref_attribute_spec ref_pads = {"pads", REF_INTS, "0",
                                     "Padding before each spatial axis, then after each", NULL};
const ref_attribute_spec ref_strides = {"strides", REF_INTS, "1", "Steps between windows", NULL};
const ref_attribute_spec ref_dilations = {"dilations", REF_INTS, "1", "Steps between taps", NULL};

static bool product_fits(int64_t a, int64_t b) {
    return ref_shape_fits(2, (const int64_t[]){a, b});
}

static int64_t span_of(const ref_window_axis *axis) {
    return (axis->kernel - 1) * axis->dilation + 1;
}

static void share_padding(ref_window_axis *axis, int64_t total, int64_t rule) {
    total = ref_max(total, 0);
    axis->pad_before = rule == SAME_UPPER ? total / 2 : total - total / 2;
    axis->pad_after = total - axis->pad_before;
}

static bool slide(const ref_problem *problem, int64_t rule, ref_window_axis *axis,
                  ref_error *error) {
    if (rule == SAME_UPPER || rule == SAME_LOWER) {
        axis->output = ref_ceil_div(axis->input, axis->stride);
        share_padding(axis, (axis->output - 1) * axis->stride + span_of(axis) - axis->input, rule);
        return true;
    }
    const int64_t padded = axis->pad_before + axis->input + axis->pad_after;
    if (padded < span_of(axis)) {
        return ref_refuse(error, "inputs",
                          "the window spans %" PRId64 " elements, the padded input only %" PRId64,
                          span_of(axis), padded);
    }
    axis->output = (padded - span_of(axis)) / axis->stride + 1;
    if (rule == NOTSET && ref_int(problem, "ceil_mode", 0)) {
        axis->output = ref_ceil_div(padded - span_of(axis), axis->stride) + 1;
        /* The last window is dropped if it would start in the padding after the input. */
        axis->output -= (axis->output - 1) * axis->stride >= axis->pad_before + axis->input;
    }
    return true;
}

static bool spread(const ref_problem *problem, int64_t rule, int spatial, ref_window_axis *axis,
                   ref_error *error) {
    const int64_t extra = ref_int_at(problem, "output_padding", spatial, 0);
    if (extra >= ref_max(axis->stride, axis->dilation)) {
        return ref_refuse(error, "output_padding",
                          "output_padding must be less than the stride or the dilation");
    }
    if (axis->input == 0 || !product_fits(axis->input, axis->stride)) {
        return ref_refuse(error, "inputs", "a spatial extent times its stride is 0 or over 2^48");
    }
    const int64_t full = (axis->input - 1) * axis->stride + span_of(axis) + extra;
    if (ref_attribute_of(problem, "output_shape") || rule == SAME_UPPER || rule == SAME_LOWER) {
        axis->output = ref_int_at(problem, "output_shape", spatial, axis->input * axis->stride);
        share_padding(axis, full - axis->output, rule);
    } else {
        axis->output = full - axis->pad_before - axis->pad_after;
    }
    return axis->output > 0 || ref_refuse(error, "pads", "pads leave nothing of the output");
}

bool ref_window_of(const ref_problem *problem, const int64_t *kernel, bool transposed,
                   ref_window *window, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    const int rank = x->rank - 2;
    const int64_t rule = ref_int(problem, "auto_pad", NOTSET);
    *window = (ref_window){.transposed = transposed, .taps.rank = rank};
    if (rank < 1 || rank > REF_MAX_SPATIAL) {
        return ref_refuse(error, "inputs", "X has rank %d, but needs N, C and 1 to 3 spatial axes",
                          x->rank);
    }
    if (!ref_check_ints(problem, "kernel_shape", rank, 1, error) ||
        !ref_check_ints(problem, "pads", 2 * rank, 0, error) ||
        !ref_check_ints(problem, "strides", rank, 1, error) ||
        !ref_check_ints(problem, "dilations", rank, 1, error) ||
        !ref_check_ints(problem, "output_padding", rank, 0, error) ||
        !ref_check_ints(problem, "output_shape", rank, 1, error)) {
        return false;
    }
    if (rule != NOTSET && ref_attribute_of(problem, "pads")) {
        return ref_refuse(error, "pads", "pads cannot be given with auto_pad %s", pad_rules[rule]);
    }
    for (int i = 0; i < rank; i++) {
        ref_window_axis *axis = &window->axes[i];
        *axis = (ref_window_axis){
            .input = x->shape[2 + i],
            .kernel = kernel[i],
            .stride = ref_int_at(problem, "strides", i, 1),
            .dilation = ref_int_at(problem, "dilations", i, 1),
            .pad_before = ref_int_at(problem, "pads", i, 0),
            .pad_after = ref_int_at(problem, "pads", rank + i, 0),
        };
        window->taps.shape[i] = kernel[i];
        if (ref_int_at(problem, "kernel_shape", i, kernel[i]) != kernel[i]) {
            return ref_refuse(error, "kernel_shape", "kernel_shape is not the shape of W");
        }
        if (kernel[i] == 0 || !product_fits(kernel[i], axis->dilation) ||
            !ref_shape_fits(i + 1, kernel)) {
            return ref_refuse(error, "inputs", "the window is empty, or spans over 2^48 elements");
        }
        if (transposed ? !spread(problem, rule, i, axis, error)
                       : !slide(problem, rule, axis, error)) {
            return false;
        }
    }
    return true;
}

void ref_window_set_output(const ref_window *window, int64_t channels, ref_problem *problem) {
    problem->output.rank = 2 + window->taps.rank;
    problem->output.shape[0] = problem->inputs[0].shape[0];
    problem->output.shape[1] = channels;
    for (int i = 0; i < window->taps.rank; i++) {
        problem->output.shape[2 + i] = window->axes[i].output;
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
        if (at >= axis->input + axis->pad_after) {
            return REF_TAP_OUTSIDE;
        }
        if (at < 0 || at >= axis->input) {
            place = REF_TAP_PADDING;
        }
        source[2 + i] = at;
    }
    return place;
}
