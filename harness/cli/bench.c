/* `backend_session`: checks, then times, backends side by side. */
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/cli/commands.h"
#include "harness/timing/figures.h"
#include "harness/timing/table.h"
#include "harness/trial/memory_check.h"

/* Its place among the default fills. It is the most like real data. */
#define RANDOM_FILL 1

static void print(const run_options *options, json_t *figures, void (*as_text)(const json_t *)) {
    if (options->json) {
        json_dumpf(figures, stdout, JSON_COMPACT | JSON_REAL_PRECISION(6));
        putchar('\n');
    } else {
        as_text(figures);
    }
    fflush(stdout);
    json_decref(figures);
}

/* The default fills take the same time, so the others are left out if the random one is chosen. */
static bool is_another_fill(const run_plan *plan, int64_t number) {
    const batch *part = &plan->work.batches[number];
    const int64_t fill = part->problem % DEFAULT_FILLS;
    const int64_t neighbour = number + (fill < RANDOM_FILL ? 1 : -1);
    if (!plan->cases->cases[part->case_number].default_fills || fill == RANDOM_FILL ||
        neighbour < 0 || neighbour == plan->work.batch_count) {
        return false;
    }
    const batch *other = &plan->work.batches[neighbour];
    return other->case_number == part->case_number &&
           other->problem == part->problem - fill + RANDOM_FILL;
}

static void measure_problem(const run_plan *plan, batch_walk *walk, backend_session *sessions,
                            totals *sum) {
    measurement *results = allocate(plan->backend_count, sizeof *results);
    char *skip_reason = claim_memory(sessions->memory, &walk->cursor->problem);
    test_data data;
    if (!skip_reason) {
        test_data_open(&data, &walk->cursor->problem, plan->options->seed);
    }
    do {
        for (int i = 0; skip_reason && i < plan->backend_count; i++) {
            verdict_pass_over(&results[i].checked, VERDICT_SKIPPED, skip_reason);
        }
        if (!skip_reason) {
            measure(sessions, plan->backend_count, &data, &walk->cursor->variant,
                    plan->options->seconds, results);
        }
        print(plan->options, variant_figures(sum, walk->cursor, results), print_variant_figures);
    } while (batch_next_of_problem(walk));
    if (!skip_reason) {
        test_data_close(&data);
    }
    free(skip_reason);
    buffers_release(sessions->memory);
    free(results);
}

static int measure_all(const run_plan *plan, backend_session *sessions) {
    batch_walk walk = {.wanted = &plan->options->wanted, .log.out = stderr};
    totals sum = totals_open(plan);
    for (int i = 0; i < plan->backend_count; i++) {
        sessions[i].aligns = true;
        sessions[i].late_wait = BRIEFLY_LATE_SECONDS;
    }
    bool broken = false;
    for (int64_t i = 0; !broken && i < plan->work.batch_count; i++) {
        if (!is_another_fill(plan, i)) {
            batch_start(&walk, plan->cases, &plan->work.batches[i]);
            while (batch_next(&walk)) {
                measure_problem(plan, &walk, sessions, &sum);
            }
            broken = walk.cursor->broken;
        }
    }
    batch_end(&walk);
    print(plan->options, total_figures(&sum), print_total_figures);
    if (sum.timed == 0) {
        fprintf(stderr, "plumbline: %s\n",
                plan->work.variants ? "nothing was timed" : why_empty(&plan->work));
    }
    const bool held = sum.timed > 0 && sum.failed == 0 && !broken;
    totals_close(&sum);
    return held ? STATUS_HELD : STATUS_FAILED;
}

static int execute(const run_plan *plan) {
    return with_sessions(plan, measure_all);
}

int command_bench(const run_options *options) {
    return with_plan(options, execute);
}
