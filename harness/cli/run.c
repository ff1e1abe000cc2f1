/* `run`: judges the variants, and writes the result folder. */
#include <signal.h>

#include "harness/cli/commands.h"
#include "harness/report/progress.h"
#include "harness/report/terminal.h"
#include "harness/results/earlier.h"
#include "harness/schedule/jobs.h"
#include "harness/schedule/plan_head.h"
#include "harness/transport/target.h"

/* In a run of more, the operators that a backend lacks get one line at the end. */
#define FEW_CASES 10

typedef struct {
    report *results;
    progress bar;
    bool brief;
    text_list held_cases; /* Whose lines wait, in case their operator turns out to be lacking. */
    memory_pool pool;
} run_output;

static record_receipt add_record(void *context, result_record *record, record_effort effort) {
    run_output *out = context;
    report_add_time(out->results, record, effort.seconds);
    if (!is_stand_in(record)) {
        out->bar.done++;
        out->bar.work_done += (double)effort.planned_cost;
    }
    const bool failed = report_add(out->results, record) == VERDICT_FAIL;
    out->bar.failed += failed;
    return (record_receipt){failed, report_has_failed(out->results)};
}

static bool is_known_failure(void *context, const result_record *record) {
    const run_output *out = context;
    return report_excuses(out->results, record);
}

static void end_case(void *context, const char *name) {
    run_output *out = context;
    if (out->brief && case_is_lacking(&out->results->counted, name)) {
        LIST_APPEND(&out->pool, out->held_cases, name);
    } else {
        progress_hide(&out->bar);
        print_case(&out->results->counted, name, out->brief);
    }
}

static void print_held_cases(const run_output *out) {
    const char *name;
    EACH_ITEM (name, out->held_cases) {
        if (!case_is_lacking(&out->results->counted, name)) {
            print_case(&out->results->counted, name, out->brief);
        }
    }
}

static void show_progress(void *context) {
    run_output *out = context;
    progress_show(&out->bar);
}

static bool run_into_report(const run_plan *plan, report *results, int *interruption) {
    double cost = 0;
    for (int64_t i = 0; i < plan->work.batch_count; i++) {
        cost += (double)(plan->work.batches[i].cost * plan->work.batches[i].count);
    }
    run_output out = {results,
                      progress_start(planned_records(results->head), cost * plan->backend_count),
                      .brief = plan->cases->case_count > FEW_CASES};
    const result_sink sink = {&out, add_record, is_known_failure, end_case, show_progress};
    const bool ok = run_jobs(plan, sink, interruption);
    progress_hide(&out.bar);
    print_held_cases(&out);
    pool_free(&out.pool);
    return ok;
}

static const char *why_nothing_runs(const run_plan *plan) {
    return plan->backend_count == 0   ? "no backend can run"
           : plan->work.variants == 0 ? why_empty(&plan->work)
                                      : NULL;
}

static int run_and_report(const run_plan *plan) {
    const run_options *options = plan->options;
    const char *run_error = why_nothing_runs(plan);
    /* A typing mistake at the prompt. A script that names its folder gets a red report there
     * instead. */
    if (plan->work.selected == 0 && !options->out_is_given && holds_a_run(options->out)) {
        fprintf(stderr, "plumbline: %s, so %s keeps the run before\n", run_error, options->out);
        puts("0 passed, 0 failed, 0 skipped");
        return STATUS_FAILED;
    }
    run_head *head = head_of_plan(plan);
    report results;
    if (!report_open(&results, options->out, head, false)) {
        head_free(head);
        return STATUS_BAD_INPUT;
    }
    int interruption = 0;
    if (!run_error && !run_into_report(plan, &results, &interruption)) {
        run_error = "the run stopped early";
    } else if (interruption) {
        run_error = "the run was interrupted";
    } else if (target_loss()) {
        run_error = target_loss();
    }
    const int status = conclude(&results, NULL, run_error);
    report_close(&results);
    head_free(head);
    if (interruption) {
        /* So that a shell's loop or Make stops too. */
        fflush(stdout);
        raise(interruption);
    }
    return status;
}

int command_run(const run_options *options) {
    return with_plan(options, run_and_report);
}
