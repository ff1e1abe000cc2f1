/* 6 by 16, for quantized types on processors with AVX-VNNI, which multiplies u8 by s8. */
#include "opt/vector/vector.h"

enum { ROWS = 6 };
typedef vs32 tile_vector;

#include "opt/gemm/tile_broadcast.h"

VEC_INLINE vs32 multiply_add(vs32 sums, vs32 row, vs32 columns) {
    return _mm256_dpbusd_avx_epi32(sums, row, columns);
}

const opt_tile_kernel opt_tile_s8_dot = {.name = "s8_dot",
                                         .rows = ROWS,
                                         .columns = COLUMNS,
                                         .format = OPT_BYTE_CODES,
                                         .element = OPT_CODE_BYTES,
                                         .unsigned_rows = true,
                                         .multiply = multiply_strip};
