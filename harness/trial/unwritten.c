#include "harness/trial/unwritten.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/judge/poison_collision.h"
#include "harness/memory/poison.h"
#include "harness/os/parallel.h"
#include "harness/trial/contents.h"

#define MOST_LISTED (INT64_C(1) << 20)
#define SCANNED_BLOCK (INT64_C(1) << 20)

typedef struct {
    const ref_view *output;
    const plumb_region *region;
    ref_blocks blocks;
    int poison_count; /* To look for. */
    uint32_t poisons[2];
    _Atomic uint64_t digest;
    pthread_mutex_t lock; /* Over `doubtful`. */
    maybe_unwritten *doubtful;
} scan;

static void note_poisoned(scan *job, const ref_lines *line, const char *elements, uint32_t poison) {
    const int64_t bytes = ref_format_of(job->output->dtype)->bytes;
    const uint32_t pattern[] = {poison, poison};
    if (!memmem(elements, line->count * bytes, pattern, bytes)) {
        return;
    }
    const ref_box whole = ref_view_box(job->output);
    const int64_t first = ref_box_position(&whole, line->index);
    const int64_t step = ref_box_step(&whole, line->axis);
    maybe_unwritten *doubtful = job->doubtful;
    pthread_mutex_lock(&job->lock);
    for (int64_t i = 0; i < line->count && doubtful->count <= MOST_LISTED; i++) {
        if (memcmp(elements + i * bytes, pattern, bytes) == 0 && doubtful->count++ < MOST_LISTED) {
            doubtful->list = grow(doubtful->list, doubtful->listed, sizeof(poisoned_element));
            doubtful->list[doubtful->listed++] = (poisoned_element){first + i * step, poison};
        }
    }
    pthread_mutex_unlock(&job->lock);
}

static void scan_block(void *context, int64_t number, int thread) {
    (void)thread;
    scan *job = context;
    const ref_view *view = job->output;
    const ref_box block = ref_block_at(&job->blocks, number);
    const ref_box part = ref_box_cut(&block, job->region);
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    uint64_t digest = 0;
    uint64_t words_before = 0;
    const uint64_t key = hash_at(0, number);
    for (ref_lines line = ref_lines_of(view, &part); line.count > 0; ref_lines_next(&line)) {
        const char *from = ref_view_address(view, line.index);
        const int64_t stride = view->strides[line.axis];
        const int64_t count = ref_ceil_div(line.count * bytes, sizeof(uint64_t));
        uint64_t words[REF_LINE];
        words[count - 1] = 0;
        const int64_t run = stride == bytes ? line.count : 1;
        for (int64_t i = 0; i < line.count; i += run) {
            memcpy((char *)words + i * bytes, from + i * stride, run * bytes);
        }
        for (int64_t i = 0; i < count; i++) {
            digest += hash_at(key ^ words[i], words_before++);
        }
        for (int i = 0; i < job->poison_count; i++) {
            note_poisoned(job, &line, (const char *)words, job->poisons[i]);
        }
    }
    job->digest += digest;
}

static uint64_t scan_output(const placed_tensors *tensors, scan job) {
    job.output = &tensors->views[OUTPUT_SLOT];
    job.region = tensors_region(tensors);
    job.blocks = ref_stretches_of(job.output, SCANNED_BLOCK);
    parallel_for(job.blocks.count, (double)ref_view_count(job.output), scan_block, &job);
    return job.digest;
}

void unwritten_find(maybe_unwritten *doubtful, const placed_tensors *tensors,
                    const expected_output *expected) {
    if (ref_view_count(&tensors->oracle->output) > 0) {
        const uint32_t poison = tensors_poison(tensors, OUTPUT_SLOT);
        doubtful->digest =
            scan_output(tensors, (scan){.poison_count = 1 + has_poison_collisions(expected),
                                        .poisons = {poison, opposite_poison(poison)},
                                        .lock = PTHREAD_MUTEX_INITIALIZER,
                                        .doubtful = doubtful});
    }
}

bool unwritten_same_output(const maybe_unwritten *doubtful, const placed_tensors *tensors) {
    return scan_output(tensors, (scan){0}) == doubtful->digest;
}

bool unwritten_judge(maybe_unwritten *doubtful, const placed_tensors *tensors, verdict *out) {
    const ref_view *view = &tensors->views[OUTPUT_SLOT];
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    int64_t unwritten = 0;
    for (const poisoned_element *one = doubtful->list; one < doubtful->list + doubtful->listed;
         one++) {
        int64_t index[PLUMB_MAX_RANK];
        int64_t rest = one->position;
        for (int axis = view->rank - 1; axis >= 0; axis--) {
            index[axis] = rest % view->shape[axis];
            rest /= view->shape[axis];
        }
        const char *element = ref_view_address(view, index);
        unwritten += !first_unpoisoned(element, element + bytes, opposite_poison(one->poison));
    }
    doubtful->unsettled = doubtful->count > doubtful->listed;
    out->elements.bad = out->elements.unwritten = unwritten;
    return unwritten == 0 || verdict_fail(out, REASON_UNWRITTEN,
                                          "%" PRId64 " of %" PRId64 " elements were never written",
                                          unwritten, out->elements.compared);
}

void unwritten_free(maybe_unwritten *doubtful) {
    free(doubtful->list);
}
