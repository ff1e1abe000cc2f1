/* Turns a gathered block into the panels of tile.h. */
#ifndef OPT_GEMM_PACK_H
#define OPT_GEMM_PACK_H

#include "opt/gemm/operand.h"
#include "opt/gemm/tile.h"

/* Panels that follow each other in memory. */
typedef struct {
    int32_t *words;
    opt_panel_format format;
    int64_t width; /* The lines of one panel. */
} opt_panels;

static inline int64_t opt_panel_steps(opt_panel_format format, int64_t depth) {
    return opt_ceil_div(depth, format);
}

/* From one panel to the next. */
static inline int64_t opt_panel_words(const opt_panels *panels, int64_t depth) {
    const int64_t trailer = panels->format == OPT_PANEL_S8 ? OPT_PANEL_TRAILER : 0;
    return (opt_panel_steps(panels->format, depth) + trailer) *
           opt_size_round_up(panels->width, VEC_LANES);
}

/* `block` holds lines of `matrix` from `first_line` on; the matrix gives their zero points. */
void opt_pack(const opt_panels *panels, const opt_block *block, const opt_matrix *matrix,
              int64_t first_line);

#endif
