/* Memory that lives as long as one configuration, so that no operator needs a destructor. */
#ifndef OPT_CORE_ARENA_H
#define OPT_CORE_ARENA_H

#include <stddef.h>
#include <stdint.h>

/* A zeroed arena is empty. */
typedef struct {
    struct opt_arena_block *newest;
} opt_arena;

/* Zeroed memory, aligned as malloc's is. NULL if there is none, or if the size overflows. */
void *opt_arena_allocate(opt_arena *arena, int64_t count, size_t element_size);

void opt_arena_release(opt_arena *arena);

#endif
