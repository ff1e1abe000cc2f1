#include "harness/judge/lookalike.h"

#include "harness/base/parallel.h"
#include "harness/data/expected.h"

/* Moves each of four codes half of the range away. */
#define FAR_CODES 0x80808080U

static bool has_lookalikes(const subject *it) {
    return it->known && ref_format_of(it->oracle.output.dtype)->quantized;
}

uint32_t poison_of_element(const subject *it, const ref_result *expected, uint32_t poison) {
    const double code = it->oracle.output.dtype == PLUMB_QU8 ? (uint8_t)poison : (int8_t)poison;
    const bool alike = fabs(code - expected->value) <= expected->bound + 0.5;
    return alike && has_lookalikes(it) ? poison ^ FAR_CODES : poison;
}

typedef struct {
    subject *it;
    const ref_view *output;
    const plumb_region *region;
    uint32_t poison;
} lookalike_job;

static void poison_block(void *context, int64_t number, int thread) {
    (void)thread;
    const lookalike_job *job = context;
    const ref_box block = ref_block_at(&job->it->blocks, number);
    const ref_box part = ref_box_cut(&block, job->region);
    const ref_result *expected = subject_expected(job->it, number, NULL);
    ref_lines line = ref_lines_of(job->output, &part);
    const int64_t step = ref_box_step(&block, line.axis);
    for (; line.count > 0; ref_lines_next(&line)) {
        const ref_result *first = expected + ref_box_position(&block, line.index);
        char *elements = ref_view_address(job->output, line.index);
        for (int64_t i = 0; i < line.count; i++) {
            elements[i * job->output->strides[line.axis]] =
                (char)poison_of_element(job->it, &first[i * step], job->poison);
        }
    }
}

void poison_lookalikes(subject *it, const ref_view *output, const plumb_region *region,
                       uint32_t poison) {
    if (has_lookalikes(it)) {
        parallel_for(it->blocks.count, it->work, poison_block,
                     &(lookalike_job){it, output, region, poison});
    }
}
