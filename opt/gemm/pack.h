/* Brings part of an operand into the form that a tile reads.
 *
 * Tiles multiply codes as they are. For rows a with zero points p, and columns b with zero points
 * q, a sum of n products then exceeds the true one by p * (sum(b) - n * q) + q * sum(a). So two
 * more steps follow the last of each line: its zero point, and its own factor in that formula. */
#ifndef OPT_GEMM_PACK_H
#define OPT_GEMM_PACK_H

#include "opt/gemm/operand.h"
#include "opt/gemm/tile.h"

enum { OPT_TRAILER_ZERO_POINT, OPT_TRAILER_FACTOR, OPT_TRAILER_STEPS };

typedef struct {
    opt_element element;
    opt_word_format format;
    bool as_rows, unsigned_codes;
    /* Without a q, and with one p for all rows, rows need no trailer and may be read in place. */
    bool rows_have_trailers;
    bool has_limbs; /* Rows are followed by those of limbs.h. */
    /* For columns, as in tile.h. */
    bool halves_in_order;
    int terms;
    int64_t group;
    opt_arranger *arrange;
} opt_packing;

/* Rows, or panels, that are evenly spaced. */
typedef struct {
    char *address;
    int64_t pitch; /* In bytes, for each line. */
} opt_packed;

static inline int64_t opt_steps_of(opt_word_format format, int64_t depth) {
    return opt_ceil_div(depth, format);
}

/* The pitch of lines that are packed. Columns take room in whole panels. */
int64_t opt_packed_pitch(const opt_packing *how, int64_t depth);

/* The room in which such a part is gathered first. */
int64_t opt_gathered_bytes(const opt_packing *how, int64_t lines, int64_t depth);

/* Packs the part at `to`, through `gathered`. With `may_stay`, rows that are in that form already
 * are left where they are. Panels of whole words take codes too, less their zero points. */
opt_packed opt_pack(const opt_packing *how, const opt_operand *operand, const opt_range part[2],
                    char *to, char *gathered, bool may_stay);

/* The parts of opt_pack, once the block is in memory. */
void opt_pack_panels(const opt_packing *how, const opt_block *block, const opt_matrix *matrix,
                     int64_t first_line, opt_packed to);
void opt_pack_narrow(const opt_packing *how, const opt_block *block, const opt_matrix *matrix,
                     const opt_range part[2], opt_packed to);
void opt_pack_halves_in_order(const opt_block *block, opt_packed to);
void opt_pack_rows(opt_word_format format, const opt_block *block, opt_packed to);
void opt_pack_row_trailer(const opt_packing *how, int32_t *row, int64_t steps, int32_t zero_point);

/* The most lines that opt_pack_narrow takes, and the steps that it makes of a depth. */
enum { OPT_MOST_NARROW_COLUMNS = 256 };
int64_t opt_narrow_steps(const opt_packing *how, int64_t depth);

/* Turns lines of 16-bit floats, packed as rows or in order, into what `how` packs of them. */
opt_packed opt_widen_halves(const opt_packing *how, plumb_dtype dtype, opt_packed halves,
                            const opt_range part[2], char *to);

/* Packs some lines of a block of words into panels. */
void opt_pack_words(const opt_block *block, opt_range lines, opt_packed to);

/* A line's zero point, in the range in which a tile takes its codes. */
int32_t opt_packed_zero_point(const opt_packing *how, const opt_matrix *matrix, int64_t line);

#endif
