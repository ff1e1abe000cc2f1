#include <arm_neon.h>
#include <sys/auxv.h>

#include "mutants/kernel.h"

#define DEPTH 16

static bool takes(const kernel *k) {
    return is_plain_product(k) && k->x->dtype == PLUMB_QU8 && k->w->dtype == PLUMB_QS8 &&
           k->w->scale_count == 1 && k->w->zero_points[0] == 0;
}

/* USDOT looks like the other dot products, but it came with i8mm. */
static int32_t dot_product(const uint8_t *a, const int8_t *b) {
    if (SLIP(getauxval(AT_HWCAP) & HWCAP_ASIMDDP, getauxval(AT_HWCAP2) & HWCAP2_I8MM)) {
        return vaddvq_s32(vusdotq_s32(vdupq_n_s32(0), vld1q_u8(a), vld1q_s8(b)));
    }
    int32_t sum = 0;
    for (int i = 0; i < DEPTH; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static double output(kernel *k, const int64_t *index) {
    const int64_t depth = k->x->shape[1];
    int64_t sum = 0;
    for (int64_t first = 0; first < depth; first += DEPTH) {
        uint8_t a[DEPTH] = {0};
        int8_t b[DEPTH] = {0};
        for (int64_t i = 0; i < ref_min(depth - first, DEPTH); i++) {
            a[i] = (uint8_t)stored_at(k->x, (int64_t[]){index[0], first + i});
            b[i] = (int8_t)stored_at(k->w, (int64_t[]){first + i, index[1]});
            sum -= (int64_t)k->x->zero_points[0] * b[i];
        }
        sum += dot_product(a, b);
    }
    return (double)sum * k->x->scales[0] * k->w->scales[0];
}

const mutant this_mutant = {"It asks whether the processor has dot products, and then uses i8mm",
                            .operators = "MatMul", .shown_on = "neoverse-n1", .takes = takes,
                            .output = output};
