/* `run` and `list`. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/base/text.h"
#include "harness/cli/commands.h"
#include "harness/run/jobs.h"

static const char nothing_selected[] = "plumbline: no variant matches the filters and tags\n";

static bool load_cases(const run_options *options, suite *cases) {
    if (options->paths.count > 0) {
        return suite_load(cases, &options->paths, &options->wanted, stderr);
    }
    char *folder = program_folder();
    char *stock = text_format("%s/../cases", folder);
    const char *path = access("cases", F_OK) == 0 ? "cases" : stock;
    const bool ok = suite_load(cases, &(word_list){1, &path}, &options->wanted, stderr);
    free(stock);
    free(folder);
    return ok;
}

static int64_t list_case(const case_spec *spec, const selection *wanted) {
    diagnostics log = {.out = stderr};
    matrix_cursor *cursor = matrix_open(spec, &log);
    int64_t listed = 0;
    for (int64_t problem = 0; problem < spec->problem_count; problem++) {
        for (matrix_seek(cursor, problem); matrix_next(cursor);) {
            if (is_selected(wanted, spec, cursor->id)) {
                puts(cursor->id);
                listed++;
            }
        }
    }
    matrix_close(cursor);
    return listed;
}

int command_list(const run_options *options) {
    suite cases;
    const bool loaded = load_cases(options, &cases);
    int64_t listed = 0;
    for (int i = 0; loaded && i < cases.case_count; i++) {
        listed += list_case(&cases.cases[i], &options->wanted);
    }
    suite_free(&cases);
    if (loaded && listed == 0) {
        fputs(nothing_selected, stderr);
        return STATUS_FAILED;
    }
    return loaded ? STATUS_HELD : STATUS_BAD_INPUT;
}

static bool is_listed_before(const word_list *names, int place) {
    bool listed = false;
    for (int i = 0; i < place; i++) {
        listed = listed || strcmp(names->items[i], names->items[place]) == 0;
    }
    return listed;
}

/* Returns how many cannot run. A default backend that this processor never has is not counted. */
static int open_backends(const run_options *options, run_plan *plan) {
    const word_list defaults = {2, (const char *[]){"neon", "avx2"}};
    const word_list *names = options->backends.count > 0 ? &options->backends : &defaults;
    int missing = 0;
    plan->backends = allocate(names->count, sizeof *plan->backends);
    for (int i = 0; i < names->count; i++) {
        if (is_listed_before(names, i)) {
            continue;
        }
        backend *target = &plan->backends[plan->backend_count];
        char *why = backend_open(target, names->items[i], options->launcher);
        if (why) {
            fprintf(stderr, "plumbline: the backend %s cannot run: %s\n", target->name, why);
            missing += names != &defaults || can_be_built_here(target->name);
            backend_close(target);
            free(why);
        } else {
            plan->backend_count++;
        }
    }
    return missing;
}

static int execute(const run_plan *plan, bool backend_missing) {
    report results;
    if (!report_open(&results, plan)) {
        return STATUS_BAD_INPUT;
    }
    const bool complete = run_jobs(plan, &results);
    const bool written = report_close(&results, complete);
    const counts *total = &results.counted.total;
    const int64_t ran = total->of[VERDICT_PASS] + total->of[VERDICT_FAIL];
    const bool lax = plan->options->strict && (backend_missing || ran < counts_sum(total));
    fflush(stdout);
    if (!complete) {
        fputs("plumbline: the run stopped early\n", stderr);
    } else if (ran == 0) {
        fputs(counts_sum(total) ? "plumbline: no variant could run\n" : nothing_selected, stderr);
    } else if (lax) {
        fputs("plumbline: not everything ran, and --strict is set\n", stderr);
    }
    write_total(stdout, total);
    putchar('\n');
    return written && ran > 0 && total->of[VERDICT_FAIL] == 0 && !lax ? STATUS_HELD : STATUS_FAILED;
}

int command_run(const run_options *options) {
    suite cases;
    run_plan plan = {.options = options, .cases = &cases};
    int status = STATUS_BAD_INPUT;
    if (load_cases(options, &cases)) {
        const bool missing = open_backends(options, &plan) > 0;
        if (missing && options->backends.count > 0) {
            status = STATUS_BAD_INPUT;
        } else if (plan.backend_count == 0) {
            status = STATUS_FAILED;
        } else {
            status = execute(&plan, missing);
        }
    }
    for (int i = 0; i < plan.backend_count; i++) {
        backend_close(&plan.backends[i]);
    }
    free(plan.backends);
    suite_free(&cases);
    return status;
}
