/* TopK: the k largest or smallest elements along an axis, and where they lie. */
#include <inttypes.h>
#include <stdlib.h>

#include "ref/ops/block.h"
#include "ref/ops/propagate.h"

enum { VALUES, INDICES };

typedef struct {
    double key; /* The value, negated if the smallest are wanted. */
    int64_t index;
} entry;

typedef struct {
    const ref_view *x;
    int axis;
    int64_t k;
    double sign;
    entry *best; /* Room for twice k, and a line. */
} search;

static bool infer(ref_problem *problem, ref_error *error) {
    const int axis = ref_axis(problem, "axis");
    const int64_t extent = problem->inputs[0].shape[axis];
    const int64_t k = ref_int(problem, "k");
    if (k > extent) {
        return ref_refuse(error, "k", "k is %" PRId64 ", but the axis has only %" PRId64, k,
                          extent);
    }
    ref_infer_same_shape(problem, error);
    problem->output.shape[axis] = k;
    problem->outputs[INDICES].rank = problem->output.rank;
    memcpy(problem->outputs[INDICES].shape, problem->output.shape, sizeof problem->output.shape);
    problem->reads = ref_max(extent, 1);
    problem->work = ref_ceil_div(4 * problem->reads, ref_max(k, 1)) + 32;
    problem->group_axes = 1U << axis;
    problem->seeks_lowest = !ref_int(problem, "largest");
    /* The text wants a positive k. ONNX's tests of older sets, and runtimes, take 0. */
    problem->disputed = k == 0;
    return true;
}

/* Of equal elements, the one with the lower index comes first. */
static int by_rank(const void *first, const void *second) {
    const entry *a = first;
    const entry *b = second;
    return a->key != b->key ? (a->key < b->key) - (a->key > b->key)
                            : (a->index > b->index) - (a->index < b->index);
}

static search search_of(const ref_problem *problem) {
    const int64_t k = ref_int(problem, "k");
    return (search){&problem->inputs[0], ref_axis(problem, "axis"), k,
                    ref_int(problem, "largest") ? 1 : -1,
                    malloc((2 * k + REF_LINE) * sizeof(entry))};
}

/* Leaves the first k of a line in order. False if it has a NaN, to which ONNX gives no rank. */
static bool find_best(const ref_context *ctx, const search *s, const int64_t *line) {
    const int64_t extent = s->x->shape[s->axis];
    int64_t index[PLUMB_MAX_RANK];
    double values[REF_LINE];
    int64_t kept = 0;
    bool is_full = false;
    memcpy(index, line, s->x->rank * sizeof *index);
    for (index[s->axis] = 0; index[s->axis] < extent; index[s->axis] += REF_LINE) {
        const int64_t count = ref_min(extent - index[s->axis], REF_LINE);
        ref_read_line(ctx, s->x, index, s->axis, count, values, 1);
        for (int64_t i = 0; i < count; i++) {
            if (isnan(values[i])) {
                return false;
            }
            if (!is_full || s->sign * values[i] > s->best[s->k - 1].key) {
                s->best[kept++] = (entry){s->sign * values[i], index[s->axis] + i};
            }
        }
        if (kept >= 2 * s->k || index[s->axis] + count == extent) {
            qsort(s->best, kept, sizeof *s->best, by_rank);
            kept = s->k;
            is_full = true;
        }
    }
    return true;
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const search s = search_of(problem);
    const int64_t step = ref_box_step(block, s.axis);
    const bool is_real = ref_format_of(ref_output_of(ctx, problem)->dtype)->floating;
    ref_box lines = *block;
    lines.shape[s.axis] = 1;
    int64_t line[PLUMB_MAX_RANK];
    for (bool more = s.best && ref_box_first(&lines, line); more;
         more = ref_box_next(&lines, line)) {
        const bool ranked = find_best(ctx, &s, line);
        ref_result *first = results + ref_box_position(block, line);
        for (int64_t i = 0; i < block->shape[s.axis]; i++) {
            const entry *found = &s.best[block->start[s.axis] + i];
            first[i * step] = !ranked ? (is_real ? ref_unjudged() : ref_exact(NAN))
                              : ctx->declared.output == VALUES ? ref_exact(s.sign * found->key)
                                                               : ref_exact((double)found->index);
        }
    }
    const bool ok = s.best != NULL;
    free(s.best);
    return ok;
}

/* Without `sorted`, no single element is wrong. The audit looks at them together. */
static bool admits(const ref_context *ctx, const ref_problem *problem, const int64_t *index,
                   double value) {
    (void)ctx, (void)index;
    return !ref_int(problem, "sorted") && !isnan(value);
}

/* Whether a kernel's part of a line is among the best, each at most once, and each index is that of
 * the value beside it. `found` has room for the part. */
static bool is_selection(const ref_context *ctx, const search *s, const ref_view *actual,
                         const int64_t *line, int64_t count, entry *found) {
    const bool has_indices = actual[INDICES].present;
    int64_t at[PLUMB_MAX_RANK];
    memcpy(at, line, s->x->rank * sizeof *at);
    for (int64_t i = 0; i < count; i++, at[s->axis]++) {
        found[i] = (entry){s->sign * ref_read_at(ctx, &actual[VALUES], at),
                           has_indices ? (int64_t)ref_view_at(&actual[INDICES], at) : 0};
    }
    qsort(found, count, sizeof *found, by_rank);
    int64_t matched = 0;
    for (int64_t i = 0; i < s->k && matched < count; i++) {
        matched += found[matched].key == s->best[i].key &&
                   (!has_indices || found[matched].index == s->best[i].index);
    }
    return matched == count;
}

static int64_t audit(const ref_context *ctx, const ref_problem *problem, const ref_view *actual,
                     const ref_box *block) {
    if (ref_int(problem, "sorted") || ctx->declared.output != VALUES) {
        return 0;
    }
    const search s = search_of(problem);
    ref_box lines = *block;
    lines.shape[s.axis] = 1;
    /* With indices there is no region, so the whole of a line can be seen from its start. */
    const bool whole = actual[INDICES].present;
    int64_t failures = s.best ? 0 : -1;
    int64_t line[PLUMB_MAX_RANK];
    for (bool more = s.best && !(whole && block->start[s.axis] > 0) && ref_box_first(&lines, line);
         more; more = ref_box_next(&lines, line)) {
        failures +=
            find_best(ctx, &s, line) &&
            !is_selection(ctx, &s, actual, line, whole ? s.k : block->shape[s.axis], s.best + s.k);
    }
    free(s.best);
    return failures;
}

/* The exact fill then has ties, also across the k-th place. */
static void fit(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    range->levels = problem->reads / 8 + 1;
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    const int64_t extent = problem->inputs[0].shape[ref_axis(problem, "axis")];
    const int64_t k = ref_min(ref_draw_extent(draw, "k", 0), extent);
    ref_set_ints(problem, "k", 1, &k);
    problem->later_output_count = INDICES;
    problem->outputs[INDICES].present = true;
}

static const ref_attribute_spec k_spec = {"k",          REF_INT,         "How many to keep",
                                          REF_REQUIRED, REF_AT_LEAST(0), .onnx_input = 1};
static const ref_attribute_spec axis_spec = {"axis", REF_INT, "The axis to search", REF_DEFAULT(-1),
                                             .values = REF_AXIS};
static const ref_attribute_spec largest = {
    "largest", REF_FLAG, "Keep the largest, and not the smallest", REF_DEFAULT(1)};
static const ref_attribute_spec sorted = {"sorted", REF_FLAG, "They come in order", REF_DEFAULT(1)};

const ref_operator ref_top_k = {
    .name = "TopK",
    .about = "The k largest or smallest elements along an axis; of equal ones, the first",
    .dtypes = REF_FLOATING | REF_ALL_INTEGERS,
    .inputs = {{"X", "Rank 1 or more", REF_LIKE_FIRST, 0}},
    .later_outputs = {{"Indices", "Where on the axis each lies", REF_LONG_INDEX, 0}},
    REF_ATTRIBUTES(&k_spec, &axis_spec, &largest, &sorted),
    .infer = infer,
    .conform = conform,
    .compute = compute,
    .admits = admits,
    .audit = audit,
    .audit_failure = "in no order are these the k best elements, each with its own index",
    .fit = fit,
};
