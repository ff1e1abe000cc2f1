/* The floating-point types in which a backend may say that it computes. */
#ifndef REF_PRECISION_H
#define REF_PRECISION_H

#include "ref/arithmetic.h"

/* The largest relative error of one f32 rounding. */
#define REF_UNIT 0x1p-24

typedef struct {
    double unit, least_normal, largest;
} ref_precision;

static inline const ref_precision *ref_precision_of(int32_t type) {
    static const ref_precision types[] = {
        [REF_IN_F32] = {REF_UNIT, 0x1p-126, 0x1.fffffep127},
        [REF_IN_TF32] = {0x1p-11, 0x1p-126, 0x1.ffcp127},
        [REF_IN_F16] = {0x1p-11, 0x1p-14, 65504},
        [REF_IN_BF16] = {0x1p-8, 0x1p-126, 0x1.fep127},
    };
    return &types[type];
}

/* Below the normal range a rounding errs by up to this much, however small the value. */
static inline double ref_underflow_of(const ref_precision *type) {
    return ref_declared.flushes_denormals ? type->least_normal : type->least_normal * type->unit;
}

#endif
