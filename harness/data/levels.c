#include "harness/data/levels.h"

#include "ref/mix.h"

/* The sums of the exact fill spread over about so many codes of an 8-bit output. */
#define CODES_OF_A_SUM 200
/* A zero point lies up to 24 codes from the middle. */
#define MOST_CODE_LEVELS (127 - 24)
/* bf16 and an 8-bit code hold every such factor, and so a kernel that rounds to them is exact. */
#define MOST_MIXED_LEVELS 127
/* Drawn scales of channels and blocks are from a half to twice the first. */
#define SCALE_SPREAD 4

int64_t levels_within(const ref_problem *oracle, double limit) {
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

/* The largest product that leaves every sum of them exact, and visible in a result of that type. */
static double largest_term(const ref_problem *oracle, plumb_dtype dtype) {
    const double terms = (double)oracle->terms;
    const ref_format *format = ref_format_of(dtype);
    if (format->quantized) {
        return CODES_OF_A_SUM / sqrt(terms);
    }
    /* Integers too may be summed as floats. Two bits are left for a bias and for a sum of two
     * inputs. */
    return ldexp(1, (int)ref_min(format->digits, ref_default_digits()) - 2) / terms;
}

bool has_unusual_mix(const ref_problem *oracle) {
    return oracle->op->flags & REF_PRODUCT &&
           (ref_is_mixed_product(oracle) || !ref_is_among(oracle->inputs[0].dtype, REF_NUMERIC) ||
            ref_has_block_scaling(&oracle->inputs[0]) || ref_has_block_scaling(&oracle->inputs[1]));
}

/* In steps of its smallest value. */
static double span_of_type(plumb_dtype dtype) {
    const ref_format *format = ref_format_of(dtype);
    return ldexp(format->highest - format->lowest, format->floating ? -format->least_exponent : 0);
}

/* The result's type decides, and an operand that uses all its values leaves less to the other. */
static int64_t mixed_levels(const ref_problem *oracle, int slot) {
    const plumb_dtype other = oracle->inputs[1 - slot].dtype;
    double limit = largest_term(oracle, oracle->output.dtype);
    for (int operand = 0; operand < 2; operand++) {
        limit /= oracle->inputs[operand].quantized_axis >= 0 ? SCALE_SPREAD : 1;
    }
    const double levels = has_few_values(other) ? limit / span_of_type(other) : sqrt(limit);
    return (int64_t)fmax(fmin(levels, MOST_MIXED_LEVELS), 1);
}

int64_t exact_levels(const ref_problem *oracle, int slot) {
    const plumb_dtype dtype = oracle->inputs[slot].dtype;
    const ref_format *format = ref_format_of(dtype);
    if (has_few_values(dtype)) {
        return (int64_t)span_of_type(dtype);
    }
    int64_t levels = levels_within(oracle, largest_term(oracle, dtype));
    if (has_unusual_mix(oracle) && slot < 2) {
        levels = mixed_levels(oracle, slot);
    } else if (ref_is_among(dtype, REF_SMALL_FLOATS)) {
        levels = MOST_MIXED_LEVELS;
    }
    return format->quantized ? ref_min(levels, MOST_CODE_LEVELS) : levels;
}

step_set steps_of_range(const ref_range *range, double step, bool nonzero) {
    return (step_set){(int64_t)ceil(range->low / step), (int64_t)floor(range->high / step),
                      ref_max((int64_t)ceil(range->least / step), nonzero)};
}

double binary_step(const ref_range *range, int64_t levels, int64_t most_levels) {
    if (ref_range_magnitude(range) == 0) {
        return 1;
    }
    double step = ldexp(1, ilogb(ref_range_magnitude(range) / (double)ref_max(levels / 2, 1)));
    while (2 * ref_range_magnitude(range) / step <= (double)most_levels) {
        const step_set steps = steps_of_range(range, step, true);
        if (step_count(&steps) > 1) {
            break;
        }
        step /= 2;
    }
    return step;
}
