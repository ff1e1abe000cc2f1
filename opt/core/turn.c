#include "opt/core/turn.h"

#include "opt/core/sizes.h"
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

enum { NARROW_BYTES = 16 };

typedef uint8_t narrow_row __attribute__((vector_size(NARROW_BYTES)));

/* The elements of the low or the high halves of two rows, by turns. */
VEC_INLINE narrow_row zip(int64_t size, narrow_row a, narrow_row b, bool high) {
    if (size == 1) {
        return high ? __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29,
                                              14, 30, 15, 31)
                    : __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22,
                                              7, 23);
    }
    return high ? __builtin_shufflevector(a, b, 8, 9, 24, 25, 10, 11, 26, 27, 12, 13, 28, 29, 14,
                                          15, 30, 31)
                : __builtin_shufflevector(a, b, 0, 1, 16, 17, 2, 3, 18, 19, 4, 5, 20, 21, 6, 7, 22,
                                          23);
}

/* Each round moves one bit of an element's row number into its column number, and one back. */
VEC_INLINE void turn_narrow_square(int64_t size, const char *from, int64_t from_pitch, char *to,
                                   int64_t to_pitch) {
    const int side = (int)(NARROW_BYTES / size);
    narrow_row rows[2][NARROW_BYTES];
    VEC_UNROLL_LONG
    for (int i = 0; i < side; i++) {
        memcpy(&rows[0][i], from + i * from_pitch, NARROW_BYTES);
    }
    const int rounds = size == 1 ? 4 : 3;
    VEC_UNROLL
    for (int round = 0; round < rounds; round++) {
        VEC_UNROLL_LONG
        for (int i = 0; i < side; i++) {
            rows[1 - round % 2][i] =
                zip(size, rows[round % 2][i / 2], rows[round % 2][i / 2 + side / 2], i % 2);
        }
    }
    VEC_UNROLL_LONG
    for (int i = 0; i < side; i++) {
        memcpy(to + i * to_pitch, &rows[rounds % 2][i], NARROW_BYTES);
    }
}

VEC_INLINE void turn_word_square(const char *from, int64_t from_pitch, char *to, int64_t to_pitch) {
    vs32 square[VEC_LANES];
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES; i++) {
        square[i] = vs32_load((const int32_t *)(from + i * from_pitch));
    }
    vs32_transpose(square);
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES; i++) {
        vs32_store((int32_t *)(to + i * to_pitch), square[i]);
    }
}

/* The last square of each side overlaps the one before. Only a side that is shorter than a square
 * goes one element at a time. */
VEC_INLINE void turn_block(int64_t size, const char *from, int64_t from_pitch, int64_t rows,
                           int64_t columns, char *to, int64_t to_pitch) {
    const int64_t square = size == sizeof(int32_t) ? VEC_LANES : NARROW_BYTES / size;
    const int64_t side = rows < square || columns < square ? 1 : square;
    for (int64_t across = 0; across < columns; across += side) {
        const int64_t column = opt_min(across, columns - side);
        for (int64_t down = 0; down < rows; down += side) {
            const int64_t row = opt_min(down, rows - side);
            const char *source = from + row * from_pitch + column * size;
            char *target = to + column * to_pitch + row * size;
            if (side == 1) {
                memcpy(target, source, (size_t)size);
            } else if (size == sizeof(int32_t)) {
                turn_word_square(source, from_pitch, target, to_pitch);
            } else {
                turn_narrow_square(size, source, from_pitch, target, to_pitch);
            }
        }
    }
}

void opt_turn_elements(int64_t size, const char *from, int64_t from_pitch, int64_t rows,
                       int64_t columns, char *to, int64_t to_pitch) {
    if (size == sizeof(int8_t)) {
        turn_block(sizeof(int8_t), from, from_pitch, rows, columns, to, to_pitch);
    } else if (size == sizeof(int16_t)) {
        turn_block(sizeof(int16_t), from, from_pitch, rows, columns, to, to_pitch);
    } else {
        turn_block(sizeof(int32_t), from, from_pitch, rows, columns, to, to_pitch);
    }
}
