#include "harness/judge/poison_collision.h"

#include <limits.h>
#include <stdatomic.h>

#include "harness/judge/accept.h"
#include "harness/memory/poison.h"
#include "harness/os/parallel.h"

bool has_poison_collisions(const expected_output *expected) {
    return expected->kept && ref_format_of(expected->output->dtype)->bits == CHAR_BIT;
}

static bool would_pass(const expected_output *expected, const ref_result *result, uint32_t poison) {
    const plumb_dtype dtype = expected->output->dtype;
    double code;
    ref_load(dtype, &poison, 0, 1, &code, 1);
    return is_acceptable(dtype, result, code, false);
}

uint32_t poison_of_element(const expected_output *expected, const ref_result *result,
                           uint32_t poison) {
    return has_poison_collisions(expected) && would_pass(expected, result, poison)
               ? opposite_poison(expected->output->dtype, poison)
               : poison;
}

typedef struct {
    const expected_output *expected;
    const ref_view *output;
    const plumb_region *region;
    uint32_t poison;
    atomic_bool may_pass;
} collision_job;

static void poison_block(void *context, int64_t number, int thread) {
    (void)thread;
    collision_job *job = context;
    const ref_box block = ref_block_at(&job->expected->blocks, number);
    const ref_box part = ref_box_cut(&block, job->region);
    const ref_result *result = expected_block(job->expected, number, NULL);
    ref_lines line = ref_lines_of(job->output, &part);
    const int64_t step = ref_box_step(&block, line.axis);
    for (; line.count > 0; ref_lines_next(&line)) {
        const ref_result *first = result + ref_box_position(&block, line.index);
        char *elements = ref_view_address(job->output, line.index);
        for (int64_t i = 0; i < line.count; i++) {
            if (would_pass(job->expected, &first[i * step], job->poison)) {
                const uint32_t other = opposite_poison(job->output->dtype, job->poison);
                elements[i * job->output->strides[line.axis]] = (char)other;
                if (would_pass(job->expected, &first[i * step], other)) {
                    job->may_pass = true;
                }
            }
        }
    }
}

bool replace_colliding_poison(const expected_output *expected, const ref_view *output,
                              const plumb_region *region, uint32_t poison) {
    if (!has_poison_collisions(expected)) {
        return ref_format_of(output->dtype)->signalling_nan != 0;
    }
    collision_job job = {expected, output, region, poison, expected->oracle->readings > 1};
    parallel_for(expected->blocks.count, expected->work, poison_block, &job);
    return !job.may_pass;
}
