/* For a row or two of codes on processors without dot products. Reading the weights then takes
 * longer than widening them, so they stay bytes. */
#include "opt/vector/vector.h"

enum { ROWS = 4 };
typedef vs32 tile_vector;

#include "opt/gemm/tile_broadcast.h"

VEC_INLINE vs32 even_codes(vs32 codes) {
    return _mm256_srai_epi16(_mm256_bslli_epi128(codes, 1), 8);
}

VEC_INLINE vs32 odd_codes(vs32 codes) {
    return _mm256_srai_epi16(codes, 8);
}

VEC_INLINE vs32 multiply_add(vs32 sums, vs32 row, vs32 columns) {
    return vs32_add(sums, vs32_add(_mm256_madd_epi16(even_codes(row), even_codes(columns)),
                                   _mm256_madd_epi16(odd_codes(row), odd_codes(columns))));
}

const opt_tile_kernel opt_tile_s8_thin = {.name = "s8_thin",
                                          .rows = ROWS,
                                          .columns = COLUMNS,
                                          .format = OPT_BYTE_CODES,
                                          .element = OPT_CODE_BYTES,
                                          .most_positions = 2,
                                          .multiply = multiply_strip};
