/* The register tiles at the heart of the GEMM.
 *
 * Both factors are 32-bit words, each of which holds one step along the depth. A row is its words
 * in order, and may be the tensor's own memory. The columns are packed in panels: step after step,
 * one word for each of OPT_PANEL_COLUMNS columns.
 *
 * A narrow tile takes rows of f32, and columns whose words are full of fields of the weights' own
 * width. Those come in groups of depths that share their scales. A group starts with its terms: a
 * step of scales, and maybe one of zero points and one of offsets. */
#ifndef OPT_GEMM_TILE_H
#define OPT_GEMM_TILE_H

#include "plumbline.h"

#include <stdbool.h>
#include <stdint.h>

enum { OPT_PANEL_COLUMNS = 16, OPT_WIDEST_TILE = 2 * OPT_PANEL_COLUMNS };

#define OPT_PANEL_VECTORS (OPT_PANEL_COLUMNS / VEC_LANES)

#define OPT_WORD_BYTES INT64_C(4)

/* A panel of this many steps stays in the first cache. */
#define OPT_GEMM_BLOCK_STEPS 320

/* The value of each name is the number of depths in a word. */
typedef enum {
    OPT_WHOLE_WORDS = 1, /* An f32 or an s32. */
    OPT_HALF_WORDS = 2,  /* Codes as s16, or floats of 16 bits. */
    OPT_BYTE_CODES = 4,
    OPT_NIBBLES = 8,
    OPT_BIT_PAIRS = 16
} opt_word_format;

/* What an operand's elements become when they are gathered. */
typedef enum {
    OPT_REAL_WORDS,    /* f32, dequantized. */
    OPT_INTEGER_WORDS, /* s32, less the zero point. */
    OPT_CODE_BYTES,    /* s8 or u8, as the tile wants them. */
    OPT_OWN_BITS       /* As in a row. */
} opt_element;

/* In words, from a group's scales. */
enum {
    OPT_ALL_TERMS = 3,
    OPT_ZERO_POINTS_AT = OPT_PANEL_COLUMNS,
    OPT_OFFSETS_AT = 2 * OPT_PANEL_COLUMNS
};

/* One call: sums[row][column] = start[row][column] + the product of that row and column. */
typedef struct {
    const char *rows;
    int64_t row_pitch;  /* In bytes. */
    int64_t step_pitch; /* In bytes, for opt_multiply_turned alone. */
    int64_t row_count;
    const int32_t *panel;
    int64_t panel_pitch;  /* In words, for a tile that takes two. */
    int64_t next_panel;   /* In words: the panel to fetch meanwhile, or 0 if none follows. */
    int halves;           /* Of a tile's columns: 2, or 1 if that is enough, or else 3. */
    int spare_columns;    /* The last so many are not to be stored. Only if the tile `trims`. */
    int64_t steps;        /* Of a row. */
    int64_t group;        /* The depths in a group of a narrow tile, or 0 for all. */
    const int32_t *start; /* f32 or s32, as are the sums. */
    int32_t *sums;
    int64_t start_pitch, sums_pitch; /* In words. */
} opt_strip;

/* finish.h has both. */
typedef struct opt_finish opt_finish;
typedef struct opt_panel_sums opt_panel_sums;

typedef void opt_finisher(const opt_finish *finish, const opt_panel_sums *panel);

/* conv/depthwise_tile.h has the line, and says what this does. */
typedef struct opt_depthwise_line opt_depthwise_line;
typedef void opt_depthwise_adder(const opt_depthwise_line *line, bool is_signed,
                                 int32_t zero_point);

/* Reorders the steps of a panel in place. */
typedef void opt_arranger(int32_t *panel, int64_t steps);

typedef struct opt_tile_kernel {
    const char *name;  /* That of the kernel's symbol, after opt_tile_. */
    int rows, columns; /* Of a whole tile. */
    opt_word_format format;
    opt_element element;
    int narrow_bits, terms; /* Of a narrow tile, which may write all the columns of a panel. */
    bool takes_limbs;       /* Its rows are followed by those of limbs.h. */
    bool halves_in_order;   /* A step is one depth of all the columns, and then the next depth. */
    int most_positions;     /* If not 0, a product with more is better off on another tile. */
    const struct opt_tile_kernel *thin; /* For a product of few positions, or NULL. */
    opt_arranger *arrange;              /* May be NULL. */
    /* Other codes are signed, but for those of a narrow tile that has zero points. */
    bool unsigned_rows, unsigned_columns;
    void (*multiply)(const opt_strip *strip);
    bool stretches; /* It also takes three halves, to spare a last narrow strip. */
    bool trims;     /* It can store a part of its last half. */
    /* With wider vectors than the library, it has its own quick epilogue, for two panels at once,
     * and its own depthwise tile. */
    opt_finisher *finish;
    opt_depthwise_adder *depthwise;
} opt_tile_kernel;

extern const opt_tile_kernel opt_tile_f32, opt_tile_f16, opt_tile_s32;

/* The f32 tile for rows that lie side by side, with their steps apart. */
void opt_multiply_turned(const opt_strip *strip);

/* What PLUMBLINE_DOT_BITS allows. */
long opt_allowed_dot_bits(void);

/* The fastest that this processor has, of those whose dot products are no wider than that. */
const opt_tile_kernel *opt_tile_for_codes(long dot_bits);

/* For two operands of this 16-bit float. NULL if the processor cannot multiply them as they are. */
const opt_tile_kernel *opt_tile_for_halves(plumb_dtype dtype);

/* The one that takes limbs. NULL if the processor has no such instructions, or may not use them. */
const opt_tile_kernel *opt_tile_for_limbs(long dot_bits);

const opt_tile_kernel *opt_tile_for_narrow_floats(plumb_dtype dtype);
const opt_tile_kernel *opt_tile_for_narrow_codes(int bits, bool symmetric);

#endif
