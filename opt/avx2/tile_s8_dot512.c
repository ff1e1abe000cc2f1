/* 6 by 32, for quantized types on processors with AVX-512 VNNI. A vector holds a whole panel. */
#include "opt/avx2/depthwise_512.h"
#include "opt/avx2/finish_512.h"
#include "opt/vector/vector.h"

enum { ROWS = 6 };
typedef __m512i tile_vector;

#include "opt/gemm/tile_broadcast.h"

VEC_INLINE tile_vector multiply_add(tile_vector sums, tile_vector row, tile_vector columns) {
    return _mm512_dpbusd_epi32(sums, row, columns);
}

const opt_tile_kernel opt_tile_s8_dot512 = {.name = "s8_dot512",
                                            .rows = ROWS,
                                            .columns = COLUMNS,
                                            .format = OPT_BYTE_CODES,
                                            .element = OPT_CODE_BYTES,
                                            .unsigned_rows = true,
                                            .multiply = multiply_strip,
                                            .finish = opt_finish_codes_512,
                                            .depthwise = opt_depthwise_sum_codes_512};
