/* A line of a tensor as plain 32-bit lanes. Where the tensor already holds them side by side, the
 * kernel works on the tensor itself; otherwise on a buffer. So a kernel touches only `count`
 * lanes of a line. */
#ifndef OPT_CORE_LINE_H
#define OPT_CORE_LINE_H

#include "opt/core/row.h"
#include "opt/core/span.h"
#include "opt/core/walk.h"

typedef enum {
    OPT_REALS,   /* f32, dequantized. */
    OPT_INTEGERS /* s32: codes less their zero point. */
} opt_domain;

typedef union {
    float real;
    int32_t integer;
} opt_lane;

/* The nearest lane to a stated number. An integer saturates. */
opt_lane opt_lane_of(opt_domain domain, double value);

typedef union {
    _Alignas(vf32) float reals[OPT_LINE];
    int32_t integers[OPT_LINE];
} opt_buffer;

/* Whether a row needs no conversion. */
static inline bool opt_row_holds_lanes(opt_domain domain, const opt_row *row) {
    if (row->stride != sizeof(int32_t)) {
        return false;
    }
    return domain == OPT_REALS ? row->dtype == PLUMB_F32
                               : row->dtype == PLUMB_S32 && !row->per_element && !*row->zero_points;
}

/* Where to compute a line that opt_line_store will then put in `row`. */
void *opt_line_target(opt_domain domain, const opt_row *row, opt_buffer *buffer);

const void *opt_line_load(opt_domain domain, const opt_row *row, int64_t count, opt_buffer *buffer);

/* Converts to `lanes`, wherever the row lies. */
void opt_line_copy(opt_domain domain, const opt_row *row, int64_t count, void *lanes);

void opt_line_store(opt_domain domain, const opt_row *row, int64_t count, const void *lanes);

/* Fills the vectors that hold the first `count` lanes. */
static inline void opt_buffer_fill(opt_buffer *buffer, int64_t count, vs32 bits) {
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vs32_store(buffer->integers + i, bits);
    }
}

#endif
