/* Transposes a block of f32 in scratch memory. */
#ifndef OPT_CORE_TURN_H
#define OPT_CORE_TURN_H

#include <stdint.h>

/* to[column][row] = from[row][column], in whole squares of vectors. Pitches count floats. */
void opt_turn(const float *from, int64_t from_pitch, int64_t rows, int64_t columns, float *to,
              int64_t to_pitch);

#endif
