/* RotaryEmbedding: pairs of each head's channels, turned by angles that depend on the position. */
#include <inttypes.h>

#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"

enum { X, COSINES, SINES, POSITIONS };

typedef struct {
    int sequence_axis;
    int64_t head_size, rotated;
} heads;

static heads heads_of(const ref_problem *problem) {
    const ref_view *x = &problem->inputs[X];
    const int64_t size =
        x->shape[x->rank - 1] / (x->rank == 3 ? ref_max(ref_int(problem, "num_heads"), 1) : 1);
    const int64_t rotated = ref_int(problem, "rotary_embedding_dim");
    return (heads){x->rank - 2, size, rotated ? rotated : size};
}

static bool check_tables(const ref_problem *problem, const heads *h, ref_error *error) {
    const ref_view *cosines = &problem->inputs[COSINES];
    const ref_view *positions = &problem->inputs[POSITIONS];
    const int64_t *x = problem->inputs[X].shape;
    const int64_t each[] = {x[0], x[h->sequence_axis], h->rotated / 2};
    if (!ref_has_shape(&problem->inputs[SINES], cosines->rank, cosines->shape)) {
        return ref_refuse(error, "inputs", "cos_cache and sin_cache differ in shape");
    }
    if (!positions->present) {
        return ref_has_shape(cosines, 3, each) ||
               ref_refuse(error, "inputs",
                          "without position_ids, cos_cache must be [%" PRId64 ", %" PRId64
                          ", %" PRId64 "]",
                          each[0], each[1], each[2]);
    }
    if (!ref_has_shape(positions, 2, each)) {
        return ref_refuse(error, "inputs", "position_ids must be [%" PRId64 ", %" PRId64 "]",
                          each[0], each[1]);
    }
    return (cosines->rank == 2 && cosines->shape[0] > 0 && cosines->shape[1] == each[2]) ||
           ref_refuse(error, "inputs",
                      "with position_ids, cos_cache must be [positions, %" PRId64 "]", each[2]);
}

static bool infer(ref_problem *problem, ref_error *error) {
    const ref_view *x = &problem->inputs[X];
    const int64_t stated = ref_int(problem, "num_heads");
    if (x->rank != 3 && x->rank != 4) {
        return ref_refuse(error, "inputs", "X must have rank 3 or 4");
    }
    if (x->rank == 3 ? stated == 0 || x->shape[2] % stated != 0
                     : stated != 0 && stated != x->shape[1]) {
        return ref_refuse(error, "num_heads",
                          x->rank == 3
                              ? "X of rank 3 needs a num_heads that divides its last extent"
                              : "num_heads is not the extent of axis 1");
    }
    const heads h = heads_of(problem);
    if (h.rotated % 2 != 0 || h.rotated > h.head_size) {
        return ref_refuse(error, "rotary_embedding_dim",
                          "%" PRId64 " channels cannot be turned in pairs, in a head of %" PRId64,
                          h.rotated, h.head_size);
    }
    problem->terms = problem->factors = 2;
    problem->reads = 4;
    /* The text wants an even head, even if only a part of it turns. */
    problem->disputed = h.head_size % 2 != 0;
    return check_tables(problem, &h, error) && ref_infer_same_shape(problem, error);
}

static void resolve(ref_problem *problem) {
    const heads h = heads_of(problem);
    if (problem->inputs[X].rank == 4) {
        ref_set_ints(problem, "num_heads", 1, &problem->inputs[X].shape[1]);
    }
    ref_set_ints(problem, "rotary_embedding_dim", 1, &h.rotated);
}

/* The first of a pair becomes x1 cos - x2 sin, and the second x1 sin + x2 cos. */
static ref_result turned(const ref_context *ctx, const ref_problem *problem, const heads *h,
                         bool interleaved, const int64_t *index, ref_result own) {
    const ref_view *x = &problem->inputs[X];
    const ref_view *positions = &problem->inputs[POSITIONS];
    const int64_t channel = index[x->rank - 1] % h->head_size;
    const int64_t half = h->rotated / 2;
    const bool second = interleaved ? channel % 2 : channel >= half;
    int64_t angle[] = {index[0], index[h->sequence_axis],
                       interleaved ? channel / 2 : channel % half};
    if (positions->present) {
        angle[1] = (int64_t)ref_view_at(positions, angle);
        if (angle[1] < 0 || angle[1] >= problem->inputs[COSINES].shape[0]) {
            return ref_unjudged();
        }
    }
    int64_t other[PLUMB_MAX_RANK];
    memcpy(other, index, x->rank * sizeof *other);
    other[x->rank - 1] += (second ? -1 : 1) * (interleaved ? 1 : half);
    const double cosine = ref_read_at(ctx, &problem->inputs[COSINES], angle + positions->present);
    const double sine = ref_read_at(ctx, &problem->inputs[SINES], angle + positions->present);
    return ref_plus(
        ctx, ref_times(ctx, own, ref_exact(cosine)),
        ref_times(ctx, ref_exact(ref_read_at(ctx, x, other)), ref_exact(second ? sine : -sine)));
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const heads h = heads_of(problem);
    const bool interleaved = ref_int(problem, "interleaved");
    const bool ok = ref_block_copy(ctx, &problem->inputs[X], block, results);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ok && ref_box_first(block, index); more;
         more = ref_box_next(block, index), results++) {
        if (index[block->rank - 1] % h.head_size < h.rotated) {
            *results = turned(ctx, problem, &h, interleaved, index, *results);
        }
    }
    return ok;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    if (input == POSITIONS) {
        *range =
            (ref_range){.high = (double)(problem->inputs[COSINES].shape[0] - 1), .whole = true};
    } else {
        ref_range_shrink(range, input == X ? ref_largest_output(problem) / 2 : 1);
    }
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    const int64_t batch = ref_draw_extent(draw, "batch", 0);
    const int64_t count = ref_max(ref_draw_extent(draw, "heads", 0), 1);
    const int64_t length = ref_draw_extent(draw, "sequence", 0);
    const int64_t half = ref_max(ref_draw_extent(draw, "pairs", 0), 1);
    const int64_t kept =
        ref_draw_percent(draw, "partial", 0, 35) ? ref_draw_extent(draw, "kept", 0) : 0;
    const int64_t size = 2 * (half + kept);
    ref_drop_attribute(problem, "num_heads");
    ref_drop_attribute(problem, "rotary_embedding_dim");
    ref_set_shape(&problem->inputs[X], 4, (const int64_t[]){batch, count, length, size});
    if (ref_draw_percent(draw, "rank 3", 0, 40)) {
        ref_set_shape(&problem->inputs[X], 3, (const int64_t[]){batch, length, count * size});
        ref_set_ints(problem, "num_heads", 1, &count);
    }
    if (kept > 0) {
        ref_set_ints(problem, "rotary_embedding_dim", 1, (const int64_t[]){2 * half});
    }
    const bool by_position = problem->inputs[POSITIONS].present;
    const int64_t table[] = {batch, by_position ? ref_draw_extent(draw, "positions", 0) : length,
                             half};
    ref_set_shape(&problem->inputs[POSITIONS], 2, (const int64_t[]){batch, length});
    ref_set_shape(&problem->inputs[COSINES], 3 - by_position, table + by_position);
    ref_set_shape(&problem->inputs[SINES], 3 - by_position, table + by_position);
}

static const ref_attribute_spec interleaved_spec = {
    "interleaved", REF_FLAG, "A pair is two neighbours, and not one from each half",
    REF_DEFAULT(0)};
static const ref_attribute_spec head_count = {"num_heads", REF_INT, "The heads of an X of rank 3",
                                              REF_IF_ABSENT("none"), REF_AT_LEAST(0)};
static const ref_attribute_spec rotated_spec = {
    "rotary_embedding_dim", REF_INT, "The leading channels of a head that turn; 0 for all",
    REF_DEFAULT(0), REF_AT_LEAST(0)};

const ref_operator ref_rotary_embedding = {
    .name = "RotaryEmbedding",
    .about = "Pairs of each head's channels, turned by the angles of their position",
    .dtypes = REF_FLOATING,
    .inputs = {{"X", "[batch, heads, sequence, head size] or [batch, sequence, heads * head size]",
                REF_LIKE_FIRST, 0},
               {"cos_cache", "[positions, pairs], or [batch, sequence, pairs] without position_ids",
                REF_LIKE_FIRST, REF_PARAMETER},
               {"sin_cache", "Likewise", REF_LIKE_FIRST, REF_PARAMETER},
               {"position_ids", "[batch, sequence]", REF_LONG_INDEX, REF_PARAMETER | REF_OPTIONAL}},
    REF_ATTRIBUTES(&interleaved_spec, &head_count, &rotated_spec),
    .infer = infer,
    .resolve = resolve,
    .conform = conform,
    .compute = compute,
    .fit = fit,
};
