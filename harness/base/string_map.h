/* A map from strings to values of one type, in the order in which they were added. It lives in a
 * pool, so maps within maps need no freeing. */
#ifndef HARNESS_BASE_STRING_MAP_H
#define HARNESS_BASE_STRING_MAP_H

#include "harness/base/pool.h"

typedef struct {
    const char *key;
    size_t length;
    void *value; /* It never moves. */
} map_entry;

/* It starts as zeros, and can be walked as a list of entries. */
typedef struct {
    int64_t count;
    map_entry *items;
    int64_t *slots; /* A hash table of positions from 1. A small map has none. */
    int64_t slot_count;
} string_map;

/* As EACH_ITEM, for a pointer to each value. */
#define EACH_VALUE(item, map)                                                                      \
    for (int64_t item##_at = 0;                                                                    \
         item##_at < (map).count && ((item) = (map).items[item##_at].value, true); item##_at++)

/* The value under a key, or NULL. */
void *string_map_find(const string_map *map, const char *key);
void *string_map_find_bytes(const string_map *map, const void *key, size_t length);

/* The value under a key. If there is none, this copies the key and adds `size` zeroed bytes. */
void *string_map_add(memory_pool *pool, string_map *map, const char *key, size_t size);
void *string_map_add_bytes(memory_pool *pool, string_map *map, const void *key, size_t length,
                           size_t size);

/* For a map of int64_t. */
void string_map_count(memory_pool *pool, string_map *map, const char *key, int64_t amount);

/* For a map without values: its own copy of the text, so that equal texts are one pointer. */
const char *string_map_intern(memory_pool *pool, string_map *map, const char *text);

/* With numbers in their natural order: x2 before x10. */
text_list string_map_sorted_keys(memory_pool *pool, const string_map *map);

#endif
