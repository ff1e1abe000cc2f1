#ifndef OPT_NEON_TILE_S8_DOT_H
#define OPT_NEON_TILE_S8_DOT_H

#include "opt/gemm/tile.h"

/* Only for processors that have the dot-product instructions. */
extern const opt_tile_kernel opt_tile_s8_dot;

#endif
