#include "opt/core/turn.h"

#include "opt/vector/vector.h"

void opt_turn(const float *from, int64_t from_pitch, int64_t rows, int64_t columns, float *to,
              int64_t to_pitch) {
    for (int64_t row = 0; row < rows; row += VEC_LANES) {
        for (int64_t column = 0; column < columns; column += VEC_LANES) {
            vs32 square[VEC_LANES];
            VEC_UNROLL
            for (int i = 0; i < VEC_LANES; i++) {
                square[i] = vf32_bits(vf32_load(from + (row + i) * from_pitch + column));
            }
            vs32_transpose(square);
            VEC_UNROLL
            for (int i = 0; i < VEC_LANES; i++) {
                vf32_store(to + (column + i) * to_pitch + row, vf32_from_bits(square[i]));
            }
        }
    }
}
