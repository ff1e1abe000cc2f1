/* The f32 tile for rows that lie side by side. NEON loads four at once, and multiplies by lane. */
#include "opt/vector/panel.h"

enum { ROWS = VEC_LANES == 4 ? 4 : 6 };
typedef vf32 tile_vector;

#include "opt/gemm/tile_loop.h"

VEC_INLINE void add_products(tile_sums *sums, const opt_strip *strip, int rows, int vectors) {
    const int32_t *end = strip->panel + strip->steps * OPT_PANEL_COLUMNS;
    const char *words = strip->rows;
    _Pragma("GCC unroll 2") for (const int32_t *panel = strip->panel; panel != end;
                                 panel += OPT_PANEL_COLUMNS, words += strip->step_pitch) {
        const vpanel columns = vpanel_load(panel);
        const vf32 together = rows == VEC_LANES ? vector_at(words) : vf32_zero();
        VEC_UNROLL
        for (int row = 0; row < rows; row++) {
            const vf32 word = rows == VEC_LANES ? vf32_splat(together[row])
                                                : word_at(words + row * OPT_WORD_BYTES);
            VEC_UNROLL
            for (int v = 0; v < vectors; v++) {
                sums->at[row][v] = vf32_fma(word, columns.val[v], sums->at[row][v]);
            }
        }
    }
}

void opt_multiply_turned(const opt_strip *strip) {
    multiply_strip(strip);
}
