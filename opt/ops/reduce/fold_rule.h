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

/* A rule uses the reals or the integers. */
#if VEC_SCALABLE
typedef vs32 opt_partial;

VEC_INLINE vf32 opt_partial_reals(opt_partial partial) {
    return vf32_from_bits(partial);
}

VEC_INLINE vs32 opt_partial_integers(opt_partial partial) {
    return partial;
}

VEC_INLINE opt_partial opt_partial_from_bits(vs32 bits) {
    return bits;
}

VEC_INLINE opt_partial opt_rule_partial(opt_rule how, vf32 reals, vs32 integers) {
    return how.in == OPT_IN_REALS ? vf32_bits(reals) : integers;
}
#else
/* As one type with casts, GCC copies each partial result every time round a loop. */
VEC_PAIR(opt_partial, vf32, reals, vs32, integers)

VEC_INLINE opt_partial opt_partial_from_bits(vs32 bits) {
    return opt_partial_pair(vf32_from_bits(bits), bits);
}

VEC_INLINE opt_partial opt_rule_partial(opt_rule how, vf32 reals, vs32 integers) {
    (void)how;
    return opt_partial_pair(reals, integers);
}
#endif

VEC_INLINE vs32 opt_rule_bits(opt_rule how, opt_partial partial) {
    return how.in == OPT_IN_REALS ? vf32_bits(opt_partial_reals(partial))
                                  : opt_partial_integers(partial);
}

/* The lanes that change no total. */
VEC_INLINE opt_partial opt_rule_neutral(opt_rule how) {
    return opt_rule_partial(how, vf32_splat((float)OPT_IDENTITY(how.kind, OPT_IN_REALS)),
                            vs32_splat((int32_t)OPT_IDENTITY(how.kind, OPT_IN_CODES)));
}

VEC_INLINE opt_partial opt_rule_combine(opt_rule how, opt_partial a, opt_partial b) {
    switch (how.kind) {
    case OPT_FOLD_MAX:
        return opt_rule_partial(how, vf32_larger(opt_partial_reals(a), opt_partial_reals(b)),
                                vs32_max(opt_partial_integers(a), opt_partial_integers(b)));
    case OPT_FOLD_PEAK:
        return opt_rule_partial(how, vf32_at_least(opt_partial_reals(b), opt_partial_reals(a)),
                                opt_partial_integers(a));
    case OPT_FOLD_MIN:
        return opt_rule_partial(how, vf32_min(opt_partial_reals(a), opt_partial_reals(b)),
                                vs32_min(opt_partial_integers(a), opt_partial_integers(b)));
    case OPT_FOLD_PRODUCT:
        return opt_rule_partial(how, vf32_mul(opt_partial_reals(a), opt_partial_reals(b)),
                                vs32_mul(opt_partial_integers(a), opt_partial_integers(b)));
    default:
        return opt_rule_partial(how, vf32_add(opt_partial_reals(a), opt_partial_reals(b)),
                                vs32_add(opt_partial_integers(a), opt_partial_integers(b)));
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
    const opt_partial term = opt_partial_from_bits(bits);
    if (how.kind != OPT_FOLD_SQUARES && how.kind != OPT_FOLD_DEVIATIONS) {
        return opt_rule_combine(how, partial, term);
    }
    return opt_rule_partial(
        how, vf32_fma(opt_partial_reals(term), opt_partial_reals(term), opt_partial_reals(partial)),
        vs32_add(opt_partial_integers(partial), vs32_mul(bits, bits)));
}

VEC_INLINE vf64 opt_rule_widen(opt_rule how, opt_partial lanes) {
    return how.in == OPT_IN_REALS ? vf64_from_f32(opt_partial_reals(lanes))
                                  : vf64_from_s32(opt_partial_integers(lanes));
}

VEC_INLINE opt_partial opt_rule_narrow(opt_rule how, vf64 totals) {
    return opt_rule_partial(how, vf32_from_f64(totals), vs32_from_f64(totals));
}

/* Extremes and wrapping results never outgrow a lane. */
VEC_INLINE bool opt_rule_stays_narrow(opt_rule how) {
    return how.kind == OPT_FOLD_MAX || how.kind == OPT_FOLD_MIN || how.kind == OPT_FOLD_PEAK ||
           how.in == OPT_IN_WRAPPING;
}

VEC_INLINE vf64 opt_rule_merge(opt_rule how, vf64 a, vf64 b) {
    if (opt_rule_stays_narrow(how)) {
        return opt_rule_widen(
            how, opt_rule_combine(how, opt_rule_narrow(how, a), opt_rule_narrow(how, b)));
    }
    return how.kind == OPT_FOLD_PRODUCT ? vf64_mul(a, b) : vf64_add(a, b);
}

/* A vector of partial results joins a vector of totals. */
VEC_INLINE vf64 opt_rule_join(opt_rule how, vf64 totals, opt_partial partial) {
    return opt_rule_stays_narrow(how)
               ? opt_rule_widen(how, opt_rule_combine(how, opt_rule_narrow(how, totals), partial))
               : opt_rule_merge(how, totals, opt_rule_widen(how, partial));
}

VEC_INLINE void opt_rule_settle(opt_rule how, double *totals, opt_partial partial) {
    vf64_store(totals, opt_rule_join(how, vf64_load(totals), partial));
}

#endif
