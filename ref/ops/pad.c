/* Pad: elements are added to the ends of axes, or cropped from them. */
#include <stdlib.h>

#include "ref/ops/block.h"
#include "ref/ops/domain.h"

enum { CONSTANT, REFLECT, EDGE, WRAP };
#define OUTSIDE INT64_MIN

/* ONNX does not say whether a mode draws on what a negative pad leaves, or on the whole axis. */
enum { CROPS_FIRST, PADS_FIRST, READINGS };

typedef struct {
    int64_t before, after;
    int64_t first_kept, kept; /* What the modes draw on. */
} padded_axis;

static void describe(const ref_problem *problem, int reading, padded_axis *axes) {
    const ref_view *x = &problem->inputs[0];
    const ref_axis_list list = ref_axes(problem, "axes");
    for (int i = 0; i < list.count; i++) {
        axes[list.axes[i]].before = ref_int_at(problem, "pads", i);
        axes[list.axes[i]].after = ref_int_at(problem, "pads", list.count + i);
    }
    const bool crops = reading == CROPS_FIRST;
    for (int i = 0; i < x->rank; i++) {
        axes[i].first_kept = crops ? ref_max(-axes[i].before, 0) : 0;
        axes[i].kept = x->shape[i] - axes[i].first_kept - (crops ? ref_max(-axes[i].after, 0) : 0);
    }
}

static bool infer(ref_problem *problem, ref_error *error) {
    padded_axis axes[PLUMB_MAX_RANK] = {0};
    describe(problem, REF_FIRST_READING, axes);
    ref_infer_same_shape(problem, error);
    const int64_t mode = ref_int(problem, "mode");
    for (int i = 0; i < problem->output.rank; i++) {
        problem->output.shape[i] += axes[i].before + axes[i].after;
        if (problem->output.shape[i] < 0) {
            return ref_refuse(error, "pads", "pads remove more than axis %d has", i);
        }
        if (problem->output.shape[i] > 0 && axes[i].kept < 1 && mode != CONSTANT) {
            return ref_refuse(error, "mode", "axis %d has no element left to repeat", i);
        }
        if ((mode == REFLECT || mode == WRAP) && ref_min(axes[i].before, axes[i].after) < 0 &&
            ref_max(axes[i].before, axes[i].after) > 0) {
            problem->readings = READINGS;
        }
        /* ONNX's reference reflects again and again. A later edition calls such a pad invalid. */
        problem->disputed |=
            mode == REFLECT && ref_max(axes[i].before, axes[i].after) >= ref_max(axes[i].kept, 1);
    }
    return true;
}

static int64_t modulo(int64_t value, int64_t period) {
    return (value % period + period) % period;
}

/* The input coordinate that an output coordinate shows, or OUTSIDE. */
static int64_t source_of(const padded_axis *axis, int64_t mode, int64_t output) {
    const int64_t at = output - axis->before - axis->first_kept;
    const int64_t last = axis->kept - 1;
    if (at >= 0 && at <= last) {
        return axis->first_kept + at;
    }
    switch (mode) {
    case REFLECT:
        return axis->first_kept + (last == 0 ? 0 : last - llabs(modulo(at, 2 * last) - last));
    case EDGE:
        return axis->first_kept + (at < 0 ? 0 : last);
    case WRAP:
        return axis->first_kept + modulo(at, axis->kept);
    default:
        return OUTSIDE;
    }
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    const int64_t mode = ref_int(problem, "mode");
    const ref_result constant = ref_exact(ref_float(problem, "constant_value"));
    padded_axis axes[PLUMB_MAX_RANK] = {0};
    describe(problem, ctx->declared.reading, axes);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(block, index); more; more = ref_box_next(block, index)) {
        int64_t source[PLUMB_MAX_RANK] = {0};
        bool inside = true;
        for (int i = 0; i < x->rank; i++) {
            source[i] = source_of(&axes[i], mode, index[i]);
            inside = inside && source[i] != OUTSIDE;
        }
        *results++ = inside ? ref_exact(ref_read_at(ctx, x, source)) : constant;
    }
    return true;
}

/* A quantized output has the input's scale, which must reach the constant. */
static void fit(const ref_problem *problem, int input, ref_range *range) {
    const double constant = ref_float(problem, "constant_value");
    if (ref_format_of(problem->inputs[input].dtype)->quantized && isfinite(constant)) {
        ref_range_cover(range, constant);
    }
}

static const char *const modes[] = {"constant", "reflect", "edge", "wrap", NULL};
static const ref_attribute_spec mode_spec = {"mode", REF_WORD, "What the new elements hold",
                                             REF_DEFAULT_WORD("constant", modes)};
static const ref_attribute_spec pads_spec = {
    "pads",
    REF_INTS,
    "Elements to add before each axis, then after each; negative to remove",
    REF_REQUIRED,
    REF_PER_ITEM_OF("axes"),
    .both_ends = true,
    REF_AT_LEAST(-REF_MAX_ELEMENTS),
    .onnx_input = 1};
static const ref_attribute_spec value_spec = {"constant_value", REF_ELEMENT,
                                              "A real value, for a quantized tensor too",
                                              REF_DEFAULT(0), .onnx_input = 2};
static const ref_attribute_spec axes_spec = {"axes",
                                             REF_INTS,
                                             "The axes that pads refers to",
                                             REF_IF_ABSENT("all"),
                                             .values = REF_AXIS,
                                             .onnx_input = 3};

const ref_operator ref_pad = {
    .name = "Pad",
    .about = "Elements added to or removed from the ends of axes",
    REF_MOVES_DATA,
    .inputs = {{"data", "Any shape", REF_LIKE_FIRST, 0}},
    .attributes =
        (const ref_attribute_spec *const[]){&mode_spec, &pads_spec, &value_spec, &axes_spec, NULL},
    .infer = infer,
    .compute = compute,
    .fit = fit,
};
