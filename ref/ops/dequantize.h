/* Elements on their way to another type, with the error that the way through f32 may add. */
#ifndef REF_OPS_DEQUANTIZE_H
#define REF_OPS_DEQUANTIZE_H

#include "ref/operator.h"

typedef struct {
    const ref_view *from;
    double error;     /* Relative, of rounding the real value to f32 first. */
    double underflow; /* The same below the normal range. */
} ref_conversion;

ref_conversion ref_conversion_to(const ref_view *from, plumb_dtype dtype);

/* At most REF_LINE elements from `index` on along `axis`, to every `step`-th result. */
void ref_convert_line(const ref_context *ctx, const ref_conversion *how, const int64_t *index,
                      int axis, int64_t count, ref_result *results, int64_t step);

#endif
