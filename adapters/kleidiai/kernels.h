/* KleidiAI's micro-kernels and packing routines, all behind one signature. list_kernels.py writes
 * the list, from the user's copy of the library. */
#ifndef ADAPTERS_KLEIDIAI_KERNELS_H
#define ADAPTERS_KLEIDIAI_KERNELS_H

#include "plumbline_helper.h"

/* What any of its functions may be given, by the names of their parameters. */
typedef struct {
    size_t m, n, k, bl, mr, nr, kr, sr, m_idx, n_idx;
    const void *lhs, *rhs, *bias, *scale, *zero, *zeros_for_rows;
    void *lhs_packed, *rhs_packed, *dst;
    size_t lhs_stride, rhs_stride, scale_stride, dst_stride_row, dst_stride_col;
    bool clamps;
    float clamp_min, clamp_max, scale_multiplier;
    int32_t lhs_zero_point, rhs_zero_point, output_zero_point, min_value, max_value;
} kai_call;

typedef size_t kai_query(const kai_call *call);
typedef void kai_action(const kai_call *call);

/* How a packing routine wants its codes. */
typedef enum {
    AS_THEY_ARE, /* Reals or plain integers. */
    LOW_FIRST,   /* The first of a byte's codes in its low bits. */
    HIGH_FIRST,
    SCALED_BLOCKS /* An f16 scale, then bytes that hold the codes i and i + 16. */
} code_order;

typedef struct {
    const char *name;  /* NULL ends a list. */
    plumb_dtype dtype; /* What it reads. Codes are named by their signed type. */
    bool is_nxk;
    code_order order;
    bool takes_signed, takes_unsigned, needs_dense_rows;
    kai_query *packed_size;
    kai_action *run;
} kai_packer;

typedef enum {
    NO_SCALES,
    BY_COLUMN,
    STATIC_BY_COLUMN, /* With codes for the input and the output. */
    BF16_BLOCKS,
    F16_BLOCKS,
    BLOCKS_WITH_OFFSETS
} scale_form;

#define MOST_PACKERS 4

typedef struct {
    plumb_kernel listed; /* Its `data` is this. */
    plumb_dtype result, unpacked_lhs;
    scale_form scales;
    kai_packer lhs[MOST_PACKERS + 1], rhs[MOST_PACKERS + 1]; /* `lhs` may be empty. */
    kai_query *m_step, *n_step, *mr, *nr, *kr, *sr, *lhs_packed_offset, *rhs_packed_offset;
    kai_action *run;
} kai_kernel;

extern const char kai_version[];
extern const kai_kernel *const kai_kernels[]; /* NULL ends it. */

#endif
