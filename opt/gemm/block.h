/* A rectangle of an operand's elements, adjacent along one side, and the ways to fill it. */
#ifndef OPT_GEMM_BLOCK_H
#define OPT_GEMM_BLOCK_H

#include "opt/gemm/matrix.h"
#include "opt/gemm/tile.h"

enum { OPT_SIDE_LINES, OPT_SIDE_DEPTH };

typedef struct {
    char *address;
    opt_element element;
    int64_t size; /* Of an element. */
    bool flips;   /* The top bit of each code, which moves it between u8 and s8. */
    int64_t lengths[2];
    int along;
    int64_t pitch; /* In bytes, on the other side. */
} opt_block;

static inline char *opt_block_at(const opt_block *block, const int64_t corner[2]) {
    return block->address + corner[1 - block->along] * block->pitch +
           corner[block->along] * block->size;
}

/* Whether an operand of this type holds such elements, but for their top bits. */
static inline bool opt_holds_elements(plumb_dtype dtype, opt_element element) {
    return element == OPT_REAL_WORDS ? dtype == PLUMB_F32
                                     : element != OPT_INTEGER_WORDS || dtype == PLUMB_S32;
}

/* Copies a sheet to the place that starts at `corner`. */
void opt_block_copy(const opt_block *block, const int64_t corner[2], const opt_sheet *sheet);

/* Fills that place with the sheet's zero, and reads nothing of it. */
void opt_block_pad(const opt_block *block, const int64_t corner[2], const opt_sheet *sheet);

#endif
