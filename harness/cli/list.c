/* `list`: the id of each variant that `run` would run. */
#include <stdlib.h>

#include "harness/cli/commands.h"

int command_list(const run_options *options) {
    suite cases;
    if (!load_cases(options, &cases)) {
        suite_free(&cases);
        return STATUS_BAD_INPUT;
    }
    const workload work = workload_plan(&cases, &options->wanted, options->shard);
    batch_walk walk = {.wanted = &options->wanted, .log.out = stderr};
    for (int64_t i = 0; i < work.batch_count; i++) {
        for (batch_start(&walk, &cases, &work.batches[i]); batch_next(&walk);) {
            puts(walk.cursor->id);
        }
    }
    batch_end(&walk);
    free(work.batches);
    suite_free(&cases);
    if (work.variants == 0) {
        fprintf(stderr, "plumbline: %s\n", why_empty(&work));
    }
    return work.variants > 0 ? STATUS_HELD : STATUS_FAILED;
}
