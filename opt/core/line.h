/* A line of a tensor as plain 32-bit lanes. Where the tensor already holds them side by side, the
 * kernel works on the tensor itself; otherwise on a buffer. So a kernel touches only `count`
 * lanes of a line. */
#ifndef OPT_CORE_LINE_H
#define OPT_CORE_LINE_H

#include "opt/core/row.h"
#include "opt/core/span.h"
#include "opt/core/walk.h"

typedef enum {
    OPT_REALS,    /* f32, dequantized. */
    OPT_INTEGERS, /* s32: codes less their zero point. */
    OPT_LONGS     /* s64, at two lanes each. So a line has at most OPT_LONG_LINE. */
} opt_domain;

#define OPT_LONG_LINE (OPT_LINE / 2)

/* The domain that holds each value of a type. */
static inline opt_domain opt_domain_of(plumb_dtype dtype) {
    return dtype == PLUMB_S64 ? OPT_LONGS : opt_dtype_is_integer(dtype) ? OPT_INTEGERS : OPT_REALS;
}

typedef union {
    float real;
    int32_t integer;
} opt_lane;

/* The nearest lane to a stated number. An integer saturates. */
opt_lane opt_lane_of(opt_domain domain, double value);
int64_t opt_long_of(double value);

/* The same in the domain of a type, but within the range of a short integer or a bool. */
opt_lane opt_lane_in(plumb_dtype dtype, double value);

typedef union {
    _Alignas(VEC_ALIGNMENT) float reals[OPT_LINE];
    int32_t integers[OPT_LINE];
    int64_t longs[OPT_LONG_LINE];
} opt_buffer;

/* Whether a row needs no conversion. */
static inline bool opt_row_holds_lanes(opt_domain domain, const opt_row *row) {
    if (domain == OPT_LONGS) {
        return row->dtype == PLUMB_S64 && row->stride == sizeof(int64_t);
    }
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
