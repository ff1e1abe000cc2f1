/* `run`: judges the variants, and writes the result folder. */
#include <signal.h>

#include "harness/cli/commands.h"
#include "harness/results/earlier.h"
#include "harness/schedule/jobs.h"
#include "harness/schedule/record.h"

static const char *why_nothing_runs(const run_plan *plan) {
    return plan->backend_count == 0   ? "no backend can run"
           : plan->work.variants == 0 ? why_empty(&plan->work)
                                      : NULL;
}

static int run_and_report(const run_plan *plan) {
    const run_options *options = plan->options;
    const char *trouble = why_nothing_runs(plan);
    /* A slip at the prompt. A script that names its folder gets a red report there instead. */
    if (plan->work.selected == 0 && !options->out_is_given && holds_a_run(options->out)) {
        fprintf(stderr, "plumbline: %s, so %s keeps the run before\n", trouble, options->out);
        puts("0 passed, 0 failed, 0 skipped");
        return STATUS_FAILED;
    }
    json_t *head = run_json(plan);
    report results;
    const bool opened = report_open(&results, options->out, head, false);
    json_decref(head);
    if (!opened) {
        return STATUS_BAD_INPUT;
    }
    int interruption = 0;
    if (!trouble && !run_jobs(plan, &results, &interruption)) {
        trouble = "the run stopped early";
    } else if (interruption) {
        trouble = "the run was interrupted";
    }
    const int status = conclude(&results, NULL, trouble);
    report_close(&results);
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
