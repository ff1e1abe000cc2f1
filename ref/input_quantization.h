/* What a kernel declares that it does to the real first operand of a product: it rounds each group
 * of elements to codes, under a scale that the group's own extremes decide. */
#ifndef REF_INPUT_QUANTIZATION_H
#define REF_INPUT_QUANTIZATION_H

#include "ref/operator.h"

#define REF_MOST_INPUT_BLOCK 65536

/* What shares a scale, where it is not a block of so many elements. */
enum { REF_WHOLE_TENSOR = REF_MOST_INPUT_BLOCK + 1, REF_WHOLE_ROW };

/* It fits one field of a ref_arithmetic, in which 0 means none. */
typedef union {
    int32_t field;
    struct {
        unsigned sharing : 18;
        unsigned dtype : 5;
        unsigned scale_dtype : 2;
        unsigned asymmetric : 1;
    };
} ref_input_quantization;

/* Whether the problem multiplies a real operand by codes or small floats. */
bool ref_may_quantize_input(const ref_problem *problem);

/* The axis of the first input along which a product sums, and along which its blocks lie. */
int ref_summed_axis(const ref_problem *problem);

/* The same of the second input, for a product that slides no window. */
bool ref_slides_a_window(const ref_problem *problem);
int ref_summed_axis_of_matrix(const ref_problem *problem);

/* The extents of a whole group of `x`, the first input or a view of it that sums along `axis`.
 * Groups start at their multiples. A convolution's row is an image. */
ref_box ref_input_group(const ref_problem *problem, ref_input_quantization how, const ref_view *x,
                        int axis);

#endif
