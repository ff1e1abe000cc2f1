/* 5 by 16, for quantized types on processors without dot products. Codes are widened to 16 bits,
 * because the instruction that multiplies bytes saturates its pair sums. Products need registers of
 * their own before they are added, so six rows would spill. */
#include "opt/vector/vector.h"

enum { ROWS = 5 };
typedef vs32 tile_vector;

#include "opt/gemm/tile_broadcast.h"

VEC_INLINE vs32 multiply_add(vs32 sums, vs32 row, vs32 columns) {
    return _mm256_add_epi32(sums, _mm256_madd_epi16(row, columns));
}

extern const opt_tile_kernel opt_tile_s8_thin;

const opt_tile_kernel opt_tile_s16 = {.name = "s16",
                                      .rows = ROWS,
                                      .columns = COLUMNS,
                                      .format = OPT_HALF_WORDS,
                                      .element = OPT_CODE_BYTES,
                                      .thin = &opt_tile_s8_thin,
                                      .multiply = multiply_strip};
