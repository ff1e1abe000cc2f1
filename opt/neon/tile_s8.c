/* For quantized types on processors without dot products.
 *
 * Two products share a 16-bit lane before they widen. Their sum could reach 32768, but their
 * difference fits. So the second is subtracted with the row's bits inverted: -(~a) * b is a * b +
 * b, and each column starts lower by the sum of those b. */
#include "opt/gemm/tile.h"
#include "opt/vector/panel.h"

enum { ROWS = 2, VECTORS = OPT_PANEL_VECTORS, PAIR_WORDS = 2 * OPT_PANEL_COLUMNS };

/* Of four columns, with two lanes for each. */
typedef struct {
    vs32 low, high;
} split_sums;

VEC_INLINE int8x16x4_t load_columns(const int32_t *step) {
    return vld1q_s8_x4((const int8_t *)step);
}

/* For eight columns. Left to itself, gcc starts all of a tile's products at once, and spills. */
VEC_INLINE void add_pair(split_sums sums[2], const int8x16_t words[2], const int8x16_t first[2],
                         const int8x16_t second[2]) {
    int16x8_t lanes[4];
    __asm__ volatile("smull  %0.8h, %8.8b, %10.8b\n"
                     "smull2 %1.8h, %8.16b, %10.16b\n"
                     "smull  %2.8h, %8.8b, %11.8b\n"
                     "smull2 %3.8h, %8.16b, %11.16b\n"
                     "smlsl  %0.8h, %9.8b, %12.8b\n"
                     "smlsl2 %1.8h, %9.16b, %12.16b\n"
                     "smlsl  %2.8h, %9.8b, %13.8b\n"
                     "smlsl2 %3.8h, %9.16b, %13.16b\n"
                     "sadalp %4.4s, %0.8h\n"
                     "sadalp %5.4s, %1.8h\n"
                     "sadalp %6.4s, %2.8h\n"
                     "sadalp %7.4s, %3.8h\n"
                     : "=&w"(lanes[0]), "=&w"(lanes[1]), "=&w"(lanes[2]), "=&w"(lanes[3]),
                       "+w"(sums[0].low), "+w"(sums[0].high), "+w"(sums[1].low), "+w"(sums[1].high)
                     : "w"(words[0]), "w"(words[1]), "w"(first[0]), "w"(first[1]), "w"(second[0]),
                       "w"(second[1]));
}

VEC_INLINE void add_single(split_sums *sums, int8x16_t word, int8x16_t columns) {
    sums->low = vpadalq_s16(sums->low, vmull_s8(vget_low_s8(word), vget_low_s8(columns)));
    sums->high = vpadalq_s16(sums->high, vmull_high_s8(word, columns));
}

VEC_INLINE void sum_second_steps(const opt_strip *strip, vs32 excess[VECTORS]) {
    for (int64_t step = 1; step < strip->steps; step += 2) {
        const int8x16x4_t columns = load_columns(strip->panel + step * OPT_PANEL_COLUMNS);
        VEC_UNROLL
        for (int v = 0; v < VECTORS; v++) {
            excess[v] = vpadalq_s16(excess[v], vpaddlq_s8(columns.val[v]));
        }
    }
}

VEC_INLINE void add_products(split_sums sums[ROWS][VECTORS], const opt_strip *strip, int rows,
                             int vectors) {
    const char *words[ROWS] = {strip->rows, strip->rows + (rows - 1) * strip->row_pitch};
    const int32_t *panel = strip->panel;
    for (const int32_t *end = panel + strip->steps / 2 * PAIR_WORDS; panel != end;) {
        const int8x16x4_t first = load_columns(panel);
        panel += OPT_PANEL_COLUMNS;
        VEC_HIDE(panel);
        const int8x16x4_t second = load_columns(panel);
        panel += OPT_PANEL_COLUMNS;
        VEC_HIDE(panel);
        VEC_UNROLL
        for (int row = 0; row < rows; row++) {
            const int32x4x2_t two = vld2q_dup_s32((const void *)words[row]);
            words[row] += 2 * OPT_WORD_BYTES;
            const int8x16_t pair[2] = {vreinterpretq_s8_s32(two.val[0]),
                                       vmvnq_s8(vreinterpretq_s8_s32(two.val[1]))};
            VEC_UNROLL
            for (int v = 0; v < vectors; v += 2) {
                add_pair(&sums[row][v], pair, &first.val[v], &second.val[v]);
            }
        }
    }
    if (strip->steps % 2) {
        const int8x16x4_t last = load_columns(panel);
        VEC_UNROLL
        for (int row = 0; row < rows; row++) {
            int32_t word;
            memcpy(&word, words[row], sizeof word);
            VEC_UNROLL
            for (int v = 0; v < vectors; v++) {
                add_single(&sums[row][v], vreinterpretq_s8_s32(vs32_splat(word)), last.val[v]);
            }
        }
    }
}

/* Takes one tile off the strip. */
VEC_INLINE void multiply_tile(opt_strip *strip, const vs32 *excess, int rows, int vectors) {
    split_sums sums[ROWS][VECTORS] = {0};
    add_products(sums, strip, rows, vectors);
    VEC_UNROLL
    for (int row = 0; row < rows; row++) {
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            const vs32 start = vs32_sub(vs32_load(strip->start + v * VEC_LANES), excess[v]);
            vs32_store(strip->sums + v * VEC_LANES,
                       vs32_add(start, vpaddq_s32(sums[row][v].low, sums[row][v].high)));
        }
        strip->start += strip->start_pitch;
        strip->sums += strip->sums_pitch;
    }
    strip->rows += rows * strip->row_pitch;
    strip->row_count -= rows;
}

VEC_INLINE void multiply_tiles(opt_strip strip, const vs32 *excess, int vectors) {
    while (strip.row_count >= ROWS) {
        multiply_tile(&strip, excess, ROWS, vectors);
    }
    if (strip.row_count > 0) {
        multiply_tile(&strip, excess, 1, vectors);
    }
}

static void multiply_strip(const opt_strip *strip) {
    vs32 excess[VECTORS] = {0};
    sum_second_steps(strip, excess);
    if (strip->halves == 1) {
        multiply_tiles(*strip, excess, VECTORS / 2);
    } else {
        multiply_tiles(*strip, excess, VECTORS);
    }
}

const opt_tile_kernel opt_tile_s8 = {.name = "s8",
                                     .rows = ROWS,
                                     .columns = OPT_PANEL_COLUMNS,
                                     .format = OPT_BYTE_CODES,
                                     .element = OPT_CODE_BYTES,
                                     .multiply = multiply_strip};
