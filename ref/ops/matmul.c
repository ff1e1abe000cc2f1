/* Gemm and MatMul: Y[..., m, n] = alpha * the sum over k of A[..., m, k] * B[..., k, n], plus
 * beta * C[m, n]. MatMul has leading batch axes, and no alpha, beta or C. */
#include <inttypes.h>
#include <stdlib.h>

#include "ref/ops/broadcast.h"
#include "ref/ops/operand.h"
#include "ref/ops/product.h"

extern const ref_operator ref_gemm;

/* Both operands as [batch..., rows, columns], with the same batch axes. */
typedef struct {
    ref_view a, b;
    ref_view y; /* Its shape, before the axis of a 1-D operand is dropped. */
    int row_axis, column_axis;
    int64_t depth;
} product;

static ref_view transposed(ref_view matrix) {
    return ref_view_with_axes(&matrix, 2, (const int[]){1, 0});
}

static ref_view as_column(ref_view vector) {
    return ref_view_with_axes(&vector, 2, (const int[]){0, -1});
}

static ref_view with_batch(const ref_view *operand, ref_view batch) {
    batch.shape[batch.rank++] = operand->shape[operand->rank - 2];
    batch.shape[batch.rank++] = operand->shape[operand->rank - 1];
    return ref_broadcast_view(operand, &batch);
}

static bool describe(const ref_problem *problem, product *p, ref_error *error) {
    ref_view a = problem->inputs[0];
    ref_view b = problem->inputs[1];
    *p = (product){0};
    if (problem->op == &ref_gemm && (a.rank != 2 || b.rank != 2)) {
        return ref_refuse(error, "inputs", "A and B must have rank 2");
    }
    if (a.rank == 0 || b.rank == 0) {
        return ref_refuse(error, "inputs", "A and B cannot be scalars");
    }
    const bool transpose_b = ref_int(problem, "transB");
    const bool transpose_a = ref_int(problem, "transA");
    if (!ref_check_mix(problem, a.rank - 2 + transpose_a,
                       b.rank == 1 ? -1 : b.rank - 1 - transpose_b, error)) {
        return false;
    }
    a = a.rank == 1 ? transposed(as_column(a)) : a;
    b = b.rank == 1 ? as_column(b) : b;
    a = transpose_a ? transposed(a) : a;
    b = transpose_b ? transposed(b) : b;
    p->depth = a.shape[a.rank - 1];
    if (p->depth != b.shape[b.rank - 2]) {
        return ref_refuse(error, "inputs", "A has %" PRId64 " columns, but B has %" PRId64 " rows",
                          p->depth, b.shape[b.rank - 2]);
    }
    ref_view b_batch = b;
    b_batch.rank -= 2;
    p->y = a;
    p->y.rank -= 2;
    if (!ref_broadcast_shape(&p->y, &b_batch, error)) {
        return false;
    }
    p->a = with_batch(&a, p->y);
    p->b = with_batch(&b, p->y);
    p->row_axis = p->y.rank++;
    p->column_axis = p->y.rank++;
    p->y.shape[p->row_axis] = p->a.shape[p->row_axis];
    p->y.shape[p->column_axis] = p->b.shape[p->column_axis];
    return !problem->inputs[2].present || ref_broadcasts_to(&problem->inputs[2], &p->y) ||
           ref_refuse(error, "inputs", "C does not broadcast to the output");
}

static bool is_dropped(const ref_problem *problem, const product *p, int axis) {
    return (axis == p->row_axis && problem->inputs[0].rank == 1) ||
           (axis == p->column_axis && problem->inputs[1].rank == 1);
}

static bool infer(ref_problem *problem, ref_error *error) {
    product p;
    if (!describe(problem, &p, error)) {
        return false;
    }
    problem->output.rank = 0;
    for (int axis = 0; axis < p.y.rank; axis++) {
        if (!is_dropped(problem, &p, axis)) {
            problem->output.shape[problem->output.rank++] = p.y.shape[axis];
        }
    }
    problem->terms = p.depth + 1;
    problem->factors = 2;
    return true;
}

static void append_matrix(ref_view *view, int64_t rows, int64_t columns, bool transpose) {
    view->shape[view->rank++] = transpose ? columns : rows;
    view->shape[view->rank++] = transpose ? rows : columns;
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    const bool is_gemm = problem->op == &ref_gemm;
    const int64_t m = ref_draw_extent(draw, "M", 0);
    const int64_t n = ref_draw_extent(draw, "N", 0);
    const int64_t k = ref_draw_extent(draw, "K", 0);
    ref_view batch = problem->inputs[0];
    batch.rank = is_gemm ? 0 : (int)ref_max(batch.rank - 3, 0);
    ref_draw_broadcast(problem, 0, &batch, draw);
    ref_draw_broadcast(problem, 1, &batch, draw);
    append_matrix(&problem->inputs[0], m, k, ref_int(problem, "transA"));
    append_matrix(&problem->inputs[1], k, n, ref_int(problem, "transB"));
    ref_draw_broadcast(problem, 2, &(ref_view){.rank = 2, .shape = {m, n}}, draw);
    for (int input = 0; !is_gemm && input < 2; input++) {
        if (ref_draw_percent(draw, "is a vector", input, 6)) {
            problem->inputs[input].rank = 1;
            problem->inputs[input].shape[0] = k;
        }
    }
}

/* The grain of the values times `factor`, which is known only if the product is exact. */
static double scaled_grain(double grain, double factor) {
    if (factor == 0) {
        return INFINITY;
    }
    return ref_is_power_of_two(fabs(factor)) ? grain * fabs(factor) : 0;
}

/* What follows the sum of products. With a beta of 0, C is not read, as in ONNX's reference. */
typedef struct {
    double alpha, beta, grain;
    ref_view c;
    ref_limits clamp;
    ref_product_types types;
} epilogue;

static epilogue epilogue_of(const ref_context *ctx, const ref_problem *problem, const product *p) {
    epilogue then = {.alpha = problem->op == &ref_gemm ? ref_float(problem, "alpha") : 1,
                     .beta = problem->inputs[2].present ? ref_float(problem, "beta") : 0,
                     .clamp = ref_clamp_limits(problem),
                     .types = ref_product_types_of(ctx, problem)};
    if (then.beta != 0) {
        then.c = ref_broadcast_view(&problem->inputs[2], &p->y);
    }
    then.grain = fmin(scaled_grain(p->a.grain * p->b.grain, then.alpha),
                      scaled_grain(then.c.grain, then.beta));
    return then;
}

static ref_result finish(const ref_context *ctx, const epilogue *then, ref_dot *dot,
                         const int64_t *index) {
    if (then->alpha != 1) {
        ref_dot_scale(ctx, dot, then->alpha);
    }
    ref_dot_add_scaled(ctx, dot, then->beta != 0 ? ref_read_at(ctx, &then->c, index) : 0,
                       then->beta);
    return ref_clamp_product(ctx, ref_product_total(ctx, &then->types, dot, then->grain),
                             then->clamp);
}

/* What all parts of a block share. */
typedef struct {
    epilogue then;
    ref_operand a, b;
    double *factors; /* Room for a run of one row, and of each column of a part. */
} workings;

/* The columns of `part`, which lies within one batch, for each of its rows. A long sum is read in
 * several runs, and then `part` has one column. */
static bool multiply(const ref_context *ctx, const product *p, workings *work, const ref_box *part,
                     const ref_box *block, ref_result *results) {
    const epilogue *then = &work->then;
    const int64_t width = part->shape[p->column_axis];
    const int64_t run = ref_min(p->depth, REF_WEIGHT_BATCH);
    double *row = work->factors;
    ref_dot *unfinished = run < p->depth ? calloc(ref_box_count(part), sizeof *unfinished) : NULL;
    const bool ok = unfinished || run == p->depth;
    for (int64_t first = 0; ok && (first < p->depth || first == 0); first += REF_WEIGHT_BATCH) {
        const int64_t depth = ref_min(p->depth - first, run);
        double *columns = row + depth;
        ref_box line = *part;
        line.start[p->row_axis] = first;
        for (int64_t n = 0; n < width && depth > 0; n++, line.start[p->column_axis]++) {
            ref_operand_read_line(ctx, &work->b, line.start, p->row_axis, depth,
                                  columns + n * depth, 1);
        }

        int64_t index[PLUMB_MAX_RANK];
        int64_t zeros = 0;
        line.start[p->column_axis] = first;
        for (bool more = ref_box_first(part, index); more; more = ref_box_next(part, index)) {
            const int64_t n = index[p->column_axis] - part->start[p->column_axis];
            if (n == 0 && depth > 0) {
                line.start[p->row_axis] = index[p->row_axis];
                ref_operand_read_line(ctx, &work->a, line.start, p->column_axis, depth, row, 1);
                zeros = ref_count_zeros(row, depth);
            }
            ref_dot fresh = {0};
            ref_dot *dot = unfinished ? &unfinished[ref_box_position(part, index)] : &fresh;
            dot->sum.zeros += zeros;
            ref_dot_add_products(ctx, dot, row, columns + n * depth, depth);
            if (work->a.plane) {
                ref_dot_add_details(dot, row, columns + n * depth, depth, work->a.plane);
            }
            if (then->alpha != 1 && ref_format_of(p->a.dtype)->floating) {
                ref_dot_allow_folding(ctx, dot, row, columns + n * depth, depth, then->alpha);
            }
            if (first + depth == p->depth) {
                ref_put(&results[ref_box_position(block, index)], finish(ctx, then, dot, index));
            }
        }
    }
    free(unfinished);
    return ok;
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    product p;
    ref_error unused;
    bool ok = describe(problem, &p, &unused);
    ref_box full = {.rank = p.y.rank};
    for (int axis = 0, kept = 0; axis < full.rank; axis++) {
        const bool dropped = is_dropped(problem, &p, axis);
        full.start[axis] = dropped ? 0 : block->start[kept];
        full.shape[axis] = dropped ? 1 : block->shape[kept++];
    }
    ref_blocks parts = {.whole = full, .count = 1};
    for (int axis = 0; axis < full.rank; axis++) {
        parts.shape[axis] = axis == p.row_axis ? full.shape[axis] : 1;
        if (axis == p.column_axis) {
            parts.shape[axis] = REF_WEIGHT_BATCH / (p.depth + 1) + 1;
        }
        parts.count *= ref_ceil_div(full.shape[axis], parts.shape[axis]);
    }
    const int64_t columns = ref_min(parts.shape[p.column_axis], full.shape[p.column_axis]);
    const int64_t room = (columns + 1) * ref_min(p.depth, REF_WEIGHT_BATCH) + 1;
    const int64_t plane = ref_operands_have_details(ctx, problem) ? room : 0;
    workings work = {epilogue_of(ctx, problem, &p),
                     ref_operand_of(ctx, problem, 0, &p.a, p.column_axis, plane),
                     ref_operand_of(ctx, problem, 1, &p.b, p.row_axis, plane),
                     calloc(plane ? REF_PLANES * plane : room, sizeof(double))};
    ok = ok && work.factors;
    for (int64_t number = 0; ok && number < parts.count; number++) {
        const ref_box part = ref_block_at(&parts, number);
        ok = multiply(ctx, &p, &work, &part, &full, results);
    }
    free(work.factors);
    return ok;
}

static const ref_attribute_spec alpha_spec = {"alpha", REF_FLOAT, "Scales the product",
                                              REF_DEFAULT(1)};
static const ref_attribute_spec beta_spec = {"beta", REF_FLOAT, "Scales C", REF_DEFAULT(1)};
static const ref_attribute_spec trans_a = {"transA", REF_FLAG, "A is [K, M]", REF_DEFAULT(0)};
static const ref_attribute_spec trans_b = {"transB", REF_FLAG, "B is [N, K]", REF_DEFAULT(0)};

const ref_operator ref_gemm = {
    .name = "Gemm",
    .about = "alpha * A * B + beta * C",
    .dtypes = REF_NUMERIC | REF_OPERAND_TYPES,
    .flags = REF_PRODUCT,
    .output = REF_RESULT,
    .inputs = {{"A", "[M, K]", REF_LIKE_FIRST, REF_ACTIVATIONS},
               {"B", "[K, N]", REF_OPERAND, REF_WEIGHTS},
               {"C", "Broadcasts to [M, N]", REF_BIAS, REF_ADDEND}},
    .attributes = (const ref_attribute_spec *const[]){&alpha_spec, &beta_spec, &trans_a, &trans_b,
                                                      &ref_clamp_spec, NULL},
    .infer = infer,
    .conform = conform,
    .compute = compute,
    .fit = ref_fit_product,
};

const ref_operator ref_mat_mul = {
    .name = "MatMul",
    .about = "Matrix product, with batch axes that broadcast",
    .dtypes = REF_NUMERIC | REF_OPERAND_TYPES,
    .flags = REF_PRODUCT,
    .output = REF_RESULT,
    .inputs = {{"A", "[batch..., M, K] or [K]", REF_LIKE_FIRST, REF_ACTIVATIONS},
               {"B", "[batch..., K, N] or [K]", REF_OPERAND, REF_WEIGHTS}},
    .infer = infer,
    .conform = conform,
    .compute = compute,
    .fit = ref_fit_product,
};
