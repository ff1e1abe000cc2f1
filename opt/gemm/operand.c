#include "opt/gemm/operand.h"

#include "opt/gemm/tile.h"
#include "opt/gemm/windows.h"

opt_block opt_operand_block(const opt_operand *operand, const opt_range part[2],
                            opt_element element, bool unsigned_codes, bool as_rows) {
    const opt_matrix *matrix = &operand->matrix;
    const plumb_dtype dtype = matrix->origin.dtype;
    const bool as_words = element == OPT_REAL_WORDS || element == OPT_INTEGER_WORDS;
    opt_block block = {.element = element,
                       .size = as_words ? OPT_WORD_BYTES : opt_dtype_size(dtype),
                       .flips = element == OPT_CODE_BYTES &&
                                unsigned_codes == opt_dtype_is_signed(dtype)};
    const opt_sheet sheet =
        operand->has_windows ? opt_windows_sheet(operand) : opt_matrix_sheet(matrix, part);
    opt_direction directions[2];
    bool in_place = !operand->has_windows && !block.flips && !matrix->source.tensor &&
                    opt_holds_elements(dtype, element);
    for (int side = 0; side < 2; side++) {
        block.lengths[side] = opt_range_length(part[side]);
        directions[side] = (opt_direction){opt_min(sheet.lengths[side], block.lengths[side]),
                                           sheet.strides[side] == opt_dtype_size(dtype)};
        in_place &= sheet.lengths[side] == block.lengths[side];
    }
    /* Even a word of codes is quicker to copy than to turn. */
    const bool copies_words =
        element == OPT_CODE_BYTES && directions[OPT_SIDE_DEPTH].length >= OPT_BYTE_CODES;
    const bool is_rows =
        as_rows && (in_place || copies_words) && directions[OPT_SIDE_DEPTH].contiguous;
    block.along =
        is_rows || opt_direction_beats(directions[OPT_SIDE_DEPTH], directions[OPT_SIDE_LINES])
            ? OPT_SIDE_DEPTH
            : OPT_SIDE_LINES;
    if (in_place && directions[block.along].contiguous) {
        block.address = sheet.origin.address;
        block.pitch = sheet.strides[1 - block.along];
    }
    return block;
}

void opt_operand_gather(const opt_operand *operand, const opt_range part[2],
                        const opt_block *block) {
    if (operand->has_windows) {
        opt_windows_gather(operand, part, block);
        return;
    }
    const opt_range lines = part[OPT_SIDE_LINES];
    const opt_range depth = part[OPT_SIDE_DEPTH];
    opt_sheet sheet = {0};
    for (int64_t line = lines.begin; line < lines.end; line += sheet.lengths[OPT_SIDE_LINES]) {
        for (int64_t k = depth.begin; k < depth.end; k += sheet.lengths[OPT_SIDE_DEPTH]) {
            sheet = opt_matrix_sheet(&operand->matrix,
                                     (opt_range[]){{line, lines.end}, {k, depth.end}});
            opt_block_copy(block, (int64_t[]){line - lines.begin, k - depth.begin}, &sheet);
        }
    }
}
