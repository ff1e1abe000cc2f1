#include "harness/worker/replay.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/hash.h"
#include "harness/worker/checked_call.h"

#define MOST_TRACKED_BYTES (32 << 20)
/* Divides every page size. Most chunks are unchanged, and cost one comparison. */
#define CHUNK 256

/* One slot's pieces, back to back. */
typedef struct {
    int slot;
    int64_t bytes;
    char *before, *after;
    int16_t *writers; /* Of each byte: a thread's number plus 1, or 0. */
} write_log;

static int64_t offset_of(const slot_extent *extent, int64_t byte) {
    return byte / extent->piece_bytes * extent->piece_stride + byte % extent->piece_bytes;
}

static char *live_chunk(const replayer *self, const write_log *log, int64_t byte) {
    return self->pages[log->slot] + offset_of(&self->order->extents[log->slot], byte);
}

static void open_write_log(replayer *self, int slot, write_log *log) {
    const slot_extent *extent = &self->order->extents[slot];
    const int64_t bytes = extent->pieces * extent->piece_bytes;
    *log = (write_log){.slot = slot};
    if (bytes <= MOST_TRACKED_BYTES) {
        log->before = malloc(2 * bytes + 1);
        log->writers = calloc(bytes + 1, sizeof *log->writers);
    }
    if (!log->before || !log->writers) {
        self->finding.untracked[slot >= WORKSPACE_SLOT] = true;
        return;
    }
    log->bytes = bytes;
    log->after = log->before + bytes;
    for (int64_t first = 0; first < bytes; first += CHUNK) {
        memcpy(log->before + first, live_chunk(self, log, first), CHUNK);
    }
    memcpy(log->after, log->before, bytes);
}

/* Logs what the thread changed, and undoes it so that the next thread does not see it. */
static void collect(replayer *self, write_log *log, int32_t thread) {
    for (int64_t first = 0; first < log->bytes; first += CHUNK) {
        char *live = live_chunk(self, log, first);
        if (memcmp(live, log->before + first, CHUNK) == 0) {
            continue;
        }
        for (int64_t byte = first; byte < first + CHUNK; byte++) {
            if (live[byte - first] == log->before[byte]) {
                continue;
            }
            if (log->writers[byte] && self->finding.slot < 0) {
                self->finding.slot = log->slot;
                self->finding.threads[0] = log->writers[byte] - 1;
                self->finding.threads[1] = thread;
                self->finding.offset = offset_of(&self->order->extents[log->slot], byte);
            }
            log->writers[byte] = (int16_t)(thread + 1);
            log->after[byte] = live[byte - first];
        }
        memcpy(live, log->before + first, CHUNK);
    }
}

static void close_write_log(const replayer *self, write_log *log) {
    for (int64_t first = 0; first < log->bytes; first += CHUNK) {
        memcpy(live_chunk(self, log, first), log->after + first, CHUNK);
    }
    free(log->before);
    free(log->writers);
}

static void replay(const plumb_executor *executor, int64_t count, plumb_task *task, void *context) {
    replayer *self = (replayer *)executor;
    const int32_t busy = count < executor->threads ? (int32_t)count : executor->threads;
    uint64_t state = hash_at(self->order->key, self->finding.tasks);
    int32_t turns[PLUMB_MAX_THREADS] = {0};
    for (int32_t thread = 0; thread < busy; thread++) {
        const int64_t place = hash_draw(&state, 0, thread);
        turns[thread] = turns[place];
        turns[place] = thread;
    }
    write_log logs[OUTPUT_SLOTS + WORKSPACE_SLOTS];
    int log_count = 0;
    for (int slot = OUTPUT_SLOT; slot < SLOT_COUNT; slot++) {
        if (self->pages[slot]) {
            open_write_log(self, home_of_output(self->order, slot), &logs[log_count++]);
        }
    }
    for (int32_t turn = 0; turn < busy; turn++) {
        const int32_t thread = turns[turn];
        const int64_t share = (count - thread + busy - 1) / busy;
        const int64_t start = hash_draw(&state, 0, share - 1);
        for (int64_t i = share; i > 0; i--) {
            checked_task(task, context, (start + i) % share * busy + thread, thread);
        }
        for (int i = 0; i < log_count; i++) {
            collect(self, &logs[i], thread);
        }
    }
    for (int i = 0; i < log_count; i++) {
        close_write_log(self, &logs[i]);
    }
    self->finding.tasks += count;
}

replayer replayer_for(int32_t threads, const run_order *order, char *const *pages) {
    return (replayer){
        .executor = {sizeof(plumb_executor), threads, PLUMB_EXECUTOR_PREFERRED, replay},
        .order = order,
        .pages = pages,
        .finding.slot = -1};
}
