#include "harness/data/fill.h"

#include "harness/base/hash.h"
#include "harness/data/scales.h"

#define PLAIN_RANGE 4.0
/* Of the wide fill, in a type that holds a product of three such values. */
#define WIDE_RANGE 0x1p40
/* Steps of a fill that stands for a continuous range: far more than an f32 can tell apart. */
#define FINE_LEVELS (INT64_C(1) << 50)
#define CODE_LEVELS 127
/* Few enough for a tight bound, and enough that a sum of none is a one in ten million chance. */
#define SPARSE_TERMS 16
/* Values that differ by less than their size over this are all rounded alike in a long sum. */
#define NARROWEST_SPREAD 128

fill_spec fill_of(const problem_spec *spec, int slot) {
    const tensor_spec *tensor = &spec->tensors[slot];
    const ref_input_spec *input_spec = ref_input_spec_of(spec->oracle.op, slot);
    if (tensor->has_fill) {
        return tensor->fill;
    }
    const bool stressed = spec->fill.kind != FILL_EXACT && spec->fill.kind != FILL_RANDOM;
    return stressed && input_spec->flags & REF_PARAMETER ? (fill_spec){.kind = FILL_RANDOM}
                                                         : spec->fill;
}

/* The largest magnitude, at least 1, whose product over all factors stays within `limit`. */
static int64_t levels_within(const ref_problem *oracle, double limit) {
    int64_t levels = 0;
    for (int64_t bit = INT64_C(1) << 40; bit > 0; bit /= 2) {
        double product = 1;
        for (int factor = 0; factor < oracle->factors; factor++) {
            product *= (double)(levels + bit);
        }
        levels += product <= limit ? bit : 0;
    }
    return ref_max(levels, 1);
}

/* How many magnitudes the exact fill can use while every sum stays exact and every term shows. */
static int64_t exact_levels(const ref_problem *oracle, plumb_dtype dtype) {
    const double terms = (double)oracle->terms;
    const ref_format *format = ref_format_of(dtype);
    if (format->quantized) {
        /* Sums then spread over about as many codes as an output has. */
        return ref_min(levels_within(oracle, 200 / sqrt(terms)), CODE_LEVELS - 24);
    }
    /* Integers too may be summed as floats. Two bits are left for a bias and for a sum of two
     * inputs. */
    const int digits = (int)ref_min(format->digits, ref_default_digits());
    return levels_within(oracle, ldexp(1, digits - 2) / terms);
}

/* In a type of little range, a typical sum stays within about half of the highest value. */
static double wide_magnitude(const ref_problem *oracle, const ref_format *format) {
    if (format->highest > WIDE_RANGE * WIDE_RANGE * WIDE_RANGE) {
        return WIDE_RANGE;
    }
    const double largest_sum = ldexp(1, ilogb(format->highest));
    return (double)levels_within(oracle, largest_sum / sqrt((double)oracle->terms));
}

static ref_range propose(const ref_problem *oracle, plumb_dtype dtype, const fill_spec *fill) {
    const ref_format *format = ref_format_of(dtype);
    const double terms = (double)oracle->terms;
    const bool whole = !format->floating && !format->quantized;
    double size = PLAIN_RANGE;
    if (whole) {
        size = (double)(fill->kind == FILL_EXACT ? exact_levels(oracle, dtype)
                                                 : levels_within(oracle, 0x1p29 / terms));
    } else if (fill->kind == FILL_WIDE && format->floating) {
        size = wide_magnitude(oracle, format);
    }
    ref_range range = {.low = -size, .high = size, .whole = whole};
    if (fill->kind == FILL_RANGE) {
        range.low = fill->min;
        range.high = fill->max;
    } else if (fill->kind == FILL_NEGATIVE) {
        range.high = whole ? -1 : -size / 64;
    } else if (fill->kind == FILL_OFFSET && format->floating) {
        const double offset = ref_has_full_precision(dtype) ? 1000 : 100;
        range.low += offset;
        range.high += offset;
    } else if (fill->kind == FILL_OFFSET) {
        range.low = size * 0.75;
    }
    return range;
}

static step_set steps_of(const ref_range *range, double step, bool nonzero) {
    return (step_set){(int64_t)ceil(range->low / step), (int64_t)floor(range->high / step),
                      ref_max((int64_t)ceil(range->least / step), nonzero)};
}

/* The coarsest power of two that cuts the range into about `levels` magnitudes, and leaves more
 * than one value in it. */
static double binary_step(const ref_range *range, int64_t levels, int64_t most_levels) {
    if (ref_range_magnitude(range) == 0) {
        return 1;
    }
    double step = ldexp(1, ilogb(ref_range_magnitude(range) / (double)ref_max(levels / 2, 1)));
    while (2 * ref_range_magnitude(range) / step <= (double)most_levels) {
        const step_set steps = steps_of(range, step, true);
        if (step_count(&steps) > 1) {
            break;
        }
        step /= 2;
    }
    return step;
}

/* The largest power of two that divides a finite value; infinity for one that sets no limit. */
static double grain_of(double value) {
    if (value == 0 || !isfinite(value)) {
        return INFINITY;
    }
    const int last = ilogb(value) - 52;
    return ldexp(1, last + __builtin_ctzll((uint64_t)ldexp(fabs(value), -last)));
}

static double grain_of_scales(const ref_view *view) {
    double grain = INFINITY;
    for (int64_t channel = 0; channel < view->scale_count; channel++) {
        grain = fmin(grain, ref_is_power_of_two(view->scales[channel]) ? view->scales[channel] : 0);
    }
    return grain;
}

static void plan_plain(const fill_job *job, int slot, const fill_spec *fill,
                       const ref_range *range) {
    ref_view *view = &job->oracle->inputs[slot];
    source *out = &job->sources[slot];
    const bool exact = fill->kind == FILL_EXACT;
    if (range->whole) {
        ref_range narrowed = *range;
        if (exact && range->levels) {
            narrowed.low = fmax(range->low, (double)-range->levels);
            narrowed.high = fmin(range->high, (double)range->levels);
        }
        /* An index of 0 is as good as any other. */
        const bool is_index = ref_input_spec_of(job->oracle->op, slot)->typing == REF_INDEX;
        out->step = 1;
        out->steps = steps_of(&narrowed, 1, exact && !is_index);
    } else if (exact) {
        const int64_t levels = exact_levels(job->oracle, view->dtype);
        out->step = binary_step(range, range->levels ? ref_min(levels, range->levels) : levels,
                                INT64_C(1) << ref_format_of(view->dtype)->digits);
        out->steps = steps_of(range, out->step, true);
    } else {
        out->step = binary_step(range, FINE_LEVELS, FINE_LEVELS);
        out->steps = steps_of(range, out->step, false);
    }
    view->grain = exact || range->whole ? out->step : 0;
    if (step_count(&out->steps) <= 1) {
        out->steps = (step_set){0};
        out->offset = ref_round(view->dtype, range->high);
        view->grain = fmin(grain_of(out->offset), 1);
    }
    if (ref_format_of(view->dtype)->floating && !range->whole) {
        out->special = fill->kind == FILL_SPECIAL ? ref_max(2 * job->oracle->reads, 4) : 0;
        out->octaves = fill->kind == FILL_WIDE
                           ? (int)ref_max(ilogb(ref_range_magnitude(range) + 1), 0) + 4
                           : 0;
        /* A range that leaves out small magnitudes leaves out 0 too. */
        out->nonzero_period =
            fill->kind == FILL_SPARSE && range->least == 0 ? job->oracle->terms / SPARSE_TERMS : 0;
        view->grain = out->special || out->octaves ? 0 : view->grain;
    }
}

/* Signed weights are symmetric, as most libraries require. Other zero points are seeded, and
 * lie near the end of the codes if the values have one sign. */
static int32_t choose_zero_point(const fill_job *job, int slot, const ref_range *range) {
    const tensor_spec *stated = &job->spec->tensors[slot];
    const plumb_dtype dtype = job->oracle->inputs[slot].dtype;
    const ref_format *format = ref_format_of(dtype);
    uint64_t state = ~job->sources[slot].key;
    if (stated->zero_points) {
        return (int32_t)stated->zero_points[0];
    }
    if (stated->scales ||
        (ref_is_signed(dtype) && ref_input_spec_of(job->oracle->op, slot)->flags & REF_PARAMETER)) {
        return 0;
    }
    const int64_t margin = hash_draw(&state, 1, 24);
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
    const bool two_sided = ref_min(below, above) >= CODE_LEVELS / 2;
    return ref_max(two_sided && !widest ? ref_min(below, above) : ref_max(below, above), 1);
}

static void plan_quantized(const fill_job *job, int slot, const fill_spec *fill,
                           const ref_range *range) {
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
        const int64_t levels = ref_min(exact_levels(job->oracle, view->dtype), amplitude);
        scale =
            binary_step(range, range->levels ? ref_min(levels, range->levels) : levels, amplitude);
    } else if (fill->kind == FILL_RANGE && stated->scales) {
        scale = stated->scales[0];
    }
    /* The nudge keeps the range's own end from being rounded away. */
    const double step =
        exact ? scale : fmax(scale * (1 - 0x1p-20), ref_range_magnitude(range) * 0x1p-40);
    out->steps = steps_of(range, step, exact);
    out->steps.low = ref_min(ref_max(out->steps.low, codes.low), codes.high);
    out->steps.high = ref_max(ref_min(out->steps.high, codes.high), out->steps.low);
    out->steps.least = step_count(&out->steps) > 0 ? out->steps.least : 0;
    out->step = 1;
    out->offset = zero_point;
    scales_set(view, stated, &(scale_choice){scale, zero_point, exact, out->key});
}

static int64_t largest_code(const source *input) {
    return input->table ? CODE_LEVELS : ref_max(-input->steps.low, input->steps.high);
}

/* A bias about as large as the sum that it is added to. */
static void plan_bias(const fill_job *job, int slot, const fill_spec *fill) {
    source *out = &job->sources[slot];
    const double size = sqrt((double)job->oracle->terms) *
                        (double)(largest_code(&job->sources[0]) * largest_code(&job->sources[1]));
    const int64_t most = (int64_t)fmin(size / 3 + 1, 0x1p28);
    out->step = 1;
    out->steps = (step_set){-most, most, 1};
    if (fill->kind == FILL_RANGE) {
        const double scale = job->oracle->inputs[slot].scales[0];
        out->steps = (step_set){(int64_t)ref_round(out->dtype, fill->min / scale),
                                (int64_t)ref_round(out->dtype, fill->max / scale), 0};
    }
}

static void plan_drawn(const fill_job *job, int slot) {
    const ref_problem *oracle = job->oracle;
    const plumb_dtype dtype = oracle->inputs[slot].dtype;
    const ref_format *format = ref_format_of(dtype);
    const fill_spec fill = fill_of(job->spec, slot);
    source *out = &job->sources[slot];
    if (is_quantized_bias(oracle, slot)) {
        plan_bias(job, slot, &fill);
        return;
    }
    const bool masks = fill.kind == FILL_MASKED && format->floating;
    if (slot == 0 && (fill.kind == FILL_PEAKS || masks)) {
        out->marks = group_marks_of(oracle, masks);
    }
    ref_range range = propose(oracle, dtype, &fill);
    /* So far above the rest that its exponential overflows unless it is taken as the maximum. */
    if (out->marks.length > 0 && !masks && !range.whole) {
        range.high *= PEAK_RATIO;
        range.low *= PEAK_RATIO;
    }
    /* A stated range is taken at its word, but an index must stay an index. */
    if (oracle->op->fit &&
        (fill.kind != FILL_RANGE || (!job->spec->tensors[slot].has_fill &&
                                     ref_input_spec_of(oracle->op, slot)->typing == REF_INDEX))) {
        oracle->op->fit(oracle, slot, &range);
    }
    if (format->quantized) {
        plan_quantized(job, slot, &fill, &range);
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
        } else if (ref_format_of(view->dtype)->quantized) {
            scales_set(view, stated, &(scale_choice){.scale = 1, .binary = true});
        }
        if (!stated->data && !job->spec->forbidden) {
            plan_drawn(job, slot);
        }
        if (view->scale_count > 0) {
            view->grain = grain_of_scales(view);
        } else if (stated->data) {
            view->grain = 1;
            for (int64_t i = 0; i < stated->data_count; i++) {
                view->grain = fmin(view->grain, grain_of(stated->data[i]));
            }
        }
    }
}
