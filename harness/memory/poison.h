/* The garbage in outputs, gaps and the workspace. It repeats every four bytes, by address. */
#ifndef HARNESS_MEMORY_POISON_H
#define HARNESS_MEMORY_POISON_H

#include "ref/view.h"

/* Keys that differ only in their lowest bit give different poisons, but for the outputs of wider
 * types. So no stray write equals the poison under both. */

/* For floats a signalling NaN, which any arithmetic changes. */
uint32_t output_poison(plumb_dtype dtype, uint64_t key);

/* A value that spoils any sum, maximum or minimum that takes it in. */
uint32_t gap_poison(plumb_dtype dtype, uint64_t key);

/* Moves each of four codes half of the range away. */
static inline uint32_t opposite_poison(uint32_t poison) {
    return poison ^ 0x80808080U;
}

/* `pages` is aligned, and `bytes` a multiple of 4. */
void poison_pages(char *pages, int64_t bytes, uint32_t poison);

/* The first byte from `start` to `end` that is not poison, or NULL. */
const char *first_unpoisoned(const char *start, const char *end, uint32_t poison);

/* The same for all of `pages` that no element of the view covers. */
const char *first_spoilt_gap(const char *pages, int64_t bytes, const ref_view *view,
                             uint32_t poison);

#endif
