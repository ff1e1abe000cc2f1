/* Keeps the best of a stream of keys, in order. Of equal keys, the earlier is better.
 *
 * Candidates collect in a batch. A full one is sorted by a bitonic network, and merged into the
 * best so far. */
#ifndef OPT_OPS_REDUCE_RANKING_H
#define OPT_OPS_REDUCE_RANKING_H

#include "opt/vector/long.h"

typedef struct {
    int64_t size; /* Of the best, and of the batch that follows them. */
    int64_t *keys, *positions;
    int64_t waiting;
    bool has_best;
} opt_ranking;

/* The size that holds so many of the best. A ranking takes OPT_RANKING_BYTES for each. */
int64_t opt_ranking_size(int64_t wanted);

#define OPT_RANKING_BYTES (4 * (int64_t)sizeof(int64_t))

opt_ranking opt_ranking_in(void *memory, int64_t size);

/* Takes in the batch, full or not. */
void opt_ranking_settle(opt_ranking *self);

/* Positions must rise. */
static inline void opt_ranking_offer(opt_ranking *self, int64_t key, int64_t position) {
    self->keys[self->size + self->waiting] = key;
    self->positions[self->size + self->waiting] = position;
    if (++self->waiting == self->size) {
        opt_ranking_settle(self);
    }
}

#endif
