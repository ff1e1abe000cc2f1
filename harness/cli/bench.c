/* `bench`: checks, then times, backends side by side. */
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/cli/commands.h"
#include "harness/timing/figures.h"
#include "harness/timing/page.h"
#include "harness/timing/table.h"
#include "harness/transport/target.h"
#include "harness/trial/memory_check.h"

/* Its place among the default fills. It is the most like real data. */
#define RANDOM_FILL 1

static void print_variant(const run_plan *plan, totals *sum, bench_page *page,
                          const matrix_cursor *cursor, const measurement *results) {
    memory_pool pool = {0};
    const variant_figures figures = figures_of_variant(&pool, sum, cursor, results);
    print_variant_figures(&figures, plan->options->json);
    if (plan->options->out_is_given) {
        bench_page_add(page, figures);
    }
    fflush(stdout);
    pool_free(&pool);
}

static bool print_totals(const run_plan *plan, const totals *sum, bench_page *page) {
    const total_figures figures = figures_of_totals(&page->pool, sum);
    print_total_figures(&figures, plan->options->json);
    fflush(stdout);
    return !plan->options->out_is_given || bench_page_write(page, plan, &figures);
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
                            totals *sum, bench_page *page) {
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
        print_variant(plan, sum, page, walk->cursor, results);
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
    bench_page page = {0};
    for (int i = 0; i < plan->backend_count; i++) {
        sessions[i].aligns = true;
        sessions[i].late_wait = BRIEFLY_LATE_SECONDS;
    }
    bool broken = false;
    for (int64_t i = 0; !broken && i < plan->work.batch_count; i++) {
        if (!is_another_fill(plan, i)) {
            batch_start(&walk, plan->cases, &plan->work.batches[i]);
            while (batch_next(&walk)) {
                measure_problem(plan, &walk, sessions, &sum, &page);
            }
            broken = walk.cursor->broken || target_loss();
        }
    }
    batch_end(&walk);
    broken = !print_totals(plan, &sum, &page) || broken;
    pool_free(&page.pool);
    if (sum.timed == 0) {
        fprintf(stderr, "plumbline: %s\n",
                plan->work.variants ? "nothing was timed" : why_empty(&plan->work));
    }
    const bool passed = sum.timed > 0 && sum.failed == 0 && !broken;
    totals_close(&sum);
    return passed ? STATUS_HELD : STATUS_FAILED;
}

static int execute(const run_plan *plan) {
    return with_sessions(plan, measure_all);
}

int command_bench(const run_options *options) {
    return with_plan(options, execute);
}
