#include "ref/memo.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Threads take neighbouring blocks, so few keys are in use at a time. */
#define ENTRIES 4

typedef struct {
    ref_box key;
    void *items;
    size_t bytes;
} entry;

struct ref_memo {
    pthread_mutex_t lock;
    entry entries[ENTRIES];
    int oldest;
};

ref_memo *ref_memo_create(void) {
    ref_memo *memo = calloc(1, sizeof *memo);
    if (memo) {
        pthread_mutex_init(&memo->lock, NULL);
    }
    return memo;
}

void ref_memo_forget(ref_memo *memo) {
    for (int i = 0; memo && i < ENTRIES; i++) {
        free(memo->entries[i].items);
        memo->entries[i].items = NULL;
    }
}

void ref_memo_destroy(ref_memo *memo) {
    if (memo) {
        ref_memo_forget(memo);
        pthread_mutex_destroy(&memo->lock);
        free(memo);
    }
}

static const entry *find(const ref_memo *memo, const ref_box *key, size_t bytes) {
    const size_t extents = key->rank * sizeof *key->shape;
    for (const entry *kept = memo->entries; kept < memo->entries + ENTRIES; kept++) {
        if (kept->items && kept->bytes == bytes &&
            memcmp(kept->key.start, key->start, extents) == 0 &&
            memcmp(kept->key.shape, key->shape, extents) == 0) {
            return kept;
        }
    }
    return NULL;
}

void ref_memo_keep(ref_memo *memo, const ref_box *key, const void *items, size_t bytes) {
    if (!memo) {
        return;
    }
    pthread_mutex_lock(&memo->lock);
    void *copy = find(memo, key, bytes) ? NULL : malloc(bytes);
    if (copy) {
        free(memo->entries[memo->oldest].items);
        memo->entries[memo->oldest] = (entry){*key, memcpy(copy, items, bytes), bytes};
        memo->oldest = (memo->oldest + 1) % ENTRIES;
    }
    pthread_mutex_unlock(&memo->lock);
}

bool ref_memo_recall(ref_memo *memo, const ref_box *key, void *items, size_t bytes) {
    if (!memo) {
        return false;
    }
    pthread_mutex_lock(&memo->lock);
    const entry *kept = find(memo, key, bytes);
    if (kept) {
        memcpy(items, kept->items, bytes);
    }
    pthread_mutex_unlock(&memo->lock);
    return kept != NULL;
}
