/* One factor of a product: lines, each a vector to be multiplied along its depth. Gathering a
 * block of it removes its strides and padding. */
#ifndef OPT_GEMM_OPERAND_H
#define OPT_GEMM_OPERAND_H

#include "opt/core/sliding.h"
#include "opt/gemm/block.h"

typedef struct {
    opt_matrix matrix;
    /* With windows, a line is what one output position sees of `volume`, by tap and then by
     * channel, and only the matrix's origin is used. */
    bool has_windows;
    opt_view volume;
    opt_sliding windows;
} opt_operand;

/* A block for this part, laid along the side on which it is read fastest. If the operand's own
 * memory is such a block, that is its address; otherwise it has none yet. `unsigned_codes` says in
 * which range quantized elements are wanted. Rows that are wanted stay rows, however short. */
opt_block opt_operand_block(const opt_operand *operand, const opt_range part[2],
                            opt_element element, bool unsigned_codes, bool as_rows);

void opt_operand_gather(const opt_operand *operand, const opt_range part[2],
                        const opt_block *block);

#endif
