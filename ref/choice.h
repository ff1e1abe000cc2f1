/* Where right kernels give results that no bound joins, such as a number and NaN, an operator asks
 * which way to go. An element is right if it is so under any set of choices. */
#ifndef REF_CHOICE_H
#define REF_CHOICE_H

enum {
    REF_FLUSHES_INPUTS = 1 << 0, /* A denormal input is read as zero. */
    REF_SKIPS_ZEROS = 1 << 1,    /* A product with a zero is left out, whatever the other factor. */
    REF_ADDS_ZEROS = 1 << 2,     /* A zero of the kernel's own making meets an infinity or NaN. */
    REF_OVERFLOWS_UP =
        1 << 3, /* A step overflows, as when the positive terms of a sum come first. */
    REF_OVERFLOWS_DOWN = 1 << 4,
    REF_FOLDS_FACTOR = 1 << 5,    /* (x - mean) * a becomes x * a - mean * a. */
    REF_ROUNDS_OPERANDS = 1 << 6, /* To f32, which puts them on an edge of the function. */
    REF_PASSES_LIMIT = 1 << 7,    /* An 8-bit float that could saturate becomes NaN or infinite. */
    REF_TAKES_LIMIT = 1 << 8,     /* A formula that is NaN at infinity gives its limit there. */
    REF_OTHER_NEIGHBOUR = 1 << 9 /* Shifted left by an axis: a near-tie goes the other way on it. */
};

typedef struct {
    unsigned taken; /* None is the oracle's own way. */
    unsigned met;   /* Those that were asked about. No other can change a result. */
} ref_choices;

#endif
