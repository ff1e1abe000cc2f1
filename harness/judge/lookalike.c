#include "harness/judge/lookalike.h"

#include <stdatomic.h>

#include "harness/base/parallel.h"
#include "harness/data/expected.h"
#include "harness/judge/accept.h"
#include "harness/memory/poison.h"

bool has_lookalikes(const subject *it) {
    return it->known && ref_format_of(it->oracle.output.dtype)->quantized;
}

static bool would_pass(const subject *it, const ref_result *expected, uint32_t poison) {
    const plumb_dtype dtype = it->oracle.output.dtype;
    return is_acceptable(dtype, expected, dtype == PLUMB_QU8 ? (uint8_t)poison : (int8_t)poison,
                         false);
}

uint32_t poison_of_element(const subject *it, const ref_result *expected, uint32_t poison) {
    return has_lookalikes(it) && would_pass(it, expected, poison) ? opposite_poison(poison)
                                                                  : poison;
}

typedef struct {
    subject *it;
    const ref_view *output;
    const plumb_region *region;
    uint32_t poison;
    atomic_bool may_pass;
} lookalike_job;

static void poison_block(void *context, int64_t number, int thread) {
    (void)thread;
    lookalike_job *job = context;
    const ref_box block = ref_block_at(&job->it->blocks, number);
    const ref_box part = ref_box_cut(&block, job->region);
    const ref_result *expected = subject_expected(job->it, number, NULL);
    ref_lines line = ref_lines_of(job->output, &part);
    const int64_t step = ref_box_step(&block, line.axis);
    for (; line.count > 0; ref_lines_next(&line)) {
        const ref_result *first = expected + ref_box_position(&block, line.index);
        char *elements = ref_view_address(job->output, line.index);
        for (int64_t i = 0; i < line.count; i++) {
            if (would_pass(job->it, &first[i * step], job->poison)) {
                const uint32_t other = opposite_poison(job->poison);
                elements[i * job->output->strides[line.axis]] = (char)other;
                if (would_pass(job->it, &first[i * step], other)) {
                    job->may_pass = true;
                }
            }
        }
    }
}

bool poison_lookalikes(subject *it, const ref_view *output, const plumb_region *region,
                       uint32_t poison) {
    if (!has_lookalikes(it)) {
        return ref_format_of(output->dtype)->floating;
    }
    lookalike_job job = {it, output, region, poison, it->oracle.readings > 1};
    parallel_for(it->blocks.count, it->work, poison_block, &job);
    return !job.may_pass;
}
