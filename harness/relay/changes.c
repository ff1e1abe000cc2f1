#include "harness/relay/changes.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/relay/outlet.h"
#include "harness/transport/relay_protocol.h"

/* Divides every page size. */
#define BLOCK 4096
#define LANES 4

/* Each step is a bijection, so a change within one word always shows. Any other is missed once in
 * 2^64 times. */
static uint64_t digest_of(const char *block) {
    uint64_t lanes[LANES] = {0};
    for (size_t at = 0; at < BLOCK; at += sizeof lanes) {
        for (int lane = 0; lane < LANES; lane++) {
            uint64_t word;
            memcpy(&word, block + at + lane * sizeof word, sizeof word);
            lanes[lane] = hash_at(word, lanes[lane]);
        }
    }
    return hash_at(hash_at(hash_at(lanes[0], lanes[1]), lanes[2]), lanes[3]);
}

/* A walk over the blocks that the driver will look at. It starts from zeros. */
typedef struct {
    int slot;
    int64_t passed; /* Bytes of that slot. */
    int64_t offset; /* Of the block, in the file. */
} block_walk;

static bool next_block(const change_watch *watch, block_walk *walk) {
    const run_order *order = watch->order;
    for (; walk->slot < SLOT_COUNT; walk->slot++, walk->passed = 0) {
        const slot_extent *extent = &order->extents[walk->slot];
        const int64_t bytes = extent->pieces * extent->piece_bytes;
        const bool is_spent_workspace = walk->slot >= TENSOR_SLOTS && !order->prior_run;
        if (is_spent_workspace && walk->passed == watch->page_bytes && walk->passed < bytes) {
            walk->passed = bytes - watch->page_bytes;
        }
        if (walk->passed < bytes) {
            walk->offset = order->origins[walk->slot] + walk->passed;
            walk->passed += BLOCK;
            return true;
        }
    }
    return false;
}

void changes_watch(change_watch *watch) {
    size_t count = 0;
    watch->digests = NULL;
    for (block_walk walk = {0}; next_block(watch, &walk); count++) {
        watch->digests = grow(watch->digests, count, sizeof *watch->digests);
        watch->digests[count] = digest_of(watch->store->pages + walk.offset);
    }
}

void changes_send(change_watch *watch, uint32_t job, frame_batch *batch) {
    const uint64_t *before = watch->digests;
    for (block_walk walk = {0}; next_block(watch, &walk); before++) {
        const char *block = watch->store->pages + walk.offset;
        if (digest_of(block) != *before) {
            frames_append(
                batch,
                (frame_head){
                    .kind = FRAME_PAGES, .job = job, .offset = walk.offset, .bytes = BLOCK},
                block);
        }
        if (batch->count >= PAGES_A_FRAME_BYTES) {
            outlet_send(batch);
        }
    }
    free(watch->digests);
}
