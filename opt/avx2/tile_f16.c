/* For columns of f16. F16C widens them as it loads them, so this keeps up with the f32 tile. */
#include "opt/gemm/tile_narrow.h"

OPT_NARROW_TILE(f16, PLUMB_F16, 16, 0)
