/* The garbage in outputs, gaps and the workspace. It repeats every four bytes, by address. */
#ifndef HARNESS_MEMORY_POISON_H
#define HARNESS_MEMORY_POISON_H

#include "ref/view.h"

/* Keys that differ only in their lowest bit give different poisons, but for the outputs of wider
 * types. So no stray write equals the poison under both. */

/* For floats of over 8 bits a signalling NaN, which any arithmetic changes. */
uint32_t output_poison(plumb_dtype dtype, uint64_t key);

/* A value that spoils any sum, maximum or minimum that takes it in. */
uint32_t gap_poison(plumb_dtype dtype, uint64_t key);

/* Moves each code half of the range away. */
uint32_t opposite_poison(plumb_dtype dtype, uint32_t poison);

/* The bytes that ref_view_get() finds in an element of an output that is filled with it. */
uint64_t poisoned_element(plumb_dtype dtype, uint32_t poison);
bool holds_poison_at(const ref_view *output, const int64_t *index, uint32_t poison);

/* `pages` is aligned, and `bytes` a multiple of 4. */
void poison_pages(char *pages, int64_t bytes, uint32_t poison);

/* The first byte from `start` to `end` that is not poison, or NULL. */
const char *first_unpoisoned(const char *start, const char *end, uint32_t poison);

/* The same for all of `pages` that no element of the view covers. */
const char *first_spoilt_gap(const char *pages, int64_t bytes, const ref_view *view,
                             uint32_t poison);

#endif
