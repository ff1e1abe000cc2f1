#include "harness/trial/unwritten.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/judge/judge.h"
#include "harness/judge/poison_collision.h"
#include "harness/memory/poison.h"
#include "harness/os/parallel.h"
#include "harness/trial/contents.h"

#define MOST_LISTED (INT64_C(1) << 20)
#define SCANNED_BLOCK (INT64_C(1) << 20)

typedef struct {
    int slot;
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
    const uint64_t pattern[] = {poisoned_element(job->output->dtype, poison)};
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
            doubtful->list = grow(doubtful->list, doubtful->listed, sizeof(doubtful_element));
            doubtful->list[doubtful->listed++] =
                (doubtful_element){first + i * step, poison, job->slot};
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
    const uint64_t key = hash_at(job->slot, number);
    for (ref_lines line = ref_lines_of(view, &part); line.count > 0; ref_lines_next(&line)) {
        const int64_t count = ref_ceil_div(line.count * bytes, sizeof(uint64_t));
        uint64_t words[REF_LINE];
        words[count - 1] = 0;
        ref_view_get(view, line.index, line.axis, line.count, words);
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
    job.output = &tensors->views[job.slot];
    job.region = tensors_region(tensors);
    job.blocks = ref_stretches_of(job.output, SCANNED_BLOCK);
    parallel_for(job.blocks.count, (double)ref_view_count(job.output), scan_block, &job);
    return job.digest;
}

static bool was_poisoned(const placed_tensors *tensors, int slot) {
    return tensors_has(tensors, slot) && ref_view_count(&tensors->views[slot]) > 0 &&
           !(slot == OUTPUT_SLOT && tensors_in_place(tensors));
}

void unwritten_find(maybe_unwritten *doubtful, const placed_tensors *tensors,
                    expected_cache *expected, ref_arithmetic declared) {
    for (int slot = OUTPUT_SLOT; slot < TENSOR_SLOTS; slot++) {
        if (!was_poisoned(tensors, slot)) {
            continue;
        }
        declared.output = slot - OUTPUT_SLOT;
        const bool has_both = has_poison_collisions(expected_under(expected, &declared));
        const uint32_t poison = tensors_poison(tensors, slot);
        const uint32_t opposite = opposite_poison(tensors->views[slot].dtype, poison);
        doubtful->digest += scan_output(tensors, (scan){.slot = slot,
                                                        .poison_count = 1 + has_both,
                                                        .poisons = {poison, opposite},
                                                        .lock = PTHREAD_MUTEX_INITIALIZER,
                                                        .doubtful = doubtful});
    }
}

bool unwritten_same_output(const maybe_unwritten *doubtful, const placed_tensors *tensors) {
    uint64_t digest = 0;
    for (int slot = OUTPUT_SLOT; slot < TENSOR_SLOTS; slot++) {
        digest += was_poisoned(tensors, slot) ? scan_output(tensors, (scan){.slot = slot}) : 0;
    }
    return digest == doubtful->digest;
}

bool unwritten_judge(maybe_unwritten *doubtful, const placed_tensors *tensors, verdict *out) {
    int64_t unwritten = 0;
    for (const doubtful_element *one = doubtful->list; one < doubtful->list + doubtful->listed;
         one++) {
        const ref_view *view = &tensors->views[one->slot];
        int64_t index[PLUMB_MAX_RANK];
        int64_t rest = one->position;
        for (int axis = view->rank - 1; axis >= 0; axis--) {
            index[axis] = rest % view->shape[axis];
            rest /= view->shape[axis];
        }
        if (holds_poison_at(view, index, opposite_poison(view->dtype, one->poison))) {
            out->judged_output = one->slot - OUTPUT_SLOT;
            unwritten++;
        }
    }
    doubtful->unsettled = doubtful->count > doubtful->listed;
    out->elements.bad = out->elements.unwritten = unwritten;
    if (unwritten > 0) {
        verdict_fail(out, REASON_UNWRITTEN,
                     "%" PRId64 " of %" PRId64 " elements were never written", unwritten,
                     out->elements.compared);
        name_judged_output(out, tensors->oracle);
    }
    return unwritten == 0;
}

void unwritten_free(maybe_unwritten *doubtful) {
    free(doubtful->list);
}
