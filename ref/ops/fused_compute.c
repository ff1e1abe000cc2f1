/* Carries a value and its bound through fused steps. docs/verdicts.md gives the reasons. */
#include <stdlib.h>

#include "ref/fused.h"
#include "ref/ops/allowance.h"
#include "ref/ops/block.h"
#include "ref/ops/propagate.h"
#include "ref/oracle.h"

/* A step that magnifies an error more than this has a jump there, and no model of its variance. */
#define STEEPEST 64
/* The activations that are not monotonic turn at 0, or near this. */
#define DIP (-1.0)

/* Converting a sum of codes, the product of two scales, and applying it and the bias's. */
#define SCALING_ROUNDINGS 4

enum { LOW_END, HIGH_END, AT_ZERO, AT_DIP, PROBES };

/* The output of one stage. */
typedef struct stage_value {
    ref_running_value reader;
    ref_problem problem;
    struct stage_value *before; /* NULL for the first. */
    ref_precision storage;      /* To which a kernel may round it. */
    /* If not 0, it is still a sum of so many products, so what a step adds may have come first. */
    int64_t open_terms;
    int roundings; /* That its operator leaves to a requantization. */
    bool feeds_groups;
    /* The next step reads a group in several passes, which then cost one evaluation. */
    ref_box kept_box;
    ref_result *kept;
} stage_value;

static bool is_open(ref_result x) {
    return isfinite(x.value) && isinf(x.bound);
}

/* A point at which the step is tried besides the value, or the value itself. */
static double probe_of(ref_result x, int probe) {
    const double bound = isfinite(x.value) && isfinite(x.bound) ? x.bound : 0;
    if (probe == LOW_END || probe == HIGH_END) {
        return bound == 0 ? x.value : x.value + (probe == LOW_END ? -bound : bound);
    }
    /* Nothing before a step has fixed the sign of a zero. */
    if (probe == AT_ZERO && x.value == 0) {
        return -x.value;
    }
    const double turn = probe == AT_ZERO ? 0 : DIP;
    return fabs(x.value - turn) < bound ? turn : x.value;
}

/* `moved` is how far the step's results at the probes lie from `y`, that at the value. */
static ref_result carried(const ref_problem *step, ref_result x, ref_result y, double moved) {
    if (is_open(x) || is_open(y) || isinf(moved)) {
        return ref_open(y.value);
    }
    if (step->op->flags & REF_PERIODIC && x.bound > 0) {
        /* Its slope is at most 1. A remainder also jumps, at least its own size away on one side.
         */
        const bool may_jump =
            step->input_count > 1 && (moved > 2 * x.bound || 3 * x.bound >= fabs(y.value));
        return may_jump ? ref_open(y.value)
                        : ref_within(y.value, fmax(moved, x.bound + 2 * y.bound));
    }
    ref_result result = ref_within(y.value, fmax(moved, y.bound));
    const double slope = (result.bound - y.bound) / x.bound;
    if (x.variance > 0 && result.bound > 0 && slope <= STEEPEST) {
        result.variance = slope * slope * x.variance + y.bound * y.bound;
    }
    return result;
}

static double distance_between(ref_result y, ref_result other) {
    if (!isfinite(y.value) || !isfinite(other.value)) {
        return ref_is_same_value(y.value, other.value) ? 0 : INFINITY;
    }
    return fabs(other.value - y.value) + other.bound;
}

/* A sum that starts from what the step adds is rounded at that size, once for each term. */
static ref_result with_addend_first(const ref_context *ctx, ref_result y, double addend,
                                    int64_t terms) {
    const double rounding =
        isfinite(addend) && isfinite(y.value) ? ctx->accumulator.unit * fabs(addend) : 0;
    y.bound += (double)terms * rounding;
    y.variance += y.variance > 0 ? (double)terms * rounding * rounding : 0;
    return y;
}

static bool apply_pointwise(const ref_context *ctx, const stage_value *stage, const ref_box *block,
                            ref_result *results) {
    const ref_problem *step = &stage->problem;
    const int64_t count = ref_box_count(block);
    ref_result *inputs = malloc(2 * count * sizeof *inputs);
    double *moved = calloc(count, sizeof *moved);
    bool ok = inputs && moved;
    ref_result *probed = ok ? inputs + count : NULL;
    for (int64_t i = 0; ok && i < count; i++) {
        inputs[i] = results[i];
        results[i] = ref_exact(inputs[i].value);
    }
    ok = ok && step->op->apply(ctx, step, block, results);
    for (int probe = 0; ok && probe < PROBES; probe++) {
        bool differs = false;
        for (int64_t i = 0; i < count; i++) {
            probed[i] = ref_exact(probe_of(inputs[i], probe));
            differs |= !ref_is_same_value(probed[i].value, inputs[i].value);
        }
        ok = !differs || step->op->apply(ctx, step, block, probed);
        for (int64_t i = 0; ok && differs && i < count; i++) {
            moved[i] = fmax(moved[i], distance_between(results[i], probed[i]));
        }
    }
    if (ok && stage->open_terms) {
        memset(probed, 0, count * sizeof *probed);
        ok = step->op->apply(ctx, step, block, probed);
    }
    for (int64_t i = 0; ok && i < count; i++) {
        results[i] = with_addend_first(ctx, carried(step, inputs[i], results[i], moved[i]),
                                       stage->open_terms ? probed[i].value : 0, stage->open_terms);
    }
    free(inputs);
    free(moved);
    return ok;
}

static bool holds_exactly(const ref_precision *type, double value) {
    const double step =
        2 * type->unit * ref_two_to(ref_exponent_of(fmax(fabs(value), type->least_normal)));
    return value == 0 ||
           (fabs(value) >= type->least_normal && value / step == nearbyint(value / step));
}

/* The same value, whether a kernel rounds it or not. */
static ref_result stored(const stage_value *stage, ref_result x) {
    const ref_precision *type = &stage->storage;
    if (!isfinite(x.value) || is_open(x)) {
        return x;
    }
    if (fabs(x.value) + x.bound > type->largest) {
        return ref_open(x.value);
    }
    if (stage->feeds_groups && x.variance > 0) {
        x.bound = fmin(x.bound, REF_SUM_DEVIATIONS * sqrt(x.variance));
    }
    if (x.bound == 0 && holds_exactly(type, x.value)) {
        return x;
    }
    const double rounding = type->unit * (fabs(x.value) + x.bound) + type->underflow;
    return (ref_result){x.value, x.bound + rounding,
                        x.variance > 0 ? x.variance + rounding * rounding : 0};
}

static bool evaluate(stage_value *stage, const ref_context *ctx, const ref_box *block,
                     ref_result *results) {
    const ref_problem *problem = &stage->problem;
    const int64_t count = ref_box_count(block);
    if (stage->kept &&
        memcmp(stage->kept_box.start, block->start, block->rank * sizeof(int64_t)) == 0 &&
        memcmp(stage->kept_box.shape, block->shape, block->rank * sizeof(int64_t)) == 0) {
        memcpy(results, stage->kept, count * sizeof *results);
        return true;
    }
    const bool ok = !stage->before ? problem->op->compute(ctx, problem, block, results)
                                   : evaluate(stage->before, ctx, block, results) &&
                                         (problem->op->flags & REF_POINTWISE
                                              ? apply_pointwise(ctx, stage, block, results)
                                              : problem->op->apply(ctx, problem, block, results));
    for (int64_t i = 0; ok && i < count; i++) {
        results[i] = stored(stage, stage->roundings ? ref_rounded(ctx, results[i], stage->roundings)
                                                    : results[i]);
    }
    if (ok && stage->reader.read) {
        free(stage->kept);
        stage->kept = malloc(count * sizeof *results);
        stage->kept_box = *block;
        return stage->kept && memcpy(stage->kept, results, count * sizeof *results);
    }
    return ok;
}

static bool read_stage(const ref_running_value *self, const ref_context *ctx, const ref_box *block,
                       ref_result *results) {
    return evaluate((stage_value *)self, ctx, block, results);
}

static bool has_shuffled_inputs(const ref_problem *problem) {
    bool shuffled = true;
    for (int input = 0; input < problem->input_count; input++) {
        shuffled = shuffled && (!problem->inputs[input].present || problem->inputs[input].shuffled);
    }
    return shuffled;
}

static void prepare_head(const ref_problem *problem, stage_value *head) {
    ref_problem *own = &head->problem;
    ref_error unused;
    ref_stage_problem(problem, 0, own);
    ref_infer(own, &unused);
    if (own->op->flags & REF_PRODUCT) {
        /* A kernel may fold a step into the weights or the bias, so no sum is exact. */
        own->inputs[0].grain = 0;
        head->open_terms = own->terms;
        head->roundings = ref_is_scaled(&own->output) ? SCALING_ROUNDINGS : 0;
    } else {
        own->output = (ref_view){.present = true, .dtype = REF_DEFAULT_DTYPE, .quantized_axis = -1};
        ref_set_shape(&own->output, problem->output.rank, problem->output.shape);
    }
}

static void prepare(const ref_context *ctx, const ref_problem *problem, stage_value *stages) {
    const int count = problem->op->stage_count;
    const bool shuffled = has_shuffled_inputs(problem);
    const ref_precision between = ref_coarser(
        ctx->steps, ref_coarser(ref_precision_of_type(ctx, ref_main_input(problem)->dtype),
                                ref_precision_of_type(ctx, problem->output.dtype)));
    /* The memo knows a group only by its box, so just one stage may have it. */
    stage_value *with_memo = stages;
    prepare_head(problem, stages);
    for (stage_value *stage = stages; stage < stages + count; stage++) {
        stage->storage = stage < stages + count - 1 ? between : ctx->steps;
        if (stage == stages) {
            continue;
        }
        stage->before = stage - 1;
        ref_stage_problem(problem, (int)(stage - stages), &stage->problem);
        stage->problem.running = &stage->before->reader;
        stage->problem.inputs[0].shuffled = shuffled;
        stage->open_terms = stage->problem.op->flags & REF_AFFINE ? stage->before->open_terms : 0;
        if (!(stage->problem.op->flags & REF_POINTWISE)) {
            stage->before->reader.read = read_stage;
            stage->before->feeds_groups = shuffled && ctx->declared.accumulator == REF_IN_F32;
            with_memo = stage;
        }
    }
    with_memo->problem.memo = problem->memo;
}

bool ref_compute_fused(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                       ref_result *results) {
    const int count = problem->op->stage_count;
    stage_value *stages = calloc(count, sizeof *stages);
    if (!stages) {
        return false;
    }
    prepare(ctx, problem, stages);
    const bool ok = evaluate(&stages[count - 1], ctx, block, results);
    for (int number = 0; number < count; number++) {
        free(stages[number].kept);
    }
    free(stages);
    return ok;
}
