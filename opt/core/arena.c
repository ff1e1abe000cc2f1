#include "opt/core/arena.h"

#include "opt/core/sizes.h"

#include <stdlib.h>

struct opt_arena_block {
    struct opt_arena_block *older;
    max_align_t payload[];
};

void *opt_arena_allocate(opt_arena *arena, int64_t count, size_t element_size) {
    const int64_t payload_bytes = opt_size_mul(count, (int64_t)element_size);
    const int64_t bytes = opt_size_add(payload_bytes, sizeof(struct opt_arena_block));
    struct opt_arena_block *block = bytes == OPT_OVERFLOW ? NULL : calloc(1, (size_t)bytes);
    if (!block) {
        return NULL;
    }
    block->older = arena->newest;
    arena->newest = block;
    return block->payload;
}

void opt_arena_release(opt_arena *arena) {
    while (arena->newest) {
        struct opt_arena_block *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
