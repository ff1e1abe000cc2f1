#include "opt/gemm/limbs.h"

#include "opt/gemm/square.h"

/* Two bits stay free, for the sign and for the carries of signed limbs. */
enum { DIGITS = 30, FRACTION_BITS = 23, EXPONENT_BIAS = 127 };

/* Within these, neither the unit nor a sum of products leaves the normal range. */
enum { LEAST_EXPONENT = -80, GREATEST_EXPONENT = 100 };

enum { RUN_VECTORS = OPT_LIMB_DEPTHS / VEC_LANES, LIMB_VECTORS = RUN_VECTORS / OPT_LIMBS };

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
    VEC_UNROLL
    for (int i = 0; i < OPT_LIMB_DEPTHS; i += VEC_LANES) {
        largest = vs32_max(largest, vf32_bits(vf32_abs(vf32_load(values + i))));
    }
    return (vs32_reduce_max(largest) >> FRACTION_BITS) - EXPONENT_BIAS + 1;
}

/* Gives each element in units, or 0 for one that is left out. */
VEC_INLINE void count_units(const float *values, opt_limb_run *run, vs32 counts[RUN_VECTORS]) {
    const int exponent = exponent_above(values);
    const bool is_ordinary = exponent <= GREATEST_EXPONENT;
    const int shift = DIGITS - (int)opt_clamp(exponent, LEAST_EXPONENT, GREATEST_EXPONENT);
    vs32 left_out = vs32_zero();
    run->unit = two_to(-shift);
    VEC_UNROLL
    for (int i = 0; i < OPT_LIMB_DEPTHS; i += VEC_LANES) {
        const vf32 value = vf32_load(values + i);
        const vs32 count = is_ordinary
                               ? vs32_from_small_f32(vf32_mul(value, vf32_splat(two_to(shift))))
                               : vs32_zero();
        const vmask exact =
            vf32_equal(vf32_mul(vf32_from_s32(count), vf32_splat(run->unit)), value);
        static const int32_t bits[] = {1, 2, 4, 8, 16, 32, 64, 128};
        counts[i / VEC_LANES] = vs32_select(exact, count, vs32_zero());
        left_out =
            vs32_or(left_out, vs32_select(exact, vs32_zero(), vs32_shift_left(vs32_load(bits), i)));
    }
    run->left_out = (uint32_t)vs32_reduce_add(left_out);
}

/* The even elements, and then the odd ones. */
VEC_INLINE void deal_out(vs32 counts[RUN_VECTORS]) {
    vs32 dealt[RUN_VECTORS];
    VEC_UNROLL
    for (int64_t v = 0; v < RUN_VECTORS / 2; v++) {
        const vf32 first = vf32_from_bits(counts[2 * v]);
        const vf32 second = vf32_from_bits(counts[2 * v + 1]);
        dealt[v] = vf32_bits(vf32_evens(first, second));
        dealt[v + RUN_VECTORS / 2] = vf32_bits(vf32_odds(first, second));
    }
    VEC_UNROLL
    for (int v = 0; v < RUN_VECTORS; v++) {
        counts[v] = dealt[v];
    }
}

static void split_run(const float *values, opt_limb_run *run) {
    vs32 counts[RUN_VECTORS];
    vs32 sums[2] = {0};
    count_units(values, run, counts);
    /* This sorts the depths by their byte within a word, and then in the order of the words. */
    deal_out(counts);
    deal_out(counts);
    deal_out(counts);
    VEC_UNROLL
    for (int64_t v = 0; v < LIMB_VECTORS; v++) {
        vs32 limbs[OPT_LIMBS][OPT_BYTE_CODES];
        VEC_UNROLL
        for (int64_t byte = 0; byte < OPT_BYTE_CODES; byte++) {
            /* Each byte is 128 more than its limb. */
            const vs32 raised = vs32_add(counts[byte * LIMB_VECTORS + v], vs32_splat(TOP_BITS));
            sums[0] = vs32_add(sums[0], vs32_field(raised, 0, 16));
            sums[1] = vs32_add(sums[1], vs32_field(raised, 16, 16));
            VEC_UNROLL
            for (int limb = 0; limb < OPT_LIMBS; limb++) {
                limbs[limb][byte] = vs32_shift_right(raised, 8 * limb);
            }
        }
        VEC_UNROLL
        for (int limb = 0; limb < OPT_LIMBS; limb++) {
            vs32_store(
                (int32_t *)run->words[limb] + v * VEC_LANES,
                vs32_xor(opt_join_fields(OPT_BYTE_CODES, limbs[limb]), vs32_splat(TOP_BITS)));
        }
    }
    for (int pair = 0; pair < 2; pair++) {
        run->excesses[pair] =
            8 * (vs32_reduce_add(sums[pair]) - OPT_LIMB_DEPTHS * (uint16_t)TOP_BITS);
    }
}

void opt_split_into_limbs(char *row, int64_t depth) {
    opt_limb_run *runs = opt_limb_runs_of(row, depth);
    for (int64_t first = 0; first < depth; first += OPT_LIMB_DEPTHS) {
        split_run((const float *)row + first, runs++);
    }
}
