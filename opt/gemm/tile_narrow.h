/* The tiles that multiply rows of f32 by narrow weights, which they widen in registers. */
#ifndef OPT_GEMM_TILE_NARROW_H
#define OPT_GEMM_TILE_NARROW_H

#include "opt/vector/vector.h"

#if VEC_SCALABLE
#include "opt/gemm/tile_sve_narrow.h"
#else
#include "opt/gemm/tile_narrow_loop.h"
#endif

/* Defines the opt_tile_kernel opt_tile_<title>. */
#define OPT_NARROW_TILE(title, dtype, bits, term_count)                                            \
    static void multiply_##title(const opt_strip *strip) {                                         \
        multiply_narrow(dtype, term_count, strip);                                                 \
    }                                                                                              \
    const opt_tile_kernel opt_tile_##title = {.name = #title,                                      \
                                              .rows = TALLEST,                                     \
                                              .columns = OPT_PANEL_COLUMNS,                        \
                                              .format = OPT_WHOLE_WORDS,                           \
                                              .narrow_bits = (bits),                               \
                                              .terms = (term_count),                               \
                                              .halves_in_order = (dtype) == PLUMB_F16,             \
                                              .multiply = multiply_##title};

#endif
