#include "opt/ops/reduce/fold.h"

#include "opt/core/lanes.h"
#include "opt/ops/reduce/fold_rule.h"

/* Partial results that grow side by side, so that none waits for the one before. */
#define CHAINS OPT_SPAN_VECTORS
#define BLOCK OPT_SPAN_LANES

/* The terms that a lane takes before it joins its total. */
#define ACROSS_DEPTH 16
#define ALONG_DEPTH 64

#define SHORT_LINE 256
#define CACHE_LINE_VECTORS (VEC_MOST_LANES < 16 ? 16 / VEC_MOST_LANES : 1)

/* A vector of terms: `lanes` of them, from element `first` of a line. */
typedef struct {
    int64_t row, first, lanes;
} place;

VEC_INLINE char *address_of(opt_rule how, opt_sheet sheet, place at) {
    const bool bytes = how.in == OPT_IN_QU8 || how.in == OPT_IN_QS8;
    return (char *)opt_sheet_line(sheet, at.row) +
           at.first * (bytes ? 1 : (int64_t)sizeof(opt_lane));
}

VEC_INLINE vs32 term_at(opt_rule how, const opt_terms *terms, place at, vf32 centre) {
    char *address = address_of(how, terms->sheet, at);
    if (how.in == OPT_IN_QU8 || how.in == OPT_IN_QS8) {
        const vs32 codes = opt_lanes_load_codes(how.in == OPT_IN_QU8 ? PLUMB_QU8 : PLUMB_QS8,
                                                (opt_lanes){address, 1, at.lanes});
        return vs32_sub(codes, vs32_splat(terms->zero_point));
    }
    return opt_rule_term(how, vs32_load_part((const int32_t *)address, at.lanes), centre);
}

/* Where the vector of each chain lies: so many lines and vectors after that of the one before. */
typedef struct {
    int64_t count, rows, vectors;
} chains;

VEC_INLINE place place_of(place at, chains of, int64_t chain) {
    return (place){at.row + chain * of.rows, at.first + chain * of.vectors * VEC_LANES, at.lanes};
}

/* Each chain takes a vector. */
VEC_INLINE void take(opt_rule how, const opt_terms *terms, place at, chains of,
                     VEC_SLOT(vf32) const *centres, VEC_SLOT(opt_partial) * partial) {
    const vs32 neutral = opt_rule_bits(how, opt_rule_neutral(how));
    VEC_UNROLL
    for (int64_t i = 0; i < of.count; i++) {
        const place next = place_of(at, of, i);
        const vs32 term = term_at(how, terms, next, VEC_AT(centres, i));
        if (how.kind == OPT_FOLD_KEPT_EXPONENTIALS) {
            vs32_store_part((int32_t *)address_of(how, terms->kept, next), term, at.lanes);
        }
        /* The spare lanes of a fold across lines join spare totals. */
        const bool masks = at.lanes < VEC_LANES && of.vectors == 0;
        VEC_AT(partial, i) =
            opt_rule_take(how, VEC_AT(partial, i),
                          masks ? vs32_select(vmask_first(at.lanes), term, neutral) : term);
    }
}

/* Asks for the same vectors some lines further on. The processor foresees plain streams, but not
 * reads that hop between lines or follow a long computation. */
VEC_INLINE void prefetch(opt_rule how, const opt_terms *terms, place at, chains of,
                         int64_t rows_ahead) {
    at.row += rows_ahead;
    VEC_UNROLL
    for (int64_t i = 0; i < of.count; i += of.vectors ? CACHE_LINE_VECTORS : 1) {
        __builtin_prefetch(address_of(how, terms->sheet, place_of(at, of, i)));
    }
}

VEC_INLINE bool has_centres(opt_rule how) {
    return how.kind == OPT_FOLD_DEVIATIONS || how.kind == OPT_FOLD_EXPONENTIALS ||
           how.kind == OPT_FOLD_KEPT_EXPONENTIALS;
}

VEC_INLINE vf64 widened_term(opt_rule how, const opt_terms *terms, place at) {
    const vf64 term = vf64_from_s32(term_at(how, terms, at, vf32_zero()));
    return how.kind == OPT_FOLD_SQUARES ? vf64_mul(term, term) : term;
}

/* Folds some rows of a span of columns. */
VEC_INLINE void across_span(opt_span span, opt_rule how, double *totals, const opt_terms *terms,
                            opt_range rows) {
    const chains of = {span.vectors, .vectors = 1};
    VEC_ARRAY(opt_partial, partial, CHAINS);
    VEC_ARRAY(vf32, centres, CHAINS);
    VEC_UNROLL
    for (int64_t i = 0; i < of.count; i++) {
        VEC_AT(partial, i) = opt_rule_neutral(how);
        VEC_AT(centres, i) =
            has_centres(how) ? vf32_load(terms->centres + opt_span_start(span, i)) : vf32_zero();
    }
    const int64_t rows_ahead = opt_min(ACROSS_DEPTH, terms->rows - rows.end);
    for (int64_t row = rows.begin; row < rows.end; row++) {
        const place at = {row, span.first, span.lanes};
        prefetch(how, terms, at, of, rows_ahead);
        take(how, terms, at, of, centres, partial);
    }
    VEC_UNROLL
    for (int64_t i = 0; i < of.count; i++) {
        opt_rule_settle(how, totals + opt_span_start(span, i), VEC_AT(partial, i));
    }
}

VEC_INLINE void across(opt_rule how, double *totals, opt_terms terms) {
    for (int64_t row = 0; row < terms.rows; row += ACROSS_DEPTH) {
        const opt_range rows = {row, opt_min(row + ACROSS_DEPTH, terms.rows)};
        OPT_EACH_SPAN(terms.count, across_span, how, totals, &terms, rows);
    }
}

VEC_INLINE vf32 centre_of(opt_rule how, const opt_terms *terms, int64_t row) {
    return has_centres(how) ? vf32_splat(terms->centres[row]) : vf32_zero();
}

/* A pass about centres reads lines that an earlier one left in the cache, and has time to spare. */
VEC_INLINE void take_along(opt_rule how, const opt_terms *terms, place at, chains of,
                           VEC_SLOT(vf32) const *centres, VEC_SLOT(opt_partial) * partial) {
    if (has_centres(how)) {
        prefetch(how, terms, at, of, terms->rows_ahead);
    }
    take(how, terms, at, of, centres, partial);
}

/* Folds a run of each of some lines into its partial result. */
VEC_INLINE void along_lines(opt_rule how, const opt_terms *terms, int64_t row, opt_range run,
                            VEC_SLOT(opt_partial) * partial, int64_t lines) {
    const chains of = {lines, .rows = 1};
    VEC_ARRAY(vf32, centres, CHAINS);
    VEC_UNROLL
    for (int64_t i = 0; i < lines; i++) {
        VEC_AT(centres, i) = centre_of(how, terms, row + i);
    }
    const int64_t rest = run.end & (VEC_LANES - 1);
    for (int64_t first = run.begin; first < run.end - rest; first += VEC_LANES) {
        take_along(how, terms, (place){row, first, VEC_LANES}, of, centres, partial);
    }
    if (rest > 0) {
        take(how, terms, (place){row, run.end - rest, rest}, of, centres, partial);
    }
}

/* The chains take turns along a run of one line. */
VEC_INLINE vs32 along_one_line(opt_rule how, const opt_terms *terms, int64_t row, opt_range run) {
    VEC_ARRAY(vf32, centres, CHAINS);
    VEC_ARRAY(opt_partial, partial, CHAINS);
    VEC_UNROLL
    for (int i = 0; i < CHAINS; i++) {
        VEC_AT(centres, i) = centre_of(how, terms, row);
        VEC_AT(partial, i) = opt_rule_neutral(how);
    }
    for (; run.begin + BLOCK <= run.end; run.begin += BLOCK) {
        take_along(how, terms, (place){row, run.begin, VEC_LANES}, (chains){CHAINS, .vectors = 1},
                   centres, partial);
    }
    VEC_AT(partial, 0) =
        opt_rule_combine(how, opt_rule_combine(how, VEC_AT(partial, 0), VEC_AT(partial, 1)),
                         opt_rule_combine(how, VEC_AT(partial, 2), VEC_AT(partial, 3)));
    along_lines(how, terms, row, run, partial, 1);
    return opt_rule_bits(how, VEC_AT(partial, 0));
}

#if VEC_SCALABLE
/* Gives every lane the fold of them all. */
VEC_INLINE vs32 fold_lanes(opt_rule how, vs32 bits) {
    for (int reach = 1; reach < VEC_LANES; reach *= 2) {
        const vs32 partners = vs32_permute(bits, vs32_xor(vs32_lane_numbers(), vs32_splat(reach)));
        bits = opt_rule_combine(how, bits, partners);
    }
    return bits;
}

/* Each line leaves its result in a lane of its own, and they join their totals together. */
VEC_INLINE void along_run(opt_rule how, double *totals, const opt_terms *terms, opt_range rows,
                          opt_range run) {
    const int64_t lines = opt_range_length(rows);
    opt_partial results = opt_rule_neutral(how);
    for (int32_t i = 0; i < lines; i++) {
        results =
            vs32_select(vs32_equal(vs32_lane_numbers(), vs32_splat(i)),
                        fold_lanes(how, along_one_line(how, terms, rows.begin + i, run)), results);
    }
    vf64_store_part(totals, opt_rule_join(how, vf64_load_part(totals, lines), results), lines);
}
#else
/* The chains run along CHAINS short lines, one each. */
VEC_INLINE void along_short_lines(opt_rule how, const opt_terms *terms, int64_t row,
                                  vs32 *results) {
    const opt_partial neutral = opt_rule_neutral(how);
    opt_partial partial[CHAINS] = {neutral, neutral, neutral, neutral};
    along_lines(how, terms, row, (opt_range){0, terms->count}, partial, CHAINS);
    VEC_UNROLL
    for (int64_t i = 0; i < CHAINS; i++) {
        results[i] = opt_rule_bits(how, partial[i]);
    }
}

/* The lanes of each vector join a total of their own. A transposition folds them all at once. */
VEC_INLINE void settle_lines(opt_rule how, double *totals, vs32 *lines) {
    opt_partial partial[VEC_LANES];
    vs32_transpose(lines);
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES; i++) {
        partial[i] = opt_partial_from_bits(lines[i]);
    }
    VEC_UNROLL
    for (int i = VEC_LANES - 1; i > 0; i--) {
        partial[(i - 1) / 2] = opt_rule_combine(how, partial[(i - 1) / 2], partial[i]);
    }
    opt_rule_settle(how, totals, partial[0]);
}

VEC_INLINE void along_run(opt_rule how, double *totals, const opt_terms *terms, opt_range rows,
                          opt_range run) {
    const int64_t lines = opt_range_length(rows);
    vs32 partial[VEC_LANES];
    int64_t i = 0;
    for (; terms->count <= SHORT_LINE && i + CHAINS <= lines; i += CHAINS) {
        along_short_lines(how, terms, rows.begin + i, partial + i);
    }
    for (; i < VEC_LANES; i++) {
        partial[i] = i < lines ? along_one_line(how, terms, rows.begin + i, run)
                               : opt_rule_bits(how, opt_rule_neutral(how));
    }
    settle_lines(how, totals, partial);
}
#endif

VEC_INLINE void along(opt_rule how, double *totals, opt_terms terms) {
    for (int64_t row = 0; row < terms.rows; row += VEC_LANES) {
        const opt_range rows = {row, opt_min(row + VEC_LANES, terms.rows)};
        for (int64_t first = 0; first < terms.count; first += ALONG_DEPTH * BLOCK) {
            const opt_range run = {first, opt_min(first + ALONG_DEPTH * BLOCK, terms.count)};
            along_run(how, totals + row, &terms, rows, run);
        }
    }
}

VEC_INLINE void across_widened(int64_t first, int64_t lanes, opt_rule how, double *totals,
                               const opt_terms *terms) {
    vf64 total = vf64_load(totals + first);
    for (int64_t row = 0; row < terms->rows; row++) {
        total = vf64_add(total, widened_term(how, terms, (place){row, first, lanes}));
    }
    vf64_store(totals + first, total);
}

VEC_INLINE void along_widened(opt_rule how, double *totals, const opt_terms *terms) {
    for (int64_t row = 0; row < terms->rows; row++) {
        vf64 total = vf64_splat(0);
        for (int64_t first = 0; first < terms->count; first += VEC_LANES) {
            const place at = {row, first, opt_min(terms->count - first, VEC_LANES)};
            total = vf64_add(total, widened_term(how, terms, at));
        }
        double lanes[VEC_MOST_LANES];
        vf64_store(lanes, total);
        for (int lane = 0; lane < VEC_LANES; lane++) {
            totals[row] += lanes[lane];
        }
    }
}

#define EACH_FOLD_OF_CODES(X, in) X(MAX, in, 1) X(MIN, in, 1) X(SUM, in, 1) X(SQUARES, in, 2)

/* Each row is a kind, an arithmetic, and the power of the scale in a total. */
#define EACH_FOLD(X)                                                                               \
    X(MAX, REALS, 0)                                                                               \
    X(MIN, REALS, 0)                                                                               \
    X(SUM, REALS, 0)                                                                               \
    X(SQUARES, REALS, 0)                                                                           \
    X(PRODUCT, REALS, 0)                                                                           \
    X(PEAK, REALS, 0)                                                                              \
    X(MAGNITUDES, REALS, 0)                                                                        \
    X(DEVIATIONS, REALS, 0)                                                                        \
    X(EXPONENTIALS, REALS, 0)                                                                      \
    X(KEPT_EXPONENTIALS, REALS, 0)                                                                 \
    EACH_FOLD_OF_CODES(X, CODES)                                                                   \
    EACH_FOLD_OF_CODES(X, QU8)                                                                     \
    EACH_FOLD_OF_CODES(X, QS8)                                                                     \
    X(MAX, WRAPPING, 0)                                                                            \
    X(MIN, WRAPPING, 0)                                                                            \
    X(SUM, WRAPPING, 0)                                                                            \
    X(SQUARES, WRAPPING, 0)                                                                        \
    X(MAGNITUDES, WRAPPING, 0)                                                                     \
    X(PRODUCT, WRAPPING, 0)                                                                        \
    X(SUM, WIDENED, 0)                                                                             \
    X(SQUARES, WIDENED, 0)

#define DEFINE_KERNELS(kind, name, power)                                                          \
    static void across_##kind##_##name(double *totals, const opt_terms *terms) {                   \
        const opt_rule how = {OPT_FOLD_##kind, OPT_IN_##name};                                     \
        if (how.in == OPT_IN_WIDENED) {                                                            \
            OPT_EACH_VECTOR(terms->count, across_widened, how, totals, terms);                     \
        } else {                                                                                   \
            across(how, totals, *terms);                                                           \
        }                                                                                          \
    }                                                                                              \
    static void along_##kind##_##name(double *totals, const opt_terms *terms) {                    \
        const opt_rule how = {OPT_FOLD_##kind, OPT_IN_##name};                                     \
        if (how.in == OPT_IN_WIDENED) {                                                            \
            along_widened(how, totals, terms);                                                     \
        } else {                                                                                   \
            along(how, totals, *terms);                                                            \
        }                                                                                          \
    }                                                                                              \
    static void merge_##kind##_##name(double *totals, const double *others, int64_t count) {       \
        merge((opt_rule){OPT_FOLD_##kind, OPT_IN_##name}, totals, others, count);                  \
    }

VEC_INLINE void merge(opt_rule how, double *totals, const double *others, int64_t count) {
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vf64_store(totals + i, opt_rule_merge(how, vf64_load(totals + i), vf64_load(others + i)));
    }
}

EACH_FOLD(DEFINE_KERNELS)

#define TABLE_ROW(kind, name, power)                                                               \
    [OPT_FOLD_##kind][OPT_IN_##name] = {OPT_IN_##name == OPT_IN_REALS ? OPT_REALS : OPT_INTEGERS,  \
                                        power,                                                     \
                                        OPT_IDENTITY(OPT_FOLD_##kind, OPT_IN_##name),              \
                                        across_##kind##_##name,                                    \
                                        along_##kind##_##name,                                     \
                                        merge_##kind##_##name},
static const opt_fold folds[OPT_FOLD_KINDS][OPT_ARITHMETICS] = {EACH_FOLD(TABLE_ROW)};

const opt_fold *opt_fold_for(opt_fold_kind kind, plumb_dtype dtype, bool widened) {
    if (dtype == PLUMB_S32) {
        return &folds[kind][widened ? OPT_IN_WIDENED : OPT_IN_WRAPPING];
    }
    return &folds[kind][opt_fold_of_codes(kind, dtype) ? OPT_IN_CODES : OPT_IN_REALS];
}

const opt_fold *opt_fold_of_codes(opt_fold_kind kind, plumb_dtype dtype) {
    const opt_fold *fold = &folds[kind][opt_dtype_is_signed(dtype) ? OPT_IN_QS8 : OPT_IN_QU8];
    return opt_dtype_is_byte_code(opt_dtype_as_code(dtype)) && fold->along ? fold : NULL;
}

bool opt_folds_across(const opt_tensor *input, const opt_walk *totals, const opt_walk *terms) {
    if (opt_min(opt_walk_row_length(totals), opt_walk_row_length(terms)) < VEC_LANES) {
        return opt_walk_row_length(totals) > opt_walk_row_length(terms);
    }
    return input->strides[totals->axis] < input->strides[terms->axis];
}
