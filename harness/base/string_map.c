#include "harness/base/string_map.h"

#include <string.h>

#include "harness/base/hash.h"

#define MOST_WITHOUT_SLOTS 8

static bool has_key(const map_entry *entry, const void *key, size_t length) {
    return entry->length == length && memcmp(entry->key, key, length) == 0;
}

static uint64_t hash_bytes(const char *bytes, size_t length) {
    uint64_t hash = length;
    for (size_t at = 0; at < length; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, length - at < sizeof word ? length - at : sizeof word);
        hash = hash_at(hash, word);
    }
    return hash;
}

/* The slot that has the key, or the free one where it belongs. */
static int64_t *slot_of(const string_map *map, const void *key, size_t length) {
    int64_t at = hash_below(hash_bytes(key, length), map->slot_count);
    while (map->slots[at] && !has_key(&map->items[map->slots[at] - 1], key, length)) {
        at = at + 1 < map->slot_count ? at + 1 : 0;
    }
    return &map->slots[at];
}

static const map_entry *find_entry(const string_map *map, const void *key, size_t length) {
    if (map->slots) {
        const int64_t position = *slot_of(map, key, length);
        return position ? &map->items[position - 1] : NULL;
    }
    for (int64_t i = 0; i < map->count; i++) {
        if (has_key(&map->items[i], key, length)) {
            return &map->items[i];
        }
    }
    return NULL;
}

static void index_newest(memory_pool *pool, string_map *map) {
    int64_t first = map->count - 1;
    if (2 * map->count > map->slot_count) {
        map->slot_count = 4 * map->count;
        map->slots = pool_allocate(pool, map->slot_count * sizeof *map->slots);
        first = 0;
    }
    for (int64_t i = first; i < map->count; i++) {
        *slot_of(map, map->items[i].key, map->items[i].length) = i + 1;
    }
}

static map_entry add_entry(memory_pool *pool, string_map *map, const void *key, size_t length,
                           size_t size) {
    const map_entry *found = find_entry(map, key, length);
    if (found) {
        return *found;
    }
    const map_entry entry = {pool_text_part(pool, key, length), length, pool_allocate(pool, size)};
    LIST_APPEND(pool, *map, entry);
    if (map->count > MOST_WITHOUT_SLOTS) {
        index_newest(pool, map);
    }
    return entry;
}

void *string_map_find(const string_map *map, const char *key) {
    return string_map_find_bytes(map, key, strlen(key));
}

void *string_map_find_bytes(const string_map *map, const void *key, size_t length) {
    const map_entry *found = find_entry(map, key, length);
    return found ? found->value : NULL;
}

void *string_map_add(memory_pool *pool, string_map *map, const char *key, size_t size) {
    return add_entry(pool, map, key, strlen(key), size).value;
}

void *string_map_add_bytes(memory_pool *pool, string_map *map, const void *key, size_t length,
                           size_t size) {
    return add_entry(pool, map, key, length, size).value;
}

void string_map_count(memory_pool *pool, string_map *map, const char *key, int64_t amount) {
    *(int64_t *)string_map_add(pool, map, key, sizeof amount) += amount;
}

const char *string_map_intern(memory_pool *pool, string_map *map, const char *text) {
    return add_entry(pool, map, text, strlen(text), 0).key;
}

static int compare_naturally(const void *a, const void *b) {
    return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

text_list string_map_sorted_keys(memory_pool *pool, const string_map *map) {
    text_list keys;
    LIST_ALLOCATE(pool, keys, map->count);
    for (int64_t i = 0; i < map->count; i++) {
        keys.items[i] = map->items[i].key;
    }
    LIST_SORT(keys, compare_naturally);
    return keys;
}
