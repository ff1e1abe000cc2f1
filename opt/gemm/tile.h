/* The register tiles at the heart of the GEMM.
 *
 * Both factors are 32-bit words, each of which holds one step along the depth. A row is its words
 * in order, and may be the tensor's own memory. The columns are packed in panels: step after step,
 * one word for each of OPT_PANEL_COLUMNS columns. */
#ifndef OPT_GEMM_TILE_H
#define OPT_GEMM_TILE_H

#include "plumbline.h"

#include <stdbool.h>
#include <stdint.h>

enum { OPT_PANEL_COLUMNS = 16, OPT_WIDEST_TILE = 2 * OPT_PANEL_COLUMNS };

#define OPT_PANEL_VECTORS (OPT_PANEL_COLUMNS / VEC_LANES)

#define OPT_WORD_BYTES INT64_C(4)

/* The value of each name is the number of depths in a word. */
typedef enum {
    OPT_WHOLE_WORDS = 1, /* An f32 or an s32. */
    OPT_WIDE_CODES = 2,  /* As s16. */
    OPT_BYTE_CODES = 4
} opt_word_format;

/* One call: sums[row][column] = start[row][column] + the product of that row and column. */
typedef struct {
    const char *rows;
    int64_t row_pitch; /* In bytes. */
    int64_t row_count;
    const int32_t *panel;
    int64_t panel_pitch; /* In words, for a tile that takes two. */
    int64_t next_panel;  /* In words: the panel to fetch meanwhile, or 0 if none follows. */
    int halves;          /* Of a tile's columns: 2, or 1 if that is enough, or else 3. */
    int64_t steps;
    const int32_t *start; /* f32 or s32, as are the sums. */
    int32_t *sums;
    int64_t start_pitch, sums_pitch; /* In words. */
} opt_strip;

/* finish.h has both. */
typedef struct opt_finish opt_finish;
typedef struct opt_panel_sums opt_panel_sums;

typedef void opt_finisher(const opt_finish *finish, const opt_panel_sums *panel);

typedef struct {
    int rows, columns; /* Of a whole tile. */
    opt_word_format format;
    bool unsigned_rows; /* All other codes are signed. */
    void (*multiply)(const opt_strip *strip);
    bool stretches;       /* It also takes three halves, to spare a last narrow strip. */
    opt_finisher *finish; /* Its own quick epilogue, if it has wider vectors than the library. */
} opt_tile_kernel;

extern const opt_tile_kernel opt_tile_f32, opt_tile_s32;

const opt_tile_kernel *opt_tile_for(plumb_dtype dtype);

/* The fastest that this processor has, of those whose dot products are no wider than that. */
const opt_tile_kernel *opt_tile_for_codes(long dot_bits);

#endif
