/* How far a right kernel's own routines may stray. docs/verdicts.md says what follows. */
#ifndef REF_OPS_ALLOWANCE_H
#define REF_OPS_ALLOWANCE_H

/* In f32 ULPs, each taken as 2^-23 of the result. */
#define REF_EXP_ULPS 4
#define REF_LOG_ULPS 4
#define REF_TANH_ULPS 8
#define REF_ERF_ULPS 8
#define REF_SIGMOID_ULPS 4
#define REF_SIN_ULPS 4

/* No declared number of ULPs counts for more than this share, so that an error of 1% still fails
 * where two routines meet. */
#define REF_MOST_ROUTINE_ERROR 0x1p-8

/* Range reduction multiplies the argument of exp or log by a rounded constant. */
#define REF_ARGUMENT_ROUNDINGS 2

/* Sin and Cos subtract a multiple of pi in parts, of which the second is at most this. */
#define REF_REDUCTION_GAIN 0x1p-10

/* A vector exponential gives 0 for a result below this, twice the least normal f32. */
#define REF_EXP_CUTOFF 0x1p-125

/* A quantized Add or Sub may hold its larger multiplier in fixed point, with so many bits. */
#define REF_MULTIPLIER_BITS 20

/* A sum inside a normalisation is held to so many standard deviations of its rounding error,
 * where that is tighter than the worst case. */
#define REF_SUM_DEVIATIONS 10

#endif
