/* A YAML file as a tree whose nodes know their place. Aliases and merge keys are resolved. */
#ifndef HARNESS_CASEFILE_TREE_H
#define HARNESS_CASEFILE_TREE_H

#include <stdint.h>

#include "harness/casefile/diagnostics.h"

typedef enum { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } node_kind;

typedef struct node {
    node_kind kind;
    bool abridged;  /* In a first pass: a long list at or below it has lost items. */
    int16_t height; /* Of the tree below, and */
    position at;
    int64_t weight; /* its size in nodes, once aliases are expanded. */
    int64_t count;  /* Items of a list, pairs of a map. */
    union {
        char *text;
        struct node **items; /* In a map: key, value, key, value. Keys are scalars. */
    };
    struct node *allocated_before;
} node;

typedef struct {
    node *documents; /* A list. */
    node *last_allocated;
} tree;

/* `path` names the file in messages, and must outlive the tree. Free the tree either way. After a
 * syntax error it holds what came before that. */
bool tree_read(tree *yaml, FILE *file, const char *path, diagnostics *log);
void tree_free(tree *yaml);

/* A tree takes up to 70 times the memory of its text, so a large file first gets a pass that keeps
 * only what has an anchor. That gives `check`, unless it is NULL, each document or item of a
 * document's list. In a long list, a range of as many integers stands for the later items.
 * Returns false if the log got an error. The file is then read from its start again. */
typedef void item_check(const node *item, diagnostics *log);
bool tree_skim(FILE *file, const char *path, diagnostics *log, item_check *check);

static inline const node *map_key(const node *map, int64_t pair) {
    return map->items[2 * pair];
}

static inline const node *map_value(const node *map, int64_t pair) {
    return map->items[2 * pair + 1];
}

/* NULL if the key is absent or its value is null. */
const node *map_get(const node *map, const char *key);

/* Reports each of `keys`, which end with NULL, whose value is left blank. `null` is not blank. */
bool map_check_filled(const node *map, const char *const *keys, diagnostics *log);

/* The same, and each key that is not among them. */
bool map_check_keys(const node *map, const char *const *keys, diagnostics *log);

#endif
