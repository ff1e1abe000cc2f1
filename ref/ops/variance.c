#include "ref/ops/variance.h"

#include <stdlib.h>

#include "ref/ops/affine.h"
#include "ref/ops/block.h"
#include "ref/ops/propagate.h"

/* A deviation is rounded before it is squared, and Welford's method weighs the square. */
#define SQUARE_ROUNDINGS 5
/* Of an output, from the shifted deviation on. */
#define OUTPUT_ROUNDINGS 8

/* Both the sum of squares and the squared sum are far larger than their difference. */
static double one_pass_error(const ref_context *ctx, const ref_group *group) {
    const double count = (double)group->terms.sum.count;
    const ref_result square = ref_times(ctx, group->centre, group->centre);
    const double total = group->terms.sum.total + count * square.value;
    const ref_sum squares = {total, total, .count = group->terms.sum.count};
    return ref_with_roundings(ctx, ref_sum_result(ctx, &squares, 0), 4).bound +
           count * square.bound;
}

/* An error e of the mean adds only K e^2 to a second pass. In Welford's method each deviation meets
 * the error of the mean so far. On shuffled data those products cancel as a random walk does. */
static ref_result squares_about_one_mean(const ref_context *ctx, const ref_group *group,
                                         bool shuffled) {
    const double count = (double)group->terms.sum.count;
    const double error = group->centre.bound;
    const ref_result squares = ref_with_roundings(
        ctx, ref_shared_sum(ctx, &group->terms.sum, shuffled ? group->terms.bias : INFINITY),
        SQUARE_ROUNDINGS);
    const double running = 2 * error * sqrt(squares.value * (shuffled ? 1 : count));
    const double added = count * error * error;
    return ref_within(squares.value + added / 2, squares.bound + running + added / 2);
}

void ref_conclude_variance(const ref_context *ctx, ref_group *group, const ref_problem *problem) {
    const ref_result count = ref_exact((double)group->terms.sum.count);
    const double epsilon = ref_epsilon_of(problem);
    ref_result squares = ref_group_total(ctx, group);
    if (ctx->declared.one_pass_variance) {
        squares = ref_within(squares.value, squares.bound + one_pass_error(ctx, group));
    }
    group->divisor = ref_deviation(ctx, ref_over(ctx, squares, count), epsilon);
    squares = squares_about_one_mean(ctx, group, problem->inputs[0].shuffled);
    group->tight_divisor = ref_deviation(ctx, ref_over(ctx, squares, count), epsilon);
}

/* The shifts of a group's standard scores that are still possible. */
typedef struct {
    double low, high;
} interval;

static double largest_shift(const ref_group *group) {
    const double least_divisor = group->tight_divisor.value - group->tight_divisor.bound;
    return least_divisor > 0 ? group->centre.bound / least_divisor : INFINITY;
}

int64_t ref_count_inconsistent_groups(const ref_context *ctx, const ref_problem *problem,
                                      const ref_groups *groups, const ref_view *scale,
                                      const ref_view *bias, const ref_view *actual,
                                      const ref_box *block) {
    ref_result *unshifted = calloc(ref_box_count(block), sizeof *unshifted);
    interval *shifts = calloc(groups->count, sizeof *shifts);
    double *scales = ref_block_values(ctx, scale, block);
    double *outputs = ref_block_values(ctx, actual, block);
    bool ok = unshifted && shifts && scales && outputs &&
              ref_block_copy(ctx, &problem->inputs[0], block, unshifted);
    int64_t index[PLUMB_MAX_RANK];
    int64_t i = 0;
    for (bool more = ok && ref_box_first(block, index); more;
         more = ref_box_next(block, index), i++) {
        const ref_group *group = ref_group_at(groups, index);
        unshifted[i] = ref_standardize(ctx, unshifted[i], ref_exact(group->centre.value),
                                       group->tight_divisor);
        unshifted[i].bound += OUTPUT_ROUNDINGS * ctx->steps.unit * largest_shift(group);
        shifts[group - groups->groups] = (interval){-largest_shift(group), largest_shift(group)};
    }
    ok = ok && ref_scale_and_shift(ctx, scale, bias, block, unshifted);
    i = 0;
    for (bool more = ok && ref_box_first(block, index); more;
         more = ref_box_next(block, index), i++) {
        const double shift = (outputs[i] - unshifted[i].value) / scales[i];
        const double slack =
            (unshifted[i].bound + ref_half_step(actual->dtype, outputs[i])) / fabs(scales[i]);
        interval *possible = &shifts[ref_group_at(groups, index) - groups->groups];
        if (isfinite(shift) && isfinite(slack)) {
            *possible =
                (interval){fmax(possible->low, shift - slack), fmin(possible->high, shift + slack)};
        }
    }
    int64_t inconsistent = ok ? 0 : -1;
    for (i = 0; ok && i < groups->count; i++) {
        inconsistent += shifts[i].low > shifts[i].high;
    }
    free(unshifted);
    free(shifts);
    free(scales);
    free(outputs);
    return inconsistent;
}
