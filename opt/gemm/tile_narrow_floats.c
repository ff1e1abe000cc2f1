/* A tile for each float that floats.h decodes. */
#include "opt/gemm/tile_narrow.h"

#define DEFINE_TILE(dtype, name, bits, kind, is_signed)                                            \
    OPT_NARROW_TILE(narrow_##name, dtype, bits, (kind) == OPT_SMALL)
#define LIST_TILE(dtype, name, bits, kind, is_signed) [dtype] = &opt_tile_narrow_##name,

OPT_EACH_ENCODED_FLOAT(DEFINE_TILE)

const opt_tile_kernel *opt_tile_for_narrow_floats(plumb_dtype dtype) {
    static const opt_tile_kernel *const tiles[OPT_FORMATS] = {[PLUMB_F16] = &opt_tile_f16,
                                                              OPT_EACH_ENCODED_FLOAT(LIST_TILE)};
    return tiles[dtype];
}
