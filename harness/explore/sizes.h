/* How large a drawn problem is. Kernels switch paths by size, so extents gather around the places
 * where they do. */
#ifndef HARNESS_EXPLORE_SIZES_H
#define HARNESS_EXPLORE_SIZES_H

#include "harness/problem/problem.h"

typedef enum {
    SIZE_SMALL,       /* Up to a vector or two. */
    SIZE_PAST_TILES,  /* Several extents are past a register tile. */
    SIZE_PAST_BLOCKS, /* Some are around a cache block. */
    SIZE_LONG_AXIS,   /* One is around or past 2^16. */
    SIZE_LARGE,       /* About a second's work. */
    SIZE_CLASS_COUNT
} size_class;

/* The larger are the rarer, so that each takes a like share of the time. */
size_class draw_size_class(uint64_t *stream);

int64_t draw_extent(uint64_t *stream, size_class size);

bool is_affordable(const problem_spec *problem, size_class size);

#endif
