/* The register tiles at the heart of the GEMM, and the packed panels that they read.
 *
 * A panel holds a few lines of an operand. It is a sequence of steps along the depth, and a step
 * is one 32-bit word for each line, rounded up to whole vectors. */
#ifndef OPT_GEMM_TILE_H
#define OPT_GEMM_TILE_H

#include "opt/vector.h"

/* The value of each name is the number of depths in a word. */
typedef enum {
    OPT_PANEL_WORDS = 1, /* An f32 or an s32. */
    OPT_PANEL_S16 = 2,   /* Codes less their zero point. */
    OPT_PANEL_S8 = 4     /* Codes, moved to the signed range. The steps below follow the last. */
} opt_panel_format;

/* For each line: its zero point in the signed range, and the sum of its codes less that. */
enum { OPT_PANEL_ZERO_POINTS, OPT_PANEL_SUMS, OPT_PANEL_TRAILER };

/* One call: sums[row][column] += the product of those lines of the two panels. */
typedef struct {
    const void *row_panel;
    const void *column_panel;
    int64_t steps;
    void *sums;    /* f32 or s32. It has room for all the kernel's rows. */
    int64_t pitch; /* Of `sums`, in words. */
    int rows;      /* The rows and the vectors of columns that are needed, at least 1 each. */
    int vectors;
} opt_tile;

typedef struct {
    int rows, columns;
    opt_panel_format format;
    void (*multiply)(const opt_tile *tile);
} opt_tile_kernel;

/* Each instruction set has its own of the first two. */
extern const opt_tile_kernel opt_tile_f32;
const opt_tile_kernel *opt_tile_quantized(void);
extern const opt_tile_kernel opt_tile_s32;

/* Calls body(*tile, rows, vectors) with constants that cover the tile's needs, so that a narrow
 * tile gets a loop of its own and multiplies few empty lanes. */
#define OPT_TILE_DISPATCH(body, tile, most_rows, most_vectors)                                     \
    do {                                                                                           \
        if ((most_rows) > 4 && (tile)->rows > 4) {                                                 \
            OPT_TILE_BY_VECTORS(body, tile, most_rows, most_vectors);                              \
        } else if ((tile)->rows > 2) {                                                             \
            OPT_TILE_BY_VECTORS(body, tile, 4, most_vectors);                                      \
        } else if ((tile)->rows == 2) {                                                            \
            OPT_TILE_BY_VECTORS(body, tile, 2, most_vectors);                                      \
        } else {                                                                                   \
            OPT_TILE_BY_VECTORS(body, tile, 1, most_vectors);                                      \
        }                                                                                          \
    } while (0)

#define OPT_TILE_BY_VECTORS(body, tile, rows, most_vectors)                                        \
    ((tile)->vectors == 1                        ? body(*(tile), rows, 1)                          \
     : (most_vectors) > 2 && (tile)->vectors > 2 ? body(*(tile), rows, most_vectors)               \
                                                 : body(*(tile), rows, 2))

VEC_INLINE void opt_tile_add_f32(const opt_tile *tile, int64_t row, int64_t vector, vf32 products) {
    float *sums = (float *)tile->sums + row * tile->pitch + vector * VEC_LANES;
    vf32_store(sums, vf32_add(vf32_load(sums), products));
}

VEC_INLINE void opt_tile_add_s32(const opt_tile *tile, int64_t row, int64_t vector, vs32 products) {
    int32_t *sums = (int32_t *)tile->sums + row * tile->pitch + vector * VEC_LANES;
    vs32_store(sums, vs32_add(vs32_load(sums), products));
}

#endif
