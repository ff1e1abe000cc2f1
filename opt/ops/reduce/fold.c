#include "opt/ops/reduce/fold.h"

#include "opt/elementary.h"

typedef enum {
    REAL,
    CODE,     /* Integers of 9 bits: the squares of a whole line fit a lane. */
    WRAPPING, /* s32, modulo 2^32. */
    WIDENED,  /* s32, each term going straight to the total. */
    ARITHMETICS
} arithmetic;

/* Always a constant, so that each kernel below is compiled for one rule. */
typedef struct {
    opt_fold_kind kind;
    arithmetic in;
} rule;

#define HIGHEST(in) ((in) == REAL ? (double)INFINITY : INT32_MAX)
#define LOWEST(in) ((in) == REAL ? -(double)INFINITY : INT32_MIN)
#define IDENTITY(kind, in)                                                                         \
    ((kind) == OPT_FOLD_MAX   ? LOWEST(in)                                                         \
     : (kind) == OPT_FOLD_MIN ? HIGHEST(in)                                                        \
                              : (kind) == OPT_FOLD_PRODUCT)

/* Lanes of either domain travel as vs32. */
VEC_INLINE vf64 widen(rule how, vs32 lanes) {
    return how.in == REAL ? vf64_from_f32(vf32_from_bits(lanes)) : vf64_from_s32(lanes);
}

VEC_INLINE vs32 narrow(rule how, vf64 totals) {
    return how.in == REAL ? vf32_bits(vf32_from_f64(totals)) : vs32_from_f64(totals);
}

VEC_INLINE vs32 neutral(rule how) {
    const double identity = IDENTITY(how.kind, how.in);
    return how.in == REAL ? vf32_bits(vf32_splat((float)identity)) : vs32_splat((int32_t)identity);
}

VEC_INLINE vs32 combine(rule how, vs32 a, vs32 b) {
    const vf32 x = vf32_from_bits(a);
    const vf32 y = vf32_from_bits(b);
    switch (how.kind) {
    case OPT_FOLD_MAX:
        return how.in == REAL ? vf32_bits(vf32_max(x, y)) : vs32_max(a, b);
    case OPT_FOLD_MIN:
        return how.in == REAL ? vf32_bits(vf32_min(x, y)) : vs32_min(a, b);
    case OPT_FOLD_PRODUCT:
        return how.in == REAL ? vf32_bits(vf32_mul(x, y)) : vs32_mul(a, b);
    default:
        return how.in == REAL ? vf32_bits(vf32_add(x, y)) : vs32_add(a, b);
    }
}

/* Extremes and wrapping results never outgrow a lane. */
VEC_INLINE vf64 combine_totals(rule how, vf64 a, vf64 b) {
    if (how.kind == OPT_FOLD_MAX || how.kind == OPT_FOLD_MIN || how.in == WRAPPING) {
        return widen(how, combine(how, narrow(how, a), narrow(how, b)));
    }
    return how.kind == OPT_FOLD_PRODUCT ? vf64_mul(a, b) : vf64_add(a, b);
}

typedef struct {
    vs32 recent;
    vf64 total;
} accumulator;

VEC_INLINE void take(rule how, accumulator *sum, vs32 lanes) {
    const bool squares = how.kind == OPT_FOLD_SQUARES;
    if (how.in == WIDENED) {
        const vf64 term = widen(how, lanes);
        sum->total = vf64_add(sum->total, squares ? vf64_mul(term, term) : term);
    } else {
        const vs32 term = squares ? combine((rule){OPT_FOLD_PRODUCT, how.in}, lanes, lanes) : lanes;
        sum->recent = combine(how, sum->recent, term);
    }
}

VEC_INLINE vf64 settle(rule how, accumulator sum) {
    return combine_totals(how, sum.total, widen(how, sum.recent));
}

VEC_INLINE void across_vector(int64_t first, int64_t lanes, rule how, double *totals,
                              const opt_batch *batch) {
    accumulator sum = {neutral(how), vf64_load(totals + first)};
    for (int line = 0; line < batch->count; line++) {
        take(how, &sum, vs32_load_part((const int32_t *)batch->lines[line] + first, lanes));
    }
    vf64_store(totals + first, settle(how, sum));
}

VEC_INLINE double merge(rule how, double total, double other) {
    switch (how.kind) {
    case OPT_FOLD_MAX:
        return total > other || isnan(total) ? total : other;
    case OPT_FOLD_MIN:
        return total < other || isnan(total) ? total : other;
    case OPT_FOLD_PRODUCT:
        return how.in == WRAPPING ? (int32_t)((int64_t)total * (int64_t)other) : total * other;
    default:
        return how.in == WRAPPING ? (int32_t)((int64_t)total + (int64_t)other) : total + other;
    }
}

VEC_INLINE void along_vector(int64_t first, int64_t lanes, rule how, accumulator *sum,
                             const int32_t *line) {
    const vs32 loaded = vs32_load_part(line + first, lanes);
    take(how, sum,
         lanes == VEC_LANES ? loaded : vs32_select(vmask_first(lanes), loaded, neutral(how)));
}

VEC_INLINE double along(rule how, double total, const void *line, int64_t count) {
    accumulator sum = {neutral(how), vf64_splat(IDENTITY(how.kind, how.in))};
    OPT_EACH_VECTOR(count, along_vector, how, &sum, line);
    double lanes[VEC_LANES];
    vf64_store(lanes, settle(how, sum));
    for (int lane = 0; lane < VEC_LANES; lane++) {
        total = merge(how, total, lanes[lane]);
    }
    return total;
}

/* Each row is a kind, an arithmetic, and the power of the scale in a total. */
#define EACH_FOLD(X)                                                                               \
    X(MAX, REAL, 0)                                                                                \
    X(MIN, REAL, 0)                                                                                \
    X(SUM, REAL, 0)                                                                                \
    X(SQUARES, REAL, 0)                                                                            \
    X(PRODUCT, REAL, 0)                                                                            \
    X(MAX, CODE, 1)                                                                                \
    X(MIN, CODE, 1)                                                                                \
    X(SUM, CODE, 1)                                                                                \
    X(SQUARES, CODE, 2)                                                                            \
    X(MAX, WRAPPING, 0)                                                                            \
    X(MIN, WRAPPING, 0)                                                                            \
    X(SUM, WRAPPING, 0)                                                                            \
    X(SQUARES, WRAPPING, 0)                                                                        \
    X(PRODUCT, WRAPPING, 0)                                                                        \
    X(SUM, WIDENED, 0)                                                                             \
    X(SQUARES, WIDENED, 0)

#define DEFINE_KERNELS(kind, in, power)                                                            \
    static void across_##kind##_##in(double *totals, const opt_batch *batch, int64_t count) {      \
        OPT_EACH_VECTOR(count, across_vector, (rule){OPT_FOLD_##kind, in}, totals, batch);         \
    }                                                                                              \
    static double along_##kind##_##in(double total, const void *line, int64_t count) {             \
        return along((rule){OPT_FOLD_##kind, in}, total, line, count);                             \
    }                                                                                              \
    static double merge_##kind##_##in(double total, double other) {                                \
        return merge((rule){OPT_FOLD_##kind, in}, total, other);                                   \
    }
EACH_FOLD(DEFINE_KERNELS)

#define TABLE_ROW(kind, in, power)                                                                 \
    [OPT_FOLD_##kind][in] = {(in) == REAL ? OPT_REALS : OPT_INTEGERS,                              \
                             power,                                                                \
                             IDENTITY(OPT_FOLD_##kind, in),                                        \
                             across_##kind##_##in,                                                 \
                             along_##kind##_##in,                                                  \
                             merge_##kind##_##in},
static const opt_fold folds[OPT_FOLD_KINDS][ARITHMETICS] = {EACH_FOLD(TABLE_ROW)};

const opt_fold *opt_fold_for(opt_fold_kind kind, plumb_dtype dtype, bool widened) {
    if (dtype == PLUMB_S32) {
        return &folds[kind][widened ? WIDENED : WRAPPING];
    }
    return &folds[kind][opt_dtype_is_quantized(dtype) && kind != OPT_FOLD_PRODUCT ? CODE : REAL];
}

bool opt_folds_across(const opt_tensor *input, const opt_walk *totals, const opt_walk *terms) {
    if (opt_min(opt_walk_row_length(totals), opt_walk_row_length(terms)) < VEC_LANES) {
        return opt_walk_row_length(totals) > opt_walk_row_length(terms);
    }
    return input->strides[totals->axis] < input->strides[terms->axis];
}

vs32 opt_fold_neutral(const opt_fold *fold) {
    return narrow((rule){.in = fold->domain == OPT_REALS ? REAL : CODE},
                  vf64_splat(fold->identity));
}

double opt_fold_unit(const opt_fold *fold, const opt_tensor *input) {
    const double scale = input->scales[0];
    const double powers[] = {1, scale, scale * scale};
    return powers[fold->code_power];
}

void opt_totals_fill(double *totals, int64_t count, double value) {
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vf64_store(totals + i, vf64_splat(value));
    }
}

void opt_totals_store(const double *totals, int64_t count, opt_finish finish, const opt_row *row) {
    const opt_domain domain = row->dtype == PLUMB_S32 ? OPT_INTEGERS : OPT_REALS;
    opt_buffer results;
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vf64 value = vf64_mul(vf64_load(totals + i), vf64_splat(finish.unit));
        if (finish.divisors) {
            value = vf64_div(value, vf64_load(finish.divisors + i));
        }
        if (finish.root == 2) {
            value = vf64_sqrt(value);
        } else if (finish.root > 2) {
            const vf64 exponent = vf64_splat(1 / (double)finish.root);
            value = vf64_from_f32(vf32_pow_of_magnitude(vf32_from_f64(value), exponent));
        }
        vs32_store(results.integers + i,
                   narrow((rule){.in = domain == OPT_REALS ? REAL : WRAPPING}, value));
    }
    opt_line_store(domain, row, count, &results);
}
