/* The arithmetic of each fold, on one vector. */
#ifndef OPT_OPS_REDUCE_FOLD_RULE_H
#define OPT_OPS_REDUCE_FOLD_RULE_H

#include "opt/ops/reduce/fold.h"
#include "opt/vector/elementary.h"

typedef enum {
    OPT_IN_REALS,
    OPT_IN_CODES, /* Integers of 9 bits, whose squares cannot fill a lane between two totals. */
    OPT_IN_QU8,   /* The same, read from bytes. */
    OPT_IN_QS8,
    OPT_IN_WRAPPING, /* s32, modulo 2^32. */
    OPT_IN_WIDENED,  /* s32, each term going straight to the total. */
    OPT_ARITHMETICS
} opt_arithmetic;

/* Always a constant, so that a kernel is compiled for one rule. */
typedef struct {
    opt_fold_kind kind;
    opt_arithmetic in;
} opt_rule;

#define OPT_IDENTITY(kind, in)                                                                     \
    ((kind) == OPT_FOLD_MAX || (kind) == OPT_FOLD_PEAK                                             \
         ? ((in) == OPT_IN_REALS ? -(double)INFINITY : INT32_MIN)                                  \
     : (kind) == OPT_FOLD_MIN ? ((in) == OPT_IN_REALS ? (double)INFINITY : INT32_MAX)              \
                              : (kind) == OPT_FOLD_PRODUCT)

/* A rule uses one of the two. As one type with casts, GCC copies each partial result every time
 * round a loop. */
typedef struct {
    vf32 reals;
    vs32 integers;
} opt_partial;

VEC_INLINE opt_partial opt_partial_of(vs32 bits) {
    return (opt_partial){vf32_from_bits(bits), bits};
}

VEC_INLINE vs32 opt_rule_bits(opt_rule how, opt_partial partial) {
    return how.in == OPT_IN_REALS ? vf32_bits(partial.reals) : partial.integers;
}

/* The lanes that change no total. */
VEC_INLINE opt_partial opt_rule_neutral(opt_rule how) {
    return (opt_partial){vf32_splat((float)OPT_IDENTITY(how.kind, OPT_IN_REALS)),
                         vs32_splat((int32_t)OPT_IDENTITY(how.kind, OPT_IN_CODES))};
}

VEC_INLINE opt_partial opt_rule_combine(opt_rule how, opt_partial a, opt_partial b) {
    switch (how.kind) {
    case OPT_FOLD_MAX:
        return (opt_partial){vf32_larger(a.reals, b.reals), vs32_max(a.integers, b.integers)};
    case OPT_FOLD_PEAK:
        return (opt_partial){vf32_at_least(b.reals, a.reals), a.integers};
    case OPT_FOLD_MIN:
        return (opt_partial){vf32_min(a.reals, b.reals), vs32_min(a.integers, b.integers)};
    case OPT_FOLD_PRODUCT:
        return (opt_partial){vf32_mul(a.reals, b.reals), vs32_mul(a.integers, b.integers)};
    default:
        return (opt_partial){vf32_add(a.reals, b.reals), vs32_add(a.integers, b.integers)};
    }
}

/* What an element brings to the fold, short of being squared. */
VEC_INLINE vs32 opt_rule_term(opt_rule how, vs32 element, vf32 centre) {
    const vf32 x = vf32_from_bits(element);
    switch (how.kind) {
    case OPT_FOLD_MAGNITUDES:
        return how.in == OPT_IN_REALS ? vf32_bits(vf32_abs(x)) : vs32_abs(element);
    case OPT_FOLD_DEVIATIONS:
        return vf32_bits(vf32_sub(x, centre));
    case OPT_FOLD_EXPONENTIALS:
    case OPT_FOLD_KEPT_EXPONENTIALS:
        return vf32_bits(vf32_decay(vf32_sub(centre, x)));
    default:
        return element;
    }
}

VEC_INLINE opt_partial opt_rule_take(opt_rule how, opt_partial partial, vs32 bits) {
    const opt_partial term = opt_partial_of(bits);
    if (how.kind != OPT_FOLD_SQUARES && how.kind != OPT_FOLD_DEVIATIONS) {
        return opt_rule_combine(how, partial, term);
    }
    return (opt_partial){vf32_fma(term.reals, term.reals, partial.reals),
                         vs32_add(partial.integers, vs32_mul(bits, bits))};
}

VEC_INLINE vf64 opt_rule_widen(opt_rule how, opt_partial lanes) {
    return how.in == OPT_IN_REALS ? vf64_from_f32(lanes.reals) : vf64_from_s32(lanes.integers);
}

VEC_INLINE opt_partial opt_rule_narrow(vf64 totals) {
    return (opt_partial){vf32_from_f64(totals), vs32_from_f64(totals)};
}

/* Extremes and wrapping results never outgrow a lane. */
VEC_INLINE bool opt_rule_stays_narrow(opt_rule how) {
    return how.kind == OPT_FOLD_MAX || how.kind == OPT_FOLD_MIN || how.kind == OPT_FOLD_PEAK ||
           how.in == OPT_IN_WRAPPING;
}

VEC_INLINE vf64 opt_rule_merge(opt_rule how, vf64 a, vf64 b) {
    if (opt_rule_stays_narrow(how)) {
        return opt_rule_widen(how, opt_rule_combine(how, opt_rule_narrow(a), opt_rule_narrow(b)));
    }
    return how.kind == OPT_FOLD_PRODUCT ? vf64_mul(a, b) : vf64_add(a, b);
}

/* A vector of partial results joins a vector of totals. */
VEC_INLINE void opt_rule_settle(opt_rule how, double *totals, opt_partial partial) {
    const vf64 before = vf64_load(totals);
    vf64_store(totals,
               opt_rule_stays_narrow(how)
                   ? opt_rule_widen(how, opt_rule_combine(how, opt_rule_narrow(before), partial))
                   : opt_rule_merge(how, before, opt_rule_widen(how, partial)));
}

#endif
