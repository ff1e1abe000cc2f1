#include "harness/judge/poison_collision.h"

#include <stdatomic.h>

#include "harness/data/expected.h"
#include "harness/judge/accept.h"
#include "harness/memory/poison.h"
#include "harness/os/parallel.h"

bool has_poison_collisions(const test_data *data) {
    return data->known && ref_format_of(data->oracle.output.dtype)->quantized;
}

static bool would_pass(const test_data *data, const ref_result *expected, uint32_t poison) {
    const plumb_dtype dtype = data->oracle.output.dtype;
    return is_acceptable(dtype, expected, dtype == PLUMB_QU8 ? (uint8_t)poison : (int8_t)poison,
                         false);
}

uint32_t poison_of_element(const test_data *data, const ref_result *expected, uint32_t poison) {
    return has_poison_collisions(data) && would_pass(data, expected, poison)
               ? opposite_poison(poison)
               : poison;
}

typedef struct {
    test_data *data;
    const ref_view *output;
    const plumb_region *region;
    uint32_t poison;
    atomic_bool may_pass;
} collision_job;

static void poison_block(void *context, int64_t number, int thread) {
    (void)thread;
    collision_job *job = context;
    const ref_box block = ref_block_at(&job->data->blocks, number);
    const ref_box part = ref_box_cut(&block, job->region);
    const ref_result *expected = test_data_expected(job->data, number, NULL);
    ref_lines line = ref_lines_of(job->output, &part);
    const int64_t step = ref_box_step(&block, line.axis);
    for (; line.count > 0; ref_lines_next(&line)) {
        const ref_result *first = expected + ref_box_position(&block, line.index);
        char *elements = ref_view_address(job->output, line.index);
        for (int64_t i = 0; i < line.count; i++) {
            if (would_pass(job->data, &first[i * step], job->poison)) {
                const uint32_t other = opposite_poison(job->poison);
                elements[i * job->output->strides[line.axis]] = (char)other;
                if (would_pass(job->data, &first[i * step], other)) {
                    job->may_pass = true;
                }
            }
        }
    }
}

bool replace_colliding_poison(test_data *data, const ref_view *output, const plumb_region *region,
                              uint32_t poison) {
    if (!has_poison_collisions(data)) {
        return ref_format_of(output->dtype)->floating;
    }
    collision_job job = {data, output, region, poison, data->oracle.readings > 1};
    parallel_for(data->blocks.count, data->work, poison_block, &job);
    return !job.may_pass;
}
