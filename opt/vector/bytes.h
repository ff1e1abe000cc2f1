/* Vectors of 8-bit codes, for the few kernels that need not widen them. A vbytes holds the codes
 * of VEC_QUARTERS vectors of 32-bit lanes.
 *
 * - `_part` loads and stores take a count of 0 to VEC_BYTES, and touch only that many bytes.
 * - vbytes_narrow adds a zero point to that many vectors, and saturates.
 * - vbytes_round does so after vs32_from_f32, for any values.
 * - vbytes_split gives each byte's lowest `bits` bits and then its next `bits`, as two bytes.
 *   vbytes_join is the reverse, and ignores higher bits.
 * - vbytes_extend_sign takes bytes that have nothing above their lowest `bits` bits.
 * - vbytes_look_up replaces each byte, read as unsigned, with its entry in a table that
 *   vbytes_table_of has arranged. */
#ifndef OPT_VECTOR_BYTES_H
#define OPT_VECTOR_BYTES_H

#include "opt/vector/vector.h"

#define VEC_QUARTERS 4
#define VEC_BYTES ((int64_t)VEC_QUARTERS * VEC_LANES)
#define VEC_TABLE_ENTRIES 256

typedef struct {
    uint8_t entries[VEC_TABLE_ENTRIES];
} vbytes_table;

#if VEC_SCALABLE
#include "opt/vector/sve/bytes.h"
#else
#include "opt/vector/fixed/bytes.h"
#endif

#endif
