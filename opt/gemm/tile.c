#include "opt/gemm/tile.h"

#include "opt/core/tensor.h"

#include <limits.h>
#include <stdlib.h>

const opt_tile_kernel *opt_tile_for(plumb_dtype dtype) {
    if (!opt_dtype_is_quantized(dtype)) {
        return dtype == PLUMB_S32 ? &opt_tile_s32 : &opt_tile_f32;
    }
    const char *limit = getenv("PLUMBLINE_DOT_BITS");
    return opt_tile_for_codes(limit ? strtol(limit, NULL, 10) : LONG_MAX);
}
