#include "opt/ops/reduce/fold.h"

#include "opt/core/lanes.h"
#include "opt/ops/reduce/byte_sums.h"
#include "opt/ops/reduce/fold_rule.h"

/* Partial results that grow side by side, so that none waits for the one before. */
#define CHAINS OPT_SPAN_VECTORS
#define BLOCK OPT_SPAN_LANES

/* The terms that a lane takes before it joins its total. */
#define DEPTH 64
/* The lines that are read side by side; or half as many, if they share the first cache's sets. */
#define STREAMS 16
#define CACHE_WAY_BYTES 4096

#define SHORT_LINE 256
#define CACHE_LINE_VECTORS (VEC_MOST_LANES < 16 ? 16 / VEC_MOST_LANES : 1)

/* A vector of terms: `lanes` of them, from element `first` of a line. */
typedef struct {
    int64_t row, first, lanes;
} place;

VEC_INLINE bool reads_bytes(opt_rule how) {
    return how.in == OPT_IN_QU8 || how.in == OPT_IN_QS8;
}

VEC_INLINE char *address_of(opt_rule how, opt_sheet sheet, place at) {
    return (char *)opt_sheet_line(sheet, at.row) +
           at.first * (reads_bytes(how) ? 1 : (int64_t)sizeof(opt_lane));
}

VEC_INLINE vs32 term_at(opt_rule how, const opt_terms *terms, place at, vf32 centre) {
    char *address = address_of(how, terms->sheet, at);
    if (reads_bytes(how)) {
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

/* The same for only the last lanes. A vector that steps back loads faster than a part of one. */
VEC_INLINE void take_last(opt_rule how, const opt_terms *terms, place at, chains of, int64_t lanes,
                          VEC_SLOT(vf32) const *centres, VEC_SLOT(opt_partial) * partial) {
    const vs32 neutral = opt_rule_bits(how, opt_rule_neutral(how));
    const vs32 taken = vs32_from_mask(vmask_first(VEC_LANES - lanes));
    VEC_UNROLL
    for (int64_t i = 0; i < of.count; i++) {
        const vs32 term = term_at(how, terms, place_of(at, of, i), VEC_AT(centres, i));
        VEC_AT(partial, i) = opt_rule_take(
            how, VEC_AT(partial, i), vs32_xor(term, vs32_and(vs32_xor(term, neutral), taken)));
    }
}

/* A maximum of reals tests two vectors for NaN at once. `second` is so many elements further on. */
VEC_INLINE void take_larger_of_two(opt_rule how, const opt_terms *terms, place at, chains of,
                                   int64_t second, VEC_SLOT(opt_partial) * partial) {
    VEC_UNROLL
    for (int64_t i = 0; i < of.count; i++) {
        const float *first = (const float *)address_of(how, terms->sheet, place_of(at, of, i));
        VEC_AT(partial, i) = opt_partial_from_bits(vf32_bits(vf32_largest(
            opt_partial_reals(VEC_AT(partial, i)), vf32_load(first), vf32_load(first + second))));
    }
}

VEC_INLINE bool takes_two(opt_rule how) {
    return how.kind == OPT_FOLD_MAX && how.in == OPT_IN_REALS;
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

/* Some lines of a fold across them. Its partial results wait for the next, unless they settle. */
typedef struct {
    opt_range rows;
    int64_t first; /* Of the columns, from which spans count. */
    bool starts, settles;
    int32_t *waiting;
} streams;

VEC_INLINE void sum_bytes_across(opt_rule how, double *totals, const opt_terms *terms,
                                 int64_t first, streams next) {
    const bool is_signed = how.in == OPT_IN_QS8;
    VEC_ARRAY(vs32, halves, 2);
    VEC_UNROLL
    for (int64_t i = 0; i < 2; i++) {
        VEC_AT(halves, i) = next.starts ? vs32_zero() : vs32_load(next.waiting + i * VEC_LANES);
    }
    for (int64_t row = next.rows.begin; row < next.rows.end; row++) {
        opt_byte_sums_add(halves, is_signed,
                          address_of(how, terms->sheet, (place){row, first, VEC_LANES}));
    }
    vs32_store(next.waiting, VEC_AT(halves, 0));
    vs32_store(next.waiting + VEC_LANES, VEC_AT(halves, 1));
    if (!next.settles) {
        return;
    }
    const int32_t count = (int32_t)((next.rows.end - 1) % DEPTH + 1);
    VEC_UNROLL
    for (int64_t i = 0; i < CHAINS; i++) {
        const vs32 sums = vs32_sub(opt_byte_sums_quarter(halves, is_signed, count, i),
                                   vs32_splat(terms->zero_point * count));
        opt_rule_settle(how, totals + first + i * VEC_LANES, opt_partial_from_bits(sums));
    }
}

VEC_INLINE void across_span(opt_span span, opt_rule how, double *totals, const opt_terms *terms,
                            streams next) {
    next.waiting += span.first;
    span.first += next.first;
    if (reads_bytes(how) && how.kind == OPT_FOLD_SUM && span.vectors == CHAINS) {
        sum_bytes_across(how, totals, terms, span.first, next);
        return;
    }
    const chains of = {span.vectors, .vectors = 1};
    VEC_ARRAY(opt_partial, partial, CHAINS);
    VEC_ARRAY(vf32, centres, CHAINS);
    VEC_UNROLL
    for (int64_t i = 0; i < of.count; i++) {
        const int64_t first = opt_span_start(span, i);
        VEC_AT(partial, i) =
            opt_partial_from_bits(next.starts ? opt_rule_bits(how, opt_rule_neutral(how))
                                              : vs32_load(next.waiting + i * VEC_LANES));
        VEC_AT(centres, i) = has_centres(how) ? vf32_load(terms->centres + first) : vf32_zero();
    }
    const int64_t rows_ahead = opt_min(STREAMS, terms->rows - next.rows.end);
    for (int64_t row = next.rows.begin; row < next.rows.end; row++) {
        const place at = {row, span.first, span.lanes};
        if (has_centres(how)) {
            prefetch(how, terms, at, of, rows_ahead);
        }
        take(how, terms, at, of, centres, partial);
    }
    VEC_UNROLL
    for (int64_t i = 0; i < of.count; i++) {
        if (next.settles) {
            opt_rule_settle(how, totals + opt_span_start(span, i), VEC_AT(partial, i));
        } else {
            vs32_store(next.waiting + i * VEC_LANES, opt_rule_bits(how, VEC_AT(partial, i)));
        }
    }
}

VEC_INLINE void across(opt_rule how, double *totals, opt_terms terms) {
    _Alignas(VEC_ALIGNMENT) int32_t waiting[OPT_MOST_TOTALS];
    const int64_t at_once = terms.sheet.pitch % CACHE_WAY_BYTES ? STREAMS : STREAMS / 2;
    for (int64_t first = 0; first < terms.count; first += OPT_MOST_TOTALS) {
        const int64_t count = opt_min(terms.count - first, OPT_MOST_TOTALS);
        for (int64_t row = 0; row < terms.rows; row += at_once) {
            const int64_t end = opt_min(row + at_once, terms.rows);
            const streams next = {{row, end},
                                  first,
                                  row % DEPTH == 0,
                                  end % DEPTH == 0 || end == terms.rows,
                                  waiting};
            OPT_EACH_SPAN(count, across_span, how, totals, &terms, next);
        }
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
    for (; takes_two(how) && run.begin + VEC_LANES < run.end - rest;
         run.begin += 2 * (int64_t)VEC_LANES) {
        take_larger_of_two(how, terms, (place){row, run.begin, VEC_LANES}, of, VEC_LANES, partial);
    }
    for (int64_t first = run.begin; first < run.end - rest; first += VEC_LANES) {
        take_along(how, terms, (place){row, first, VEC_LANES}, of, centres, partial);
    }
    if (rest > 0 && !VEC_SCALABLE && run.end > VEC_LANES &&
        how.kind != OPT_FOLD_KEPT_EXPONENTIALS) {
        take_last(how, terms, (place){row, run.end - VEC_LANES, VEC_LANES}, of, rest, centres,
                  partial);
    } else if (rest > 0) {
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
    for (; takes_two(how) && run.begin + 2 * BLOCK <= run.end; run.begin += 2 * BLOCK) {
        take_larger_of_two(how, terms, (place){row, run.begin, VEC_LANES},
                           (chains){CHAINS, .vectors = 1}, BLOCK, partial);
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
    vf32 reals[VEC_LANES];
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES; i++) {
        reals[i] = vf32_from_bits(lines[i]);
    }
    if (how.in == OPT_IN_REALS && !opt_rule_stays_narrow(how) && how.kind != OPT_FOLD_PRODUCT) {
        opt_rule_settle(how, totals, opt_partial_from_bits(vf32_bits(vf32_sum_each(reals))));
        return;
    }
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
    for (int64_t i = 0; i < VEC_LANES; i++) {
        partial[i] = i < lines ? along_one_line(how, terms, rows.begin + i, run)
                               : opt_rule_bits(how, opt_rule_neutral(how));
    }
    settle_lines(how, totals, partial);
}

/* Takes whole vectors of short lines. Answers how many lines those were. */
VEC_INLINE int64_t along_all_short_lines(opt_rule how, double *totals, const opt_terms *terms) {
    const int64_t rows = terms->count <= SHORT_LINE ? terms->rows & -VEC_LANES : 0;
    for (int64_t row = 0; row < rows; row += VEC_LANES) {
        vs32 partial[VEC_LANES];
        VEC_UNROLL
        for (int64_t i = 0; i < VEC_LANES; i += CHAINS) {
            along_short_lines(how, terms, row + i, partial + i);
        }
        settle_lines(how, totals + row, partial);
    }
    return rows;
}
#endif

VEC_INLINE void along(opt_rule how, double *totals, opt_terms terms) {
    int64_t row = 0;
#if !VEC_SCALABLE
    row = along_all_short_lines(how, totals, &terms);
#endif
    for (; row < terms.rows; row += VEC_LANES) {
        const opt_range rows = {row, opt_min(row + VEC_LANES, terms.rows)};
        for (int64_t first = 0; first < terms.count; first += DEPTH * BLOCK) {
            const opt_range run = {first, opt_min(first + DEPTH * BLOCK, terms.count)};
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
