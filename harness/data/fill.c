#include "harness/data/fill.h"

#include "harness/base/hash.h"
#include "harness/data/fill_scaled.h"
#include "harness/data/levels.h"
#include "ref/mix.h"

#define PLAIN_RANGE 4.0
/* Of the wide fill, in a type that holds a product of three such values. */
#define WIDE_RANGE 0x1p40
/* Steps of a fill that stands for a continuous range: far more than an f32 can tell apart. */
#define FINE_LEVELS (INT64_C(1) << 50)
/* Few enough for a tight bound, and enough that a sum of none is a one in ten million chance. */
#define SPARSE_TERMS 16
/* Values that differ by less than their size over this are all rounded alike in a long sum. */
#define NARROWEST_SPREAD 128

fill_spec fill_of(const problem_spec *spec, int slot) {
    const tensor_spec *tensor = &spec->tensors[slot];
    const ref_tensor_spec *input_spec = ref_input_spec_of(spec->oracle.op, slot);
    if (tensor->has_fill) {
        return tensor->fill;
    }
    const bool stressed = spec->fill.kind != FILL_EXACT && spec->fill.kind != FILL_RANDOM;
    return stressed && input_spec->flags & REF_PARAMETER ? (fill_spec){.kind = FILL_RANDOM}
                                                         : spec->fill;
}

/* In a type of little range, a typical sum stays within about half of the highest value. */
static double wide_magnitude(const ref_problem *oracle, const ref_format *format) {
    if (format->highest > WIDE_RANGE * WIDE_RANGE * WIDE_RANGE) {
        return WIDE_RANGE;
    }
    const double largest_sum = ldexp(1, ilogb(format->highest));
    return (double)levels_within(oracle, largest_sum / sqrt((double)oracle->terms));
}

/* No sum of products then overflows. A short type that is not widened is left to the operator. */
static double integer_magnitude(const ref_problem *oracle, const ref_format *format) {
    const double terms = (double)oracle->terms;
    const int digits = (int)ref_max(format->digits, ref_format_of(REF_BIAS_DTYPE)->digits);
    double limit = ldexp(1, digits - 2) / terms;
    if (has_unusual_mix(oracle)) {
        limit = fmin(limit, ref_format_of(oracle->output.dtype)->highest / sqrt(terms));
    }
    return (double)levels_within(oracle, limit);
}

/* Leaves out what the type cannot hold. */
static void confine_integers(const ref_format *format, ref_range *range) {
    if (range->high <= format->lowest) {
        range->high = -range->low;
    }
    range->low = fmin(fmax(range->low, format->lowest), format->highest);
    range->high = fmin(range->high, format->highest);
}

static ref_range propose(const ref_problem *oracle, int slot, const fill_spec *fill) {
    const plumb_dtype dtype = oracle->inputs[slot].dtype;
    const ref_format *format = ref_format_of(dtype);
    const bool whole = !format->floating && !format->quantized;
    const bool small = ref_is_among(dtype, REF_SMALL_FLOATS);
    double size = PLAIN_RANGE;
    if (whole) {
        size = fill->kind == FILL_EXACT ? (double)exact_levels(oracle, slot)
                                        : integer_magnitude(oracle, format);
        size = fmin(size, fmax(format->highest, -format->lowest));
    } else if (fill->kind == FILL_WIDE && format->floating && !oracle->inputs[slot].scaled_float) {
        size = small ? format->highest : wide_magnitude(oracle, format);
    }
    ref_range range = {
        .low = -size, .high = size, .whole = whole, .is_exact = fill->kind == FILL_EXACT};
    if (fill->kind == FILL_RANGE) {
        range.low = fill->min;
        range.high = fill->max;
    } else if (fill->kind == FILL_NEGATIVE) {
        range.high = whole ? -1 : -size / 64;
    } else if (fill->kind == FILL_OFFSET && format->floating && !small) {
        const double offset = ref_has_full_precision(dtype) ? 1000 : 100;
        range.low += offset;
        range.high += offset;
    } else if (fill->kind == FILL_OFFSET) {
        range.low = size * 0.75;
    }
    if (whole && fill->kind != FILL_RANGE) {
        confine_integers(format, &range);
    }
    return range;
}

static bool is_mixed_bias(const ref_problem *oracle, int slot) {
    return has_unusual_mix(oracle) && slot_typing(oracle->op, slot) == REF_BIAS;
}

static double exact_step(const ref_problem *oracle, int slot, const ref_range *range) {
    const ref_format *format = ref_format_of(oracle->inputs[slot].dtype);
    const int64_t levels = exact_levels(oracle, slot);
    const double step = binary_step(range, range->levels ? ref_min(levels, range->levels) : levels,
                                    INT64_C(1) << format->digits);
    /* A finer bias than the products would cost the sum its exactness. */
    const double of_products = oracle->inputs[0].grain * oracle->inputs[1].grain;
    const double least =
        is_mixed_bias(oracle, slot) && of_products <= ref_range_magnitude(range) ? of_products : 0;
    return fmax(step, fmax(least, ldexp(1, format->least_exponent)));
}

/* Those of a small float reach from its largest number to its least. */
static int octaves_of(plumb_dtype dtype, const ref_range *range) {
    const int above_one = (int)ref_max(ilogb(ref_range_magnitude(range) + 1), 0);
    return above_one +
           (ref_is_among(dtype, REF_SMALL_FLOATS) ? 1 - ref_format_of(dtype)->least_exponent : 4);
}

static void plan_plain(const fill_job *job, int slot, const fill_spec *fill,
                       const ref_range *range) {
    ref_view *view = &job->oracle->inputs[slot];
    source *out = &job->sources[slot];
    const ref_format *format = ref_format_of(view->dtype);
    const bool exact = fill->kind == FILL_EXACT;
    if (range->whole) {
        ref_range narrowed = *range;
        confine_integers(format, &narrowed);
        if (exact && range->levels) {
            narrowed.low = fmax(narrowed.low, (double)-range->levels);
            narrowed.high = fmin(narrowed.high, (double)range->levels);
        }
        /* An index of 0 is as good as any other, and false as true. */
        const bool is_index = ref_is_index(slot_typing(job->oracle->op, slot));
        out->step = 1;
        out->steps = steps_of_range(&narrowed, 1, exact && !is_index && format->wraps);
    } else if (exact) {
        out->step = exact_step(job->oracle, slot, range);
        out->steps = steps_of_range(range, out->step, true);
    } else {
        out->step = binary_step(range, FINE_LEVELS, FINE_LEVELS);
        out->steps = steps_of_range(range, out->step, false);
    }
    view->grain = exact || range->whole ? out->step : 0;
    if (step_count(&out->steps) <= 1 && range->columns.count == 0) {
        out->steps = (step_set){0};
        out->offset = ref_round(view->dtype, range->high);
        view->grain = fmin(grain_of(out->offset), 1);
    }
    if (ref_format_of(view->dtype)->floating && !range->whole) {
        out->special = fill->kind == FILL_SPECIAL || range->has_specials
                           ? ref_max(2 * job->oracle->reads, 4)
                           : 0;
        out->octaves = fill->kind == FILL_WIDE ? octaves_of(view->dtype, range) : 0;
        /* A range that leaves out small magnitudes leaves out 0 too. */
        out->nonzero_period =
            fill->kind == FILL_SPARSE && range->least == 0 ? job->oracle->terms / SPARSE_TERMS : 0;
        view->grain = out->special || out->octaves ? 0 : view->grain;
    }
    out->nonzero_period = range->has_zeros ? 2 : out->nonzero_period;
    out->columns = range->columns;
}

static void plan_small_float(const fill_job *job, int slot, const fill_spec *fill,
                             const ref_range *range) {
    ref_view *view = &job->oracle->inputs[slot];
    const ref_range stored = scale_small_float(job, slot, fill, range);
    const double of_scales = view->scaled_float ? view->grain : 1;
    plan_plain(job, slot, fill, &stored);
    view->grain =
        of_scales * fmax(view->grain, ldexp(1, ref_format_of(view->dtype)->least_exponent));
}

static void plan_drawn(const fill_job *job, int slot) {
    const ref_problem *oracle = job->oracle;
    const plumb_dtype dtype = oracle->inputs[slot].dtype;
    const ref_format *format = ref_format_of(dtype);
    const fill_spec fill = fill_of(job->spec, slot);
    source *out = &job->sources[slot];
    if (is_quantized_bias(oracle, slot)) {
        plan_integer_bias(job, slot, &fill);
        return;
    }
    const bool masks =
        fill.kind == FILL_MASKED && slot == oracle->mask_input && (format->floating || slot > 0);
    if (masks || (slot == 0 && fill.kind == FILL_PEAKS)) {
        out->marks = slot ? mask_marks_of(&oracle->inputs[slot]) : group_marks_of(oracle, masks);
    }
    ref_range range = propose(oracle, slot, &fill);
    /* So far above the rest that its exponential overflows unless it is taken as the maximum. */
    if (out->marks.length > 0 && !masks && !range.whole) {
        range.high *= PEAK_RATIO;
        range.low *= PEAK_RATIO;
    }
    /* A stated range is taken at its word, but an index must stay an index. */
    if (oracle->op->fit &&
        (fill.kind != FILL_RANGE ||
         (!job->spec->tensors[slot].has_fill && ref_is_index(slot_typing(oracle->op, slot))))) {
        oracle->op->fit(oracle, slot, &range);
    }
    if (is_mixed_bias(oracle, slot) && format->floating && fill.kind != FILL_RANGE) {
        size_real_bias(job, slot, &range);
    }
    if (format->quantized) {
        plan_codes(job, slot, &fill, &range);
    } else if (ref_is_among(dtype, REF_SMALL_FLOATS)) {
        plan_small_float(job, slot, &fill, &range);
    } else {
        plan_plain(job, slot, &fill, &range);
    }
    job->oracle->inputs[slot].shuffled =
        out->marks.length == 0 &&
        (range.high - range.low) * NARROWEST_SPREAD >= ref_range_magnitude(&range);
    out->extremes = fill.kind == FILL_WIDE && !format->floating;
    /* Among many draws of few values, every maximum would be the highest value. */
    const bool coarse = format->floating && !ref_has_full_precision(dtype);
    const int64_t values = coarse ? INT64_C(1) << format->digits : step_count(&out->steps);
    if (range.window_size > 8 && range.window_size > values / 16 &&
        !(fill.kind == FILL_EXACT && range.levels)) {
        out->outlier_period = ref_min(range.window_size / 4, UINT32_MAX);
    }
}

void plan_inputs(const fill_job *job) {
    for (int slot = 0; slot < job->oracle->input_count; slot++) {
        ref_view *view = &job->oracle->inputs[slot];
        const tensor_spec *stated = &job->spec->tensors[slot];
        if (!view->present) {
            continue;
        }
        job->sources[slot] =
            (source){.dtype = view->dtype, .table = stated->data, .key = hash_at(job->key, slot)};
        if (is_quantized_bias(job->oracle, slot)) {
            scales_set_bias(job->oracle, slot, stated);
        } else if (ref_is_scaled(view)) {
            scales_set(view, stated,
                       &(scale_choice){.scale = 1,
                                       .binary = true,
                                       .uniform = ref_sums_bare_codes(job->oracle)});
        }
        if (!stated->data && !job->spec->forbidden) {
            plan_drawn(job, slot);
        } else if (stated->data && (view->scale_count == 0 || view->scaled_float)) {
            double grain = 1;
            for (int64_t i = 0; i < stated->data_count; i++) {
                grain = fmin(grain, grain_of(stated->data[i]));
            }
            view->grain = view->scaled_float ? view->grain * grain : grain;
        }
    }
}
