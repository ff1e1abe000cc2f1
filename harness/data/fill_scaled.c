#include "harness/data/fill_scaled.h"

#include "harness/base/hash.h"
#include "harness/data/levels.h"
#include "ref/mix.h"
#include "ref/ops/domain.h"

/* Of stated codes, which are not looked through. */
#define USUAL_CODE 127
/* A small float without scales keeps at least so many binades above its denormals. */
#define NORMAL_BINADES 5

/* Signed weights and signed blocks are, as most libraries require. */
static bool is_symmetric(const ref_problem *oracle, int slot) {
    const ref_view *view = &oracle->inputs[slot];
    return ref_is_signed(view->dtype) &&
           (ref_input_spec_of(oracle->op, slot)->flags & REF_PARAMETER || view->block_size > 0);
}

/* The special fill reaches the scales of weights too, though it leaves their codes plain. */
static scale_choice choice_for(const fill_job *job, int slot, const fill_spec *fill, double scale) {
    const tensor_spec *stated = &job->spec->tensors[slot];
    const fill_kind kind = stated->has_fill ? stated->fill.kind : job->spec->fill.kind;
    return (scale_choice){.scale = scale,
                          .binary = fill->kind == FILL_EXACT,
                          .key = job->sources[slot].key,
                          .edges = kind == FILL_SPECIAL &&
                                   ref_has_block_scaling(&job->oracle->inputs[slot])};
}

/* Other zero points are seeded, and lie near the end of the codes if the values have one sign. */
static int32_t choose_zero_point(const fill_job *job, int slot, const ref_range *range) {
    const tensor_spec *stated = &job->spec->tensors[slot];
    const plumb_dtype dtype = job->oracle->inputs[slot].dtype;
    const ref_format *format = ref_format_of(dtype);
    uint64_t state = ~job->sources[slot].key;
    if (stated->zero_points) {
        return (int32_t)stated->zero_points[0];
    }
    if (stated->scales || is_symmetric(job->oracle, slot)) {
        return 0;
    }
    /* Up to 24 of 256 codes. */
    const int64_t margin = hash_draw(&state, 1, ref_max((INT64_C(24) << format->bits) / 256, 1));
    if (range->low >= 0 || range->high <= 0) {
        return (int32_t)(range->low >= 0 ? (int64_t)format->lowest + margin
                                         : (int64_t)format->highest - margin);
    }
    const int64_t middle = (int64_t)format->lowest + (INT64_C(1) << (format->bits - 1));
    return (int32_t)(middle + (hash_draw(&state, 0, 1) ? margin : -margin));
}

/* The most codes that the range's furthest end can lie from the zero point. */
static int64_t amplitude_of(const step_set *codes, const ref_range *range, bool widest) {
    const int64_t below = range->low < 0 ? -codes->low : 0;
    const int64_t above = range->high > 0 ? codes->high : 0;
    const bool two_sided = ref_min(below, above) >= ref_max((codes->high - codes->low) / 4, 1);
    return ref_max(two_sided && !widest ? ref_min(below, above) : ref_max(below, above), 1);
}

void plan_codes(const fill_job *job, int slot, const fill_spec *fill, const ref_range *range) {
    ref_view *view = &job->oracle->inputs[slot];
    const tensor_spec *stated = &job->spec->tensors[slot];
    const ref_format *format = ref_format_of(view->dtype);
    source *out = &job->sources[slot];
    const bool exact = fill->kind == FILL_EXACT;
    const int32_t zero_point = choose_zero_point(job, slot, range);
    const step_set codes = {(int64_t)format->lowest - zero_point,
                            (int64_t)format->highest - zero_point, 0};
    int64_t amplitude = amplitude_of(&codes, range, fill->kind == FILL_WIDE);
    if (stated->scales) {
        amplitude = ref_max(amplitude >> job->damping, 1);
    }

    /* With a stated scale the draws keep the range's shape in codes, not its real size. */
    double scale =
        ref_range_magnitude(range) > 0 ? ref_range_magnitude(range) / (double)amplitude : 1;
    if (exact) {
        const int64_t levels = ref_min(exact_levels(job->oracle, slot), amplitude);
        scale =
            binary_step(range, range->levels ? ref_min(levels, range->levels) : levels, amplitude);
    } else if (fill->kind == FILL_RANGE && stated->scales) {
        scale = stated->scales[0];
    }
    /* The nudge keeps the range's own end from being rounded away. */
    const double step =
        exact ? scale : fmax(scale * (1 - 0x1p-20), ref_range_magnitude(range) * 0x1p-40);
    out->steps = steps_of_range(range, step, exact);
    out->steps.low = ref_min(ref_max(out->steps.low, codes.low), codes.high);
    out->steps.high = ref_max(ref_min(out->steps.high, codes.high), out->steps.low);
    out->steps.least = step_count(&out->steps) > 0 ? out->steps.least : 0;
    if (has_few_values(view->dtype) && fill->kind != FILL_RANGE && range->low < 0 &&
        range->high > 0 && job->damping == 0) {
        out->steps = codes;
    }
    out->step = 1;
    out->offset = zero_point;
    const bool bare = ref_sums_bare_codes(job->oracle);
    const bool has_rows = job->oracle->op->flags & REF_PRODUCT && (slot == 0 || bare);
    scale_choice choice = choice_for(job, slot, fill, bare ? 1 : scale);
    choice.zero_point = zero_point;
    choice.uniform = bare;
    choice.edges = choice.edges && !bare;
    choice.shifts_vary = !stated->scales && !is_symmetric(job->oracle, slot) &&
                         (view->block_size > 0 || (has_rows && view->quantized_axis >= 0));
    scales_set(view, stated, &choice);
}

ref_range scale_small_float(const fill_job *job, int slot, const fill_spec *fill,
                            const ref_range *range) {
    ref_view *view = &job->oracle->inputs[slot];
    const tensor_spec *stated = &job->spec->tensors[slot];
    const double highest = ref_format_of(view->dtype)->highest;
    const double magnitude = ref_range_magnitude(range);
    const bool is_parameter = ref_input_spec_of(job->oracle->op, slot)->flags & REF_PARAMETER;
    double size = fmax(magnitude, ldexp(ref_least_normal(view->dtype), NORMAL_BINADES));
    if (fill->kind == FILL_RANGE && (!view->scaled_float || stated->scales)) {
        size = stated->scales ? magnitude / fabs(stated->scales[0]) : magnitude;
    } else if (view->scaled_float || (fill->kind == FILL_WIDE && is_parameter)) {
        size = ldexp(highest, stated->scales ? -job->damping : 0);
    }
    ref_range stored = *range;
    const double scale = magnitude > 0 ? magnitude / fmin(size, highest) : 1;
    ref_range_scale(&stored, 1 / scale);
    stored.low = fmax(stored.low, -highest);
    stored.high = fmin(stored.high, highest);
    if (view->scaled_float) {
        const scale_choice choice =
            choice_for(job, slot, fill, fill->kind == FILL_EXACT ? ldexp(1, ilogb(scale)) : scale);
        scales_set(view, stated, &choice);
    }
    return stored;
}

static int64_t largest_code(const source *input) {
    return input->table ? USUAL_CODE : ref_max(-input->steps.low, input->steps.high);
}

void plan_integer_bias(const fill_job *job, int slot, const fill_spec *fill) {
    source *out = &job->sources[slot];
    const double size = sqrt((double)job->oracle->terms) *
                        (double)(largest_code(&job->sources[0]) * largest_code(&job->sources[1]));
    const int64_t most =
        (int64_t)fmin(size / 3 + 1, ldexp(1, ref_format_of(out->dtype)->digits - 3));
    out->step = 1;
    out->steps = (step_set){-most, most, 1};
    if (fill->kind == FILL_RANGE) {
        const double scale = job->oracle->inputs[slot].scales[0];
        out->steps = (step_set){(int64_t)ref_round(out->dtype, fill->min / scale),
                                (int64_t)ref_round(out->dtype, fill->max / scale), 0};
    }
}

/* 0 if it is stated. */
static double largest_value(const fill_job *job, int slot) {
    const ref_view *view = &job->oracle->inputs[slot];
    const source *from = &job->sources[slot];
    return from->table ? 0
                       : (double)largest_code(from) * from->step *
                             (view->scale_count > 0 ? fabsf(view->scales[0]) : 1);
}

void size_real_bias(const fill_job *job, int slot, ref_range *range) {
    const double sum =
        sqrt((double)job->oracle->terms) * largest_value(job, 0) * largest_value(job, 1) / 3;
    const double size = fmin(sum, ref_format_of(job->oracle->inputs[slot].dtype)->highest) / 4;
    ref_range_scale(range, fmax(size / ref_range_magnitude(range), 1));
}
