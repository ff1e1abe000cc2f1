/* LRN: x / (bias + alpha / size * the sum of squares over neighbouring channels) ^ beta. */
#include <string.h>

#include "ref/ops/allowance.h"
#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"

typedef struct {
    int64_t size;
    double alpha, beta, bias;
} response;

static response response_of(const ref_problem *problem) {
    return (response){ref_int(problem, "size"), ref_float(problem, "alpha"),
                      ref_float(problem, "beta"), ref_float(problem, "bias")};
}

static bool infer(ref_problem *problem, ref_error *error) {
    if (problem->inputs[0].rank < 2) {
        return ref_refuse(error, "inputs", "X needs the axes N and C");
    }
    problem->reads = ref_min(response_of(problem).size, problem->inputs[0].shape[1]);
    return ref_infer_same_shape(problem, error);
}

static ref_sum square_sum(const ref_context *ctx, const ref_view *x, const int64_t *index,
                          int64_t size) {
    int64_t at[PLUMB_MAX_RANK];
    memcpy(at, index, sizeof at);
    const int64_t end = ref_min(index[1] + size / 2 + 1, x->shape[1]);
    ref_sum squares = {0};
    double values[REF_LINE];
    for (at[1] = ref_max(index[1] - (size - 1) / 2, 0); at[1] < end; at[1] += REF_LINE) {
        const int64_t count = ref_min(end - at[1], REF_LINE);
        ref_read_line(ctx, x, at, 1, count, values, 1);
        ref_sum_add_products(ctx, &squares, values, values, count);
    }
    return squares;
}

static ref_result base_at(const ref_context *ctx, const ref_view *x, const int64_t *index,
                          const response *how) {
    const ref_sum squares = square_sum(ctx, x, index, how->size);
    const ref_result weight = ref_constant(ctx, how->alpha / (double)how->size);
    return ref_plus(
        ctx, ref_exact(how->bias),
        ref_times(ctx, weight, ref_shared_sum(ctx, &squares, x->shuffled ? 0 : INFINITY)));
}

/* A kernel may multiply by the opposite power, which an exponential cuts off where it is tiny. Or
 * the power overflows, to the same effect. */
static ref_result over_power(const ref_context *ctx, ref_result x, ref_result power) {
    const ref_result y = ref_over(ctx, x, power);
    const bool may_vanish = (fabs(power.value) + power.bound) * REF_EXP_CUTOFF > 1;
    return may_vanish ? ref_within(y.value, y.bound + fabs(y.value)) : y;
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    const response how = response_of(problem);
    if (!ref_block_copy(ctx, x, block, results)) {
        return false;
    }
    ref_box positions = *block;
    positions.shape[1] = 1;
    int64_t index[PLUMB_MAX_RANK] = {0};
    for (bool more = ref_box_first(&positions, index); more;
         more = ref_box_next(&positions, index)) {
        /* A kernel may slide one running sum over the channels. It rounds twice at each, and those
         * errors stay in it. */
        double drift = 0;
        for (index[1] = 0; index[1] < block->start[1] + block->shape[1]; index[1]++) {
            const ref_result base = base_at(ctx, x, index, &how);
            drift += isfinite(base.value) ? 2 * ctx->steps.unit * fabs(base.value) : 0;
            if (index[1] >= block->start[1]) {
                ref_result *y = results + ref_box_position(block, index);
                const ref_result drifted = ref_within(base.value, base.bound + drift);
                *y = over_power(ctx, *y, ref_pow(ctx, drifted, ref_exact(how.beta)));
            }
        }
        index[1] = positions.start[1];
    }
    return true;
}

/* The squares must weigh as much as the bias, or a wrong window would hardly show. */
static void fit(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    const response how = response_of(problem);
    const double least_magnitude = fmin(2 * sqrt(fabs(how.bias / how.alpha)), 1024);
    if (ref_range_magnitude(range) < least_magnitude) {
        ref_range_scale(range, exp2(ceil(log2(least_magnitude / ref_range_magnitude(range)))));
    }
    ref_range_shrink(range, 0x1p20);
}

static const ref_attribute_spec size = {"size", REF_INT, "The channels in a window", REF_REQUIRED,
                                        REF_AT_LEAST(1)};
static const ref_attribute_spec alpha = {"alpha", REF_FLOAT, "The weight of the mean square",
                                         REF_DEFAULT(0.0001), .positive_in_use = true};
static const ref_attribute_spec beta = {"beta", REF_FLOAT, "The exponent", REF_DEFAULT(0.75),
                                        .positive_in_use = true};
static const ref_attribute_spec bias = {"bias", REF_FLOAT, "Added to the weighted squares",
                                        REF_DEFAULT(1), .positive_in_use = true};

const ref_operator ref_lrn = {
    .name = "LRN",
    .about = "Each element over a power of the squares in its neighbouring channels",
    .dtypes = REF_FLOATING,
    .inputs = {{"X", "[N, C, spatial...]", REF_LIKE_FIRST, 0}},
    .attributes = (const ref_attribute_spec *const[]){&size, &alpha, &beta, &bias, NULL},
    .infer = infer,
    .compute = compute,
    .fit = fit,
};
