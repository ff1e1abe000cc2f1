/* A row of f32 as bytes, so that integer dot products can multiply it, and round nothing.
 *
 * The depths of a run share a power of two, the unit. An element that is a multiple of it is split
 * into four signed bytes, its limbs. Any other is left out, to be multiplied in f32: one that is
 * under 2^-7 of the largest and uses all its digits, or any in a run that is not finite. */
#ifndef OPT_GEMM_LIMBS_H
#define OPT_GEMM_LIMBS_H

#include "opt/gemm/tile.h"

enum { OPT_LIMBS = 4, OPT_LIMB_DEPTHS = 32, OPT_LIMB_STEPS = OPT_LIMB_DEPTHS / OPT_NIBBLES };

typedef struct {
    /* The lowest limb first. The even depths of each step of nibbles, and then the odd ones. */
    int32_t words[OPT_LIMBS][2][OPT_LIMB_STEPS];
    /* What unsigned codes add: 8 times the sum of the lower two limbs, and of the upper two. */
    int32_t excesses[2];
    float unit;
    uint32_t left_out; /* A bit for each depth. */
} opt_limb_run;

/* The runs follow the row's own elements, whose number they divide. */
static inline opt_limb_run *opt_limb_runs_of(const char *row, int64_t depth) {
    return (opt_limb_run *)(row + depth * OPT_WORD_BYTES);
}

void opt_split_into_limbs(char *row, int64_t depth);

#endif
