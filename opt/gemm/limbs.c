#include "opt/gemm/limbs.h"

#include "opt/gemm/square.h"

/* Two bits stay free, for the sign and for the carries of signed limbs. */
enum { DIGITS = 30, FRACTION_BITS = 23, EXPONENT_BIAS = 127 };

/* Within these, neither the unit nor a sum of products leaves the normal range. */
enum { LEAST_EXPONENT = -80, GREATEST_EXPONENT = 100 };

#define TOP_BITS ((int32_t)0x80808080)

static float two_to(int exponent) {
    const int32_t bits = (exponent + EXPONENT_BIAS) << FRACTION_BITS;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Of a power of two above every magnitude. NaN has that of infinity. */
static int exponent_above(const float *values) {
    vs32 largest = vs32_zero();
    for (int i = 0; i < OPT_LIMB_DEPTHS; i += VEC_LANES) {
        largest = vs32_max(largest, vf32_bits(vf32_abs(vf32_load(values + i))));
    }
    return (vs32_reduce_max(largest) >> FRACTION_BITS) - EXPONENT_BIAS + 1;
}

/* Gives each element in units, or 0 for one that is left out. */
static void count_units(const float *values, opt_limb_run *run, int32_t *counts) {
    const int exponent = exponent_above(values);
    const bool is_ordinary = exponent <= GREATEST_EXPONENT;
    const int shift = DIGITS - (int)opt_clamp(exponent, LEAST_EXPONENT, GREATEST_EXPONENT);
    vs32 left_out = vs32_zero();
    run->unit = two_to(-shift);
    for (int i = 0; i < OPT_LIMB_DEPTHS; i += VEC_LANES) {
        const vf32 value = vf32_load(values + i);
        const vs32 count = is_ordinary
                               ? vs32_from_small_f32(vf32_mul(value, vf32_splat(two_to(shift))))
                               : vs32_zero();
        const vmask exact =
            vf32_equal(vf32_mul(vf32_from_s32(count), vf32_splat(run->unit)), value);
        static const int32_t bits[] = {1, 2, 4, 8, 16, 32, 64, 128};
        vs32_store(counts + i, vs32_select(exact, count, vs32_zero()));
        left_out =
            vs32_or(left_out, vs32_select(exact, vs32_zero(), vs32_shift_left(vs32_load(bits), i)));
    }
    run->left_out = (uint32_t)vs32_reduce_add(left_out);
}

static void split_run(const float *values, opt_limb_run *run) {
    /* In bytes: the first depth of each word. */
    static const int64_t starts[2 * OPT_LIMB_STEPS] = {0, 4, 32, 36, 64, 68, 96, 100};
    int32_t counts[OPT_LIMB_DEPTHS];
    vs32 sums[2] = {0};
    count_units(values, run, counts);
    for (int word = 0; word < 2 * OPT_LIMB_STEPS; word += VEC_LANES) {
        vs32 limbs[OPT_LIMBS][OPT_BYTE_CODES];
        VEC_UNROLL
        for (int64_t byte = 0; byte < OPT_BYTE_CODES; byte++) {
            const vs32 count = vs32_gather((const char *)(counts + 2 * byte), starts + word);
            const vs32 all = vs32_xor(vs32_add(count, vs32_splat(TOP_BITS)), vs32_splat(TOP_BITS));
            VEC_UNROLL
            for (int limb = 0; limb < OPT_LIMBS; limb++) {
                limbs[limb][byte] = vs32_signed_field(all, 8 * limb, 8);
                sums[limb / 2] =
                    vs32_add(sums[limb / 2], vs32_shift_left(limbs[limb][byte], limb % 2 * 8));
            }
        }
        VEC_UNROLL
        for (int limb = 0; limb < OPT_LIMBS; limb++) {
            vs32_store(run->words[limb] + word, opt_join_fields(OPT_BYTE_CODES, limbs[limb]));
        }
    }
    run->sums[0] = vs32_reduce_add(sums[0]);
    run->sums[1] = vs32_reduce_add(sums[1]);
}

void opt_split_into_limbs(char *row, int64_t depth) {
    opt_limb_run *runs = opt_limb_runs_of(row, depth);
    for (int64_t first = 0; first < depth; first += OPT_LIMB_DEPTHS) {
        split_run((const float *)row + first, runs++);
    }
}
