/* Reads the factors of a product. Where scales allow a kernel more than to multiply real values,
 * each factor comes with two details, which docs/verdicts.md explains. */
#ifndef REF_OPS_OPERAND_H
#define REF_OPS_OPERAND_H

#include "ref/input_quantization.h"

/* With details, a buffer of factors has three planes. */
enum {
    REF_VALUE_PLANE,
    REF_SHIFT_PLANE, /* What a zero point or an offset adds, which a kernel may sum apart. */
    REF_ERROR_PLANE, /* How far quantizing or dequantizing may move the factor. */
    REF_PLANES
};

typedef struct {
    const ref_view *view;
    int64_t plane; /* Doubles from one plane to the next, or 0 without details. */
    bool shifts;
    ref_input_quantization quantization;
    ref_box group;                /* The last that was measured, and */
    bool measured;                /* if there is one, */
    double error, relative_error; /* what it does to each element. */
    double exact_step; /* Instead, if not 0: each goes to the nearest multiple of this. */
    int64_t group_extents[PLUMB_MAX_RANK];
} ref_operand;

bool ref_operands_have_details(const ref_context *ctx, const ref_problem *problem);

/* `view` is that input or a view of it, which must outlast the operand. It sums along `axis`. */
ref_operand ref_operand_of(const ref_context *ctx, const ref_problem *problem, int input,
                           const ref_view *view, int axis, int64_t plane);

/* As ref_read_line() and ref_read_box(). */
void ref_operand_read_line(const ref_context *ctx, ref_operand *operand, const int64_t *index,
                           int axis, int64_t count, double *values, int64_t step);
void ref_operand_read_box(const ref_context *ctx, ref_operand *operand, const ref_box *box,
                          double *values);

#endif
