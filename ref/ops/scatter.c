/* ScatterElements and ScatterND: the data, with each update put at the place that the indices name,
 * or combined with what is there. */
#include <float.h>
#include <stdlib.h>

#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/indexing.h"
#include "ref/ops/propagate.h"

enum { REPLACE, ADD, MULTIPLY, KEEP_LARGER, KEEP_SMALLER };

static bool infer(ref_problem *problem, ref_error *error) {
    const ref_view *data = &problem->inputs[REF_DATA];
    const ref_view *updates = &problem->inputs[REF_UPDATES];
    const int64_t reduction = ref_int(problem, "reduction");
    ref_box shape;
    if (!ref_chosen_shape(problem, &shape, error)) {
        return false;
    }
    if (shape.rank != updates->rank ||
        memcmp(shape.shape, updates->shape, shape.rank * sizeof(int64_t)) != 0) {
        return ref_refuse(error, "inputs",
                          "updates must have the shape of what the indices choose");
    }
    if (reduction != REPLACE && data->dtype == REF_BOOLEAN_DTYPE) {
        return ref_refuse(error, "reduction", "bool has no reduction");
    }
    problem->reads = 2 + ref_view_count(updates) / ref_max(ref_view_count(data), 1);
    problem->terms = reduction == ADD ? 4 * problem->reads : 1;
    return ref_infer_same_shape(problem, error);
}

/* The updates that may land in a block, whatever the indices are. */
static ref_box candidates_for(const ref_indexing *how, const ref_view *updates,
                              const ref_box *block) {
    const ref_box all = ref_view_box(updates);
    plumb_region region = {0};
    memcpy(region.shape, all.shape, sizeof all.shape);
    for (int axis = 0; axis < block->rank; axis++) {
        if (axis < how->first_axis || axis >= how->first_axis + how->axis_count) {
            region.start[axis + all.rank - block->rank] = block->start[axis];
            region.shape[axis + all.rank - block->rank] = block->shape[axis];
        }
    }
    return ref_box_cut(&all, &region);
}

static bool lies_in(const ref_box *block, const int64_t *place) {
    bool inside = true;
    for (int axis = 0; axis < block->rank; axis++) {
        inside = inside && place[axis] >= block->start[axis] &&
                 place[axis] < block->start[axis] + block->shape[axis];
    }
    return inside;
}

/* What has landed on one element, the data's own value included. */
typedef struct {
    ref_sum sum;
    ref_product product;
    double value; /* The last, or the extreme. */
    int64_t negative_zeros;
} landed;

static void land(const ref_context *ctx, int64_t reduction, bool wraps, landed *at, double value) {
    const bool is_first = at->sum.count == 0;
    ref_sum_add(&at->sum, value);
    at->negative_zeros += ref_is_same_value(value, -0.0);
    if (wraps && reduction == MULTIPLY) {
        at->value = is_first ? value : (int32_t)((int64_t)at->value * (int64_t)value);
    } else if (reduction == MULTIPLY) {
        ref_product_add(&at->product, value);
    } else if (is_first || reduction == REPLACE || ref_is_ignored(ctx, at->value)) {
        at->value = value;
    } else if (!ref_is_ignored(ctx, value)) {
        at->value =
            reduction == KEEP_LARGER ? ref_larger(at->value, value) : ref_smaller(at->value, value);
    }
}

/* A kernel combines in the output itself, so each result on the way is rounded to its type. */
static ref_context combining_in(const ref_context *ctx, plumb_dtype dtype) {
    ref_arithmetic declared = ctx->declared;
    const int32_t type = ref_compute_type_of(dtype);
    if (type != REF_IN_F32) {
        declared.accumulator = declared.steps = type;
    }
    return ref_context_of(&declared, ctx->choices);
}

static ref_result combined(const ref_context *ctx, const ref_problem *problem, int64_t reduction,
                           landed *at) {
    const ref_format *format = ref_format_of(problem->output.dtype);
    if (at->sum.count == 1 && !(reduction == MULTIPLY && format->floating)) {
        return ref_exact(at->value);
    }
    /* These add up to -0, or to 0 if the updates are first summed from 0. */
    if (reduction == ADD && at->negative_zeros == at->sum.count) {
        return ref_within(0, DBL_MIN);
    }
    if (reduction == ADD) {
        at->sum.without_factors = true;
        /* One sum is rounded once, as the output is anyway. */
        return at->sum.count == 2 ? ref_exact(at->sum.total + at->sum.not_finite)
                                  : ref_sum_result(ctx, &at->sum,
                                                   fmin(problem->inputs[REF_DATA].grain,
                                                        problem->inputs[REF_UPDATES].grain));
    }
    if (reduction == MULTIPLY && format->floating) {
        return at->product.count <= 2 ? ref_exact(at->product.value * at->product.absorbing)
                                      : ref_product_result(ctx, &at->product);
    }
    /* Of two zeros, either is the larger. */
    return reduction >= KEEP_LARGER && at->value == 0 ? ref_within(0, DBL_MIN)
                                                      : ref_exact(at->value);
}

/* An index out of range may send its update anywhere. */
static bool has_valid_indices(const ref_problem *problem, const ref_indexing *how) {
    const ref_box all = ref_view_box(how->indices);
    ref_box rows = all;
    bool valid = true;
    if (ref_memo_recall(problem->memo, &all, &valid, sizeof valid)) {
        return valid;
    }
    rows.shape[rows.rank - 1] = how->by_rows ? 1 : rows.shape[rows.rank - 1];
    int64_t index[2 * PLUMB_MAX_RANK] = {0};
    int64_t place[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&rows, index); more && valid;
         more = ref_box_next(&rows, index)) {
        valid = ref_indexed_place(how, index, place);
    }
    ref_memo_keep(problem->memo, &all, &valid, sizeof valid);
    return valid;
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_indexing how = ref_indexing_of(problem);
    const ref_view *updates = &problem->inputs[REF_UPDATES];
    const int64_t reduction = ref_int(problem, "reduction");
    const int64_t count = ref_box_count(block);
    const ref_format *format = ref_format_of(how.data->dtype);
    /* An s64 that outgrows a double is not judged, so it needs no wrapping. */
    const bool wraps = format->wraps && format->bits <= 32;
    landed *elements = calloc(count, sizeof *elements);
    if (!elements || !ref_block_copy(ctx, how.data, block, results)) {
        free(elements);
        return false;
    }
    for (int64_t i = 0; i < count; i++) {
        elements[i].product = REF_EMPTY_PRODUCT;
        land(ctx, reduction, wraps, &elements[i], results[i].value);
    }
    const ref_box candidates = candidates_for(&how, updates, block);
    int64_t index[PLUMB_MAX_RANK];
    int64_t place[PLUMB_MAX_RANK];
    const bool valid = has_valid_indices(problem, &how);
    for (bool more = ref_box_first(&candidates, index); more && valid;
         more = ref_box_next(&candidates, index)) {
        if (ref_indexed_place(&how, index, place) && lies_in(block, place)) {
            land(ctx, reduction, wraps, &elements[ref_box_position(block, place)],
                 ref_read_at(ctx, updates, index));
        }
    }
    const ref_context in_place = combining_in(ctx, problem->output.dtype);
    for (int64_t i = 0; i < count; i++) {
        if (reduction == MULTIPLY && format->wraps && !wraps) {
            elements[i].value = elements[i].product.value * elements[i].product.absorbing;
        }
        results[i] =
            valid ? combined(&in_place, problem, reduction, &elements[i]) : ref_undefined(problem);
    }
    free(elements);
    return true;
}

/* ONNX gives no order to the updates of one element. */
static bool admits(const ref_context *ctx, const ref_problem *problem, const int64_t *index,
                   double value) {
    const ref_indexing how = ref_indexing_of(problem);
    const ref_view *updates = &problem->inputs[REF_UPDATES];
    ref_box element = {.rank = how.data->rank};
    for (int axis = 0; axis < element.rank; axis++) {
        element.start[axis] = index[axis];
        element.shape[axis] = 1;
    }
    const ref_box candidates = candidates_for(&how, updates, &element);
    int64_t at[PLUMB_MAX_RANK];
    int64_t place[PLUMB_MAX_RANK];
    for (bool more = ref_int(problem, "reduction") == REPLACE && ref_box_first(&candidates, at);
         more; more = ref_box_next(&candidates, at)) {
        if (ref_is_same_value(ref_read_at(ctx, updates, at), value) &&
            ref_indexed_place(&how, at, place) && lies_in(&element, place)) {
            return true;
        }
    }
    return false;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    const int64_t reduction = ref_int(problem, "reduction");
    if (input == REF_INDICES_INPUT) {
        *range = ref_range_of_indices(problem, reduction == REPLACE);
    } else if (reduction == ADD) {
        ref_range_shrink(range, floor(ref_largest_output(problem) / sqrt((double)problem->terms)));
    } else if (reduction == MULTIPLY) {
        ref_range_for_products(range, 4 * problem->reads);
    }
}

static const char *const reductions[] = {"none", "add", "mul", "max", "min", NULL};
static const ref_attribute_spec reduction_spec = {"reduction", REF_WORD,
                                                  "How an update meets what is there",
                                                  REF_DEFAULT_WORD("none", reductions)};
static const ref_attribute_spec axis_spec = {"axis", REF_INT, "The axis to choose along",
                                             REF_DEFAULT(0), .values = REF_AXIS};

#define SCATTERS                                                                                   \
    .dtypes = REF_UNSCALED, .flags = REF_SIGNED_ZERO, .infer = infer,                              \
    .conform = ref_conform_indices, .compute = compute, .admits = admits, .fit = fit

const ref_operator ref_scatter_elements = {
    .name = "ScatterElements",
    .about = "The data, with each update at its own place with one coordinate replaced",
    .inputs = {{"data", "Rank 1 or more", REF_LIKE_FIRST, 0},
               {"indices", "The same rank; a negative one counts from the end", REF_INDEX,
                REF_PARAMETER},
               {"updates", "Shaped as indices", REF_LIKE_FIRST, 0}},
    REF_ATTRIBUTES(&axis_spec, &reduction_spec),
    SCATTERS,
};

const ref_operator ref_scatter_nd = {
    .name = "ScatterND",
    .about =
        "The data, with updates in the slices whose first coordinates the rows of indices give",
    .inputs = {{"data", "Rank 1 or more", REF_LIKE_FIRST, 0},
               {"indices", "[..., coordinates]; a negative one counts from the end", REF_LONG_INDEX,
                REF_PARAMETER},
               {"updates", "A slice for each row of indices", REF_LIKE_FIRST, 0}},
    REF_ATTRIBUTES(&reduction_spec),
    SCATTERS,
};
