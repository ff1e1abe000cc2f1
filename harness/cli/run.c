/* `run`: judges the variants, and writes the result folder. */
#include <signal.h>

#include "harness/cli/commands.h"
#include "harness/run/jobs.h"
#include "harness/run/record.h"

static int run_and_report(const run_plan *plan) {
    const run_options *options = plan->options;
    json_t *head = run_json(plan);
    report results;
    const bool opened = report_open(&results, options->out, head, false);
    json_decref(head);
    if (!opened) {
        return STATUS_BAD_INPUT;
    }
    int interruption = 0;
    const char *trouble = NULL;
    if (!run_jobs(plan, &results, &interruption)) {
        trouble = "the run stopped early";
    } else if (interruption) {
        trouble = "the run was interrupted";
    } else if (plan->work.variants == 0) {
        trouble = why_empty(&plan->work);
    } else if (options->strict && plan->backend_missing) {
        trouble = "not every backend ran, and --strict is set";
    }
    const int status = conclude(&results, NULL, options->strict, trouble);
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
