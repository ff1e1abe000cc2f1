/* Memory for many small things that are all freed at once, and lists that live in it. */
#ifndef HARNESS_BASE_POOL_H
#define HARNESS_BASE_POOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* It starts as zeros. */
typedef struct {
    struct pool_block *newest;
    size_t used, size; /* Of that block. */
} memory_pool;

/* Zeroed. */
__attribute__((returns_nonnull)) void *pool_allocate(memory_pool *pool, size_t size);
__attribute__((returns_nonnull)) void *pool_copy(memory_pool *pool, const void *from, size_t size);

/* The pool itself may lie in the memory that this frees. */
void pool_free(memory_pool *pool);

const char *pool_text(memory_pool *pool, const char *text);
const char *pool_text_part(memory_pool *pool, const char *text, size_t length);
/* Moves a text from the heap into the pool. */
const char *pool_take_text(memory_pool *pool, char *text);
__attribute__((format(printf, 2, 3))) const char *pool_format(memory_pool *pool, const char *format,
                                                              ...);

/* A list starts as zeros, and gets its items only from LIST_ALLOCATE and LIST_APPEND. */
#define LIST_OF(type)                                                                              \
    struct {                                                                                       \
        int64_t count;                                                                             \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot have them. */            \
    }

typedef LIST_OF(const char *) text_list;
typedef LIST_OF(int64_t) integer_list;

#define ITEM_SIZE(list) sizeof(__typeof__(*(list).items))

/* Gives the list so many zeroed items. */
#define LIST_ALLOCATE(pool, list, length)                                                          \
    ((list).count = (length), (list).items = pool_items(pool, (list).count, ITEM_SIZE(list)))

#define LIST_APPEND(pool, list, item)                                                              \
    ((list).items = pool_grow(pool, (list).items, (list).count, ITEM_SIZE(list)),                  \
     (list).items[(list).count] = (item), (list).count++)

#define LIST_SORT(list, compare) sort_items((list).items, (list).count, ITEM_SIZE(list), compare)

/* Sets a variable to each item in turn. Its position is in a variable whose name ends in _at. */
#define EACH_ITEM(item, list)                                                                      \
    for (int64_t item##_at = 0;                                                                    \
         item##_at < (list).count && ((item) = (list).items[item##_at], true); item##_at++)

__attribute__((returns_nonnull)) void *pool_items(memory_pool *pool, int64_t count, size_t size);
__attribute__((returns_nonnull)) void *pool_grow(memory_pool *pool, void *items, int64_t count,
                                                 size_t size);
void sort_items(void *items, int64_t count, size_t size,
                int (*compare)(const void *, const void *));

integer_list integer_list_of(memory_pool *pool, const int64_t *numbers, int64_t count);

bool text_list_has(text_list list, const char *text);
/* The text is not copied. */
void text_list_add_once(memory_pool *pool, text_list *list, const char *text);

#endif
