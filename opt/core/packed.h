/* Elements of under 8 bits, between a tensor's bytes and a byte each, as row.h takes them. */
#ifndef OPT_CORE_PACKED_H
#define OPT_CORE_PACKED_H

#include "opt/core/format.h"

/* Element i lies i * `stride` bytes and i * `step` elements past the first, which is element
 * `first` of the packed row at `address`. */
typedef struct {
    char *address;
    plumb_dtype dtype;
    int64_t first, step, stride;
} opt_packed_row;

void opt_packed_load(const opt_packed_row *row, int64_t count, uint8_t *bytes);

/* Keeps the other elements of the bytes that it shares with them. So it reads those bytes, and no
 * other thread may write them meanwhile. */
void opt_packed_store(const opt_packed_row *row, int64_t count, const uint8_t *bytes);

#endif
