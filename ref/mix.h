/* Which types of operands, bias and result make sense together in a product. */
#ifndef REF_MIX_H
#define REF_MIX_H

#include "ref/operator.h"

#define REF_OPERAND_TYPES (REF_FLOATING | REF_SCALABLE | REF_SHORT_INTEGERS)

/* Those that go with a first operand of that type, in some mix. */
unsigned ref_operand_types(plumb_dtype first);
unsigned ref_result_types(plumb_dtype first);

plumb_dtype ref_default_bias_dtype(const ref_problem *problem);

/* Whether both operands are codes whose zero points are subtracted as integers. */
bool ref_multiplies_plain_codes(const ref_problem *problem);

/* Whether those give an integer result, as in ONNX's MatMulInteger. Any scale but 1 is refused. */
bool ref_sums_bare_codes(const ref_problem *problem);
bool ref_refuse_scale(const ref_problem *problem, int input, ref_error *error);

/* Whether the types are more than one throughout, or 8-bit codes with an s32 bias. */
bool ref_is_mixed_product(const ref_problem *problem);

/* Checks the types, and that scales without blocks lie along the first operand's `row_axis` and the
 * second's `channel_axis`. */
bool ref_check_mix(const ref_problem *problem, int row_axis, int channel_axis, ref_error *error);

#endif
