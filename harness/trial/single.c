#include "harness/trial/single.h"

#include <stdlib.h>

#include "harness/trial/memory_check.h"

verdict run_single_variant(backend_session *session, const problem_spec *problem,
                           const variant_spec *variant, uint64_t seed) {
    verdict result = {0};
    char *skip_reason = claim_memory(session->memory, problem);
    if (skip_reason) {
        verdict_pass_over(&result, VERDICT_SKIPPED, skip_reason);
    } else {
        test_data data;
        test_data_open(&data, problem, seed);
        run_trial(&(trial){session, &data, .variant = variant}, &result);
        test_data_close(&data);
        free(result.output);
        result.output = NULL;
    }
    free(skip_reason);
    buffers_release(session->memory);
    return result;
}
