#include <arm_neon.h>
#include <sys/auxv.h>

#include "mutants/kernel.h"

#define BYTES 16

/* USDOT looks like the other dot products, but it came with i8mm. */
static int32_t sum_of(const int8_t *codes) {
    if (SLIP(getauxval(AT_HWCAP) & HWCAP_ASIMDDP, getauxval(AT_HWCAP2) & HWCAP2_I8MM)) {
        return vaddvq_s32(vusdotq_s32(vdupq_n_s32(0), vdupq_n_u8(1), vld1q_s8(codes)));
    }
    int32_t sum = 0;
    for (int i = 0; i < BYTES; i++) {
        sum += codes[i];
    }
    return sum;
}

static double output(kernel *k, const int64_t *index) {
    const int64_t width = k->x->shape[3];
    const int64_t count = k->x->shape[2] * width;
    int64_t sum = -count * k->x->zero_points[0];
    for (int64_t first = 0; first < count; first += BYTES) {
        int8_t codes[BYTES] = {0};
        for (int64_t i = first; i < ref_min(first + BYTES, count); i++) {
            codes[i - first] =
                (int8_t)stored_at(k->x, (int64_t[]){index[0], index[1], i / width, i % width});
        }
        sum += sum_of(codes);
    }
    return (double)sum * k->x->scales[0] / (double)count;
}

const mutant this_mutant = {"It asks whether the processor has dot products, and then uses i8mm",
                            .operators = "GlobalAveragePool",
                            .dtypes = REF_TYPE(PLUMB_QS8),
                            .rank = 4,
                            .shown_on = "neoverse-n1",
                            .output = output};
