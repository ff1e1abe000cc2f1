/* A rectangle of an operand's elements, adjacent along one side, and the ways to fill it. */
#ifndef OPT_GEMM_BLOCK_H
#define OPT_GEMM_BLOCK_H

#include "opt/gemm/matrix.h"

enum { OPT_SIDE_LINES, OPT_SIDE_DEPTH };

typedef struct {
    char *address;
    int64_t size; /* Of an element: 1 for a code, else a word. f16 has become f32. */
    bool flips;   /* The top bit of each code, which moves it between u8 and s8. */
    int64_t lengths[2];
    int along;
    int64_t pitch; /* In bytes, on the other side. */
} opt_block;

static inline char *opt_block_at(const opt_block *block, const int64_t corner[2]) {
    return block->address + corner[1 - block->along] * block->pitch +
           corner[block->along] * block->size;
}

/* Copies a sheet to the place that starts at `corner`. */
void opt_block_copy(const opt_block *block, const int64_t corner[2], const opt_sheet *sheet);

/* Fills that place with the sheet's zero, and reads nothing of it. */
void opt_block_pad(const opt_block *block, const int64_t corner[2], const opt_sheet *sheet);

#endif
