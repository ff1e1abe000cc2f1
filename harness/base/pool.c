#include "harness/base/pool.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"

/* A sanitizer sees an overrun only if each allocation is a block of its own. */
#if defined(__SANITIZE_ADDRESS__)
#define BLOCK_SIZE 0
#elif defined(__has_feature)
#define BLOCK_SIZE (__has_feature(address_sanitizer) ? 0 : 4000)
#else
#define BLOCK_SIZE 4000
#endif

/* Enough for pointers, doubles and 64-bit integers. */
#define ALIGNMENT 8

typedef struct pool_block {
    struct pool_block *older;
    alignas(ALIGNMENT) char bytes[];
} pool_block;

void *pool_allocate(memory_pool *pool, size_t size) {
    size_t start = (pool->used + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!pool->newest || start + size > pool->size) {
        const size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        pool_block *block = must(malloc(sizeof *block + room));
        block->older = pool->newest;
        *pool = (memory_pool){.newest = block, .size = room};
        start = 0;
    }
    pool->used = start + size;
    return memset(pool->newest->bytes + start, 0, size);
}

void *pool_copy(memory_pool *pool, const void *from, size_t size) {
    return memcpy(pool_allocate(pool, size), from, size);
}

void pool_free(memory_pool *pool) {
    pool_block *block = pool->newest;
    *pool = (memory_pool){0};
    while (block) {
        pool_block *older = block->older;
        free(block);
        block = older;
    }
}

const char *pool_text(memory_pool *pool, const char *text) {
    return pool_text_part(pool, text, strlen(text));
}

const char *pool_text_part(memory_pool *pool, const char *text, size_t length) {
    return memcpy(pool_allocate(pool, length + 1), text, length);
}

const char *pool_take_text(memory_pool *pool, char *text) {
    const char *copy = pool_text(pool, text);
    free(text);
    return copy;
}

const char *pool_format(memory_pool *pool, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return pool_take_text(pool, must(length < 0 ? NULL : text));
}

/* A list has room up to the next power of two, so it need not store its capacity. */
void *pool_items(memory_pool *pool, int64_t count, size_t size) {
    int64_t room = count > 0;
    while (room < count) {
        room *= 2;
    }
    return pool_allocate(pool, room * size);
}

void *pool_grow(memory_pool *pool, void *items, int64_t count, size_t size) {
    if ((count & (count - 1)) != 0) {
        return items;
    }
    void *larger = pool_items(pool, count + 1, size);
    return count > 0 ? memcpy(larger, items, count * size) : larger;
}

void sort_items(void *items, int64_t count, size_t size,
                int (*compare)(const void *, const void *)) {
    if (count > 1) {
        qsort(items, count, size, compare);
    }
}

integer_list integer_list_of(memory_pool *pool, const int64_t *numbers, int64_t count) {
    integer_list list;
    LIST_ALLOCATE(pool, list, count);
    if (count > 0) {
        memcpy(list.items, numbers, count * sizeof *numbers);
    }
    return list;
}

bool text_list_has(text_list list, const char *text) {
    const char *item;
    EACH_ITEM (item, list) {
        if (strcmp(item, text) == 0) {
            return true;
        }
    }
    return false;
}

void text_list_add_once(memory_pool *pool, text_list *list, const char *text) {
    if (!text_list_has(*list, text)) {
        LIST_APPEND(pool, *list, text);
    }
}
