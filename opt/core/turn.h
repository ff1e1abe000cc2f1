/* Transposes blocks in registers. */
#ifndef OPT_CORE_TURN_H
#define OPT_CORE_TURN_H

#include <stdint.h>

/* to[column][row] = from[row][column], in whole squares of vectors. Pitches count floats. */
void opt_turn(const float *from, int64_t from_pitch, int64_t rows, int64_t columns, float *to,
              int64_t to_pitch);

/* The same for any block of elements of 1, 2 or 4 bytes, in their own width. Pitches count bytes.
 */
void opt_turn_elements(int64_t size, const char *from, int64_t from_pitch, int64_t rows,
                       int64_t columns, char *to, int64_t to_pitch);

#endif
