/* 6 by 32, for quantized types on processors with AVX-512 but without its dot products. */
#include "opt/avx2/depthwise_512.h"
#include "opt/avx2/finish_512.h"
#include "opt/vector/vector.h"

enum { ROWS = 6 };
typedef __m512i tile_vector;

#include "opt/gemm/tile_broadcast.h"

VEC_INLINE tile_vector multiply_add(tile_vector sums, tile_vector row, tile_vector columns) {
    return _mm512_add_epi32(sums, _mm512_madd_epi16(row, columns));
}

extern const opt_tile_kernel opt_tile_s8_thin;

const opt_tile_kernel opt_tile_s16_512 = {.name = "s16_512",
                                          .rows = ROWS,
                                          .columns = COLUMNS,
                                          .format = OPT_HALF_WORDS,
                                          .element = OPT_CODE_BYTES,
                                          .thin = &opt_tile_s8_thin,
                                          .multiply = multiply_strip,
                                          .finish = opt_finish_codes_512,
                                          .depthwise = opt_depthwise_sum_codes_512};
